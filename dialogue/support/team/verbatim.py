"""Which words are an agent's to users, and so reach them unmasked, as `Event.verbatim`.

The event's body is masked all the same, so that whatever else reads or keeps it has no secret.
"""

import re
from collections.abc import Sequence

from askwise.dialogue.events import Command, Edited, Event, Said
from askwise.dialogue.sessions import Session
from askwise.dialogue.support.messages import is_team_tag

_DECLARATION = re.compile(
    r"\s*/(?:askwise\s+)?support\s+incident:?\s+(.+)", re.IGNORECASE | re.DOTALL
)


def for_users(event: Event, sessions: Sequence[Session]) -> str:
    """Of an event in a team's chat: an incident's notice, or a reply to somebody else's case."""
    match event.body:
        case Command(name=name, text=text):
            return _notice(f"/{name} {text}")
        case Said(text=text, addressed=True) if notice := _notice(text):
            return notice
        case Said(text=text) | Edited(text=text) if is_team_tag(event.tag):
            case_id, writer = event.tag.partition("/")[0], event.place.person(event.user)
            if any(each.id == case_id and each.person != writer for each in sessions):
                return text.strip()
    return ""


def _notice(line: str) -> str:
    return found[1].strip() if (found := _DECLARATION.fullmatch(line)) else ""
