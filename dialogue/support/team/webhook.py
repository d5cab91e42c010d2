"""Carries a handover to a ticket system, signed, and again until it is taken."""

from __future__ import annotations

import hmac
import json
import time
from typing import TYPE_CHECKING, ClassVar

from askwise.dialogue.events import Place
from askwise.dialogue.jobs import Job
from askwise.dialogue.services import Services
from askwise.dialogue.support.desk.chats import Desk
from askwise.dialogue.support.desk.outcomes import Outcome
from askwise.dialogue.turn import Turn
from askwise.engines.errors import AskwiseError

if TYPE_CHECKING:
    from askwise.dialogue.support.team.handover import Handover

TIMEOUT_SECONDS = 15


class WebhookError(AskwiseError):
    """Its message never holds the address, which may carry a token."""


def is_set_up(turn: Turn) -> bool:
    return turn.bot.options.support_webhook_url is not None


def post(turn: Turn, case: Handover) -> None:
    body = {
        "event": "handover",
        "id": case.id,
        "at": case.at,
        "reason": case.reason,
        "priority": case.priority,
        "platform": case.place.platform,
        "chat": case.place.chat,
        "user": {"id": case.owner.id, "name": case.owner.name},
        "moods": case.mood.labels,
        "summary": case.dossier.summary(turn),
        **case.dossier.model_dump(mode="json"),
    }
    turn.start(PostWebhook(case=case.id, desk=case.desk, place=case.place, body=json.dumps(body)))


def _headers(case: str, body: bytes, secret: str) -> dict[str, str]:
    """The time is signed too, so that a receiver can refuse a replay."""
    now = str(int(time.time()))
    signature = hmac.digest(secret.encode(), f"{now}.".encode() + body, "sha256")
    return {
        "Content-Type": "application/json",
        "X-Askwise-Case": case,
        "X-Askwise-Timestamp": now,
        "X-Askwise-Signature": f"sha256={signature.hex()}",
    }


class PostWebhook(Job):
    kind: ClassVar[str] = "post_webhook"
    attempts: ClassVar[int] = 16  # over about five hours

    case: str
    desk: Desk
    place: Place
    body: str

    async def run(self, services: Services) -> None:
        import aiohttp

        if await self.desk.fetch(services, Outcome, self.case) is None:
            return  # its user has deleted their data since
        options, body = services.bot.options, self.body.encode()
        url, secret = options.support_webhook_url, options.support_webhook_secret
        if url is None or secret is None:
            raise WebhookError("The webhook is no longer set up.")
        headers = _headers(self.case, body, secret.get_secret_value())
        try:
            async with aiohttp.request(
                "POST",
                url.get_secret_value(),
                data=body,
                headers=headers,
                allow_redirects=False,
                timeout=aiohttp.ClientTimeout(TIMEOUT_SECONDS),
            ) as response:
                status = response.status
        except (aiohttp.ClientError, TimeoutError) as error:
            raise WebhookError(f"The webhook was not reached: {type(error).__name__}.") from None
        if not 200 <= status < 300:
            raise WebhookError(f"The webhook answered {status}.")

    def finished(self, turn: Turn, result: None) -> None:
        if outcome := self.desk.get(turn, Outcome, self.case):
            if outcome.ending == "unreached":
                turn.say(turn.text("handover.ticket_made", id=self.case), to=self.place)
            outcome.ending, outcome.ticketed = "handed_over", True
            outcome.save(turn)

    def failed(self, turn: Turn) -> None:
        outcome = self.desk.get(turn, Outcome, self.case)
        if outcome and outcome.ending == "unreached":
            turn.say(turn.text("handover.ticket_failed"), to=self.place)
        elif self.desk.team:
            turn.say(turn.text("card.ticket_failed", id=self.case), to=self.desk.team)
