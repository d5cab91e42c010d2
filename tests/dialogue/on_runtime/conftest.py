"""Conversations on the real runtime: what is about its loops, the database or a platform."""

import pytest

from tests.chat import World
from tests.dialogue.asking import conftest as asking
from tests.dialogue.on_runtime import offices

service, office_on = offices.service, offices.office_on
hidden, model, start = asking.hidden, asking.model, asking.start


@pytest.fixture
def world_class():
    return World
