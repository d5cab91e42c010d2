"""An agent's word on what a case's real cause was."""

import asyncio
from typing import ClassVar

from askwise.dialogue.core.jobs import Job, Services
from askwise.dialogue.core.replies import Press, in_rows
from askwise.dialogue.core.turn import Turn
from askwise.dialogue.support.desk import outcomes
from askwise.dialogue.support.desk.desks import Desk, staffed_desk
from askwise.dialogue.support.desk.opening import Start, read_opening
from askwise.dialogue.support.desk.outcomes import Outcome
from askwise.dialogue.support.handover import views
from askwise.dialogue.support.handover.state import Handover
from askwise.dialogue.support.summary import Cause, with_mark
from askwise.engines.phrases import plain
from askwise.engines.text import one_line
from askwise.engines.uot.belief import largest

CANDIDATES = 30
SAME_CAUSE = 0.6  # the cosine between an agent's words and a cause's name
LONGEST_LABEL = 60


def ask(turn: Turn, case: Handover) -> None:
    outcome = case.desk.get(turn, Outcome, case.id)
    if outcome is None or outcome.cause:
        return
    buttons = [
        Press("cause", f"{case.id} {number}").button(_label(turn, each))
        for number, each in enumerate(outcome.suspects)
    ]
    question = turn.text("cause.ask" if buttons else "cause.ask_in_words", id=case.id)
    views.under_card(turn, case, question, "cause", buttons=in_rows(buttons, 1))


def _label(turn: Turn, cause: Cause) -> str:
    room = LONGEST_LABEL - len(with_mark(turn.text, "", cause.by_model))
    return with_mark(turn.text, one_line(cause.name, room), cause.by_model)


def choose(turn: Turn, press: Press) -> None:
    if (desk := staffed_desk(turn)) is None:
        return
    case, _, number = press.value.partition(" ")
    outcome = desk.get(turn, Outcome, case)
    offered = {str(n): each for n, each in enumerate(outcome.suspects if outcome else [])}
    if number in offered:
        _record(turn, desk, case, offered[number])
    else:
        turn.note("common.old_button")


def name(turn: Turn, desk: Desk, case: str, text: str) -> None:
    turn.start(FindCause(desk=desk, case=case, text=one_line(text)))


def _record(turn: Turn, desk: Desk, case: str, cause: Cause) -> None:
    outcome = desk.get(turn, Outcome, case)
    if outcome is None or outcome.ending != "handed_over":
        turn.note("card.no_such_case")
        return
    before = outcome.cause.id if outcome.cause else ""
    outcomes.vote(turn, outcome, cause.id, outcomes.FOUND_BY_AGENT, instead_of=before)
    outcome.cause = cause
    outcome.save(turn)
    key = "cause.noted" if cause.id else "cause.new"
    tag = f"{case}/team/cause" if turn.event.tag else ""
    pressed = bool(tag) and not turn.event.message
    turn.say(turn.text(key, id=case, cause=cause.name), tag=tag, replace=pressed, quote=True)


class FindCause(Job):
    kind: ClassVar[str] = "find_cause"
    awaited: ClassVar[bool] = True

    desk: Desk
    case: str
    text: str

    async def run(self, services: Services) -> Cause:
        return await asyncio.to_thread(_in_packs, services, self.text)

    def finished(self, turn: Turn, result: Cause) -> None:
        _record(turn, self.desk, self.case, result)


def _in_packs(services: Services, text: str) -> Cause:
    pack, said = services.bot.library.support(), plain(text)
    for each in pack.possibilities:
        if said in map(plain, (each.name, *each.aliases)):
            return Cause(id=each.id, name=each.name)
    weights = Start(opening=read_opening(services, text)).weights(pack, frozenset())
    near = [pack.possibilities[row] for row in largest(weights, CANDIDATES)]
    cosines = services.bot.library.nearness(text, [each.name for each in near])
    if max(cosines, default=0) < SAME_CAUSE:
        return Cause(id="", name=text)
    best = near[cosines.index(max(cosines))]
    return Cause(id=best.id, name=best.name)
