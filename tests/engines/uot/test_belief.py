import gc
import weakref
from dataclasses import replace

import numpy as np
import pytest

from askwise.engines.packs.merge import merge
from askwise.engines.packs.pack import Possibility, Question
from askwise.engines.uot import knowledge
from askwise.engines.uot.calibration import SURE, calibrate
from askwise.engines.uot.calibration import UNKNOWN as UNKNOWN_CODE
from askwise.engines.uot.knowledge import Overlay, prepare
from askwise.engines.uot.moves import Answer
from askwise.engines.uot.planner import Planner
from askwise.engines.uot.simulation import TablePlayer, play
from tests.engines.uot.tables import UNKNOWN, family_pack, guessed, make_pack, numbered_pack, said

PETS = make_pack(["cat", "fish"], ["fur"], [1, 0])
FAMILIES = family_pack()


def answers_of(row, columns):
    return [said(f"q{c}", "yes" if FAMILIES.table[row, c] else "no") for c in columns]


def test_five_answers_reweigh_in_order_and_never_delete():
    cat = [Planner(PETS).belief([said("fur", answer)]).probabilities[0] for answer in Answer]
    assert cat == sorted(set(cat), reverse=True)
    assert cat[2] == pytest.approx(Planner(PETS).belief([]).probabilities[0])
    assert cat[-1] > 0


def test_a_hedged_answer_points_to_a_hedged_cell_and_not_to_an_unknown_one():
    pack = make_pack(["never", "seldom", "unknown", "always"], ["q"], [0, 0.3, UNKNOWN, 1])
    leaders = Planner(pack).belief([said("q", "probably_not")]).leaders()
    assert [leader.possibility.id for leader in leaders] == ["seldom", "never", "unknown", "always"]


def test_slips_about_a_fault_are_even_whatever_is_loaded_beside_it():
    chart = replace(make_pack(["on", "off"], ["light"], [1, 0]), name="chart")
    pack = merge([FAMILIES, chart])
    planner, light = Planner(pack), pack.questions[-1].id
    yes, no = (planner.belief([said(light, answer)]).probabilities[-2:] for answer in ("yes", "no"))
    assert yes[0] / yes[1] == pytest.approx(no[1] / no[0], rel=0.2)


def test_the_last_answer_counts_and_lost_ids_do_not():
    planner = Planner(PETS, weights={"gone": 9}, settled={"fur": 0.9, "gone": 1})
    steps = [said("fur", "yes"), said("gone", "yes"), guessed("gone"), said("fur", "no")]
    plain = Planner(PETS).belief([said("fur", "no")])
    assert planner.belief(steps).probabilities == pytest.approx(plain.probabilities)


def test_weights_by_id_and_by_row_agree():
    by_id, by_row = (Planner(PETS, weights=w).belief([]) for w in ({"fish": 3}, [1, 3]))
    assert by_id.leaders() == by_row.leaders()
    assert by_id.probabilities[1] == pytest.approx(3 * by_id.probabilities[0])


@pytest.mark.parametrize(
    "bad", [{"weights": [1, -1]}, {"weights": {"cat": np.nan}}, {"settled": {"fur": 2}}]
)
def test_impossible_evidence_is_refused(bad):
    with pytest.raises(ValueError, match="must be"):
        Planner(PETS, **bad)


def test_closeness_grows_with_fitting_answers():
    beliefs = [Planner(FAMILIES).belief(answers_of(3, range(count))) for count in (0, 10, 40)]
    assert beliefs[0].closeness == pytest.approx(0)
    assert 0 < beliefs[1].closeness < beliefs[2].closeness
    assert beliefs[2].leaders(1)[0].possibility.id == "p3"
    assert not beliefs[2].fits_nothing


def test_answers_that_fit_nothing_are_noticed():
    dice = np.random.default_rng(1)
    steps = [said(f"q{column}", dice.choice(["yes", "no"])) for column in range(60)]
    assert Planner(FAMILIES).belief(steps).fits_nothing
    assert Planner(PETS).belief([guessed("cat"), guessed("fish")]).none_of_these == 1


