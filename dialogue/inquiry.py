"""What a game and a support case have in common: ask, read the answer, plan, ask again.

Only the moves and their answers are stored. The belief is derived from them each turn, so undo
needs no planning, and a pack can change under a running conversation.
"""

import asyncio
from typing import ClassVar

from pydantic import JsonValue

from askwise.dialogue.buttons import Press
from askwise.dialogue.events import DAY
from askwise.dialogue.jobs import Job
from askwise.dialogue.planning import Planning
from askwise.dialogue.replies import Button
from askwise.dialogue.services import Services
from askwise.dialogue.turn import Turn
from askwise.engines.reading.by_model import ask_model
from askwise.engines.reading.replies import Intent, Reading, read_reply
from askwise.engines.uot.belief import Belief
from askwise.engines.uot.moves import Answer, Move, Step
from askwise.engines.uot.planner import Plan

NO_MOVE = Move("question", "", "")  # for reading a reply while nothing is asked

_ABOUT_THE_MOVE = (Intent.ANSWER, Intent.CORRECTION, Intent.UNCLEAR)
_BUTTONS = {
    "question": ((Answer.YES, Answer.NO), (Answer.PROBABLY, Answer.DONT_KNOW, Answer.PROBABLY_NOT)),
    "guess": ((Answer.YES, Answer.NO),),
}


