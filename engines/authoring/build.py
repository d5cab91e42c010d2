"""Builds a draft pack, or brings one up to date with its sources."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from askwise.engines.authoring.draft import Draft, SourceRecord, fingerprint
from askwise.engines.authoring.material import Material
from askwise.engines.authoring.prompts import add_answers, find_causes, write_questions
from askwise.engines.models.base import LanguageModel, ModelError
from askwise.engines.models.budget import BUDGET_SPENT, BudgetSpentError
from askwise.engines.packs.document import Entry
from askwise.engines.packs.source import quote

_CALLS_AT_ONCE = 4
_SOURCES_PER_SAVE = 20  # so that an outage or a spent budget loses little


@dataclass
class BuildReport:
    written: int = 0
    unchanged_sources: int = 0
    notes: list[str] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)  # sources to be tried again
    out_of_budget: bool = False


async def build_pack(materials: Sequence[Material], out: Path, model: LanguageModel) -> BuildReport:
    """Draft a pack from the sources that changed. What people edited or deleted stays so."""
    return await _Build(Draft(out), model).run(materials)


class _Build:
    def __init__(self, draft: Draft, model: LanguageModel) -> None:
        self._draft = draft
        self._model = model
        self._report = BuildReport()
        self._slots = asyncio.Semaphore(_CALLS_AT_ONCE)

    async def run(self, materials: Sequence[Material]) -> BuildReport:
        draft, report = self._draft, self._report
        changed = [item for item in materials if self._built(item.name).digest != item.digest]
        report.unchanged_sources = len(materials) - len(changed)
        for name in sorted(draft.record.sources.keys() - {item.name for item in materials}):
            report.notes.append(f"{name} is not among the sources now. Its entries are kept.")
        for start in range(0, len(changed), _SOURCES_PER_SAVE):
            try:
                await self._write(changed[start : start + _SOURCES_PER_SAVE])
            except ModelError as error:
                self._fail(f"Stopped at {changed[start].name}", error)
                break
        return report

    async def _write(self, materials: Sequence[Material]) -> None:
        failures = len(self._report.failures)
        found = await asyncio.gather(*map(self._causes, materials))
        if len(self._report.failures) - failures == len(materials):
            spent = self._report.out_of_budget
            raise ModelError(BUDGET_SPENT if spent else "the model gave no usable reply")
        entries = [entry for entries in found for entry in entries]
        draft = self._draft
        for key, question in (await write_questions(self._model, entries, draft.questions)).items():
            if key not in draft.record.questions:  # else a person deleted it
                draft.add_question(key, question)
                draft.record.questions.append(key)
        await add_answers(self._model, entries, draft.questions)
        for entry in entries:
            draft.put(entry)
            self._built(entry.source).entries[entry.id or ""] = fingerprint(entry)
        draft.save()
        self._report.written += len(entries)

    def _fail(self, what: str, error: ModelError) -> None:
        self._report.failures.append(f"{what}: {error}.")
        self._report.out_of_budget |= isinstance(error, BudgetSpentError)

    def _built(self, name: str) -> SourceRecord:
        return self._draft.record.sources.setdefault(name, SourceRecord())

    def _is_untouched(self, entry_id: str, built: SourceRecord) -> bool:
        entry = self._draft.entries.get(entry_id)
        return entry is not None and built.entries.get(entry_id) == fingerprint(entry)

    async def _causes(self, material: Material) -> list[Entry]:
        """Draft one source, and return those of its entries that are to be written."""
        built, present, notes = self._built(material.name), self._draft.entries, self._report.notes
        try:
            async with self._slots:
                drafted = await find_causes(self._model, material, built.names)
        except ModelError as error:
            self._fail(f"{material.name} was not read", error)
            return []
        if not drafted:
            notes.append(f"{material.name} describes no fault, by the model's reading.")
        ids = {entry.id for entry in drafted}
        for key in list(built.entries):
            if key not in ids and self._is_untouched(key, built):
                name = quote(present[key].name)
                notes.append(f"{name} is no longer in {material.name}: removed.")
                self._draft.remove(key)
                del built.entries[key]
        ours = present.keys() & {*ids, *built.entries}
        edited = {key for key in ours if not self._is_untouched(key, built)}
        notes += [
            f"{quote(present[key].name)} keeps your edits. Check it against {material.name}."
            for key in sorted(edited)
        ]
        deleted = built.entries.keys() - present.keys()
        built.digest = material.digest
        built.names = list(dict.fromkeys([*built.names, *(entry.name or "" for entry in drafted)]))
        return [entry for entry in drafted if entry.id not in edited | deleted]
