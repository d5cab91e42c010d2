"""Turns a message or a press into the input that it stands for."""

import asyncio
from typing import ClassVar

from askwise.dialogue.asking.inputs import Repeat, TooEarly, Understood, answered, chosen
from askwise.dialogue.asking.state import Questioner
from askwise.dialogue.core.jobs import Job, Services
from askwise.dialogue.core.machine import Input, Stop, Undo, send
from askwise.dialogue.core.replies import Press
from askwise.dialogue.core.turn import Turn
from askwise.engines.reading.by_model import ask_model
from askwise.engines.reading.message import Message
from askwise.engines.reading.replies import UNCLEAR, Intent, Reading, read_reply
from askwise.engines.uot.moves import Answer, Move


def hear(turn: Turn, session: Questioner, message: Message) -> Input | None:
    """Pass a message on as understood, unless it is too early or a model must read it first."""
    inquiry, intent = session.inquiry, message.intent
    if inquiry.move is None:
        is_early = intent in (Intent.ANSWER, Intent.UNCLEAR, Intent.HELP)
        return TooEarly(message) if is_early else Understood(message)
    if intent in (Intent.ANSWER, Intent.UNCLEAR, Intent.CORRECTION) and turn.too_early:
        return TooEarly(message)
    if intent is Intent.UNCLEAR and message.text and not message.forwarded:
        job = ReadReply(
            session=session.id, serial=inquiry.serial, move=inquiry.move, message=message
        )
        turn.start(job)
        return None
    return Understood(message)


def meaning(session: Questioner, message: Message) -> Input:
    """Return the answer or the wish in a message. A correction takes the last answer back."""
    move, steps, answer = session.last_move, session.inquiry.steps, message.answer
    if message.intent is Intent.ANSWER and move and answer:
        return answered(move, answer)
    if message.intent is Intent.CORRECTION and steps and answer:
        if answer is Answer.PROBABLY and steps[-1].move.kind == "guess":
            return Undo()  # a guess takes only yes or no, so it is put again
        return answered(steps.pop().move, answer)
    if message.intent in (Intent.UNDO, Intent.STOP):
        return Undo() if message.intent is Intent.UNDO else Stop()
    return Repeat("inquiry.yes_or_no" if move and move.kind == "guess" else "inquiry.unclear")


def pressed(turn: Turn, session: Questioner, press: Press) -> Input | None:
    """Return what one of the loop's own buttons stands for, if it still counts."""
    move = session.inquiry.move
    if not turn.may_answer(session):
        return None
    if press.action == "stop":
        return Stop()
    if press.turn != session.inquiry.serial:
        turn.whisper("inquiry.moved_on")
    elif press.action == "undo":
        return Undo()
    elif press.action == "answer" and move and press.value in tuple(Answer):
        return answered(move, Answer(press.value))
    else:
        turn.whisper("common.old_button")
    return None


def undo(turn: Turn, session: Questioner, _: Undo) -> Input:
    steps = session.inquiry.steps
    return chosen(steps.pop().move) if steps else Repeat("common.nothing_to_undo")


def resume(turn: Turn, session: Questioner, _: Input) -> Input:
    return Repeat("inquiry.resumed")


class ReadReply(Job):
    """Reads what the word lists could not: by an embedded model, then by a language model."""

    kind: ClassVar[str] = "read_reply"
    awaited: ClassVar[bool] = True

    session: str
    serial: int
    move: Move
    message: Message

    async def run(self, services: Services) -> Reading:
        text, words, library = self.message.text, services.language.words, services.bot.library
        reading = await asyncio.to_thread(
            lambda: read_reply(self.move, text, words, library.judge())
        )
        if reading.intent is Intent.UNCLEAR and services.models:
            return await ask_model(services.models[0], self.move, text)
        return reading

    def finished(self, turn: Turn, result: Reading) -> None:
        session = turn.session(self.session, Questioner)
        if session and session.inquiry.serial == self.serial:
            send(turn, session, Understood(self.message.as_read(result)))

    def failed(self, turn: Turn) -> None:
        self.finished(turn, UNCLEAR)
