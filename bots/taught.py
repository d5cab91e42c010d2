"""The operator's view of what players have taught the game, across all chats."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import fmean

import numpy as np

from askwise.bots.runtime.library import PackLibrary
from askwise.bots.runtime.services import StoredArchive
from askwise.bots.settings import Settings
from askwise.dialogue.game.lessons import EVERYWHERE, MOST_LESSONS, Lesson, Lessons
from askwise.engines.errors import AskwiseError
from askwise.engines.packs.pack import Pack, Possibility, Question
from askwise.engines.packs.write import pack_yaml
from askwise.storage.documents import NewRecord
from askwise.storage.store import Store


async def review(
    store: Store,
    settings: Settings,
    approve: Sequence[str],
    withdraw: Sequence[str],
    export: Path | None,
) -> list[str]:
    """Make the changes, and return a line about each thing."""
    stored = await store.records.get(EVERYWHERE, Lessons.kind, EVERYWHERE)
    approved = Lessons.model_validate_json(stored.value) if stored.value else Lessons()
    tellings = await _tellings(store)
    things = {each.id: each for each in approved.things} | {
        lesson_id: _pooled(lessons) for lesson_id, lessons in tellings.items()
    }
    withdrawn = {lesson.id for lesson in _named(things, withdraw)}
    approved.things = [each for each in approved.things if each.id not in withdrawn]
    _approve(approved, [each for each in _named(things, approve) if each.id not in withdrawn])
    if approve or withdraw:
        value = approved.model_dump_json().encode()
        change = NewRecord(EVERYWHERE, Lessons.kind, EVERYWHERE, stored.version + 1, value)
        await store.database.write(lambda connection: store.records.put(connection, [change]))
    if export:
        _export(list(things.values()), PackLibrary.for_server(settings).games(), export)
    everywhere = {each.id for each in approved.things}
    return [
        _line(each, len(tellings[each.id]), everywhere=each.id in everywhere)
        for each in sorted(things.values(), key=lambda each: -len(tellings[each.id]))
    ]


async def _tellings(store: Store) -> defaultdict[str, list[Lesson]]:
    tellings = defaultdict(list)
    for scope in set(await store.records.scopes_with(Lessons.kind)) - {EVERYWHERE}:
        for lessons in (await StoredArchive(store).records(Lessons, scope)).values():
            for lesson in lessons.things:
                tellings[lesson.id].append(lesson)
    return tellings


def _pooled(lessons: list[Lesson]) -> Lesson:
    questions = dict.fromkeys(question for lesson in lessons for question in lesson.answers)
    answers = {q: fmean(x.answers[q] for x in lessons if q in x.answers) for q in questions}
    return lessons[0].model_copy(update={"answers": answers})


def _named(things: Mapping[str, Lesson], names: Sequence[str]) -> list[Lesson]:
    wanted = {name.casefold() for name in names}
    found = [each for each in things.values() if each.name.casefold() in wanted]
    if unknown := wanted - {each.name.casefold() for each in found}:
        raise AskwiseError(f"Nobody has taught {min(unknown)!r}. `askwise pack taught` lists them.")
    return found


def _approve(approved: Lessons, lessons: Sequence[Lesson]) -> None:
    """A chat's lessons make room by dropping the oldest. An operator's approval must not lapse."""
    if len({each.id for each in (*approved.things, *lessons)}) > MOST_LESSONS:
        raise AskwiseError(
            f"At most {MOST_LESSONS} things can be approved for all chats. Withdraw some, or "
            "--export them and name that file in ASKWISE_GAME_PACKS."
        )
    for lesson in lessons:
        approved.add(lesson.model_copy(update={"approved": True}))


def _line(lesson: Lesson, chats: int, *, everywhere: bool) -> str:
    name = lesson.name if lesson.name.isprintable() else repr(lesson.name)
    facts = f"pack {lesson.pack}; chats: {chats}; answers: {len(lesson.answers)}"
    return f"{name}  ({facts}; approved for all chats)" if everywhere else f"{name}  ({facts})"


def _export(lessons: Sequence[Lesson], packs: Mapping[str, Pack], path: Path) -> None:
    asked = {
        (name, question.id): question
        for name, pack in packs.items()
        for question in pack.questions
        if any(each.pack == name and question.id in each.answers for each in lessons)
    }
    table = [
        [each.answers.get(key, np.nan) if name == each.pack else np.nan for name, key in asked]
        for each in lessons
    ]
    pack = Pack(
        name="taught",
        title="Taught by players",
        possibilities=tuple(Possibility(each.id, each.name) for each in lessons),
        questions=tuple(Question(f"{name}-{key}", q.text) for (name, key), q in asked.items()),
        table=np.array(table, np.float32).reshape(len(lessons), len(asked)),
    )
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(pack_yaml(pack))
    except OSError as error:
        raise AskwiseError(f"Cannot write {path}: {error.strerror}.") from None
