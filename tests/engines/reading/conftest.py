import tomllib
from importlib.resources import files

import pytest

from askwise.engines.reading.judge import SentenceJudge
from askwise.engines.reading.words import Words


@pytest.fixture(scope="session")
def words():
    text = (files("askwise.dialogue") / "texts" / "en.toml").read_text(encoding="utf-8")
    return Words(**tomllib.loads(text)["words"])


@pytest.fixture(scope="session")
def judge():
    return SentenceJudge()
