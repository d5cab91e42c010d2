"""Small support packs."""

PRINTERS = """\
title: Printers
about: [I can't print, the printer does nothing, my printer is not working]
unstated: no
questions:
  light: {text: "Is the printer's power light on?", help: Look beside the power button.}
  error: Does the printer show an error message?
  others: Can your colleagues print?
  unplugged:
    text: Is the printer unplugged?
    help: The rollers are hot.
    safety: true
    unstated: unknown
possibilities:
  The printer is switched off: {prior: 2, steps: [Press the power button.]}
  Paper is jammed:
    yes: light error
    needs: {unplugged: yes}
    symptoms: [paper is stuck inside the printer]
    steps: [Open the rear door., Pull the sheet out.]
    link: https://wiki.example/jam
  The driver is broken:
    prior: 2
    yes: light others
    steps: [Add the printer again.]
    link: drivers.md
  The print server is down: {prior: 2, yes: light}
"""
SECURITY = """\
title: Lost devices
about: [I have lost a work device]
questions:
  stolen: Was a device taken from you?
possibilities:
  A laptop was stolen:
    urgent: true
    yes: stolen
    symptoms: [my laptop was stolen]
    steps: [Change your password now.]
"""
FAULTS = """\
Symptom,Cause,Fix
Receipts come out blank,The roll is in backwards,Turn the roll over.
Card reader says offline,The reader lost its Wi-Fi,Restart the reader.
Cash drawer won't open,The drawer is locked,Turn the key upright.
Scanner doesn't beep,Its cable is loose,Reseat the cable.
Till is frozen,The app hung,Restart the till.
Wrong prices on the till,The price file is old,Contact IT
Scales show no weight,They need zeroing,Press the zero key.
Labels print crooked,The guide has slipped,Push the guide in.
Door alarm keeps sounding,A tag is near it,Move the tagged stock.
"""
