"""Labelling one text for the person who asked."""

from typing import ClassVar

from askwise.dialogue.general.offers import offers
from askwise.dialogue.jobs import Job
from askwise.dialogue.services import Services
from askwise.dialogue.turn import Turn
from askwise.engines.negotiation.verdict import Verdict


def label(turn: Turn, text: str, *, with_offers: bool = False) -> None:
    turn.start(Label(text=text, with_offers=with_offers))


class Label(Job):
    kind: ClassVar[str] = "label"
    awaited: ClassVar[bool] = True

    text: str
    with_offers: bool = False

    async def run(self, services: Services) -> Verdict:
        return await services.sentiment.label(
            self.text, models=services.models, cache=services.cache
        )

    def finished(self, turn: Turn, result: Verdict) -> None:
        key = "sentiment.contested" if result.contested else "sentiment.verdict"
        label = turn.text(f"sentiment.{result.label}")
        names = ", ".join(speaker.name for speaker in result.speakers)
        turn.say(
            result.reason,
            kind="sentiment",
            subject=result.label,
            title=turn.text(key, label=label, confidence=result.confidence),
            footer=turn.text("sentiment.speakers", names=names),
            buttons=offers(turn) if self.with_offers else (),
            private=True,
            quote=True,
        )
