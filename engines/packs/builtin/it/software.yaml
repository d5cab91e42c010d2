# Model-labelled: a language model wrote these causes, answers and priors. They are general advice.
title: Installing and licensing software
about:
  - I need to install a program
  - I have a problem with a software licence or an update
questions:
  installing: Are you trying to install an app?
  admin: Does it ask for an administrator's password?
  blocked: Does it say that the app is blocked or from an unknown developer?
  another: Does it say that another installation or a restart is pending?
  portal: Is your company's software portal empty or stuck?
  licence: Does the app say that it is unlicensed or needs activating?
  worked_before: Has this app been licensed for you before?
  system_update: Is a system update failing?
  wrong_app: Do files or links open in the wrong app?
  protected: Does a document open with editing or macros turned off?
possibilities:
  Installing:
    yes: installing
    members:
      Installing needs an administrator:
        prior: 3
        yes: admin
        symptoms: [I need admin rights to install software, it asks for an administrator password]
        steps:
          - Install the app from your company's software portal, which needs no administrator.
          - If it isn't listed, request it with its name, its maker and why you need it.
      The app isn't approved:
        yes: blocked
        symptoms: [this app has been blocked by your system administrator, the developer cannot be verified]
        steps:
          - Don't override the warning.
          - Use the version in your company's software portal, or ask IT to review the app.
      Another installation is in the way:
        yes: another
        symptoms: [another installation is already in progress, setup failed and wants a reboot]
        steps:
          - Wait ten minutes for the other installation, then restart.
          - Install again before you open other apps.
      The software portal is out of step:
        yes: portal
        symptoms: [Software Center is empty, the install is stuck on pending in Company Portal]
        steps:
          - Connect to the office network or the VPN, and choose Sync in the portal's settings.
          - Wait 15 minutes and try again.
  Licences:
    yes: licence
    members:
      The app has lost its activation:
        prior: 3
        yes: worked_before
        symptoms: [Office says unlicensed product, product activation failed]
        steps:
          - Go online, sign out under the app's Account page, and close it.
          - Open it and sign in with your work account.
      No licence is assigned to you:
        prior: 2
        cost: 2
        symptoms: [I need a licence for Adobe Acrobat, my trial has expired]
        steps:
          - Request a licence through your manager or your company's portal. Don't use keys from the web.
          - Once it is assigned, sign out of the app and in again.
  A system update is stuck:
    prior: 2
    yes: system_update
    maybe: another
    cost: 2
    symptoms: [Windows update keeps failing with an error, the macOS update won't install]
    steps:
      - Plug in the charger, make sure that 20 GB of disk is free, and restart.
      - Run the update again, and don't switch off while it installs.
  The default app has changed:
    yes: wrong_app
    symptoms: [PDFs open in the browser instead of Acrobat, links open in the wrong browser]
    steps:
      - On Windows, choose the app under Settings > Apps > Default apps.
      - On a Mac, select a file, choose Get Info > Open with, then Change All.
  The document is in Protected View:
    yes: protected
    symptoms: [macros have been blocked in Excel, I can't edit a downloaded Word document]
    steps:
      - If you didn't expect the file, close it and report the message that brought it.
      - For a file that you trust, choose Enable editing. Leave macros off unless IT has approved them.
