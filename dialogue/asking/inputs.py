"""The inputs that the asking loop gives to a game's or a case's machine."""

from dataclasses import dataclass

from askwise.engines.reading.message import Message
from askwise.engines.uot.belief import Belief
from askwise.engines.uot.moves import Answer, Move
from askwise.engines.uot.paper import SearchResult


@dataclass(frozen=True)
class Understood:
    """A message that came in time, and is read as far as it can be."""

    message: Message


@dataclass(frozen=True)
class TooEarly:
    """A message that was written before the move could be seen, and so does not answer it."""

    message: Message


@dataclass(frozen=True)
class Answered:
    """Any answer to a question; "no", "probably not" or "don't know" to a guess or a fix."""

    move: Move
    answer: Answer


class Confirmed(Answered):
    """A yes to a guess or a fix."""


class Hedged(Answered):
    """A "probably" to a guess or a fix, which takes only yes or no."""


@dataclass(frozen=True)
class Repeat:
    """The move is to be put again."""

    why: str  # the key of a text


@dataclass(frozen=True)
class Replan:
    """A move is needed: at the start, or because a model has done its work."""

    searched: bool = False  # by the paper's method
    outcome: SearchResult | None = None  # of that search, unless it failed


@dataclass(frozen=True)
class Chosen:
    move: Move
    belief: Belief | None = None  # if it is at hand


class QuestionChosen(Chosen): ...


class GuessChosen(Chosen): ...


class Waiting:
    """A language model has to work before there is a move."""


class OutOfMoves:
    """No turns are left, or nothing to try."""


def answered(move: Move, answer: Answer) -> Answered:
    kinds = {Answer.YES: Confirmed, Answer.PROBABLY: Hedged} if move.kind == "guess" else {}
    return kinds.get(answer, Answered)(move, answer)


def chosen(move: Move | None, belief: Belief | None = None) -> Chosen | OutOfMoves:
    if move is None:
        return OutOfMoves()
    return (GuessChosen if move.kind == "guess" else QuestionChosen)(move, belief)
