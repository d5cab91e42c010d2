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
from askwise.engines.uot.moves import Move

if TYPE_CHECKING:
    from askwise.dialogue.game.game import Game
    from askwise.dialogue.turn import Turn
    from askwise.engines.packs.pack import Pack


def given_away(turn: Turn, game: Game, move: Move, text: str) -> Move | None:
    """The guess at a thing that the game knows, if this reply to `move` names one."""
    told = _told(turn, move, text)
    if not told:
        return None
    pack, name = game.pack(turn), name_in(turn, told)
    if (row := row_named(pack, name)) is not None:
        thing = pack.possibilities[row]
        guess = Move("guess", thing.id, thing.name)
        return guess if guess == move or not _only_describes(turn, pack, told) else None
    wanted = Lesson.id_of(name, game.theme.pack)
    taught = game.lessons(turn) if game.has_lessons else []
    return next((Move("guess", each.id, each.name) for each in taught if each.id == wanted), None)


def _told(turn: Turn, move: Move, text: str) -> str:
    """What it is said to be: "a cat", of "no, it's a cat" and of a bare "a cat"."""
    said, words = plain(text), turn.bot.texts.words
    if words.answer(said):
        return ""
    if telling := turn.bot.texts.phrases("game.telling_words").find(said):
        before = words.fillers.remove(said[: telling.start()])
        return said[telling.end() :].strip() if not before or words.answer(before) else ""
    return said if read_reply(move, text, words) == UNCLEAR else ""


def _only_describes(turn: Turn, pack: Pack, told: str) -> bool:
    """A bird and metal are things too, but to a pack that asks about them they are answers."""
    telling = turn.bot.texts.phrases("game.telling_words")
    claims = (plain(claim(question.text)) for question in pack.questions)
    return any(told == telling.after(each) or told in each.split() for each in claims)
