import pytest

from askwise.dialogue.language import Languages
from askwise.engines.reading.judge import SentenceJudge


@pytest.fixture(scope="session")
def words():
    return Languages().choose().words


@pytest.fixture(scope="session")
def judge():
    return SentenceJudge()
