# Model-labelled: a language model wrote these causes, answers and priors. They are general advice.
title: Monitors and displays
about:
  - my monitor isn't working
  - I have a problem with my second screen
  - the display looks wrong
questions:
  external: Is the trouble with a separate monitor, TV or projector?
  blank: Does the screen show no picture from the computer at all?
  no_light:
    text: Is the monitor's own power light off?
    help: The light is usually on the lower edge, near the power button.
  no_signal: Does the monitor say No signal?
  dock: Does the monitor connect through a dock or adapter?
  detected:
    text: Does the blank monitor appear in the computer's display settings?
    help: Open Settings > Display and count the screens in the picture.
    cost: 2
  mirrored: Do two screens show the same thing?
  pointer: Does the pointer leave by the wrong edge to reach the other screen?
  size: Is everything blurry, stretched, or too big or small?
  flicker: Does the picture flicker or cut out?
  dim: Is the picture very dim?
  tint: Does the picture have an orange or odd tint?
  rotated: Is the picture sideways or upside down?
  window: Does one app's window open where you can't see it?
  cracked: Does the screen have cracks, blotches or fixed lines?
possibilities:
  Blank monitor:
    yes: external blank
    members:
      The monitor has no power:
        prior: 2
        yes: no_light
        maybe: dock
        symptoms: [my monitor won't turn on, the monitor is completely dead]
        steps:
          - Push the power cable in at the monitor and at the socket.
          - Press its power button, and try another socket.
      The monitor is on the wrong input:
        prior: 3
        yes: no_signal
        maybe: detected
        probably_not: dock
        symptoms: [the monitor says no signal, the projector doesn't show my laptop over HDMI]
        steps:
          - Push the video cable in at both ends.
          - With the monitor's own buttons, choose the input that the cable is in, such as HDMI 1.
      The dock needs a reset:
        prior: 3
        yes: dock
        probably: no_signal
        symptoms: [my monitors aren't detected through the docking station, screens stay black after I dock]
        steps:
          - Unplug the dock from the laptop and from the mains for 30 seconds.
          - Power the dock first, then connect the laptop by its Thunderbolt or display port.
      The computer is set to use one screen:
        yes: detected
        probably: no_signal
        maybe: dock
        symptoms: [the second screen is detected but stays black]
        steps:
          - On Windows, press Windows+P and choose Extend.
          - On a Mac, open System Settings > Displays and set the monitor as an extended display.
  Monitor set-up:
    yes: external
    maybe: dock
    members:
      The screens are mirrored:
        prior: 2
        yes: mirrored
        symptoms: [both monitors show the same thing, how do I extend my desktop]
        steps:
          - On Windows, press Windows+P and choose Extend.
          - On a Mac, turn off mirroring in System Settings > Displays.
      The screens are arranged in the wrong order:
        yes: pointer
        symptoms: [my mouse goes the wrong way between monitors, left and right screens are swapped]
        steps:
          - Open display settings and drag the screens to match your desk.
          - Choose Apply.
      The video cable is loose or worn:
        prior: 2
        yes: flicker
        symptoms: [my monitor keeps flickering, the external screen goes black for a second]
        steps:
          - Push the cable in at both ends, or try another cable.
          - Set the refresh rate to 60 Hz in the advanced display settings.
  Any screen:
    maybe: external
    members:
      The resolution or scale is wrong:
        prior: 2
        yes: size
        symptoms: [text is blurry on my screen, everything on the screen is huge or tiny]
        steps:
          - In display settings, choose the screen, and the resolution and scale marked Recommended or Default.
          - Reopen any app that still looks blurred.
      The brightness is turned down:
        yes: dim
        symptoms: [my screen is very dark, the display dims when I unplug]
        steps:
          - Press the brightness-up key, or use the monitor's own menu.
          - Turn off battery saver and automatic brightness.
      Night light or a colour filter is on:
        yes: tint
        symptoms: [my screen looks yellow, the display has gone black and white]
        steps:
          - Turn off Night light or Night Shift in display settings.
          - Turn off colour filters in the accessibility settings.
      The picture is rotated:
        yes: rotated
        symptoms: [my screen is upside down, the display turned sideways]
        steps:
          - In display settings, set the orientation to Landscape, or the rotation to Standard.
      A window is off the screen:
        yes: window
        symptoms: [an app opens off screen, a window is stuck on a monitor that isn't there]
        steps:
          - On Windows, select the app in the taskbar and press Windows+Shift+Left arrow.
          - On a Mac, select the app and choose Window > Zoom.
      The screen is damaged:
        yes: cracked
        cost: 2
        symptoms: [my laptop screen is cracked, there are coloured lines across the display]
        steps:
          - Don't press on it, and keep clear of broken glass.
          - Work on another monitor, check that your files are backed up, and ask IT for a repair.
  The graphics driver has stalled:
    probably: blank
    maybe: flicker
    symptoms: [my laptop is on but the screen is black, black screen after waking from sleep]
    steps:
      - On Windows, press Windows+Ctrl+Shift+B. On a Mac, close the lid for ten seconds.
      - If it stays black, hold the power button for ten seconds and start again. Unsaved work is lost.
