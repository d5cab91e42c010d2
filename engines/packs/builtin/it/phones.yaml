# Model-labelled: a language model wrote these causes, answers and priors. They are general advice.
title: Phones and tablets
about:
  - I have a problem with my work phone
  - something isn't working on my iPhone or Android
  - my mobile or tablet is playing up
questions:
  work_apps: Is the trouble with work mail or work apps on the phone?
  new_phone: Is the phone new, or newly reset?
  new_password: Have you changed your work password in the last few days?
  compliance: Does a message say that the phone doesn't meet your company's requirements?
  one_app: Does a single app crash or freeze?
  full: Does the phone say that its storage is full?
  network: Is the trouble with mobile signal or mobile data?
  abroad: Are you abroad?
  no_service:
    text: Does the phone show No service, SOS or No SIM?
    help: Look at the top of the screen, where the signal bars usually are.
  hotspot: Are you trying to share the phone's connection with a computer?
  voicemail: Do calls go to voicemail without ringing?
  power: Is the trouble with the battery or with turning on?
  charging: Does the phone fail to charge when plugged in?
  drains: Does the battery run down unusually fast?
  passcode: Are you locked out by the phone's passcode?
possibilities:
  Work apps:
    yes: work_apps
    members:
      The phone has your old work password:
        prior: 3
        probably: new_password
        symptoms: [work email stopped syncing on my phone, my iPhone says cannot get mail]
        steps:
          - Open the mail app, or the phone's account settings, and choose your work account.
          - Sign in again with your current password.
      The phone isn't enrolled:
        prior: 2
        yes: new_phone
        maybe: compliance
        cost: 2
        symptoms: [how do I get work email on my new phone, it says my device must be managed]
        steps:
          - Install your company's portal app from the official app store.
          - Sign in, read what it lets the company see, and follow its steps. Then open the work app.
      The phone no longer meets company rules:
        prior: 2
        yes: compliance
        cost: 2
        symptoms: [my phone is not compliant, Company Portal blocks my apps]
        steps:
          - Install the phone's system update and set a passcode of six digits or more.
          - Open your company's portal app and choose Check status.
  An app on the phone is stuck:
    prior: 2
    yes: one_app
    maybe: work_apps
    symptoms: [an app keeps crashing on my phone, the mobile app won't open]
    steps:
      - Close the app, update it in the app store, and restart the phone.
      - Don't reinstall an authenticator app, since that can erase its codes.
  The phone's storage is full:
    yes: full
    maybe: one_app
    symptoms: [my phone is out of storage, not enough space to update my iPhone]
    steps:
      - Open Storage in the phone's settings and remove downloads and apps that you don't use.
      - Delete photos and videos only after checking that they are backed up.
  Mobile network:
    yes: network
    members:
      Mobile data is off or used up:
        prior: 2
        symptoms: [my phone has no internet away from wifi, mobile data isn't working]
        steps:
          - Turn on mobile data, for the phone and for the app that needs it.
          - Look for a text from the carrier about your allowance.
      Roaming is turned off:
        yes: abroad
        maybe: no_service
        symptoms: [my phone has no data abroad, roaming doesn't work]
        steps:
          - Check that your plan covers this country, since roaming can be costly.
          - Turn on data roaming in the mobile settings, and restart the phone.
      The phone has lost the network:
        yes: no_service
        maybe: voicemail
        symptoms: [my phone says no service, no SIM card detected, I can't make calls]
        steps:
          - Turn airplane mode on for ten seconds, then off, and restart the phone. Don't delete an eSIM.
          - If you had a message about a SIM change that you didn't ask for, ask for a person now.
  The hotspot is hidden or off:
    yes: hotspot
    maybe: network
    symptoms: [my laptop can't find my phone's hotspot, tethering doesn't work]
    steps:
      - Turn on the hotspot and keep its settings page open while the computer joins.
      - Turn on Maximise compatibility or the 2.4 GHz band, or connect by USB cable.
  Calls are being silenced:
    yes: voicemail
    symptoms: [my phone doesn't ring, calls go straight to voicemail]
    steps:
      - Turn off Do Not Disturb or Focus, and silent mode.
      - In the call settings, turn off forwarding and the silencing of unknown callers.
  Battery and power:
    yes: power
    members:
      The phone's cable or port is at fault:
        prior: 2
        yes: charging
        symptoms: [my phone won't charge, it only charges if I hold the cable]
        steps:
          - Try another cable and charger for half an hour.
          - If the port is wet, let it dry unplugged. Put nothing metal in it.
      An app is draining the phone's battery:
        yes: drains
        symptoms: [my phone battery dies by lunchtime]
        steps:
          - Open Battery in the phone's settings, and limit background activity for the app at the top.
          - If battery health is under 80%, ask for a replacement. Stop using a phone that bulges.
      The phone has frozen:
        maybe: charging
        symptoms: [my phone screen is black and won't respond, my phone won't turn on]
        steps:
          - Charge it for half an hour.
          - On an iPhone, press volume up, then volume down, then hold the side button. On Android, hold power and volume down.
  The phone's passcode is forgotten:
    yes: passcode
    cost: 2
    symptoms: [I forgot my phone's passcode, my iPhone is disabled]
    steps:
      - Stop guessing, since too many tries can erase the phone.
      - If the company manages it, reset the passcode in its device portal, or ask IT to.