def test_a_player_who_withholds_yeses_is_recognised():
    frank = answers_of(3, range(60))
    shy = [said(s.move.id, "no") if n % 3 == 0 else s for n, s in enumerate(frank)]
    frank_rate, shy_rate = (Planner(FAMILIES).belief(s).yes_rates[SURE] for s in (frank, shy))
    assert shy_rate < 0.8 < 0.95 < frank_rate


def test_a_very_long_conversation_does_not_underflow():
    pack = numbered_pack([[1] * 3000, [0] * 3000])
    belief = Planner(pack).belief([said(f"q{n}", "yes" if n % 9 else "no") for n in range(3000)])
    assert belief.probabilities[0] == pytest.approx(1)


def test_a_no_is_doubted_where_similar_things_say_yes():
    table = FAMILIES.table.copy()
    table[0, 0] = 0
    codes = calibrate(table)
    assert codes[0, 0] > 3 * codes[0, 1]


def test_a_gap_is_filled_in_a_dense_table_but_not_in_a_sparse_one():
    table = FAMILIES.table.copy()
    table[0, 0] = UNKNOWN
    assert SURE / 2 < calibrate(table)[0, 0] < SURE
    table[::2] = UNKNOWN
    assert calibrate(table)[0, 0] == UNKNOWN_CODE


def test_merged_packs_are_calibrated_as_they_are_alone():
    other = replace(family_pack(seed=1), name="other")
    codes = calibrate(merge([other, FAMILIES]).table)
    assert (codes[60:, 120:] == calibrate(FAMILIES.table)).all()
    assert (codes[:60, 120:] == UNKNOWN_CODE).all()


def test_preparation_is_shared_and_goes_with_its_pack():
    pack = family_pack()
    assert prepare(pack) is prepare(pack)
    codes = weakref.ref(prepare(pack).codes)
    del pack
    gc.collect()
    assert codes() is None


def test_an_overlay_adds_and_replaces_without_touching_the_pack():
    overlay = Overlay(
        [Possibility("dog", "dog"), Possibility("cat", "impostor")],
        [Question("barks", "barks")],
        {"dog": {"fur": 1, "barks": 1, "gone": 1}, "cat": {"barks": 0}, "gone": {"fur": 1}},
    )
    belief = Planner(PETS, overlay=overlay).belief([said("fur", "yes"), said("barks", "yes")])
    assert [possibility.name for possibility in belief.possibilities] == ["cat", "fish", "dog"]
    assert belief.leaders(1)[0].possibility.id == "dog"
    assert prepare(PETS).codes.shape == (1, 2)


def test_a_taught_thing_is_found_next_time():
    world = family_pack(size=610)
    pack, player = numbered_pack(world.table[:600]), TablePlayer(world)
    for name in (possibility.name for possibility in world.possibilities[600:]):
        lost = play(Planner(pack), player, name)
        cells = {s.move.id: s.answer == "yes" for s in lost.steps if s.move.kind == "question"}
        overlay = Overlay([Possibility(name, name)], cells={name: cells})
        assert play(Planner(pack, overlay=overlay), player, name).won


def test_a_large_tables_calibration_is_kept_until_the_table_changes(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    first, second = (prepare(family_pack(seed=seed)).codes for seed in (1, 2))
    monkeypatch.setattr(knowledge, "WORTH_KEEPING", 0)
    assert (prepare(family_pack(seed=1)).codes == first).all()
    with monkeypatch.context() as patch:
        patch.setattr(knowledge.calibration, "calibrate", None)
        assert (prepare(family_pack(seed=1)).codes == first).all()
    assert (prepare(family_pack(seed=2)).codes == second).all()
    [file] = tmp_path.rglob("*.npz")
    file.write_bytes(file.read_bytes()[:-40])
    assert (prepare(family_pack(seed=2)).codes == second).all()
