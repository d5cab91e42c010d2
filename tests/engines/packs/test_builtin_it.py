import numpy as np
import pytest

from askwise.engines.evaluation.game_scores import score
from askwise.engines.packs.load import SUPPORT_PACK, read_pack
from askwise.engines.uot.planner import Planner
from askwise.engines.uot.simulation import TablePlayer, play


@pytest.fixture(scope="module")
def pack():
    reading = read_pack(SUPPORT_PACK)
    assert not reading.warnings
    return reading.pack


def test_every_file_says_who_wrote_it():
    for file in SUPPORT_PACK.glob("*.yaml"):
        assert file.read_text(encoding="utf-8").startswith("# Model-labelled")


def test_every_cause_has_symptoms_steps_and_a_name_of_its_own(pack):
    assert len({cause.name for cause in pack.possibilities}) == len(pack.possibilities) >= 150
    assert all(cause.symptoms and cause.steps for cause in pack.possibilities)


def test_any_two_causes_differ_on_a_question(pack):
    for cause, cells in zip(pack.possibilities, pack.table, strict=True):
        alike = np.flatnonzero(np.abs(pack.table - cells).max(axis=1) < 0.5)
        assert [pack.possibilities[row].name for row in alike] == [cause.name]


def test_every_cause_is_found_in_a_few_turns_within_its_topic(pack):
    games = []
    for topic in pack.topics:
        planner = Planner(pack, weights=[cause.topic == topic.id for cause in pack.possibilities])
        causes = [cause.name for cause in pack.possibilities if cause.topic == topic.id]
        games += [play(planner, TablePlayer(pack), cause) for cause in causes]
    assert [game.target for game in games if not game.won] == []
    assert score(games).turns < 7
