"""The actions that end a game: it was found, stopped, or lost and then revealed."""

import math
from collections.abc import Iterator, Sequence

from askwise.dialogue.asking.inputs import Confirmed
from askwise.dialogue.core.machine import Input
from askwise.dialogue.core.turn import Turn
from askwise.dialogue.game import views
from askwise.dialogue.game.actions import add_player
from askwise.dialogue.game.lessons import CHANCE, Lesson, Lessons
from askwise.dialogue.game.scores import STUMPED_POINTS, Invitation, award, standing
from askwise.dialogue.game.state import Game, Phase, Revealed
from askwise.engines.packs.pack import Pack
from askwise.engines.uot.moves import Answer, Step

FAIR_DIFFERENCES = 3  # with more, the player misled the bot and did not stump it


def found(turn: Turn, game: Game, event: Confirmed) -> None:
    guess, steps = event.move, game.inquiry.steps
    add_player(turn, game)
    steps.append(Step(guess, event.answer))
    footer = _score(turn, game, stumped=False)
    if guess.id == Lesson.id_of(guess.text, game.theme.pack) and game.place.private:
        _learn(turn, game, guess.text)
    text = turn.text("game.found", name=guess.text, turns=len(steps))
    views.ending(turn, game, text, kind="solved", subject=guess.text, footer=footer)


def stopped(turn: Turn, game: Game, _: Input) -> None:
    why = "game.secret" if game.phase is Phase.LOST else "game.stopped"
    views.ending(turn, game, turn.text(why))


def expired(turn: Turn, game: Game, _: Input) -> None:
    views.retire(turn, game, turn.text("game.expired"))


def dropped(turn: Turn, game: Game, _: Input) -> None:
    views.retire(turn, game)


def revealed(turn: Turn, game: Game, event: Revealed) -> None:
    name = event.name
    if event.row is not None:
        _known_thing(turn, game, event.row)
    elif Lesson.id_of(name, game.theme.pack) in {lesson.id for lesson in game.lessons(turn)}:
        if game.place.private:
            _learn(turn, game, name)
        views.ending(turn, game, turn.text("game.taught_before", name=name))
    else:
        footer = _score(turn, game, stumped=True)
        views.learned(turn, game, _learn(turn, game, name), footer)


def _known_thing(turn: Turn, game: Game, row: int) -> None:
    pack, steps = game.pack(turn), game.inquiry.steps
    thing, differences = pack.possibilities[row], list(_differences(pack, row, steps))
    denied = any(step.move.kind == "guess" and step.move.id == thing.id for step in steps)
    fair = len(differences) <= FAIR_DIFFERENCES and not denied
    footer = _score(turn, game, stumped=True) if fair else ""
    views.knew(turn, game, thing.name, differences, footer)


def _differences(pack: Pack, row: int, steps: Sequence[Step]) -> Iterator[tuple[Step, Answer]]:
    """Yield the answers that went against the pack, each with the one that the pack expected."""
    for step in steps:
        if step.move.kind == "guess":
            if step.move.id == pack.possibilities[row].id:
                yield step, Answer.YES
        elif step.move.id in pack.columns and step.answer in CHANCE:
            expected = float(pack.table[row, pack.columns[step.move.id]])
            if not math.isnan(expected) and (expected - 0.5) * (CHANCE[step.answer] - 0.5) < 0:
                yield step, min(CHANCE, key=lambda answer: abs(CHANCE[answer] - expected))


def _learn(turn: Turn, game: Game, name: str) -> Lesson:
    lesson = Lesson.of(name, game.theme.pack, game.inquiry.steps)
    lesson.approved = game.place.private
    lessons = turn.records.get(Lessons, game.place.channel) or Lessons()
    lessons.add(lesson)
    turn.records.put(lessons, game.place.channel, owner=game.person if lesson.approved else "")
    return lesson


def _score(turn: Turn, game: Game, *, stumped: bool) -> str:
    """Award the points, tell the group that a solo game came from, and return a line to show."""
    turns, board = len(game.inquiry.steps), game.place
    points = STUMPED_POINTS if stumped else min(turns, STUMPED_POINTS)
    if (by := game.invited_by) and turn.records.of(by.place.scope).get(Invitation, by.id):
        board = by.place
    scores = [award(turn, board, player, points, stumped=stumped) for player in game.players]
    if board != game.place and scores:
        news = "game.solo_stumped" if stumped else "game.solo_found"
        turn.say(turn.text(news, name=scores[0].name, turns=turns), to=board)
    if len(scores) == 1:
        return standing(turn, scores[0], points)
    return turn.text("scores.team", points=points, players=len(scores)) if scores else ""
