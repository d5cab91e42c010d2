"""How a game ends: found, stopped, or lost and then told the answer."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from askwise.dialogue.buttons import Press
from askwise.dialogue.events import DAY
from askwise.dialogue.game.lessons import LONGEST_NAME, Lesson, Lessons
from askwise.dialogue.game.reveal import differences, is_remark, name_in, row_named
from askwise.dialogue.game.scores import STUMPED_POINTS, Invitation, award, standing
from askwise.dialogue.game.themes import OwnTheme
from askwise.dialogue.inquiry import NO_MOVE
from askwise.engines.reading.phrases import plain
from askwise.engines.reading.replies import Intent, read_reply
from askwise.engines.uot.moves import Answer, Move

if TYPE_CHECKING:
    from askwise.dialogue.game.game import Game
    from askwise.dialogue.replies import Button
    from askwise.dialogue.turn import Turn

FAIR_DIFFERENCES = 3  # with more, the player misled the bot and did not stump it


def found(turn: Turn, game: Game, guess: Move) -> None:
    turns = len(game.steps)
    footer = _score(turn, game, stumped=False)
    if guess.id == Lesson.id_of(guess.text, game.theme.pack) and game.place.private:
        _learn(turn, game, guess.text)
    text = turn.text("game.found", name=guess.text, turns=turns)
    _close(turn, game, text, kind="solved", subject=guess.text, footer=footer)


def stopped(turn: Turn, game: Game) -> None:
    _close(turn, game, turn.text("game.secret" if game.is_over else "game.stopped"))


def revealed(turn: Turn, game: Game, text: str) -> None:
    """Text that follows "What was it?"."""
    reading = read_reply(NO_MOVE, text, turn.bot.texts.words)
    name = name_in(turn, text)
    more = plain(name) in turn.bot.texts.phrases("game.more_words")
    if turn.came_before(game.id, game.asked_at):
        game.too_early(turn, text)
    elif (row := row_named(game.pack(turn), name)) is not None:
        _known_thing(turn, game, row)
    elif (more or reading.answer is Answer.YES) and game.can_go_on:
        game.go_on(turn)
    elif reading.intent is Intent.UNDO:
        game.undo(turn)
    elif more or reading.intent is Intent.STOP or (reading.answer and len(name.split()) < 4):
        game.stop(turn)
    elif len(name) > LONGEST_NAME or not any(map(str.isalnum, name)) or is_remark(turn, name):
        turn.note("game.just_the_name", limit=LONGEST_NAME)
    else:
        _new_thing(turn, game, name)


def _new_thing(turn: Turn, game: Game, name: str) -> None:
    if Lesson.id_of(name, game.theme.pack) in {lesson.id for lesson in game.lessons(turn)}:
        if game.place.private:
            _learn(turn, game, name)
        _close(turn, game, turn.text("game.taught_before", name=name))
        return
    footer = _score(turn, game, stumped=True)
    lesson = _learn(turn, game, name)
    text = turn.text("game.learned" if lesson.approved else "game.to_approve", name=name)
    choices = () if lesson.approved else ("approve", "reject")
    above = tuple(Press(each, lesson.id).button(turn.text(f"game.{each}")) for each in choices)
    _close(turn, game, text, footer=footer, above=above)


def _known_thing(turn: Turn, game: Game, row: int) -> None:
    pack = game.pack(turn)
    lines = [
        turn.text(
            "game.differed",
            question=step.move.text,
            yours=turn.text(f"answers.{step.answer}"),
            mine=turn.text(f"answers.{expected}"),
        )
        for step, expected in differences(pack, row, game.steps)
    ]
    thing = pack.possibilities[row]
    denied = any(step.move.kind == "guess" and step.move.id == thing.id for step in game.steps)
    fair = len(lines) <= FAIR_DIFFERENCES and not denied
    footer = _score(turn, game, stumped=True) if fair else ""
    opening = turn.text("game.knew_differently" if lines else "game.knew", name=thing.name)
    _close(turn, game, "\n".join([opening, *lines]), footer=footer)


def _learn(turn: Turn, game: Game, name: str) -> Lesson:
    lesson = Lesson.of(name, game.theme.pack, game.steps)
    lesson.approved = game.place.private
    lessons = turn.records.get(Lessons, game.place.channel) or Lessons()
    lessons.add(lesson)
    turn.records.put(lessons, game.place.channel, owner=game.person if lesson.approved else "")
    return lesson


def _score(turn: Turn, game: Game, *, stumped: bool) -> str:
    """Award the points, tell the group that a solo game came from, and return a line to show."""
    points = STUMPED_POINTS if stumped else min(len(game.steps), STUMPED_POINTS)
    board = game.place
    if (by := game.invited_by) and turn.records.of(by.place.scope).get(Invitation, by.id):
        board = by.place
    scores = [award(turn, board, player, points, stumped=stumped) for player in game.players]
    if board != game.place and scores:
        news = "game.solo_stumped" if stumped else "game.solo_found"
        turn.say(turn.text(news, name=scores[0].name, turns=len(game.steps)), to=board)
    if len(scores) == 1:
        return standing(turn, scores[0], points)
    return turn.text("scores.team", points=points, players=len(scores)) if scores else ""


def _close(
    turn: Turn, game: Game, text: str, above: tuple[Button, ...] = (), **fields: Any
) -> None:
    if game.theme.open:
        own = OwnTheme(theme=game.theme)
        turn.records.put(own, game.theme.code, owner=game.person, until=turn.now + 30 * DAY)
    again = (
        Press("play", game.theme.code).button(turn.text("game.again"), style="primary"),
        Press("themes").button(turn.text("offers.themes")),
        Press("scores").button(turn.text("scores.title")),
    )
    game.post(turn, text, buttons=(above, again) if above else (again,), **fields)
    turn.end(game)
