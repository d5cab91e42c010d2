"""The actions of a game that goes on. `machine` says when each is taken."""

from askwise.dialogue.asking import answers
from askwise.dialogue.asking.inputs import (
    Answered,
    Chosen,
    Repeat,
    Replan,
    TooEarly,
    Understood,
    Waiting,
    answered,
    chosen,
)
from askwise.dialogue.asking.planning import tell_of_budget
from askwise.dialogue.core.admins import is_admin
from askwise.dialogue.core.machine import Input, Replaced, Stop, Undo
from askwise.dialogue.core.replies import Press
from askwise.dialogue.core.turn import Turn
from askwise.dialogue.game import views
from askwise.dialogue.game.lessons import LONGEST_NAME, Lesson
from askwise.dialogue.game.state import (
    EXTRA_TURNS,
    Game,
    GivenAway,
    KeepGoing,
    ModelFailed,
    Phase,
    Revealed,
    Stopped,
    TryAgain,
)
from askwise.dialogue.game.themes import row_named
from askwise.engines.reading.message import Hint, Message, only_describes
from askwise.engines.reading.replies import Intent
from askwise.engines.uot.moves import Answer, Move, Step

MOST_PLAYERS = 50  # who score in one team game


def hear(turn: Turn, game: Game, message: Message) -> Input | None:
    move, hint = game.inquiry.move, message.hint
    if move and hint and (guess := _thing_named(turn, game, hint)):
        if guess == move:  # "no, it's a puppy" stays a no, even where a puppy counts as a dog
            if hint.answer in (None, Answer.YES):
                return answered(guess, Answer.YES)
        else:
            questions = (each.text for each in game.pack(turn).questions)
            if not only_describes(hint, move, questions, turn.language.words):
                return GivenAway(guess)
    return answers.hear(turn, game, message)


def _thing_named(turn: Turn, game: Game, hint: Hint) -> Move | None:
    pack = game.pack(turn)
    if (row := row_named(pack, hint.name)) is not None:
        return Move("guess", pack.possibilities[row].id, pack.possibilities[row].name)
    wanted = Lesson.id_of(hint.name, game.theme.pack)
    taught = game.lessons(turn) if game.has_lessons else []
    return next((Move("guess", each.id, each.name) for each in taught if each.id == wanted), None)


def hear_name(turn: Turn, game: Game, message: Message) -> Input | None:
    """Take the reply to "What was it?"."""
    name = message.name
    if turn.too_early:
        return TooEarly(message)
    if (row := row_named(game.pack(turn), name)) is not None:
        return Revealed(name, row)
    if (message.wants_more or message.answer is Answer.YES) and game.can_be_extended:
        return KeepGoing()
    if message.intent is Intent.UNDO:
        return Undo()
    if message.wants_more or message.intent is Intent.STOP or message.only_answers:
        return Stop()
    if len(name) > LONGEST_NAME or message.is_remark:
        turn.note("game.just_the_name", limit=LONGEST_NAME)
        return None
    return Revealed(name)


def hear_while_stalled(turn: Turn, game: Game, message: Message) -> Input:
    return Stop() if message.intent is Intent.STOP else TryAgain()


def interpret(turn: Turn, game: Game, event: Understood) -> Input:
    if event.message.intent is Intent.HELP and game.phase is Phase.QUESTION:
        return Repeat("game.asked_back")
    return answers.meaning(game, event.message)


def press(turn: Turn, game: Game, press: Press) -> Input | None:
    if game.belongs_to(turn.event):
        if press.action == "more" and game.phase is Phase.LOST and game.can_be_extended:
            return KeepGoing()
        if press.action == "retry" and game.phase is Phase.STALLED:
            return TryAgain()
    return answers.pressed(turn, game, press)


def add_player(turn: Turn, game: Game) -> None:
    user, known = turn.user, {player.id for player in game.players}
    if not (user.anonymous or user.id in known) and len(known) < MOST_PLAYERS:
        game.players.append(user)


def record_answer(turn: Turn, game: Game, event: Answered) -> Input:
    add_player(turn, game)
    game.inquiry.steps.append(Step(event.move, event.answer))
    return Replan()


def insist(turn: Turn, game: Game, _: Input) -> Input:
    add_player(turn, game)
    return Repeat("inquiry.yes_or_no")


def take_hint(turn: Turn, game: Game, event: GivenAway) -> None:
    """Put the thing to the player as a guess, so that a misreading costs only a turn."""
    turn.whisper("game.given_away")
    waiting = game.inquiry.move
    game.set_move(event.guess, turn.now)
    game.interrupted = waiting
    views.move(turn, game, event.guess)


def undo(turn: Turn, game: Game, event: Undo) -> Input:
    return chosen(game.interrupted) if game.interrupted else answers.undo(turn, game, event)


def refuse_early(turn: Turn, game: Game, _: Input) -> None:
    turn.whisper("inquiry.too_early")


def repeat(turn: Turn, game: Game, event: Repeat) -> None:
    if not game.place.private and game.owner is None:
        turn.whisper(event.why)
        return
    turn.say(turn.text(event.why), quote=True)
    if game.inquiry.move:
        views.move(turn, game, game.inquiry.move)


def try_again(turn: Turn, game: Game, _: Input) -> Input:
    game.inquiry.notebook.try_again(game.inquiry.steps)
    return Replan()


def extend(turn: Turn, game: Game, _: Input) -> Input:
    game.limit += EXTRA_TURNS
    return Replan()


def plan(turn: Turn, game: Game, request: Replan) -> Input:
    if (planned := game.planning(turn).plan(request)) is None:
        return Waiting()
    plan, model_failed = planned
    if plan.move is None and model_failed and game.theme.open:
        return ModelFailed()
    tell_of_budget(turn, game)
    return chosen(plan.move, plan.belief)


def ask(turn: Turn, game: Game, event: Chosen) -> None:
    game.set_move(event.move, turn.now)
    views.move(turn, game, event.move, event.belief)


def think(turn: Turn, game: Game, _: Input) -> None:
    views.thinking(turn, game)


def stall(turn: Turn, game: Game, _: Input) -> None:
    game.set_move(None, turn.now)
    views.stalled(turn, game)


def give_up(turn: Turn, game: Game, _: Input) -> None:
    game.set_move(None, turn.now)
    views.lost(turn, game)


def check_stop(turn: Turn, game: Game, _: Input) -> Input | None:
    """Return `Stopped` if this user may end the game: one of its players, or an admin."""
    playing = game.owner or turn.user.id in {player.id for player in game.players}
    return Stopped() if playing or is_admin(turn, game.place) else None


def forget_player(turn: Turn, game: Game, _: Input) -> Input | None:
    game.players = [player for player in game.players if player.id != turn.user.id]
    return Replaced() if game.owner else None
