"""What the local hosts share: each user is a private chat, and a scope, of their own."""

import time
from collections.abc import Callable, Sequence
from uuid import uuid4

from askwise.bots.adapter import Delivery
from askwise.dialogue.core.events import Body, Event, Place, User


class LocalAdapter:
    def __init__(self, platform: str, show: Callable[[Delivery], None]) -> None:
        self.platform = platform
        self._show = show

    def event(self, user: str, body: Body) -> Event:
        place = Place(platform=self.platform, space=user, chat=user, private=True)
        speaker = User(id=user, name=user)
        return Event(id=uuid4().hex, place=place, user=speaker, at=time.time(), body=body)

    async def send(self, delivery: Delivery) -> str:
        self._show(delivery)
        return ""

    def spell(self, command: str) -> str:
        return f"/{command}"

    async def is_admin(self, place: Place, user: str) -> bool:
        return True

    async def can_read(self, place: Place) -> bool:
        return True

    async def title(self, place: Place) -> str:
        return ""

    async def hide_commands(self, place: Place, names: Sequence[str]) -> None:
        """There is no menu."""

    async def link(self, place: Place, message: str) -> str:
        return ""
