"""People talking to `step()` itself: no database, no loops, and the time is a number.

Everything happens in one order. The oldest event gets its turn, and its replies are sent at once.
Receipts, bounces and forwards join the events. When no event is left, the oldest job that is due
runs, awaited ones first. Whatever the turn or the job raises by mistake fails the test.

Masking, rate limits, retried sends and dropping what is overheard are the runtime's own work.
"""

import time
from collections import defaultdict, deque
from dataclasses import dataclass
from typing import NamedTuple

from askwise.bots.adapter import Delivery, UndeliverableError
from askwise.bots.runtime.library import PackLibrary
from askwise.bots.runtime.loops import backoff
from askwise.bots.tickets.webhook import Webhook
from askwise.dialogue.core.events import (
    DAY,
    Bounced,
    Delivered,
    Event,
    Finished,
    Origin,
    Woken,
    scope_of,
)
from askwise.dialogue.core.jobs import Job, PersonalData, Services
from askwise.dialogue.core.records import Records
from askwise.dialogue.core.step import step
from askwise.dialogue.core.stored import dump_sessions, load_state
from askwise.dialogue.core.turn import Turn
from askwise.engines.cache import MemoryCache
from askwise.engines.errors import AskwiseError
from askwise.engines.models.budget import Budgeted, BudgetSpentError, MemoryBudget
from askwise.engines.models.line_up import line_up
from askwise.engines.negotiation.engine import SentimentEngine
from tests.chat import Workspace

MORNING = 20_000 * DAY + 3600
TICK = 0.001  # that each turn takes
MOST_TURNS = 1000  # without coming to rest

_built_in_libraries = {}


class Posted(NamedTuple):
    """One of the bot's tagged messages."""

    conversation: str
    tag: str
    at: float


@dataclass
class Pending:
    conversation: str
    origin: Origin
    job: Job
    due: float
    attempts: int = 0


class StepWorld(Workspace):
    """A workspace on `step()` alone. In `tests/dialogue`, the `world` fixture makes one."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.now = MORNING
        self._monkeypatch.setattr(time, "time", lambda: self.now)  # for the platform, and for jobs
        self.states = {}  # JSON, by conversation
        self.moods = MemoryMoods()
        self.records = MemoryRecords(self)
        self.jobs = []
        self.held = set()  # the kinds of job that do not run for now, as if they were slow
        self._events = deque()
        self._posted = {}  # by channel and id
        self._caches = defaultdict(MemoryCache)
        self._models = None

    def _library(self):
        """The built-in packs are slow to load and embed, so tests share them."""
        settings = self.settings
        if self._packs or settings.game_packs or settings.support_packs:
            return super()._library()
        key = settings.general_advice, settings.embedded_models_dir
        return _built_in_libraries.setdefault(key, PackLibrary.for_server(settings))

    async def start(self):
        self.configure()
        self.runtime.library.check()
        self.bot = self.runtime._bots[self.platform.platform]
        self._models, self._sentiment = line_up(self.settings), SentimentEngine(self.settings)

    async def stop(self):
        if self._models is not None:
            await self._sentiment.close()
            await self._models.close()

    def sessions(self, conversation):
        sessions, lost = load_state(self.states.get(conversation))
        assert not lost, "a session was stored that cannot be loaded"
        return sessions

    async def stored(self, kind, scope="test:work"):
        """Return the JSON of each record of a kind."""
        return [value.decode() for value in self.records.of_kind(scope, kind).values()]

    async def submit(self, *events):
        since = len(self.platform.deliveries)
        self._arrive(*events)
        return await self.settle(since)

    async def answer(self, event):
        """Submit an event, and leave for later the jobs that nobody waits for."""
        self._arrive(event)
        await self.settle(background=False)

    async def play(self, event):
        """Give an event its turn, after those before it. What follows from them is left waiting."""
        self._arrive(event)
        for _ in range(len(self._events)):
            await self._play(*self._events.popleft())

    async def skip(self, seconds):
        """Move the time on, and let what has come due happen."""
        self.now += seconds
        for conversation in self.states:
            if due := [s for s in self.sessions(conversation) if s.due and s.due <= self.now]:
                wake = Event(id=f"wake {self.now}", place=due[0].place, at=self.now, body=Woken())
                self._events.append((conversation, wake))
        return await self.settle(len(self.platform.deliveries))

    async def settle(self, since=0, *, background=True):
        """Do all that is due, and return the replies that were sent."""
        for _ in range(MOST_TURNS):
            due = [p for p in self.jobs if p.due <= self.now and p.job.kind not in self.held]
            awaited = [pending for pending in due if pending.job.awaited]
            if self._events:
                await self._play(*self._events.popleft())
            elif awaited or (due and background):
                await self._run((awaited or due)[0])
            else:
                return self.sent(since)
        raise AssertionError("the conversation never comes to rest")

    def _arrive(self, *events):
        for event in events:
            ours = self._posted.get((event.place.channel, event.about))
            tagged = event.model_copy(update={"tag": ours.tag if ours else ""})
            self._events.append((ours.conversation if ours else event.place.conversation, tagged))

    async def _play(self, conversation, event):
        self.now += TICK
        event = Event.model_validate_json(event.model_dump_json())
        records = Records(self.records, scope_of(conversation), {})
        turn = Turn(self.bot, event, self.now, conversation, self.sessions(conversation), records)
        if event.message and (session := turn.listener()) and session.asked_at:
            asked = self._tagged(conversation, session.id, session.place, session.asked_at)
            turn.too_early = bool(asked) and event.at < self._posted[asked[0]].at

        step(turn)

        origin = turn.event.origin
        self.states[conversation] = dump_sessions(turn.sessions)
        self.records.writes |= records.writes
        self.jobs += [Pending(conversation, origin, Job.load(j.dump()), at) for j, at in turn.jobs]
        self._events += turn.forwards
        for reply in turn.replies:
            if news := await self._send(conversation, origin, reply):
                self._events.append((conversation, Event.after(origin, news)))

    def _tagged(self, conversation, tag, place, since=0):
        return [
            key
            for key, posted in self._posted.items()
            if (key[0], *posted[:2]) == (place.channel, conversation, tag) and posted.at >= since
        ]

    async def _send(self, conversation, origin, reply):
        """Return what the conversation is told of the reply's delivery, if anything."""
        place = reply.to or origin.place
        earlier = self._tagged(conversation, reply.tag, place) if reply.replace else []
        replaces = earlier[-1][1] if earlier else ""
        if replaces or not (reply.replace and reply.minor):
            try:
                sent = await self.platform.send(Delivery(reply, place, origin, replaces))
            except UndeliverableError:
                return Bounced(tag=reply.tag) if reply.tag and not reply.minor else None
            if reply.tag and not (reply.minor and replaces):
                self._posted[place.channel, sent] = Posted(conversation, reply.tag, self.now)
        return Delivered(tag=reply.tag) if reply.receipt else None

    async def _run(self, pending):
        job = pending.job
        try:
            result = await job.run(self._services(pending))
            report = job.report(result) if job.reports else None
        except AskwiseError as error:
            pending.attempts += 1
            if pending.attempts < job.attempts:
                pending.due = self.now + backoff(pending.attempts, 3600)
                return
            spent = isinstance(error, BudgetSpentError)
            report = Finished(job=job.dump(), failed=True, over_budget=spent)
        self.jobs.remove(pending)
        if report:
            self._events.append((pending.conversation, Event.after(pending.origin, report)))

    def _services(self, pending):
        settings, scope = self.settings, scope_of(pending.conversation)
        budget = MemoryBudget(min(settings.daily_budget, settings.user_daily_budget))  # each job's
        return Services(
            bot=self.bot,
            origin=pending.origin,
            scope=scope,
            platform=self.platform,
            archive=self.records,
            moods=self.moods,
            tickets=Webhook(settings),
            sentiment=self._sentiment,
            models=[Budgeted(model, budget) for model in self._models],
            cache=self._caches[scope],
        )


