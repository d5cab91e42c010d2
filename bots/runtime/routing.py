"""The attached adapters, which rows of the queues are theirs, and what those rows hold."""

from collections.abc import Sequence
from itertools import count

from pydantic import JsonValue

from askwise.bots.adapter import Adapter
from askwise.dialogue.core.events import Event, Frozen, Origin, Place, platform_of, scope_of
from askwise.dialogue.core.replies import Reply
from askwise.engines.errors import AskwiseError
from askwise.storage.queues import Item
from askwise.storage.store import Store


class Routing:
    """Everything stored names a chat by its first id; only here does a moved one get its new id."""

    def __init__(self, store: Store, adapters: dict[str, Adapter]) -> None:
        self._store = store
        self.adapters = adapters
        self.routes: dict[str, str] = {}

    async def take_route(self, platform: str, *, local: bool) -> None:
        database = self._store.database
        if local:
            # Each terminal gets its own replies, and the next one finishes what a dead one left.
            seats = (f"{platform}-{seat}" for seat in count())
            while not await database.hold(route := next(seats)):
                pass
            self.routes[platform] = route
        elif database.shared or await database.hold(platform):
            self.routes[platform] = platform
        else:
            raise AskwiseError(
                f"Another askwise is already serving {platform} from {database.name}. "
                "Stop it first, or use PostgreSQL to run several."
            )

    async def served(self) -> list[str]:
        return list(self.routes.values())

    async def led(self) -> list[str]:
        """One process sends for each platform, so that its pace holds for all of them."""
        return [route for route in self.routes.values() if await self._store.database.hold(route)]

    def route(self, platform: str) -> str:
        return self.routes.get(platform, platform)

    def for_inbox(self, event: Event, conversation: str) -> Item:
        route = self.route(platform_of(conversation))
        return Item(route, scope_of(conversation), conversation, event.model_dump_json().encode())

    async def as_stored(self, place: Place) -> Place:
        first, _ = await self._ids(place)
        if first == place.chat:
            return place
        return place.model_copy(update={"space": first, "chat": first})

    async def as_sent(self, place: Place) -> Place:
        _, current = await self._ids(place)
        if current == place.chat:
            return place
        return place.model_copy(update={"space": current, "chat": current})

    async def _ids(self, place: Place) -> tuple[str, str]:
        if place.private or place.space != place.chat:
            return place.chat, place.chat
        return await self._store.messages.ids_of(place.platform, place.chat)

    async def is_admin(self, place: Place, user: str) -> bool:
        return await self.adapters[place.platform].is_admin(await self.as_sent(place), user)

    async def can_read(self, place: Place) -> bool:
        return await self.adapters[place.platform].can_read(await self.as_sent(place))

    async def title(self, place: Place) -> str:
        return await self.adapters[place.platform].title(await self.as_sent(place))

    async def hide_commands(self, place: Place, names: Sequence[str]) -> None:
        await self.adapters[place.platform].hide_commands(await self.as_sent(place), names)

    async def link(self, place: Place, message: str) -> str:
        return await self.adapters[place.platform].link(await self.as_sent(place), message)


class Outgoing(Frozen):
    origin: Origin
    reply: Reply
    maybe_sent: bool = False  # an earlier attempt may have reached the platform


class Assignment(Frozen):
    origin: Origin
    job: dict[str, JsonValue]
