# Model-labelled: a language model wrote these causes, answers and priors. They are general advice.
title: Second factors
about:
  - two-factor authentication isn't working
  - I have a problem with MFA or 2FA
  - I can't get past the verification code step
questions:
  app: Do you confirm sign-ins with an authenticator app?
  new_phone: Have you changed or reset your phone, or reinstalled the authenticator?
  not_arriving: Are you waiting for a prompt or code that never arrives?
  opens:
    text: Does the prompt appear once you open the authenticator app yourself?
    help: Start a sign-in, then open the app and pull down to refresh.
    cost: 2
  text_message: Do your codes come by text message or phone call?
  old_number:
    text: Does the sign-in page show a phone number that is no longer yours?
    help: It usually shows the last two digits.
  rejected: Do you get a code that is then rejected?
  several: Does the authenticator list more than one entry for your work account?
  left_behind: Is your phone flat, or somewhere safe but out of reach?
  key: Do you use a hardware security key?
  setup: Are you setting up a second factor for the first time?
  too_many: Does it say that there have been too many attempts?
  every_time: Does signing in work, but ask for a second factor far too often?
possibilities:
  The authenticator is still tied to your old phone:
    prior: 4
    yes: app new_phone
    probably: not_arriving
    cost: 2
    symptoms: [I got a new phone and can't approve sign-ins, my authenticator app is empty]
    steps:
      - Choose another way to sign in, such as the old phone, a text or a backup code.
      - Add the new phone on your account's security page, test it, and then remove the old one.
      - With no other way in, IT must check who you are and reset it.
  Nothing arrives:
    yes: not_arriving
    members:
      The authenticator's notifications are silenced:
        prior: 3
        yes: app opens
        symptoms: [I don't get the push notification to approve, no Duo or Okta prompt pops up]
        steps:
          - Allow notifications for the authenticator in the phone's settings.
          - Turn off Do Not Disturb and battery saving, and sign in again.
      The phone is offline:
        prior: 2
        yes: app
        symptoms: [the approval request never reaches my phone, the sign-in request timed out]
        steps:
          - Switch the phone between Wi-Fi and mobile data.
          - Or choose to enter a code, and type the six digits from the app, which need no connection.
      The text message is delayed or filtered:
        prior: 2
        yes: text_message
        symptoms: [I'm not receiving the SMS code, the verification text doesn't come abroad]
        steps:
          - Turn airplane mode on and off, and look among blocked and spam messages.
          - Ask for one new code, or for a call. If the phone has suddenly lost all service, ask for a person now.
      The codes go to an old number:
        yes: text_message old_number
        maybe: new_phone
        cost: 2
        symptoms: [the code is sent to my old phone number, I changed my number]
        steps:
          - Choose another way to sign in, and replace the number on your account's security page.
          - With no other way in, IT must check who you are and change it.
  Code refused:
    yes: rejected
    members:
      The phone's clock is off:
        prior: 2
        yes: app
        symptoms: [my authenticator code is always invalid, the six digit code doesn't work]
        steps:
          - Set the phone's date and time to automatic.
          - Wait for a fresh code and enter it straight away.
      The code is from the wrong entry:
        yes: app several
        symptoms: [I have two accounts in the authenticator and the code is wrong]
        steps:
          - Use the entry with your work address and this service's name. If two match, try the newer.
          - Delete neither until you have signed in.
      A newer code has replaced the one you typed:
        yes: text_message
        symptoms: [the texted code has expired, I got several codes and none works]
        steps:
          - Wait two minutes for late messages, then ask for just one new code.
          - Enter that one, and share it with nobody.
  Your phone isn't with you:
    prior: 2
    yes: left_behind
    maybe: app text_message not_arriving
    symptoms: [I left my phone at home and can't do MFA, my phone died so I can't get the code]
    steps:
      - Choose another way to sign in, such as a backup code or a security key.
      - With none, ask IT for a temporary pass.
  The security key isn't detected:
    yes: key
    symptoms: [my YubiKey isn't recognised, nothing happens when I touch my security key]
    steps:
      - Plug the key straight into the computer, not a dock, and touch it when it blinks.
      - Try an up-to-date browser. Don't guess its PIN, since repeated misses lock the key.
  The set-up wasn't finished:
    prior: 2
    yes: setup
    probably: app
    symptoms: [the QR code won't scan, how do I set up the authenticator, more information required keeps looping]
    steps:
      - Start again on your account's security page, to get a fresh QR code.
      - Scan it from inside the authenticator app, not the phone's camera, and approve the test prompt.
  Too many attempts have paused verification:
    yes: too_many
    maybe: app text_message rejected
    symptoms: [you've hit the limit on verification codes, too many MFA attempts]
    steps:
      - Use another method, or wait an hour without trying.
      - If the attempts weren't yours, ask for a person now.
  The browser forgets that it is trusted:
    yes: every_time
    maybe: app text_message
    symptoms: [it asks for MFA every single time, remember this device doesn't work]
    steps:
      - Use an ordinary window in your work browser profile, and turn off clearing cookies on exit.
      - On your own computer only, tick the box to stay signed in.
