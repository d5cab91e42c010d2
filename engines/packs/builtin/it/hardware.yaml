# Model-labelled: a language model wrote these causes, answers and priors. They are general advice.
title: Power, keyboards and mice
about:
  - my laptop won't turn on or charge
  - my keyboard or mouse isn't working
questions:
  wont_start: Does the computer fail to turn on?
  charging: Is the trouble with charging or the battery?
  no_light:
    text: Does the charging light stay off with the charger plugged in?
    help: Look beside the charging port, or for a lightning bolt on the battery icon.
  slow_charger: Does it warn of a slow or weak charger?
  stops: Does charging always stop at about 80%?
  drains: Does a full battery run down unusually fast?
  keyboard: Is the trouble with the keyboard?
  pointer: Is the trouble with the mouse or touchpad?
  wireless: Is that keyboard or mouse wireless?
  touchpad: Is it the laptop's own touchpad?
  wrong_characters: Do keys type the wrong characters?
  numbers: Is it only the number pad that fails?
  one_key: Is it just one or two keys that stick or fail?
  spill: Has liquid been spilt on the computer?
possibilities:
  Power is not reaching the computer:
    prior: 3
    yes: no_light
    probably: charging
    maybe: wont_start
    symptoms: [my laptop isn't charging, the battery is flat and the charger does nothing]
    steps:
      - Push in every part of the charger, and try another wall socket and charging port.
      - Try another charger of the same kind for half an hour. Never use one with a damaged cable.
  The computer needs a power reset:
    prior: 3
    yes: wont_start
    symptoms: [my laptop won't turn on, nothing happens when I press the power button]
    steps:
      - Unplug the charger, the dock and all USB devices.
      - Hold the power button for 30 seconds, plug in the charger alone, and press it once.
  Battery:
    yes: charging
    members:
      The charger is too weak:
        yes: slow_charger
        symptoms: [slow charger warning, the battery goes down even when plugged in]
        steps:
          - Use the laptop's own charger, or one with at least the same wattage.
          - Plug it straight into the laptop, not through a hub.
      Battery protection is limiting the charge:
        yes: stops
        symptoms: [my laptop only charges to 80 percent, it says charging on hold]
        steps:
          - Nothing is wrong, since the limit makes the battery last longer.
          - Before a trip, choose to charge to full in the battery settings.
      The laptop's battery is worn or overworked:
        prior: 2
        yes: drains
        symptoms: [my laptop battery only lasts an hour]
        steps:
          - Lower the brightness, turn on battery saver, and close the apps that battery settings lists first.
          - If its health is shown as poor, ask IT for a new battery. Stop using a laptop that bulges.
  Keys:
    yes: keyboard
    members:
      The keyboard layout has changed:
        prior: 2
        yes: wrong_characters
        maybe: wireless
        symptoms: [my keyboard types the wrong symbols, the at sign and quote keys are swapped]
        steps:
          - Press Windows+Space, or Ctrl+Space on a Mac, until your layout is shown.
          - Remove layouts that you don't use in the language settings.
      Num Lock is off:
        yes: numbers
        maybe: wireless
        symptoms: [the number pad doesn't type numbers]
        steps:
          - Press Num Lock, with Fn on some laptops.
          - If the pad moves the pointer, turn off Mouse keys in the accessibility settings.
      There is dirt under a key:
        yes: one_key
        maybe: wireless
        symptoms: [a key is sticking, my space bar doesn't always work]
        steps:
          - Switch off, tilt the keyboard, and blow short bursts of canned air round the key.
          - Don't prise a laptop's key off.
  The wireless keyboard or mouse has lost its link:
    prior: 3
    yes: wireless
    maybe: keyboard pointer
    symptoms: [my wireless mouse stopped working, my Bluetooth keyboard isn't responding]
    steps:
      - Charge it or change its batteries, and switch it off and on.
      - Move its receiver to another port, or pair it again in Bluetooth settings.
  The keyboard's or mouse's cable has lost contact:
    prior: 2
    maybe: keyboard pointer
    symptoms: [my USB keyboard is dead, USB device not recognised when I plug in my mouse]
    steps:
      - Plug it straight into the computer, in another port.
      - If it is the laptop's own keyboard, restart the computer.
  The touchpad is turned off:
    prior: 2
    yes: pointer touchpad
    symptoms: [my trackpad doesn't move the cursor]
    steps:
      - Press the function key with a touchpad on it, and unplug any mouse.
      - Turn the touchpad on in the computer's settings.
  Liquid has got into the computer:
    urgent: true
    yes: spill
    maybe: wont_start keyboard
    symptoms: [I spilled coffee on my laptop, my computer got wet, I knocked a drink over my laptop]
    steps:
      - Unplug it at the wall with dry hands, and hold the power button until it is off.
      - Blot it and leave it open and upside down. Don't turn it on, charge it or heat it.
