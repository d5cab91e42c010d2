"""Things that players taught the game."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from hashlib import blake2b
from typing import ClassVar

from pydantic import BaseModel, Field

from askwise.dialogue.core.records import Record
from askwise.engines.packs.pack import Pack, Possibility
from askwise.engines.uot.knowledge import Overlay
from askwise.engines.uot.moves import Answer, Step

EVERYWHERE = ""  # the scope, and the key, of the lessons that the operator approved for all chats
MOST_LESSONS = 100  # in one chat, of the approved ones and of those that wait
LONGEST_NAME = 60

CHANCE = {Answer.YES: 1.0, Answer.PROBABLY: 0.75, Answer.PROBABLY_NOT: 0.25, Answer.NO: 0.0}


class Lesson(BaseModel):
    name: str
    pack: str
    answers: dict[str, float]  # the chance of a yes, by the question's id
    approved: bool = False

    @classmethod
    def of(cls, name: str, pack: str, steps: Sequence[Step]) -> "Lesson":
        asked = (step for step in steps if step.move.kind == "question" and step.answer in CHANCE)
        return cls(name=name, pack=pack, answers={s.move.id: CHANCE[s.answer] for s in asked})

    @staticmethod
    def id_of(name: str, pack: str) -> str:
        return "taught-" + blake2b(f"{pack}/{name.casefold()}".encode()).hexdigest()[:12]

    @property
    def id(self) -> str:
        return self.id_of(self.name, self.pack)


class Lessons(Record):
    """One chat's lessons, oldest first, keyed by `Place.channel`."""

    kind: ClassVar[str] = "lessons"

    things: list[Lesson] = Field(default_factory=list)

    def add(self, lesson: Lesson) -> None:
        """Add a lesson. Its answers replace those of an earlier one that is as far approved."""
        alike = [each for each in self.things if each.approved == lesson.approved]
        others = [each for each in self.things if each.approved != lesson.approved]
        for earlier in (each for each in alike if each.id == lesson.id):
            lesson.answers = earlier.answers | lesson.answers
        alike = [each for each in alike if each.id != lesson.id]
        self.things = [*others, *[*alike, lesson][-MOST_LESSONS:]]

    def take_waiting(self, lesson_id: str) -> Lesson | None:
        found = next((x for x in self.things if x.id == lesson_id and not x.approved), None)
        self.things = [each for each in self.things if each is not found]
        return found


def overlay(pack: Pack, lessons: Iterable[Lesson]) -> Overlay:
    """Add taught things to a pack, as likely as its likeliest: somebody did think of them."""
    prior = _highest_prior(pack)
    latest = {lesson.id: lesson for lesson in lessons}
    return Overlay(
        possibilities=[Possibility(id_, each.name, prior=prior) for id_, each in latest.items()],
        cells={id_: each.answers for id_, each in latest.items()},
    )


@lru_cache(maxsize=8)
def _highest_prior(pack: Pack) -> float:
    return max((each.prior for each in pack.possibilities), default=1.0)
