# Model-labelled: a language model wrote these causes, answers and priors. They are general advice.
title: Video calls and chat apps
about:
  - I have a problem with Zoom, Teams or Google Meet
  - my video call isn't working
  - I can't get into an online meeting
questions:
  joining: Is the trouble with getting into the meeting?
  waiting: Does it say that you are waiting for the host?
  invalid: Does it say that the link, ID or passcode is invalid?
  account: Does it say that you must sign in, or that your account isn't allowed?
  update: Does the app say that it needs an update?
  app_dead: Does the app crash or stay blank when you open it?
  choppy: Do calls freeze, lag or drop?
  one_person: Is it only one other person who freezes, while the rest are fine?
  vpn: Is the VPN on during calls?
  hot: Does the whole computer get slow or loud during calls?
  sharing: Is the trouble with sharing your screen?
  host_only: Does it say that the host has turned off sharing?
  silent_share: Can people see a video that you share, but not hear it?
  alerts: Are you missing calls or messages because nothing alerts you?
  recording: Is this about recording a meeting?
possibilities:
  Cannot join:
    yes: joining
    members:
      The host hasn't let you in:
        prior: 2
        yes: waiting
        symptoms: [I'm stuck in the waiting room, it says waiting for the host to start the meeting]
        steps:
          - Check the meeting's date and time.
          - Message the organiser, who may not have seen you in the lobby.
      The meeting link is out of date:
        prior: 2
        probably: invalid
        maybe: waiting
        symptoms: [invalid meeting ID, the meeting link doesn't work, I'm alone in the meeting]
        steps:
          - Join from the newest invitation in your calendar.
          - If that fails, ask the organiser to paste the link that they are in.
      You are signed in with the wrong account:
        prior: 2
        yes: account
        symptoms: [this meeting is for authorised attendees only, I can't join a meeting from another organisation]
        steps:
          - Click your picture in the app and switch to the account that was invited.
          - Or open the link in a private browser window and join as a guest.
      The meeting app is too old:
        yes: update
        symptoms: [Zoom says I need to update to join, this version of Teams is no longer supported]
        steps:
          - Choose Join from your browser for this meeting.
          - Afterwards update from the app's own menu or your company's portal, never from a link in a chat.
  The meeting app is stuck:
    prior: 3
    yes: app_dead
    maybe: joining
    symptoms: [Teams won't load, Slack shows a white screen, Zoom crashes when it starts]
    steps:
      - Quit the app from its icon beside the clock or in the Dock, and open it again.
      - If it stays stuck, use it in a browser and restart the computer when you can.
  Poor calls:
    yes: choppy
    members:
      Your connection is too weak for video:
        prior: 4
        symptoms: [my calls keep freezing, your internet connection is unstable, everyone sounds robotic]
        steps:
          - Move nearer to the router or use a cable, and pause downloads.
          - Turn off your video, or dial in by phone for the sound.
      The other person's connection is weak:
        yes: one_person
        maybe: vpn
        symptoms: [one colleague keeps breaking up on calls]
        steps:
          - Ask them to turn off their video or dial in. Nothing needs changing at your end.
      The VPN is slowing the call:
        yes: vpn
        symptoms: [calls lag when I'm on the VPN]
        steps:
          - If your company allows it, disconnect the VPN and rejoin the call.
          - Otherwise choose the nearest VPN gateway and turn off your video.
      The computer can't keep up with the call:
        yes: hot
        maybe: vpn
        symptoms: [my laptop slows to a crawl in video meetings, video stutters with a virtual background]
        steps:
          - Plug in the charger and close apps and tabs that you don't need.
          - Turn off background effects and HD video.
  Screen sharing:
    yes: sharing
    members:
      The app isn't allowed to record the screen:
        prior: 2
        symptoms: [I can't share my screen, people see a black screen when I present]
        steps:
          - On a Mac, allow the app under System Settings > Privacy & Security > Screen Recording.
          - Quit and reopen the app. On Windows, try sharing the whole screen, with private windows closed.
      The host has turned off sharing:
        yes: host_only
        symptoms: [host disabled participant screen sharing, the share button is greyed out]
        steps:
          - Ask the host to make you a presenter, or to allow participants to share.
      The computer's sound isn't being shared:
        yes: silent_share
        symptoms: [nobody hears the video I'm presenting]
        steps:
          - Stop sharing, and share again with Include sound ticked.
          - In a browser, share the tab that plays the video.
  Call and chat alerts are silenced:
    prior: 2
    yes: alerts
    symptoms: [Teams doesn't ring, I don't get Slack notifications]
    steps:
      - Turn off Do Not Disturb, both in the app and on the computer.
      - Allow the app in the computer's notification settings, and check that the chat isn't muted.
  Recording belongs to the organiser:
    yes: recording
    symptoms: [I can't record the meeting, I can't find the meeting recording]
    steps:
      - Ask the organiser to start the recording, or to share it with you.
      - A recording can take some hours to appear in the meeting's chat or the organiser's drive.
