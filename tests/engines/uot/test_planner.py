from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from askwise.engines.evaluation.game_scores import score
from askwise.engines.packs.pack import Possibility, Question
from askwise.engines.uot.knowledge import Overlay
from askwise.engines.uot.moves import Answer, Move, Step
from askwise.engines.uot.options import QuestionOptions
from askwise.engines.uot.planner import Planner
from askwise.engines.uot.simulation import PlayedGame, TablePlayer, play
from tests.engines.uot.tables import UNKNOWN, family_pack, guessed, make_pack, needs, said

FAMILIES = family_pack()
NAMES = [possibility.name for possibility in FAMILIES.possibilities[:40]]
PETS = make_pack(["cat", "fish"], ["fur"], [1, 0])


def next_id(pack, steps=(), turns_left=20, **context):
    move = Planner(pack, **context).plan(steps, turns_left).move
    return move and move.id


@pytest.mark.parametrize(
    ("habits", "least"),
    [({}, 1), ({"mistakes": 0.05}, 0.85), ({"unsure": 0.2}, 0.9), ({"withheld": 0.3}, 0.6)],
)
def test_games_are_won_against_imperfect_players(habits, least):
    games = [play(Planner(FAMILIES), TablePlayer(FAMILIES, **habits), name) for name in NAMES]
    assert score(games).success_rate >= least


def test_a_move_from_the_cache_is_the_move_that_planning_gives():
    steps = [said("q0", "no"), said("q9", "yes")]
    positions = [
        {},
        {"steps": steps},
        {"steps": steps, "turns_left": 1},
        {"steps": [steps[0], said("q9", "no")]},
        {"steps": [*steps, guessed("p1")], "turns_left": 1},
        {"steps": steps, "weights": {"p5": 1e6}},
        {"steps": steps, "weights": {"p6": 1e6}},
        {"steps": steps, "settled": {"q3": 1.0}},
        {"steps": steps, "options": QuestionOptions(question_depth=1, question_lambda=0.01)},
    ]
    planned = [next_id(family_pack(), **position) for position in positions]
    shared = family_pack()
    for _ in range(2):
        assert [next_id(shared, **position) for position in positions] == planned
    assert len(set(planned)) > 5


def test_threads_that_share_a_planner_play_the_same_games():
    planner, player = Planner(FAMILIES), TablePlayer(FAMILIES, mistakes=0.1)
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda name: play(planner, player, name), NAMES[:8]))
    assert together == [play(Planner(family_pack()), player, name) for name in NAMES[:8]]


def test_no_move_follows_a_win_the_last_turn_or_the_last_possibility():
    assert next_id(PETS, [guessed("cat", "yes")]) is None
    assert next_id(PETS, turns_left=0) is None
    assert next_id(PETS, [guessed("cat"), guessed("fish", "dont_know")]) is None
    assert next_id(PETS, weights=[0, 0]) is None
    assert next_id(make_pack([], [], [])) is None


def test_the_last_turn_is_a_guess():
    assert Planner(FAMILIES).plan([], 1).move.kind == "guess"


def test_an_overlay_alone_can_be_played():
    overlay = Overlay(PETS.possibilities, PETS.questions, {"cat": {"fur": 1}, "fish": {"fur": 0}})
    assert play(Planner(make_pack([], [], []), overlay=overlay), TablePlayer(PETS), "fish").won


def test_the_price_of_a_wrong_guess_decides_whether_to_check_first():
    free, dear = (QuestionOptions(wrong_guess_price=price) for price in (0, 20))
    assert next_id(PETS, options=free, weights=[4, 1]) == "cat"
    assert next_id(PETS, options=dear, weights=[4, 1]) == "fur"


def test_a_game_risks_more_wrong_guesses_than_a_case():
    faults = [replace(thing, steps=("Restart it.",)) for thing in FAMILIES.possibilities]
    player = TablePlayer(FAMILIES, mistakes=0.1)
    game, case = (
        score([play(Planner(pack), player, name) for name in NAMES]).wrong_guesses
        for pack in (FAMILIES, replace(FAMILIES, possibilities=tuple(faults)))
    )
    assert game > 1.2 * case


def test_cheap_checks_and_cheap_fixes_come_first():
    checks = [Question("reinstall", "reinstall", cost=5), "look"]
    assert next_id(make_pack(["a", "b"], checks, [[1, 1], [0, 0]])) == "look"
    fixes = [Possibility("replace", "replace", prior=1.5, cost=9), "restart"]
    assert next_id(make_pack(fixes, [], [])) == "restart"


def test_what_the_opening_settled_is_used_and_not_asked():
    assert next_id(PETS, settled={"fur": 0.1}) == "fish"


def test_one_wording_under_two_ids_is_asked_once_and_answers_both():
    twins = [Question("a/on", "Is it on?"), Question("b/on", "is it  on")]
    pack = make_pack(["a1", "b1", "b2"], twins, [[0, UNKNOWN], [UNKNOWN, 0], [UNKNOWN, 1]])
    assert next_id(pack, [Step(Move("question", "a/on", "Is it on?"), Answer.YES)]) == "b2"


