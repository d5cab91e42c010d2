"""One person's problem, from their first message to a confirmed fix."""

import asyncio
from typing import ClassVar

from askwise.dialogue.inquiry import Inquiry
from askwise.dialogue.jobs import Job
from askwise.dialogue.services import Services
from askwise.dialogue.turn import Turn
from askwise.engines.negotiation.verdict import Label
from askwise.engines.reading.openings import Opening
from askwise.engines.uot.belief import Belief
from askwise.engines.uot.moves import Move
from askwise.engines.uot.planner import Planner

TURNS = 20


class Case(Inquiry):
    kind: ClassVar[str] = "case"
    feature: ClassVar[str] = "support"

    problem: str = ""
    opening: Opening = Opening()
    moods: list[Label] = []  # noqa: RUF012

    def planner(self, turn: Turn) -> Planner:
        pack, opening = turn.bot.library.support(), self.opening
        weights = opening.weights(pack)
        return Planner(pack, turn.bot.options, weights=weights, settled=opening.settled)

    def turns_left(self, turn: Turn) -> int:
        return TURNS - len(self.steps)

    def show(self, turn: Turn, move: Move, belief: Belief | None = None) -> None:
        text, pack = move.text, turn.bot.library.support()
        if move.kind == "guess" and move.id in pack.rows:
            steps = pack.possibilities[pack.rows[move.id]].steps
            text = "\n".join([text, *steps, turn.text("support.did_it_work")])
        controls = (
            self.button(turn, "undo", "inquiry.undo"),
            self.button(turn, "stop", "inquiry.stop"),
        )
        buttons = (*self.answer_buttons(turn, move), controls)
        turn.say(text, kind=move.kind, subject=move.text, buttons=buttons, tag=self.id)

    def succeed(self, turn: Turn, guess: Move) -> None:
        turn.say(turn.text("support.solved"), kind="solved", subject=guess.text)
        turn.end(self)

    def run_out(self, turn: Turn, belief: Belief) -> None:
        turn.say(turn.text("support.gave_up"), kind="gave_up")
        turn.end(self)

    def stop(self, turn: Turn) -> None:
        if self.may_answer(turn):
            turn.say(turn.text("support.stopped"))
            turn.end(self)

    def hear(self, turn: Turn, text: str) -> None:
        if text and self.belongs_to(turn):
            turn.start(ReadMood(session=self.id, text=text))
        super().hear(turn, text)


class ReadMood(Job):
    kind: ClassVar[str] = "read_mood"

    session: str
    text: str

    async def run(self, services: Services) -> Label:
        verdict = await services.sentiment.label(
            self.text, models=services.models, cache=services.cache
        )
        return verdict.label

    def finished(self, turn: Turn, result: Label) -> None:
        if case := turn.session(self.session, Case):
            case.moods.append(result)


class ReadOpening(Job):
    kind: ClassVar[str] = "read_opening"
    awaited: ClassVar[bool] = True

    session: str
    text: str

    async def run(self, services: Services) -> Opening:
        bot = services.bot
        return await asyncio.to_thread(
            lambda: bot.library.openings(bot.texts.words).read(self.text)
        )

    def finished(self, turn: Turn, result: Opening) -> None:
        if case := turn.session(self.session, Case):
            case.opening = result
            if not result.covered:
                turn.say(turn.text("support.not_covered"))
            case.advance(turn)
