"""Whether a row is a thing in a game or a fault."""

from dataclasses import replace

import pytest

from askwise.engines.packs.load import GAME_PACK, SUPPORT_PACK, load_pack
from askwise.engines.packs.pack import Possibility
from askwise.engines.uot.knowledge import Overlay, prepare
from askwise.engines.uot.planner import Planner
from askwise.engines.uot.simulation import TablePlayer, play
from tests.engines.uot.tables import family_pack, numbered_pack


def linked(pack, kind):
    rows = tuple(replace(each, link="https://example.com") for each in pack.possibilities)
    return replace(pack, possibilities=rows, kind=kind)


def games(pack):
    player = TablePlayer(pack, mistakes=0.1)
    return [play(Planner(pack), player, each.name, 10) for each in pack.possibilities[:20]]


def test_links_change_no_move_of_a_pack_that_says_it_is_a_game():
    pack = family_pack()
    assert games(linked(pack, "game")) == games(pack) != games(linked(pack, None))


def test_a_support_pack_with_no_fixes_is_played_as_faults():
    assert games(replace(family_pack(), kind="support")) == games(linked(family_pack(), None))


@pytest.mark.parametrize(
    ("kind", "things"),
    [("game", [True] * 3), ("support", [False] * 3), (None, [False, True, False])],
)
def test_the_kind_also_decides_for_a_small_table_and_for_added_rows(kind, things):
    added = Overlay([Possibility("bare", "bare"), Possibility("fix", "fix", steps=("Look.",))])
    knowledge = prepare(replace(numbered_pack([[1]]), kind=kind)).with_overlay(added)
    assert knowledge.is_thing.tolist() == things


@pytest.mark.parametrize(("path", "kind"), [(GAME_PACK, "game"), (SUPPORT_PACK, "support")])
def test_the_built_in_packs_rows_have_the_shape_of_their_kind(path, kind):
    by_shape = prepare(replace(load_pack(path), kind=None)).is_thing
    assert set(by_shape.tolist()) == {kind == "game"}