class MemoryRecords:
    """The records, in a dict: a turn's `Shelf` and a job's `Archive`."""

    def __init__(self, world):
        self._world, self.writes = world, {}

    def _live(self):
        for address, write in sorted(self.writes.items(), key=lambda each: each[0]):
            if write.value and (write.expires_at is None or write.expires_at > self._world.now):
                yield address, write

    def get(self, scope, kind, key):
        return self.of_kind(scope, kind).get(key)

    def of_kind(self, scope, kind):
        return {at[2]: write.value for at, write in self._live() if at[:2] == (scope, kind)}

    async def record(self, shape, scope, key):
        return shape.load(self.get(scope, shape.kind, key))

    async def records(self, shape, scope):
        return {key: shape.load(value) for key, value in self.of_kind(scope, shape.kind).items()}

    async def data_of(self, person):
        world = self._world
        theirs = (c for c in world.states if any(person in s.people for s in world.sessions(c)))
        return PersonalData(
            [(*at[:2], write.value) for at, write in self._live() if write.owner == person],
            {conversation: world.states[conversation] for conversation in theirs},
        )

    async def forget(self, person):
        self.writes = {at: write for at, write in self.writes.items() if write.owner != person}
        await self._world.moods.forget(person)


@dataclass
class MoodRow:
    author: str
    label: int | None
    at: float


class MemoryMoods:
    """The labels of watched messages. Jobs run in order here, so none overtakes another."""

    def __init__(self):
        self._rows = {}  # by channel and message

    def _labelled(self, channel, start, end=float("inf")):
        rows = (row for key, row in self._rows.items() if key[0] == channel)
        return [row for row in rows if row.label is not None and start <= row.at < end]

    async def note(self, scope, channel, message, author, label, at):
        newest = await self.newest(channel, at, at // DAY * DAY + DAY)
        self._rows[channel, message] = MoodRow(author, label, newest + 1e-5 if newest else at)
        return True

    async def revise(self, scope, channel, message, label, at, author=""):
        if row := self._rows.get((channel, message)):
            row.label = label

    async def latest(self, channel, since, count):
        rows = sorted(self._labelled(channel, since), key=lambda row: -row.at)
        return [(row.label, row.author, row.at) for row in rows[:count]]

    async def newest(self, channel, start, end):
        return max((row.at for row in self._labelled(channel, start, end)), default=None)

    async def tally(self, channel, start, end, fewest_authors):
        rows = self._labelled(channel, start, end)
        if len({row.author for row in rows}) < fewest_authors:
            return None
        return tuple(sum(row.label == label for row in rows) for label in (-1, 0, 1))

    async def forget(self, author):
        self._rows = {key: row for key, row in self._rows.items() if row.author != author}
