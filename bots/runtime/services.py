"""The engines that all jobs share, and the view of them that each job gets."""

from collections.abc import Mapping

from askwise.bots.runtime.routing import Routing
from askwise.bots.settings import Settings
from askwise.bots.tickets.webhook import Webhook
from askwise.dialogue.core.events import Origin, platform_of
from askwise.dialogue.core.jobs import PersonalData, Services
from askwise.dialogue.core.records import R
from askwise.dialogue.core.turn import Bot
from askwise.engines.models.budget import Budgeted
from askwise.engines.models.line_up import LineUp
from askwise.engines.negotiation.engine import SentimentEngine
from askwise.storage.meters import StoredBudget
from askwise.storage.queues import Claimed
from askwise.storage.store import Store

NO_SCOPE = ""
DOLLARS = "dollars"  # the meter of all spending


def budget(store: Store, settings: Settings, person: str = "") -> StoredBudget:
    """The day's cap, and the person's own if there is one."""
    caps = {DOLLARS: settings.daily_budget}
    if person:
        caps[f"{DOLLARS} {person}"] = settings.user_daily_budget
    return StoredBudget(store.meters, caps)


class StoredArchive:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def record(self, shape: type[R], scope: str, key: str) -> R | None:
        stored = await self._store.records.get(scope, shape.kind, key)
        return shape.load(stored.value)

    async def records(self, shape: type[R], scope: str) -> dict[str, R]:
        found = await self._store.records.of_kind(scope, shape.kind)
        return {key: record for key, each in found.items() if (record := shape.load(each.value))}

    async def data_of(self, person: str) -> PersonalData:
        records = await self._store.records.owned_by(person)
        states = await self._store.conversations.holding(person)
        return PersonalData(
            [(scope, kind, s.value) for (scope, kind, _), s in records.items() if s.value],
            {key: stored.value for key, stored in states.items() if stored.value},
        )

    async def forget(self, person: str) -> None:
        await self._store.set_aside.forget(lambda payload: _sender(payload) == person)
        await self._store.forget_person(person)


def _sender(payload: bytes) -> str:
    try:
        origin = Origin.model_validate_json(payload)
    except ValueError:
        return ""
    return origin.place.person(origin.user)


class ServiceProvider:
    def __init__(
        self,
        store: Store,
        settings: Settings,
        routing: Routing,
        bots: Mapping[str, Bot],
        models: LineUp,
    ) -> None:
        self._store = store
        self._settings = settings
        self._routing = routing
        self._bots = bots
        self._models = models
        self.sentiment = SentimentEngine(settings, shared=store.cache(NO_SCOPE))

    def services(self, row: Claimed, origin: Origin) -> Services:
        bot = self._bots[platform_of(row.conversation)]
        person = origin.place.person(origin.user) if origin.user.id else ""
        allowance = budget(self._store, self._settings, person)
        return Services(
            bot=bot,
            origin=origin,
            scope=row.scope,
            platform=self._routing,
            archive=StoredArchive(self._store),
            tickets=Webhook(self._settings),
            moods=self._store.moods,
            sentiment=self.sentiment,
            models=[Budgeted(model, allowance) for model in self._models],
            cache=self._store.cache(row.scope, person),
        )

    async def close(self) -> None:
        await self.sentiment.close()
        await self._models.close()
