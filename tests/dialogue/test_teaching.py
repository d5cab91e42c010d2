import numpy as np
import pytest

from askwise.dialogue.game.lessons import MOST_LESSONS, Lesson, Lessons
from askwise.dialogue.game.teaching import as_pack, pool, revise
from askwise.engines.errors import AskwiseError
from tests.engines.uot.tables import make_pack


def lesson(name, pack="things", **answers):
    return Lesson(name=name, pack=pack, answers=answers)


def names(lessons):
    return [each.name for each in lessons.things]


def test_chats_answers_are_averaged_and_an_approved_thing_outlives_its_chats():
    chats = [
        Lessons(things=[lesson("Yak", fur=1, wild=1)]),
        Lessons(things=[lesson("yak", wild=0)]),
    ]
    things = pool(Lessons(things=[lesson("emu")]), chats)
    assert things == [(lesson("emu"), 0), (lesson("Yak", fur=1, wild=0.5), 2)]


def test_a_withdrawal_wins_and_an_unknown_name_is_refused():
    taught = [lesson("Yak"), lesson("emu")]
    assert names(revise(Lessons(), taught, ["yak", "emu"], ["EMU"])) == ["Yak"]
    with pytest.raises(AskwiseError, match="Nobody has taught 'gnu'"):
        revise(Lessons(), taught, ["gnu"], [])


def test_one_approval_too_many_is_refused_and_drops_no_earlier_one():
    taught = [lesson(f"thing {number}") for number in range(MOST_LESSONS + 1)]
    first, *middle, last = (each.name for each in taught)
    full = revise(Lessons(), taught, [first, *middle], [])
    with pytest.raises(AskwiseError, match="Withdraw some"):
        revise(full, taught, [last], [])
    assert names(revise(full, taught, [last], [first])) == [*middle, last]
    assert names(full) == [first, *middle]


def test_an_exported_pack_keeps_apart_two_packs_questions_with_one_id():
    packs = dict.fromkeys(["a", "b"], make_pack(["cat"], ["fur", "wild"], [[1, 0]]))
    pack = as_pack([lesson("yak", "a", fur=1), lesson("emu", "b", fur=0)], packs)
    assert [question.id for question in pack.questions] == ["a-fur", "b-fur"]
    np.testing.assert_array_equal(pack.table, [[1, np.nan], [np.nan, 0]])
