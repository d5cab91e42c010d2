"""Has each model write its rationales for the demonstrations once, and caches them.

A bank has thousands of examples, so for a long time most of a message's neighbours have no
reasoning yet. Writing it on demand would add a call and its wait to nearly every label. Only a
model's first label waits. After that such a neighbour is shown with just its label, and every few
labels one call in the background writes up those that were missed most.

The bank's notes are shared by all scopes, so the calls that write them never hold a user's words.
Notes on corrections are written in a call of their own and kept in the scope's cache.
"""

import asyncio
import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from askwise.engines.cache import Cache
from askwise.engines.models.base import LanguageModel, ModelError
from askwise.engines.negotiation.demonstrations import Demonstration, Rationale, Rationales
from askwise.engines.negotiation.prompts import Notes, notes_prompt
from askwise.engines.negotiation.verdict import LABELS
from askwise.engines.text import one_line

LABELS_PER_CATCH_UP = 10
NOTES_PER_CATCH_UP = 10
NOTE_LENGTH = 300


def cache_key(kind: str, *parts: object) -> str:
    """Make a key that gives away nothing of its parts."""
    return f"{kind}:{hashlib.sha256(json.dumps(parts).encode()).hexdigest()}"


@dataclass
class _Progress:
    """One model's progress through the bank."""

    first_use: asyncio.Lock = field(default_factory=asyncio.Lock)
    started: bool = False
    missed: Counter[Demonstration] = field(default_factory=Counter)
    labels_since_catch_up: int = 0


class RationaleCache:
    """Reads and writes the models' notes. `shared` holds those on the bank's examples."""

    def __init__(self, shared: Cache, *, always_wait: bool) -> None:
        self._shared = shared
        self._always_wait = always_wait
        self._progress: defaultdict[str, _Progress] = defaultdict(_Progress)
        self._background: set[asyncio.Task[object]] = set()

    async def notes(
        self, model: LanguageModel, demonstrations: Sequence[Demonstration], scope: Cache
    ) -> Rationales:
        """Return this model's notes, without any that it failed to write."""
        corrections = [shown for shown in demonstrations if shown.source == "correction"]
        from_bank = [shown for shown in demonstrations if shown.source != "correction"]
        private, public = await asyncio.gather(
            _read_or_write(model, corrections, scope), self._bank_notes(model, from_bank)
        )
        return private | public

    def catch_up(self, model: LanguageModel) -> None:
        """Start writing the most missed notes, if it is time to."""
        progress = self._progress[model.name]
        if progress.labels_since_catch_up < LABELS_PER_CATCH_UP or not progress.missed:
            return
        wanted = [shown for shown, _ in progress.missed.most_common(NOTES_PER_CATCH_UP)]
        for shown in wanted:
            del progress.missed[shown]
        progress.labels_since_catch_up = 0
        task = asyncio.create_task(_read_or_write(model, wanted, self._shared))
        self._background.add(task)
        task.add_done_callback(self._background.discard)

    async def close(self) -> None:
        """Let the calls in the background finish: they are paid for, and have a deadline."""
        await asyncio.gather(*self._background)

    async def _bank_notes(
        self, model: LanguageModel, demonstrations: Sequence[Demonstration]
    ) -> Rationales:
        if self._always_wait:
            return await _read_or_write(model, demonstrations, self._shared)
        progress = self._progress[model.name]
        if not progress.started:
            await self._start(model, demonstrations)
        notes = await _read(model, demonstrations, self._shared)
        progress.missed.update(shown for shown in demonstrations if shown not in notes)
        progress.labels_since_catch_up += 1
        return notes

    async def _start(self, model: LanguageModel, demonstrations: Sequence[Demonstration]) -> None:
        """Write a model's first notes, unless an earlier run has."""
        progress = self._progress[model.name]
        standing = [shown for shown in demonstrations if shown.source == "standing"]
        async with progress.first_use:
            if progress.started:
                return
            if not await _read(model, standing, self._shared):
                await _read_or_write(model, demonstrations, self._shared)
            progress.started = not model.outage


def _key(model: LanguageModel, shown: Demonstration) -> str:
    return cache_key("note", model.name, shown.text, shown.proposed, shown.correct)


async def _read(
    model: LanguageModel, demonstrations: Sequence[Demonstration], cache: Cache
) -> Rationales:
    if model.outage:  # No prompt will be sent, and each note is a read of a bot's database.
        return {}
    return {
        shown: Rationale.model_validate_json(kept)
        for shown in demonstrations
        if (kept := await cache.get(_key(model, shown)))
    }


async def _read_or_write(
    model: LanguageModel, demonstrations: Sequence[Demonstration], cache: Cache
) -> Rationales:
    notes = await _read(model, demonstrations, cache)
    missing = [shown for shown in demonstrations if shown not in notes]
    if not missing:
        return notes
    try:
        written = (await model.ask(notes_prompt(missing, LABELS), Notes)).value.notes
    except ModelError:
        return notes  # A label can do without them, and will report a model that is down.
    by_id = {note.id: note for note in written}
    for number, shown in enumerate(missing, 1):
        note = by_id.get(number)
        if note and note.argument.strip() and note.explanation.strip():
            notes[shown] = Rationale(
                reasoning=one_line(note.argument, NOTE_LENGTH),
                explanation=one_line(note.explanation, NOTE_LENGTH),
            )
            await cache.put(_key(model, shown), notes[shown].model_dump_json())
    return notes
