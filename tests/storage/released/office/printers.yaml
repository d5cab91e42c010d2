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
  The print server is down: {prior: 2, yes: light}
