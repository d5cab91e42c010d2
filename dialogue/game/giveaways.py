"""A player who names the thing in the middle of a game.

It is put to them as a guess, so a misreading costs a turn and not the game.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from askwise.dialogue.game.lessons import Lesson
from askwise.dialogue.game.reveal import name_in, row_named
from askwise.engines.reading.english import claim
from askwise.engines.reading.phrases import plain
from askwise.engines.reading.replies import UNCLEAR, read_reply
from askwise.engines.uot.moves import Answer, Move

if TYPE_CHECKING:
    from askwise.dialogue.game.game import Game
    from askwise.dialogue.turn import Turn
    from askwise.engines.packs.pack import Pack


def given_away(turn: Turn, game: Game, move: Move, text: str) -> Move | None:
    """The guess at a thing that the game knows, if this reply to `move` names one."""
    answer, told = _told(turn, move, text)
    guess = _thing_named(turn, game, name_in(turn, told)) if told else None
    if guess is None:
        return None
    if guess == move:  # "no, it's a puppy" stays a no, even where a puppy counts as a dog
        return guess if answer in (None, Answer.YES) else None
    return None if _only_describes(turn, game.pack(turn), move, told, answer) else guess


def _told(turn: Turn, move: Move, text: str) -> tuple[Answer | None, str]:
    """The answer that it opens with and what it is said to be, as in "no, it's a cat"."""
    said, words = plain(text), turn.bot.texts.words
    if words.answer(said):
        return None, ""
    if telling := turn.bot.texts.phrases("game.telling_words").find(said):
        before = words.fillers.remove(said[: telling.start()])
        answer = words.answer(before)
        return answer, said[telling.end() :].strip() if answer or not before else ""
    return None, said if read_reply(move, text, words) == UNCLEAR else ""


def _thing_named(turn: Turn, game: Game, name: str) -> Move | None:
    pack = game.pack(turn)
    if (row := row_named(pack, name)) is not None:
        return Move("guess", pack.possibilities[row].id, pack.possibilities[row].name)
    wanted = Lesson.id_of(name, game.theme.pack)
    taught = game.lessons(turn) if game.has_lessons else []
    return next((Move("guess", each.id, each.name) for each in taught if each.id == wanted), None)


def _only_describes(turn: Turn, pack: Pack, move: Move, told: str, answer: Answer | None) -> bool:
    """A bird and metal are things too, but to a pack that asks about them they are answers.

    So is "a toy", of "Is it a toy or a game?", if that was just asked or an answer came with it.
    """
    telling = turn.bot.texts.phrases("game.telling_words")
    asked = [move.text] if move.kind == "question" else []  # a model's question is in no pack
    for question in (*asked, *(each.text for each in pack.questions)):
        claimed = plain(claim(question))
        kind = telling.after(claimed)
        if told == kind or told in claimed.split():
            return True
        if (answer or question == move.text) and kind.startswith(f"{told} or "):
            return True
    return False
