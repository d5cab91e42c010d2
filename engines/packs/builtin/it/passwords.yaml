# Model-labelled: a language model wrote these causes, answers and priors. They are general advice.
title: Passwords and signing in
about:
  - I can't log in
  - my password doesn't work
  - I can't get into my account
questions:
  forgotten: Have you forgotten the password?
  incorrect: Does it say that the password or user name is incorrect?
  locked: Does it say that the account is locked?
  relocks: Does the account lock again soon after being unlocked?
  expired: Does it say that the password has expired or must be changed?
  disabled: Does it say that the account is disabled?
  changed: Have you changed your password in the last few days?
  computer:
    text: Is the trouble at the computer's own sign-in screen?
    help: That is the screen before your desktop appears. For a website or app, answer no.
  characters:
    text: Do different characters appear from the ones that you type?
    help: Click the eye icon in the password box while nobody is watching. Never send the password here.
  choosing: Is a new password being rejected as you try to set it?
  reset_mail: Are you waiting for a password reset message that hasn't come?
  autofill: Does the browser fill in the password for you?
  permission: Can you sign in, but then get told that you have no access?
  pin: Is the trouble with a PIN, fingerprint or face sign-in?
  recovery: Does the screen ask for a recovery key?
possibilities:
  The password is forgotten:
    prior: 4
    yes: forgotten
    probably: incorrect
    maybe: computer changed
    cost: 2
    symptoms: [I forgot my password, I need to reset my password, I can't remember my login]
    steps:
      - Choose Forgot password on your company's usual sign-in page, from your phone if need be.
      - Confirm who you are and choose a password that you use nowhere else. Never tell it to anyone, IT included.
  Password refused:
    yes: incorrect
    members:
      Caps Lock or the keyboard layout changes what you type:
        prior: 2
        yes: characters
        maybe: computer
        symptoms: [it says wrong password but I'm sure it's right, my password works on my phone but not on this keyboard]
        steps:
          - Turn Caps Lock off, and Num Lock on if you use the number pad.
          - Choose your usual keyboard language in the corner of the sign-in screen, and try once more.
      The computer still expects your old password:
        prior: 2
        yes: changed computer
        symptoms: [my laptop doesn't accept my new password, the new password works for email but not for Windows]
        steps:
          - Sign in with the previous password and connect to the VPN or the office network.
          - Lock the screen, then unlock it with the new password.
      The browser fills in an old password:
        prior: 2
        yes: autofill
        probably: changed
        symptoms: [my saved password stopped working, autofill login fails]
        steps:
          - Clear the password box and type the current password yourself.
          - Accept the offer to update the saved one.
      The user name is in the wrong form:
        maybe: computer
        symptoms: [it says user not found, it can't find an account with that username]
        steps:
          - Use your full work e-mail address, with no space after it.
          - If you are asked which kind of account it is, choose work or school.
  Locked:
    yes: locked
    maybe: computer incorrect
    members:
      Too many tries have locked the account:
        prior: 4
        symptoms: [my account is locked, I'm locked out after too many attempts]
        steps:
          - Stop trying for 30 minutes, or use Unlock account on your company's reset page.
          - Sign in once, carefully. If the failed tries weren't yours, ask for a person now.
      Another device keeps trying your old password:
        yes: relocks
        probably: changed
        cost: 2
        symptoms: [my account keeps getting locked, I get locked out every morning]
        steps:
          - Enter the new password in the mail and Wi-Fi settings of every phone and tablet.
          - Sign out of other computers and remote sessions, then unlock the account once more.
  The password has expired:
    prior: 3
    yes: expired
    maybe: computer
    symptoms: [my password expired, it says I must change my password before signing in]
    steps:
      - Go to your company's usual sign-in page yourself, not through a link in an e-mail.
      - Enter the old password and choose a new one, then update it on your phone.
  The new password breaks a rule:
    yes: choosing
    maybe: expired
    symptoms: [it won't accept my new password, the password does not meet complexity requirements]
    steps:
      - Use four or more unrelated words, with a capital, a digit and a symbol.
      - Leave out your name and anything like an earlier password. Some systems allow only one change a day.
  The reset message is held up:
    yes: reset_mail
    probably: forgotten
    symptoms: [I never got the password reset email, the reset link has expired]
    steps:
      - Look in junk mail, and in the recovery mailbox that you registered.
      - Ask for one more message, wait ten minutes, and use only the newest link.
  The account is disabled:
    yes: disabled
    maybe: computer
    cost: 2
    symptoms: [my account has been disabled, my login was deactivated while I was on leave]
    steps:
      - Ask your manager to confirm your start or contract dates to IT, who alone can enable it.
      - Don't borrow a colleague's account meanwhile.
  Your account lacks access to that app:
    prior: 2
    yes: permission
    cost: 2
    symptoms: [it says I'm not assigned to this application, 403 forbidden after signing in, I need access to a system]
    steps:
      - Check that you are signed in with your work account.
      - Request access from the app's owner or your company's access portal, then sign out and in.
  The PIN or fingerprint needs setting up again:
    yes: pin computer
    symptoms: [Windows Hello says my PIN isn't available, fingerprint login stopped working]
    steps:
      - Choose Sign-in options and use your password.
      - Set up the PIN, face or fingerprint again in the sign-in settings.
  The disk wants its recovery key:
    yes: recovery computer
    cost: 2
    symptoms: [a blue BitLocker screen asks for a recovery key, FileVault wants a recovery key]
    steps:
      - Unplug docks and USB drives and restart once.
      - If it still asks, find the key under Devices in your work account, or give IT the key ID on the screen.
      - Don't reset or reinstall the computer, which would erase your files.
