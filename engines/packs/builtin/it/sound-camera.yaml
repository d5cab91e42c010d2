# Model-labelled: a language model wrote these causes, answers and priors. They are general advice.
title: Sound, microphone and camera
about:
  - my audio isn't working
  - I have a problem with my headset or microphone
  - my webcam isn't working
questions:
  hearing: Is the trouble that you hear nothing?
  heard: Do other people have trouble hearing you?
  camera: Is the trouble with the camera?
  muted:
    text: Is a speaker or microphone icon crossed out?
    help: Look beside the clock, in the call's window, and for a light on the keyboard or headset.
  plugged: Do you use a headset, or a dock or monitor with speakers?
  bluetooth: Is the headset connected by Bluetooth?
  unlisted:
    text: Is the device missing from the list in the computer's settings?
    help: Open Settings and look under Sound, or under Cameras.
    cost: 2
  one_app:
    text: Does it work in other apps?
    help: Try the computer's own camera, voice recorder or music app.
    cost: 2
  permission: Does the app say that it is blocked or needs permission?
  echo: Is there an echo or a howl?
  quality: Is the sound there, but muffled, faint or crackling?
  black: Is the camera's picture black or grey, with no error?
  in_use: Does it say that another app is using the camera?
  dim: Is the camera's picture there, but dark or blurred?
possibilities:
  No sound:
    yes: hearing
    members:
      The sound is muted:
        prior: 2
        probably: muted
        maybe: plugged one_app
        symptoms: [there is no sound from my speakers, the volume icon has a cross]
        steps:
          - Click the speaker icon beside the clock, unmute it and raise the volume gently.
          - Check the app's own volume, and any wheel or switch on the headset.
      The sound goes to the wrong device:
        prior: 4
        yes: plugged
        maybe: bluetooth one_app
        symptoms: [I can't hear anyone in the meeting, no sound in my headphones, sound stopped when I plugged in the monitor]
        steps:
          - Open sound settings and choose your headset or speakers as the output.
          - Choose the same one in the call app's audio settings, and play its test sound.
      The sound driver has stopped:
        yes: unlisted
        maybe: heard muted
        cost: 2
        symptoms: [no audio output device is installed, sound stopped after an update]
        steps:
          - Unplug and reconnect any wired headset, then restart the computer.
          - Install waiting system updates, which bring new drivers.
      The Bluetooth headset isn't connected:
        prior: 2
        yes: plugged bluetooth unlisted
        maybe: heard
        symptoms: [my AirPods won't connect to my laptop, my Bluetooth headset won't pair]
        steps:
          - Charge the headset, and turn off Bluetooth on your phone, which may be holding it.
          - Remove it in the computer's Bluetooth settings and pair it again.
  Not heard:
    yes: heard
    members:
      The microphone is muted:
        prior: 3
        probably: muted
        maybe: plugged bluetooth
        symptoms: [nobody can hear me, I'm stuck on mute]
        steps:
          - Unmute in the call, on the headset or its cable, and with the keyboard's microphone key.
          - Lower the headset's arm, since raising it mutes some models.
      The wrong microphone is selected:
        prior: 3
        probably: plugged
        maybe: bluetooth one_app quality
        symptoms: [my mic isn't picking up my voice, people say I sound far away]
        steps:
          - In the call app's audio settings, choose the microphone that you are speaking into.
          - Speak and watch its meter move, and raise the input level if it barely does.
      The app isn't allowed to use the microphone:
        prior: 2
        yes: one_app
        probably: permission
        maybe: plugged
        symptoms: [microphone access is blocked, my mic works everywhere except in one app]
        steps:
          - Allow the app under Privacy > Microphone in the computer's settings.
          - In a browser, also allow it from the icon left of the address. Then reopen the app.
  A microphone is picking up the speakers:
    prior: 2
    yes: echo
    maybe: heard
    symptoms: [there is an echo on my calls, loud feedback in the meeting room]
    steps:
      - Use a headset, or turn the speakers down.
      - In a shared room, leave the microphone and speaker on for one device only.
  Bluetooth is degrading the sound:
    yes: quality plugged bluetooth
    maybe: heard
    symptoms: [my wireless headphones sound muffled in calls, Bluetooth audio keeps cutting out]
    steps:
      - Choose the computer's own microphone, which leaves the headset more room for sound.
      - Charge the headset and stay near the computer, or use its USB receiver.
  The headset's plug is loose:
    yes: quality plugged
    maybe: heard
    symptoms: [crackling and static in my headset, sound in only one ear]
    steps:
      - Push the plug fully in, straight into the computer and not the dock.
      - Try another port, or another headset to see whether the cable is worn.
  Camera:
    yes: camera
    members:
      The camera is covered:
        prior: 3
        yes: black
        symptoms: [my camera shows a black screen, my video is just a grey picture]
        steps:
          - Slide open the small shutter over the lens, and open the laptop's lid.
          - Press the keyboard's camera key, if it has one.
      Another app is holding the camera:
        prior: 2
        yes: in_use
        symptoms: [camera is in use by another application, failed to start the video camera]
        steps:
          - Quit other meeting apps and close browser tabs with calls in them.
          - Turn your video off and on.
      The app isn't allowed to use the camera:
        prior: 2
        yes: one_app
        probably: permission
        symptoms: [camera permission denied, the camera is blocked in the browser]
        steps:
          - Allow the app under Privacy > Camera in the computer's settings.
          - In a browser, also allow it from the icon left of the address. Then reopen the app.
      The camera isn't detected:
        prior: 2
        yes: unlisted
        cost: 2
        symptoms: [no camera found, my webcam is not recognised]
        steps:
          - Plug a separate camera straight into the computer, or look for a camera switch on the laptop's edge.
          - Restart, then choose the camera in the app's video settings.
      The lens is dirty or the light is behind you:
        yes: dim
        symptoms: [my video is blurry, I look very dark on camera]
        steps:
          - Wipe the lens with a soft, dry cloth.
          - Face a window or lamp, so that the light isn't behind you.
