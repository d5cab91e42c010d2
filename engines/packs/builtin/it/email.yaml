# Model-labelled: a language model wrote these causes, answers and priors. They are general advice.
title: E-mail
about:
  - my email isn't working
  - I have a problem with Outlook or Gmail
  - I can't send or receive mail
questions:
  sending: Is the trouble with sending mail?
  receiving: Is mail that you expect failing to arrive?
  web_fine:
    text: Does the same thing work in webmail?
    help: Open your mailbox in a browser and try it there.
    cost: 2
  offline:
    text: Does the mail app say Offline or Disconnected?
    help: Look along the bottom edge of its window.
  full: Is there a warning that your mailbox is full?
  bounce: Do you get a message back saying that yours wasn't delivered?
  attachment: Does the message have an attachment?
  blocked_type: Does a notice say that the attachment is blocked or unsafe?
  outbox: Is a message sitting in your Outbox?
  one_sender: Is only mail from certain senders missing?
  elsewhere:
    text: Does a search of all folders find the missing mail?
    help: Search for the sender's name, with the scope set to all mailboxes.
    cost: 2
  password: Does the mail app keep asking for your password?
  crashes: Does the mail app freeze or refuse to open?
  search: Is the trouble with searching your mail?
  shared: Is this about a shared mailbox?
possibilities:
  The mail app is working offline:
    prior: 3
    yes: offline web_fine
    probably: sending receiving outbox
    symptoms: [Outlook says disconnected, my inbox isn't updating]
    steps:
      - Check that a website loads.
      - In Outlook, turn off Work Offline on the Send/Receive tab, then close and reopen the app.
  The mailbox is full:
    prior: 2
    yes: full
    probably: sending
    maybe: receiving outbox bounce
    cost: 2
    symptoms: [my mailbox is over its quota, I can't send because mail storage is full]
    steps:
      - Sort by size and archive or delete large messages that you needn't keep.
      - Look through Deleted Items and Junk, then empty them. It can take an hour to count.
  Cannot send:
    yes: sending
    members:
      The attachment is too large:
        prior: 2
        yes: attachment
        maybe: bounce outbox
        symptoms: [the file is too big to email, message size exceeds the limit]
        steps:
          - Put the file in your company's cloud storage and share it with the recipient only.
          - Remove the attachment and send the link.
      The attachment's type is blocked:
        yes: attachment blocked_type
        maybe: bounce receiving
        symptoms: [Outlook blocked access to an attachment, my zip file was removed from the email]
        steps:
          - Share the file through your company's cloud storage, or send it as a PDF.
          - Don't rename it to get it past the filter.
      The recipient's address is wrong:
        prior: 2
        yes: bounce
        probably_not: attachment
        symptoms: [my email bounced back as undeliverable, address not found]
        steps:
          - Start typing the address and remove the suggestion with the X beside it.
          - Type the whole address again, checked against a recent message from them.
      A message is stuck in the Outbox:
        prior: 2
        yes: outbox web_fine
        maybe: attachment
        symptoms: [emails sit in my outbox and don't go, it has said sending for ages]
        steps:
          - Move the oldest message from the Outbox to Drafts.
          - Restart the mail app and send it again.
  Mail is missing:
    yes: receiving
    members:
      The message is in junk or quarantine:
        prior: 3
        yes: one_sender
        probably_not: elsewhere
        symptoms: [I'm not getting emails from a client, real emails go to spam]
        steps:
          - Look in Junk, and in your company's quarantine page or daily digest.
          - If you expected the message and the sender's address is right, mark it as not junk or request its release.
      A rule or filter is moving your mail:
        prior: 2
        yes: elsewhere
        maybe: one_sender
        symptoms: [emails disappear from my inbox, new mail goes to the wrong folder]
        steps:
          - Look in the Other tab and Archive, and clear any filter on the inbox.
          - Review the rules in mail settings. If one isn't yours, leave it and ask for a person now.
      The app keeps only recent mail:
        yes: web_fine
        maybe: search
        symptoms: [my old emails are missing, I can't see mail older than a year]
        steps:
          - Use webmail for older messages, and look in the online archive.
          - To keep more on the computer, lengthen the download period in account settings.
  The mail app's sign-in has gone stale:
    prior: 3
    yes: password web_fine
    maybe: sending receiving offline
    symptoms: [Outlook keeps prompting for my password, Outlook says need password]
    steps:
      - Sign out under the app's account settings, and close all Office apps.
      - Open the mail app and sign in with your current password.
  An add-in is crashing the mail app:
    prior: 2
    yes: crashes web_fine
    cost: 2
    symptoms: [Outlook won't open, Outlook is stuck on loading profile, Outlook keeps crashing]
    steps:
      - On Windows, hold Ctrl while starting Outlook and accept safe mode.
      - Under File > Options > Add-ins, turn off the ones that you added, then start it normally.
  The search index is incomplete:
    yes: search web_fine
    cost: 2
    symptoms: [Outlook search finds nothing, email search misses recent messages]
    steps:
      - Set the search to all mailboxes, and use webmail's search meanwhile.
      - On Windows, open Indexing Options > Advanced > Rebuild and leave the app open for some hours.
  The shared mailbox isn't connected:
    yes: shared
    maybe: sending receiving web_fine
    cost: 2
    symptoms: [I can't see the team's shared mailbox, I don't have permission to send as the shared address]
    steps:
      - Ask its owner to confirm your access. Sending from it is a separate permission.
      - Allow an hour after a change, then restart the app, or use Open another mailbox in webmail.
