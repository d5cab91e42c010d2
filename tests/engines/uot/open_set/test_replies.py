"""What is made of a model's careless replies."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from askwise.engines.embedded.options import EmbeddedOptions
from askwise.engines.uot.moves import Answer, Move, Step
from askwise.engines.uot.open_set.brief import Brief, Table
from askwise.engines.uot.open_set.expansion import (
    Answers,
    Expansion,
    ExpansionCall,
    ExpansionRequest,
    ExpansionRow,
    NumberedQuestion,
    Sheet,
)
from askwise.engines.uot.open_set.names import as_guess, as_question
from askwise.engines.uot.open_set.rewording import twins
from askwise.engines.uot.open_set.state import OpenSetState

GAME = Brief("game", "animals")
ORDER = ExpansionRequest(
    brief=GAME,
    steps=(Step(as_question("Can it fly?"), Answer.YES), Step(as_guess("bat"), Answer.NO)),
    leaders=(Move("guess", "owl", "owl"), Move("guess", "crow", "crow")),
)


def read(rows, questions=("Is it black?",), shortlist=()):
    """Question 1 is the one that was answered."""
    sheet = Sheet(
        shortlist=list(shortlist),
        questions=[NumberedQuestion(id=n, text=text) for n, text in enumerate(questions, 2)],
        rows=[Answers(id=id_, name=name, yes=yes, no=no) for id_, name, yes, no in rows],
        coverage=50,
    )
    return ExpansionCall(ORDER).read(sheet)


def cells(page):
    return {row.name: row.cells for row in page.rows}


def test_a_renamed_leader_is_found_by_its_id_and_a_misnumbered_one_by_its_name():
    page = read([(1, "barn owl (Tyto)", [], [2]), (1, "The Crow", [2], [])])
    assert cells(page) == {"owl": "?n", "crow": "?y"}


def test_a_new_thing_that_takes_a_leaders_number_is_still_new():
    assert cells(read([(1, "raven", [2], [])], shortlist=["raven"])) == {"raven": "Yy"}


def test_repeated_rows_merge_and_a_cell_that_is_missing_or_disputed_is_unknown():
    rows = [(0, "swan", [2], []), (0, "Swans", [99], [2]), (0, "emu", [], [1])]
    assert cells(read(rows, shortlist=["swan", "dropped"])) == {"swan": "Y?", "emu": "n?"}


def test_what_cannot_be_shown_or_answered_is_left_out():
    questions = ["What colour is it?", "can it FLY", " ", "x" * 201, "2. Is it\n\x1b[0mbig?"]
    page = read([(0, name, [], []) for name in ("The Bat", "", "y" * 101, "tit")], questions)
    assert [move.text for move in page.questions] == ["Is it [0mbig?"]
    assert list(cells(page)) == ["tit"]


def test_names_that_differ_only_in_their_vowel_signs_are_different_things():
    names = ["माला", "मूली", "ปู", "ปี"]
    assert list(cells(read([(0, name, [], []) for name in names]))) == names


def page_of(*questions, columns=()):
    moves = [as_question(text) for text in questions]
    rows = [
        ExpansionRow(id=str(n), name=str(n), cells="".join(x))
        for n, x in enumerate(zip(*columns, strict=True))
    ]
    ids = [move.id for move in moves]
    return Expansion(depth=0, coverage=1, columns=ids, questions=moves, rows=rows)


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        ("Does it live in water?", "Is it aquatic?", True),
        ("Can you eat it?", "Is it edible?", True),
        ("Is it a Fire type?", "Is it of the fire type", True),
        ("Is it from Generation 1?", "Is it from Generation 2?", False),
        ("Is it a bird?", "Is it a bird of prey?", False),
        ("Can it evolve into another one?", "Does it evolve from another one?", False),
    ],
)
def test_rewordings_are_told_from_neighbours(first, second, same):
    order = ExpansionRequest(brief=GAME, others=(as_question(first),))
    assert bool(twins(page_of(second), order, EmbeddedOptions())) is same


def test_without_the_embedded_models_words_and_cells_still_show_a_rewording(tmp_path):
    absent = EmbeddedOptions(embedded_models_dir=tmp_path, embedded_cache_dir=tmp_path)
    texts = ("¿Es grande?", "¿Es pequeño?", "Does it bark?", "Can it bark?")
    page = page_of(*texts, columns=["yn" * 6, "ny" * 6, "yynn" * 3, "?" * 12])
    ids = page.columns
    assert twins(page, ExpansionRequest(brief=GAME), absent) == [(ids[1], ids[0]), (ids[3], ids[2])]


NUMBERS = st.lists(st.integers(-1, 12), max_size=6)
NAMES = st.sampled_from(["cat", "The Cats", "dog", "owl", "emu", "", "?"]) | st.text(max_size=4)
SHEETS = st.builds(
    Sheet,
    shortlist=st.lists(NAMES, max_size=3),
    questions=st.lists(st.builds(NumberedQuestion, id=st.integers(0, 12), text=NAMES), max_size=5),
    rows=st.lists(st.builds(Answers, name=NAMES, id=st.integers(0, 3), yes=NUMBERS, no=NUMBERS)),
)


@given(st.lists(st.none() | SHEETS, max_size=8), st.randoms(use_true_random=False))
def test_whatever_a_model_writes_the_game_ends_within_its_calls_with_no_move_twice(sheets, dice):
    book, steps, waits = OpenSetState(), [], 0
    while True:
        decision = book.decide(Table(), GAME, steps, 20 - len(steps))
        if decision.ordered:
            sheet = sheets.pop() if sheets else None
            book.deliver(book.orders, sheet and ExpansionCall(decision.ordered).read(sheet), steps)
        if decision.wait:
            waits += 1
            assert waits == 1
            continue
        if decision.plan.move is None:
            break
        guess = decision.plan.move.kind == "guess"
        steps.append(Step(decision.plan.move, Answer.NO if guess else dice.choice(list(Answer))))
        book, waits = OpenSetState.model_validate_json(book.model_dump_json()), 0
    assert len({step.move.id for step in steps}) == len(steps) <= 20
    assert book.orders <= 14
