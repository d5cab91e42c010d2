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
