"""What a game shows: a single message, which is edited in place."""

from collections.abc import Sequence
from typing import Any

from askwise.dialogue.asking.state import answer_buttons, button
from askwise.dialogue.core.events import Pressed
from askwise.dialogue.core.replies import Button, Press
from askwise.dialogue.core.turn import Turn
from askwise.dialogue.game.lessons import Lesson
from askwise.dialogue.game.state import Game
from askwise.dialogue.game.themes import keep_for_replay
from askwise.engines.text import QUESTION_MARKS
from askwise.engines.uot.belief import Belief
from askwise.engines.uot.moves import Answer, Move, Step

# A bot may not see the chatter that buries its message. It takes a team game to be buried when
# somebody asks for it, or when it has been quiet for this long.
BURIED_SECONDS = 120

_WARMTH = ("cold", "cool", "warm", "hot", "sure")


def _post(turn: Turn, game: Game, text: str, **fields: Any) -> None:
    """Edit the game's message if the player is looking at it, and otherwise post it anew."""
    event = turn.event
    pressed = isinstance(event.body, Pressed) or bool(event.tag and not event.message)
    buried = game.owner is None and turn.now - game.posted_at > BURIED_SECONDS
    in_place = bool(game.shown) and (game.placeholder or (pressed and not buried))
    if not in_place:
        retire(turn, game)
    game.shown, game.posted_at, game.placeholder = text, turn.now, False
    turn.say(text, to=game.place, tag=game.id, replace=in_place, **fields)


def retire(turn: Turn, game: Game, text: str = "") -> None:
    """Take the buttons off the message that is being left behind."""
    if game.shown:
        turn.say(text or game.shown, to=game.place, tag=game.id, replace=True, minor=True)
        game.shown = ""


def move(turn: Turn, game: Game, move: Move, belief: Belief | None = None) -> None:
    steps = game.inquiry.steps
    controls = [button(turn, game, "undo", "inquiry.undo")] if steps or game.interrupted else []
    controls.append(button(turn, game, "stop", "inquiry.stop"))
    if game.owner is None:
        solo = Press("solo", f"{game.id} {game.place.space}")
        controls.append(solo.button(turn.text("game.solo"), direct=True))
    _post(
        turn,
        game,
        turn.text("game.guess", name=move.text) if move.kind == "guess" else _asked(turn, move),
        kind=move.kind,
        subject=move.text,
        title=turn.text("game.turn", turn=len(steps) + 1, limit=game.limit),
        footer=_progress(turn, game, belief) if steps else _invitation(turn, game),
        buttons=(*answer_buttons(turn, game, move), tuple(controls)),
    )


def _asked(turn: Turn, move: Move) -> str:
    """Make a question of a table's column, which may be a bare statement such as "barks"."""
    if (text := move.text).endswith(QUESTION_MARKS):
        return text
    return turn.text("game.bare_question", statement=text[:1].upper() + text[1:].rstrip("."))


def _invitation(turn: Turn, game: Game) -> str:
    key = "game.think_open" if game.theme.open else "game.think_of" if game.theme.topic else ""
    lines = [turn.text(key or "game.think", theme=game.theme.title)]
    if game.owner is None:
        lines.append(turn.text("game.team"))
    elif game.owner.name and not game.place.private:
        lines.append(turn.text("game.only_for", name=game.owner.name))
    return " ".join(lines)


def _progress(turn: Turn, game: Game, belief: Belief | None) -> str:
    steps = game.inquiry.steps
    belief = belief or game.planning(turn).planner.belief(steps)
    level = min(int(belief.closeness * len(_WARMTH)), len(_WARMTH) - 1)
    return turn.text(
        "game.progress",
        bar="▰" * (level + 1) + "▱" * (len(_WARMTH) - level - 1),
        feeling=turn.text("game.puzzled" if belief.fits_nothing else f"game.{_WARMTH[level]}"),
        question=_asked(turn, steps[-1].move),
        answer=turn.text(f"answers.{steps[-1].answer}"),
    )


def thinking(turn: Turn, game: Game) -> None:
    stop = button(turn, game, "stop", "inquiry.stop")
    _post(turn, game, turn.text("inquiry.thinking"), buttons=((stop,),), minor=True)
    game.placeholder = True


def stalled(turn: Turn, game: Game) -> None:
    stop = button(turn, game, "stop", "inquiry.stop")
    if game.inquiry.over_budget:
        _post(turn, game, turn.text("game.budget_spent"), buttons=((stop,),))
    else:
        retry = button(turn, game, "retry", "game.retry")
        _post(turn, game, turn.text("game.stalled"), buttons=((retry, stop),))


def lost(turn: Turn, game: Game) -> None:
    more = [button(turn, game, "more", "game.more")] if game.can_be_extended else []
    _post(
        turn,
        game,
        turn.text("game.lost_or_more" if more else "game.lost"),
        kind="gave_up",
        footer="" if game.place.private else turn.text("game.reply_with_name"),
        buttons=((*more, button(turn, game, "stop", "game.not_telling")),),
    )


def learned(turn: Turn, game: Game, lesson: Lesson, footer: str) -> None:
    text = turn.text("game.learned" if lesson.approved else "game.to_approve", name=lesson.name)
    choices = () if lesson.approved else ("approve", "reject")
    above = tuple(Press(each, lesson.id).button(turn.text(f"game.{each}")) for each in choices)
    ending(turn, game, text, above, footer=footer)


def knew(
    turn: Turn, game: Game, name: str, differences: Sequence[tuple[Step, Answer]], footer: str
) -> None:
    lines = [turn.text("game.knew_differently" if differences else "game.knew", name=name)]
    for step, expected in differences:
        yours, mine = turn.text(f"answers.{step.answer}"), turn.text(f"answers.{expected}")
        lines.append(turn.text("game.differed", question=step.move.text, yours=yours, mine=mine))
    ending(turn, game, "\n".join(lines), footer=footer)


def ending(turn: Turn, game: Game, text: str, above: tuple[Button, ...] = (), **more: Any) -> None:
    keep_for_replay(turn, game.theme, game.person)
    again = (
        Press("play", game.theme.code).button(turn.text("game.again"), style="primary"),
        Press("themes").button(turn.text("offers.themes")),
        Press("scores").button(turn.text("scores.title")),
    )
    _post(turn, game, text, buttons=(above, again) if above else (again,), **more)
