import pytest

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


@pytest.fixture
def office(tmp_path):
    folder = tmp_path / "office"
    folder.mkdir()
    (folder / "printers.yaml").write_text(PRINTERS)
    (folder / "security.yaml").write_text(SECURITY)
    return folder


@pytest.fixture
def desk(world, office):
    """A workspace whose #team takes handovers."""

    async def start(**settings):
        return await world(packs=[office], **{"support_teams": ["team"], **settings})

    return start
