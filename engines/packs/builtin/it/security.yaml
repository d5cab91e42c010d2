# Model-labelled: a language model wrote these causes, answers and priors. They are general advice.
title: Security worries
about:
  - I think I have a security problem
  - something suspicious has happened
  - I need to report a security incident
questions:
  message: Is this about a suspicious message, link or call?
  acted:
    text: Did you click its link, open its attachment or do what it asked?
    help: Only reading a message does no harm. Nobody will blame you for saying yes.
  gave_secret: Have you given a password or code to a page or person that you now doubt?
  money: Does it involve a payment, gift cards or bank details?
  remote: Has a stranger had remote control of your computer?
  lost: Is a device or badge lost or stolen?
  badge: Is the missing thing a badge or a security key?
  account: Is there activity on your account that wasn't you?
  prompts: Are you getting sign-in prompts or codes that you didn't ask for?
  warning: Is your computer showing a warning about a virus or a ransom?
  ransom: Have your files been renamed or locked, with a demand for money?
  in_browser:
    text: Does the warning come from a web page or a browser notification?
    help: Such a warning shows a site's address, and often a number to call. Don't call it.
  leak: Has confidential information gone to the wrong people?
  hazard: Is a device swollen, smoking or smelling of burning?
possibilities:
  Suspicious contact:
    yes: message
    members:
      You received a phishing message:
        prior: 4
        maybe: money
        symptoms: [I got a suspicious email but didn't click anything, is this email a scam, how do I report phishing]
        steps:
          - Don't reply, click its links or open its attachments.
          - Use Report phishing in your mail app. If it names someone you know, check with them by another route.
      You opened a phishing link or attachment:
        prior: 3
        urgent: true
        yes: acted
        symptoms: [I clicked a phishing link, I clicked on a link in a suspicious email, I opened an attachment from a scam email, I opened an attachment from a stranger]
        steps:
          - Close the page or file and enter nothing more. If anything ran or downloaded, disconnect from the network.
          - Keep the message, and leave the computer switched on.
      You gave away a password or code:
        prior: 2
        urgent: true
        yes: acted gave_secret
        symptoms: [I entered my password on a fake login page, I gave my verification code to a caller, I fell for a phishing scam, I typed my password into a suspicious site]
        steps:
          - Change the password now, on your company's usual page, and wherever else you use it.
          - Approve no sign-in prompts, and keep the message.
      Money was sent to a fraudster:
        urgent: true
        yes: acted money
        symptoms: [I paid a fake invoice, I bought gift cards for someone pretending to be the CEO]
        steps:
          - Call your finance team or the bank now, on a number that you already have.
          - Send nothing more, and keep every message.
      A stranger had control of your computer:
        urgent: true
        yes: acted remote
        maybe: gave_secret
        symptoms: [I let a fake support caller into my computer, someone is controlling my computer remotely]
        steps:
          - Hang up, turn off Wi-Fi and unplug any network cable. Leave the computer on.
          - Change your password from another device.
  Missing:
    yes: lost
    members:
      A laptop or phone is lost or stolen:
        prior: 3
        urgent: true
        symptoms:
          - I lost my laptop
          - my work phone was stolen
          - I left my laptop on the train
          - I lost my phone
          - my laptop was stolen
          - someone took my bag with my laptop in it
          - I left my phone somewhere
          - my laptop has gone missing
        steps:
          - Note when and where you last had it. Don't try to get it back from a thief.
          - Change your work password from another device.
      A badge or security key is lost:
        urgent: true
        yes: badge
        symptoms: [I lost my access badge, my security key was stolen, I can't find my badge]
        steps:
          - Note when and where you last had it, so that its use since then can be checked.
          - Don't borrow anyone else's.
  Someone else is using your account:
    prior: 2
    urgent: true
    yes: account
    maybe: prompts
    symptoms: [my account has been hacked, my account is sending emails I didn't write, someone signed in to my account from another country]
    steps:
      - Change your password from a device that you trust, and choose Sign out everywhere.
      - Delete nothing, since odd messages and mail rules are evidence.
  Someone is trying to get past your second factor:
    urgent: true
    yes: prompts
    maybe: account
    symptoms: [I keep getting MFA prompts I didn't request, I approved a sign-in that wasn't me]
    steps:
      - Deny every prompt, even if a caller says that they are from IT.
      - Change your password, since someone probably has it.
  Warnings:
    yes: warning
    members:
      Ransomware has locked your files:
        urgent: true
        yes: ransom
        symptoms: [my files are encrypted and there is a ransom note, ransomware is demanding bitcoin, a note demands money for my files]
        steps:
          - Turn off Wi-Fi and unplug network cables and drives now. Leave the computer on.
          - Don't pay or reply. Take a photo of the screen.
      The antivirus has found malware:
        urgent: true
        symptoms: [my antivirus detected a trojan, my computer is infected with a virus, malware was found]
        steps:
          - Disconnect from the network and leave the computer on.
          - Take a photo of the alert. Don't restore the file or install a cleaner.
      A web page is faking a virus warning:
        prior: 2
        yes: in_browser
        symptoms: [a popup in my browser says to call Microsoft support, a website claims I have viruses]
        steps:
          - Don't call the number or install anything. If you already have, ask for a person now.
          - Hold Esc to leave full screen, close the browser, and don't restore its tabs.
  Confidential data has been exposed:
    urgent: true
    yes: leak
    symptoms: [I sent confidential data to the wrong person, I accidentally shared customer data publicly, I leaked an API key, I emailed a private file to the wrong person, I sent a file to somebody by mistake]
    steps:
      - Remove the share or revoke the key if you can.
      - Note what went, to whom and when. Keep the original message.
  A battery or charger is a fire risk:
    urgent: true
    yes: hazard
    symptoms:
      - my laptop battery is swollen and bulging
      - smoke is coming from my computer
      - my charger smells of burning
      - a device has caught fire
      - my laptop is on fire
      - smoke is coming out of a machine
      - sparks are coming from a plug
      - a plug has melted
      - a battery has exploded
      - I got an electric shock
      - there is a burning smell
    steps:
      - If there is smoke or flame, move away, raise the alarm and call the emergency services.
      - Otherwise unplug it, switch it off and leave it on a hard surface. Don't press, charge or open it.