def test_a_question_that_an_answer_made_obvious_is_not_asked():
    names = [f"animal {n}" for n in range(10)] + [f"car {n}" for n in range(10)]
    pack = make_pack(names, ["animal", "vehicle"], [[1, 0]] * 10 + [[0, 1]] * 10)
    careful = QuestionOptions(wrong_guess_price=1000)
    assert next_id(pack, [said("animal", "yes")], options=careful) == "animal 0"
    doubted = [said("animal", "yes"), *map(guessed, names[:9])]
    assert next_id(pack, doubted, options=careful) == "vehicle"


def chart(depth):
    """A full binary flowchart. Node n leads to 2n on yes and to 2n + 1 on no."""
    leaves = range(2**depth, 2 ** (depth + 1))
    questions = [
        Question(f"q{n}", f"q{n}", needs=needs(**{f"q{n // 2}": n % 2 == 0}) if n > 1 else ())
        for n in range(1, leaves.start)
    ]
    table = np.full((len(leaves), len(questions)), UNKNOWN)
    for row, node in enumerate(leaves):
        while node > 1:
            node, went_no = divmod(node, 2)
            table[row, node - 1] = not went_no
    return make_pack([f"fix{n}" for n in leaves], questions, table)


def test_a_flowchart_is_walked_in_order():
    pack = chart(3)
    game = play(Planner(pack), TablePlayer(pack, tosses_coin=True), "fix13")
    assert [step.move.id for step in game.steps] == ["q1", "q3", "q6", "fix13"]


@pytest.mark.parametrize("slip", ["q1", "q2", "q4", "q8"])
def test_a_wrong_answer_at_any_gate_is_survived(slip):
    pack = chart(4)
    table = pack.table.copy()
    table[0, pack.columns[slip]] = 0
    mistaken = make_pack(pack.possibilities, pack.questions, table)
    assert play(Planner(pack), TablePlayer(mistaken, tosses_coin=True), "fix16").won


def test_a_chain_of_needs_can_be_long_and_can_loop():
    chain = [Question(f"q{n}", f"q{n}", needs=needs(**{f"q{n - 1}": True})) for n in range(1, 1500)]
    again = Question("q0", "q0", needs=((), *needs(q1499=False)))
    fix = Possibility("fix", "fix", needs=needs(q1499=True))
    assert next_id(make_pack([fix], [again, *chain], [UNKNOWN] * 1500), turns_left=2000) == "q0"


CASE = make_pack(
    [Possibility("open", "open", prior=99, needs=needs(loose=True)), "other"],
    [
        Question("unplugged", "unplugged", safety=True),
        Question("loose", "loose", needs=needs(unplugged=True)),
    ],
    [UNKNOWN] * 4,
)


def test_a_safety_question_is_asked_whatever_the_opening_said():
    settled = {"unplugged": 1, "loose": 0.9}
    assert next_id(CASE, settled=settled) == "unplugged"
    assert next_id(CASE, [said("unplugged", "yes")], settled=settled) == "open"
    assert next_id(CASE, turns_left=1, settled=settled) is None


@pytest.mark.parametrize("answer", ["probably", "dont_know", "probably_not", "no"])
def test_only_a_plain_answer_passes_a_safety_question(answer):
    assert next_id(CASE, [said("unplugged", answer)]) is None


@st.composite
def tangled_packs(draw):
    rows, columns = draw(st.integers(1, 6)), draw(st.integers(1, 6))
    some_needs = st.dictionaries(
        st.sampled_from([f"q{n}" for n in range(columns)]), st.booleans(), max_size=2
    ).map(lambda answers: needs(**answers))
    words, costs = st.sampled_from("abcde"), st.sampled_from([0, 1, 5])
    possibilities = [
        Possibility(f"p{n}", draw(words), cost=draw(costs), needs=draw(some_needs))
        for n in range(rows)
    ]
    questions = [
        Question(
            f"q{n}",
            draw(words),
            cost=draw(costs),
            needs=draw(some_needs),
            safety=draw(st.booleans()),
        )
        for n in range(columns)
    ]
    cells = st.sampled_from([0, 0.5, 1, UNKNOWN])
    return make_pack(possibilities, questions, [draw(cells) for _ in range(rows * columns)])


@given(tangled_packs(), st.integers(1, 12), st.data())
def test_any_conversation_ends_with_no_repeat_and_no_skipped_safety(pack, turns, data):
    planner, steps, heard = Planner(pack), [], {}
    while (plan := planner.plan(steps, turns - len(steps))).move:
        move = plan.move
        assert plan.belief.probabilities.sum() + plan.belief.none_of_these == pytest.approx(1)
        assert (move.kind, move.text) not in heard
        entry = next(e for e in (*pack.questions, *pack.possibilities) if e.id == move.id)
        for need in entry.needs[0]:
            question = pack.questions[pack.columns[need.question]]
            if question.safety:
                assert heard["question", question.text] == ("yes" if need.answer else "no")
        steps.append(Step(move, data.draw(st.sampled_from(Answer))))
        heard[move.kind, move.text] = steps[-1].answer
    assert len(steps) <= turns


def test_the_measures():
    won = PlayedGame("cat", (said("fur", "yes"), guessed("cat", "yes")))
    lost = PlayedGame(
        "dog", (said("fur", "yes"), guessed("cat"), guessed("fish"), said("x", "yes"))
    )
    result = score([won, lost])
    assert (result.success_rate, result.turns_in_successes, result.turns) == (0.5, 2, 3)
    assert result.wrong_guesses == 1
    assert result.interval == pytest.approx((0.0945, 0.9055), abs=1e-3)