class Inquiry(Planning):
    idle_seconds: ClassVar[float] = DAY

    move: Move | None = None  # what is waiting for an answer
    asked_at: float = 0.0

    def show(self, turn: Turn, move: Move, belief: Belief | None = None) -> None:
        """Put the move to the user, tagged `self.id`. `belief` is given if it is at hand."""
        raise NotImplementedError

    def succeed(self, turn: Turn, guess: Move) -> None:
        raise NotImplementedError

    def run_out(self, turn: Turn, belief: Belief) -> None:
        """No turns are left, or nothing to try."""
        raise NotImplementedError

    def show_thinking(self, turn: Turn) -> None:
        turn.say(turn.text("inquiry.thinking"), minor=True)

    def pause(self, turn: Turn) -> None:
        if not self.thinking:
            self.show_thinking(turn)
        self.await_answer(turn, None)
        self.thinking = True

    def proceed(self, turn: Turn, plan: Plan, *, failed: bool = False) -> None:
        self.tell_of_budget(turn)
        self.await_answer(turn, plan.move)
        if plan.move:
            self.show(turn, plan.move, plan.belief)
        else:
            self.run_out(turn, plan.belief)

    def await_answer(self, turn: Turn, move: Move | None) -> None:
        self.move = move
        self.thinking = False
        self.serial += 1
        self.asked_at = turn.now
        self.due = turn.now + self.idle_seconds

    def answer(self, turn: Turn, move: Move, answer: Answer) -> None:
        if move.kind == "guess" and answer is Answer.PROBABLY:
            self.repeat(turn, "inquiry.yes_or_no")
            return
        self.steps.append(Step(move, answer))
        if move.kind == "guess" and answer is Answer.YES:
            self.await_answer(turn, None)
            self.succeed(turn, move)
        else:
            self.advance(turn)

    def repeat(self, turn: Turn, why: str) -> None:
        """`why` is the key of a text."""
        if not self.place.private and self.owner is None:
            turn.whisper(why)
            return
        turn.say(turn.text(why), quote=True)
        if self.move:
            self.show(turn, self.move)

    def resume(self, turn: Turn) -> bool:
        if self.move:
            self.repeat(turn, "inquiry.resumed")
        return self.move is not None

    def undo(self, turn: Turn) -> None:
        if not self.may_answer(turn):
            return
        if not self.steps:
            self.repeat(turn, "common.nothing_to_undo")
            return
        move = self.steps.pop().move
        self.await_answer(turn, move)
        self.show(turn, move)

    def personal(self) -> dict[str, JsonValue]:
        return {step.move.text: step.answer for step in self.steps}

    def belongs_to(self, turn: Turn) -> bool:
        """A reply to a card in a team's chat has its turn in this conversation too."""
        return turn.place.channel == self.place.channel and super().belongs_to(turn)

    def may_answer(self, turn: Turn) -> bool:
        """Tells a bystander why not."""
        if not self.belongs_to(turn):
            turn.whisper("inquiry.not_yours")
        return self.belongs_to(turn)

    def button(self, turn: Turn, action: str, label: str, value: str = "") -> Button:
        """A button for this move. `label` is the key of a text."""
        return Press(action, value, self.id, self.serial).button(turn.text(label))

    def answer_buttons(self, turn: Turn, move: Move) -> tuple[tuple[Button, ...], ...]:
        return tuple(
            tuple(self.button(turn, "answer", f"answers.{answer}", answer) for answer in row)
            for row in _BUTTONS[move.kind]
        )

    def press(self, turn: Turn, press: Press) -> None:
        if not self.may_answer(turn):
            return
        if press.action == "stop":
            self.stop(turn)
        elif press.turn != self.serial:
            turn.whisper("inquiry.moved_on")
        elif press.action == "undo":
            self.undo(turn)
        elif press.action == "answer" and self.move and press.value in tuple(Answer):
            self.answer(turn, self.move, Answer(press.value))
        else:
            turn.whisper("common.old_button")

    def hear(self, turn: Turn, text: str) -> None:
        if not self.belongs_to(turn):
            return
        if self.move is None:
            if self.thinking:
                self.hear_while_thinking(turn, text)
            return
        reading = read_reply(self.move, text, turn.bot.texts.words)
        if reading.intent in _ABOUT_THE_MOVE and turn.came_before(self.id, self.asked_at):
            self.too_early(turn, text)
        elif reading.intent is Intent.UNCLEAR and text:
            turn.start(ReadReply(session=self.id, serial=self.serial, move=self.move, text=text))
        else:
            self.follow(turn, self.move, reading, text)

    def hear_while_thinking(self, turn: Turn, text: str) -> None:
        last = self.steps[-1].move if self.steps else NO_MOVE
        reading = read_reply(last, text, turn.bot.texts.words)
        if reading.intent in (Intent.ANSWER, Intent.UNCLEAR, Intent.HELP):
            self.too_early(turn, text)
        else:
            self.follow(turn, last, reading, text)

    def too_early(self, turn: Turn, text: str) -> None:
        """Text that was written before the move could be seen does not answer it."""
        turn.whisper("inquiry.too_early")

    def follow(self, turn: Turn, move: Move, reading: Reading, text: str) -> None:
        """Do what a typed reply to `move` was read to mean."""
        match reading:
            case Reading(Intent.ANSWER, Answer() as answer):
                self.answer(turn, move, answer)
            case Reading(Intent.CORRECTION, Answer() as answer) if self.steps:
                if answer is Answer.PROBABLY and self.steps[-1].move.kind == "guess":
                    self.undo(turn)  # a guess takes only yes or no, so it is put again
                else:
                    self.answer(turn, self.steps.pop().move, answer)
            case Reading(Intent.UNDO):
                self.undo(turn)
            case Reading(Intent.STOP):
                self.stop(turn)
            case _:
                self.repeat(
                    turn, "inquiry.yes_or_no" if move.kind == "guess" else "inquiry.unclear"
                )


class ReadReply(Job):
    """Reads what the lists of words could not: by an embedded model, then a language model."""

    kind: ClassVar[str] = "read_reply"
    awaited: ClassVar[bool] = True

    session: str
    serial: int
    move: Move
    text: str

    async def run(self, services: Services) -> Reading:
        bot = services.bot
        reading = await asyncio.to_thread(
            lambda: read_reply(self.move, self.text, bot.texts.words, bot.library.judge())
        )
        if reading.intent is Intent.UNCLEAR and services.models:
            return await ask_model(services.models[0], self.move, self.text)
        return reading

    def finished(self, turn: Turn, result: Reading) -> None:
        inquiry = turn.session(self.session, Inquiry)
        if inquiry and inquiry.serial == self.serial:
            inquiry.follow(turn, self.move, result, self.text)

    def failed(self, turn: Turn) -> None:
        self.finished(turn, Reading(Intent.UNCLEAR))
