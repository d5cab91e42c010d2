# Model-labelled: a language model wrote these causes, answers and priors. They are general advice.
title: Slow or crashing computers
about:
  - my computer is very slow
  - my laptop keeps freezing or crashing
  - a program isn't responding
questions:
  everything: Is the whole computer slow, and not just one app?
  long_up:
    text: Has it been more than a week since you restarted the computer?
    help: Closing the lid doesn't count, and on Windows nor does Shut down.
  many_open: Do you have dozens of tabs or many apps open?
  updating: Is an update installing, or waiting for a restart?
  at_start: Is it slow only for the first minutes after you sign in?
  hot: Is the computer hot, or its fan loud?
  on_battery: Is it slow only when running on battery?
  busy:
    text: Is one program using most of the processor?
    help: Open Task Manager (Ctrl+Shift+Esc) or Activity Monitor, and sort by CPU.
    cost: 3
  syncing: Is a sync, backup or virus scan running?
  one_app: Is the trouble with a single app?
  one_file: Does it happen with just one document?
  closes: Does the app close by itself, or refuse to start?
  restarts: Does the computer restart by itself or show a blue error screen?
  new_device: Did it begin after you plugged in a new device?
  disk: Is there a clicking noise, or a warning about the disk's health?
possibilities:
  Slow all over:
    yes: everything
    members:
      The computer needs a restart:
        prior: 4
        yes: long_up
        maybe: many_open
        symptoms: [my computer has got slower and slower, everything is laggy]
        steps:
          - Save your work.
          - Choose Restart, not Shut down or Sleep.
      Too much is open for the memory:
        prior: 3
        yes: many_open
        maybe: long_up hot
        symptoms: [it says my computer is low on memory, it freezes when I switch between apps]
        steps:
          - Save your work, and close the apps and tabs that you aren't using.
          - Turn on the browser's memory saver in its performance settings.
      An update is installing:
        prior: 2
        yes: updating
        maybe: hot long_up
        cost: 2
        symptoms: [my laptop is slow since the update started, Windows update is taking forever]
        steps:
          - Plug in the charger and let the update finish. Don't force the computer off.
          - Restart when it asks.
      Too many apps start with the computer:
        prior: 2
        yes: at_start
        symptoms: [my computer takes ages to start up, slow boot and login]
        steps:
          - Open Startup apps in Task Manager, or Login Items on a Mac.
          - Turn off those that you don't need at once. Leave security, VPN and backup tools on.
      The computer is overheating:
        prior: 2
        yes: hot
        probably_not: restarts
        symptoms: [my laptop is very hot and the fan is loud, it overheats and slows down]
        steps:
          - Put it on a hard, flat surface with its vents clear, and let it cool for ten minutes.
          - If the case bulges or smells of burning, switch it off and ask for a person now.
      Power saving is holding it back:
        yes: on_battery
        symptoms: [my laptop is slow when unplugged]
        steps:
          - Plug in the charger that came with it.
          - Set the power mode to Balanced, or turn off low power mode.
      One program is hogging the processor:
        prior: 2
        yes: busy
        probably: hot
        symptoms: [CPU is at 100 percent, one process is using all the CPU]
        steps:
          - If it is an app that you opened, save your work in it and quit it.
          - If you don't recognise it, leave it alone and restart the computer.
      A sync or scan is running:
        yes: syncing
        maybe: busy hot
        symptoms: [disk usage is at 100 percent, it's slow while the antivirus scans]
        steps:
          - Pause file syncing for an hour from its icon beside the clock.
          - Let a virus scan finish. Don't turn the antivirus off.
  One app:
    yes: one_app
    members:
      The app has hung:
        prior: 3
        symptoms: [Word is not responding, the program is frozen with a spinning wheel]
        steps:
          - Wait two minutes, and look for a dialog hidden behind its window.
          - End it in Task Manager, or with Force Quit on a Mac. Unsaved changes may be lost.
          - Open it again and accept any recovered document.
      The document is too heavy:
        yes: one_file
        maybe: closes
        symptoms: [one large Excel spreadsheet keeps freezing, this presentation is really slow]
        steps:
          - Save a copy on the computer itself and work on that.
          - In the copy, compress pictures, or set a spreadsheet's calculation to manual while you edit.
      The app needs an update or repair:
        prior: 2
        yes: closes
        cost: 2
        symptoms: [Excel crashes every time I open it, the application quits unexpectedly]
        steps:
          - Update the app from its own menu or your company's software portal.
          - On Windows, choose Repair for it under Settings > Apps. Don't choose Reset, which erases its data.
  System crashes:
    yes: restarts
    members:
      A driver is crashing the system:
        prior: 2
        cost: 2
        symptoms: [I keep getting a blue screen, my computer restarts by itself, kernel panic]
        steps:
          - Take a photo of the error, and check that your files are backed up.
          - Install all waiting system and driver updates, then restart.
      A new device is crashing the system:
        yes: new_device
        symptoms: [my computer crashes when I plug in a USB device]
        steps:
          - Unplug the device and restart.
          - Install system updates before you try it again, in another port.
  The disk is failing:
    yes: disk
    probably: everything
    maybe: restarts
    cost: 2
    symptoms: [the hard drive is making a clicking noise, SMART error says disk failure is imminent]
    steps:
      - Copy your most important files to company storage now.
      - Then switch the computer off and ask IT for a replacement. Don't run repair tools.
