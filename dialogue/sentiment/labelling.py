"""Labels one text for the person who asked, and handles the buttons under the verdict."""

from typing import ClassVar

from askwise.dialogue.core.jobs import Job, Services
from askwise.dialogue.core.records import Record
from askwise.dialogue.core.replies import Button, Press
from askwise.dialogue.core.turn import Turn
from askwise.dialogue.general.commands import offers
from askwise.dialogue.sentiment import corrections, wording
from askwise.engines.embedded.hub import ModelUnavailableError
from askwise.engines.logs import log
from askwise.engines.negotiation.verdict import LABELS, Verdict
from askwise.engines.text import one_line

KEEP_SECONDS = 3600


class Labelled(Record):
    """A text and its verdict, kept only so that the verdict's buttons work."""

    kind: ClassVar[str] = "verdict"

    text: str
    verdict: Verdict
    person: str


def label(turn: Turn, text: str, *, with_offers: bool = False) -> None:
    job = LabelText(id=turn.new_id(), text=text, with_offers=with_offers)
    turn.start(job)
    if turn.bot.models:
        turn.say(turn.text("sentiment.working"), private=True, quote=True, minor=True, tag=job.id)


class LabelText(Job):
    kind: ClassVar[str] = "label"
    awaited: ClassVar[bool] = True

    id: str
    text: str
    with_offers: bool = False

    async def run(self, services: Services) -> Verdict | None:
        try:
            return await corrections.negotiate(services, self.text)
        except ModelUnavailableError as error:
            log.warning("model_unavailable", cause=str(error))
            return None

    def finished(self, turn: Turn, result: Verdict | None) -> None:
        if result is None:
            self._say(turn, turn.text("sentiment.not_ready"))
            return
        kept = Labelled(text=self.text, verdict=result, person=turn.person)
        turn.records.put(kept, self.id, owner=turn.person, until=turn.now + KEEP_SECONDS)
        actions = ("exchange", "share", "wrong") if result.exchange else ("share", "wrong")
        buttons = tuple(_button(turn, action, self.id) for action in actions)
        self._say(
            turn,
            wording.explanation(turn, result),
            kind="sentiment",
            subject=result.label,
            title=wording.headline(turn, result),
            footer=wording.credit(turn, result),
            buttons=(buttons, *(offers(turn) if self.with_offers else ())),
        )

    def failed(self, turn: Turn) -> None:
        self._say(turn, turn.text("sentiment.failed"))

    def _say(self, turn: Turn, text: str, **fields: object) -> None:
        tag = self.id if turn.bot.models else ""
        turn.say(text, private=True, quote=True, tag=tag, replace=bool(tag), **fields)


def _button(turn: Turn, action: str, value: str) -> Button:
    return Press(action, value).button(turn.text(f"sentiment.{action}"))


def press(turn: Turn, press: Press) -> None:
    """Handle a button, whose value is the verdict's id and then any label that the user chose."""
    key, _, chosen = press.value.partition(" ")
    kept = turn.records.get(Labelled, key)
    if kept is None:
        turn.whisper("sentiment.expired")
    elif kept.person != turn.person:
        turn.whisper("sentiment.not_yours")
    elif press.action == "exchange":
        title = turn.text("sentiment.exchange_title")
        turn.say(wording.exchange(turn, kept.verdict), title=title, private=True)
    elif press.action == "share":
        _share(turn, kept)
    else:
        _correct(turn, press.action, key, kept, chosen)


def _share(turn: Turn, kept: Labelled) -> None:
    verdict = kept.verdict
    quote = turn.text("sentiment.quote", text=one_line(kept.text, 1000))
    turn.say(
        f"{quote}\n{wording.explanation(turn, verdict)}",
        title=wording.headline(turn, verdict),
        footer=turn.text(
            "sentiment.shared", name=turn.user.name, credit=wording.credit(turn, verdict)
        ),
    )


def _correct(turn: Turn, action: str, key: str, kept: Labelled, chosen: str) -> None:
    """Take a correction in one message: first which label, then whether the text may be kept."""
    right = next((each for each in LABELS if each == chosen), None)
    buttons: tuple[Button, ...] = ()
    if len(kept.text) > corrections.LONGEST:
        text = turn.text("sentiment.too_long_to_keep", limit=corrections.LONGEST)
    elif action == "discard":
        text = turn.text("sentiment.discarded")
    elif right is None:
        text = turn.text("sentiment.which")
        buttons = tuple(
            Press("wrong", f"{key} {each}").button(turn.text(f"sentiment.{each}"))
            for each in LABELS
            if each != kept.verdict.label
        )
    elif action == "wrong":
        text = turn.text("sentiment.consent", label=turn.text(f"sentiment.{right}"))
        buttons = (_button(turn, "keep", f"{key} {right}"), _button(turn, "discard", key))
    else:
        corrections.keep(turn, kept.text, right)
        text = turn.text("sentiment.kept")
    rows = (buttons,) if buttons else ()
    first = action == "wrong" and right is None
    turn.say(text, buttons=rows, private=True, tag=f"{key}/wrong", replace=not first)
