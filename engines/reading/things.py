"""Reads the thing that a player names, in the middle of a game or after it."""

from collections.abc import Iterable
from dataclasses import dataclass

from askwise.engines.phrases import plain
from askwise.engines.reading.english import claim
from askwise.engines.reading.words import Words
from askwise.engines.text import one_line
from askwise.engines.uot.moves import Answer, Move


@dataclass(frozen=True)
class Hint:
    """What a reply says that the thing is, as in "no, it's a cat"."""

    phrase: str  # "a cat"
    name: str  # "cat"
    answer: Answer | None = None  # that came before it


def name_in(text: str, words: Words) -> str:
    """Strip the lead-in and punctuation: "It was a red panda!" names "red panda"."""
    name = one_line(text).strip(" .!\"'“”")
    while rest := words.lead_ins.after(name):
        name = rest
    return name


def hint_in(said: str, words: Words, *, is_unclear: bool) -> Hint | None:
    """`is_unclear` is whether the reply means nothing else, and so may be a bare name."""
    answer, phrase = None, said if is_unclear else ""
    if telling := words.telling.find(said):
        before = words.fillers.remove(said[: telling.start()])
        answer = words.answer(before)
        phrase = said[telling.end() :].strip() if answer or not before else ""
    return Hint(phrase, name_in(phrase, words), answer) if phrase else None


def only_describes(hint: Hint, move: Move, questions: Iterable[str], words: Words) -> bool:
    """Whether a hint answers one of the questions, as "a bird" and "metal" do, and names nothing.

    So does "a toy", of "Is it a toy or a game?", if that was just asked or an answer came with it.
    """
    asked = [move.text] if move.kind == "question" else []  # a model's question is in no pack
    for question in (*asked, *questions):
        claimed = plain(claim(question))
        kind = words.telling.after(claimed)
        if hint.phrase == kind or hint.phrase in claimed.split():
            return True
        if (hint.answer or question == move.text) and kind.startswith(f"{hint.phrase} or "):
            return True
    return False
