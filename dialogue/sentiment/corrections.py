"""Labels that people have corrected. They become their scope's demonstrations."""

from typing import ClassVar

from askwise.dialogue.core.jobs import Services
from askwise.dialogue.core.records import Record
from askwise.dialogue.core.turn import Turn
from askwise.engines.negotiation.verdict import Example, Label, Verdict

MOST_IN_SCOPE = 300
MOST_BY_ONE = 50  # so that one person cannot crowd out the rest
LONGEST = 2_000


class Correction(Record):
    kind: ClassVar[str] = "correction"

    text: str
    label: Label
    by: str
    at: float


def keep(turn: Turn, text: str, label: Label) -> None:
    correction = Correction(text=text, label=label, by=turn.person, at=turn.now)
    turn.records.put(correction, turn.new_id(), owner=turn.person)
    kept = turn.records.all(Correction)
    newest = sorted(kept, key=lambda key: -kept[key].at)
    surplus = [key for key in newest if kept[key].by == turn.person][MOST_BY_ONE:]
    for key in surplus or newest[MOST_IN_SCOPE:]:
        turn.records.delete(Correction, key)


async def negotiate(services: Services, text: str, *, remember: bool = True) -> Verdict:
    """Label a text in a job, with the user's budget and the scope's cache and corrections."""
    kept = await services.archive.records(Correction, services.scope)
    corrections = [Example(c.text, c.label) for c in sorted(kept.values(), key=lambda c: c.at)]
    return await services.sentiment.label(
        text,
        models=services.models,
        cache=services.cache,
        corrections=corrections,
        remember=remember,
    )
