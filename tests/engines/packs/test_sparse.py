"""Large tables of fixes, whose rows share patterns."""

import tracemalloc

import numpy as np
import pytest

from askwise.engines.authoring.audit import Flaws
from askwise.engines.packs import compiler
from askwise.engines.packs.load import SUPPORT_PACK, load_pack
from askwise.engines.packs.merge import merge
from askwise.engines.packs.pack import Possibility, Question, SparseTable
from askwise.engines.uot.calibration import LONE_NO, LONE_YES, SURE, calibrate
from askwise.engines.uot.knowledge import Overlay, prepare
from askwise.engines.uot.planner import Planner
from askwise.engines.uot.simulation import TablePlayer, play
from tests.engines.packs.samples import errors, save

GROUPED = """\
questions: {a: A?, b: B?, c: C?, d: {text: D?, unstated: no}}
possibilities:
  bare:
  one: {yes: a}
  own: {yes: a, unstated: no}
  gated: {yes: b, needs: {a: yes}}
  denying: {no: a b, members: {two: {yes: b c}, three: {yes: d}, four: {maybe: a}}}
  agreeing: {yes: c, members: {five: {yes: a}}}
"""


def fixes(count):
    rows = (f"Error {n},Part {n} is worn,Replace part {n}\n" for n in range(count))
    return "Symptom,Cause,Fix\n" + "".join(rows)


@pytest.fixture
def large(tmp_path):
    return load_pack(save(tmp_path, "large.csv", fixes(1_500)))


def test_the_largest_table_is_played_beside_the_general_advice_in_little_memory(tmp_path):
    path, general = save(tmp_path, "t.csv", fixes(20_000)), load_pack(SUPPORT_PACK)
    table = load_pack(path)
    tracemalloc.start()
    try:
        pack = merge([table, general])
        weights = {f"t:t/{table.possibilities[n].id[2:]}": 1e5 for n in range(19_990, 20_000)}
        game = play(Planner(pack, weights=weights), TablePlayer(pack), "Part 19996 is worn")
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert game.won
    assert peak < 200e6  # written out, the table would take 1,600 MB
    assert (prepare(pack).column(20_003)[20_000:] == prepare(general).column(3)).all()


def test_one_row_more_is_refused(tmp_path):
    [(_, message)] = errors(tmp_path, "t.csv", fixes(20_001))
    assert "Over 20,000 rows" in message


def test_it_reads_like_an_array_from_the_cache_too(large, tmp_path):
    for pack in (large, load_pack(tmp_path / "large.csv")):
        assert pack.sparse.patterns.shape == (1, 1_500)
        assert (np.asarray(pack.table) == np.eye(1_500)).all()
        assert (pack.table[7, 7], pack.table[7].argmax(), pack.table[:, 9].argmax()) == (1, 7, 9)
    assert not Flaws(large)


def test_sharing_changes_no_cell(tmp_path, monkeypatch):
    for name, text in (("a.yaml", GROUPED), ("b.csv", fixes(5)), ("c.yaml", GROUPED)):
        save(tmp_path, name, text)
    plain = load_pack(tmp_path)
    monkeypatch.setattr(compiler, "_WIDE", 1)
    monkeypatch.setattr(compiler, "_FEW", 1)
    shared = load_pack(tmp_path)
    assert isinstance(shared.table, SparseTable)
    np.testing.assert_array_equal(merge([shared, plain, shared]).table, merge([plain] * 3).table)


def test_it_is_calibrated_as_if_it_were_written_out(large):
    codes = prepare(large).cells(np.arange(1_500)).astype(int)
    assert abs(codes - calibrate(np.asarray(large.table))).max() <= 1


def test_an_overlay_changes_only_the_rows_that_it_names(large):
    row, question = large.possibilities[3].id, large.questions[5].id
    cells = {row: {question: 1, "new?": 0}, "new": {question: 1}}
    overlay = Overlay([Possibility("new", "New")], [Question("new?", "New?")], cells)
    grown = prepare(large).with_overlay(overlay)
    assert grown.column(5)[[3, 4, 5, 1_500]].tolist() == [SURE, LONE_NO, LONE_YES, SURE]
    assert grown.cells(np.array([3]))[0, [3, 1_500]].tolist() == [LONE_YES, 0]
    assert prepare(large).column(5)[3] == LONE_NO
