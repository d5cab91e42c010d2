"""Small packs for the planner's tests."""

import numpy as np

from askwise.engines.packs.pack import Condition, Pack, Possibility, Question
from askwise.engines.uot.moves import Answer, Move, Step

UNKNOWN = np.nan


def make_pack(possibilities, questions, table):
    """A plain name stands for an entry with that id and wording."""
    return Pack(
        "test",
        tuple(Possibility(p, p) if isinstance(p, str) else p for p in possibilities),
        tuple(Question(q, q) if isinstance(q, str) else q for q in questions),
        np.array(table, dtype=np.float32).reshape(len(possibilities), len(questions)),
    )


def numbered_pack(table):
    rows, columns = np.shape(table)
    return make_pack([f"p{n}" for n in range(rows)], [f"q{n}" for n in range(columns)], table)


def family_pack(size=120, questions=60, seed=0):
    """Rows in eight families, which the first eight questions name."""
    dice = np.random.default_rng(seed)
    family = np.arange(size) % 8
    table = dice.random((size, questions)) < dice.beta(0.5, 0.8, (8, questions))[family]
    table[:, :8] = np.eye(8)[family]
    return numbered_pack(table)


def needs(**answers):
    return (tuple(Condition(question, answer) for question, answer in answers.items()),)


def said(question, answer):
    return Step(Move("question", question, question), Answer(answer))


def guessed(possibility, answer="no"):
    return Step(Move("guess", possibility, possibility), Answer(answer))
