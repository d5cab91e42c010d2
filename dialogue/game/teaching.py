"""Rules for what players have taught in all chats: pooling, approval for every chat, and export."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np

from askwise.dialogue.game.lessons import MOST_LESSONS, Lesson, Lessons
from askwise.engines.errors import AskwiseError
from askwise.engines.packs.pack import Pack, Possibility, Question


class TaughtThing(NamedTuple):
    lesson: Lesson  # with the mean of each chat's answers
    chats: int


def pool(approved: Lessons, chats: Iterable[Lessons]) -> list[TaughtThing]:
    """List each thing once. One that is approved stays, even if no chat has it any more."""
    tellings = defaultdict(list)
    for lesson in (lesson for chat in chats for lesson in chat.things):
        tellings[lesson.id].append(lesson)
    things = {lesson.id: TaughtThing(lesson, 0) for lesson in approved.things}
    for id_, told in tellings.items():
        questions = dict.fromkeys(question for lesson in told for question in lesson.answers)
        answers = {q: fmean(x.answers[q] for x in told if q in x.answers) for q in questions}
        things[id_] = TaughtThing(told[0].model_copy(update={"answers": answers}), len(told))
    return list(things.values())


def revise(
    approved: Lessons, taught: Sequence[Lesson], approve: Sequence[str], withdraw: Sequence[str]
) -> Lessons:
    """Return the approvals with these names added and withdrawn. A withdrawal wins."""
    withdrawn = {lesson.id for lesson in _named(taught, withdraw)}
    revised = Lessons(things=[each for each in approved.things if each.id not in withdrawn])
    added = [each for each in _named(taught, approve) if each.id not in withdrawn]
    # A chat's lessons make room by dropping the oldest. An operator's approval must not lapse.
    if len({each.id for each in (*revised.things, *added)}) > MOST_LESSONS:
        raise AskwiseError(
            f"At most {MOST_LESSONS} things can be approved for all chats. Withdraw some, or "
            "--export them and name that file in ASKWISE_GAME_PACKS."
        )
    for lesson in added:
        revised.add(lesson.model_copy(update={"approved": True}))
    return revised


def _named(taught: Sequence[Lesson], names: Sequence[str]) -> list[Lesson]:
    wanted = {name.casefold() for name in names}
    found = [each for each in taught if each.name.casefold() in wanted]
    if unknown := wanted - {each.name.casefold() for each in found}:
        raise AskwiseError(f"Nobody has taught {min(unknown)!r}. `askwise pack taught` lists them.")
    return found


def as_pack(lessons: Sequence[Lesson], packs: Mapping[str, Pack]) -> Pack:
    """Make a pack of the lessons, with the questions of `packs` that they answer."""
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
    return Pack(
        name="taught",
        title="Taught by players",
        possibilities=tuple(Possibility(each.id, each.name) for each in lessons),
        questions=tuple(Question(f"{name}-{key}", q.text) for (name, key), q in asked.items()),
        table=np.array(table, np.float32).reshape(len(lessons), len(asked)),
    )
