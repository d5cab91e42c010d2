"""What the rows of the outbox and of the jobs hold. These are storage formats."""

from pydantic import JsonValue

from askwise.dialogue.events import Frozen, Origin
from askwise.dialogue.replies import Reply


class Outgoing(Frozen):
    origin: Origin
    reply: Reply
    maybe_sent: bool = False  # an earlier attempt may have reached the platform


class Assignment(Frozen):
    origin: Origin
    job: dict[str, JsonValue]
