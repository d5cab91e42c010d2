"""What is known about a case: for the team's card, the webhook, and a user to pass on."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from pydantic import BaseModel

from askwise.dialogue.core.turn import Turn
from askwise.dialogue.support.wording import paragraphs, section
from askwise.engines.text import one_line
from askwise.engines.uot.belief import Belief
from askwise.engines.uot.moves import Answer

Reason = Literal["asked", "ran_out", "urgent"]

MOST_SUSPECTS = 4
LEAST_CHANCE = 0.01
MOST_NOTES = 12
LONGEST_NOTE = 500


class Asked(BaseModel):
    text: str
    answer: Answer
    by_model: bool = False


class Cause(BaseModel):
    id: str
    name: str
    by_model: bool = False


class Suspect(Cause):
    probability: float


class Summary(BaseModel):
    problem: str = ""
    covered: bool = True
    alarm: str = ""  # the urgent cause that it seems to be
    alarm_by_model: bool = False
    notes: list[str] = []  # what else the user wrote
    answers: list[Asked] = []
    fixes: list[Asked] = []  # each with whether it worked
    suspects: list[Suspect] = []
    none_of_these: float = 0.0

    def worded(self, turn: Turn) -> str:
        marked = partial(with_mark, turn.text)

        def answered(each: Asked, key: str) -> str:
            answer = turn.text(f"answers.{each.answer}")
            return turn.text(key, text=marked(one_line(each.text), each.by_model), answer=answer)

        causes = [(each.probability, marked(each.name, each.by_model)) for each in self.suspects]
        rest = 1 - sum(each.probability for each in self.suspects)
        if causes and rest >= LEAST_CHANCE:
            causes.append((rest, turn.text("dossier.something_else")))
        lines = [turn.text("dossier.suspect", chance=chance, cause=name) for chance, name in causes]
        # On one line, so that what a user wrote cannot pass for a section of its own.
        problem = " ".join(self.problem.split()) or turn.text("dossier.undescribed")
        alarm = marked(self.alarm, self.alarm_by_model)
        return paragraphs(
            turn.text("dossier.problem", problem=problem),
            turn.text("dossier.alarm", cause=alarm) if self.alarm else "",
            "" if self.covered else turn.text("dossier.not_covered"),
            section(turn.text("dossier.notes"), self.notes),
            section(
                turn.text("dossier.answers"), [answered(a, "dossier.answer") for a in self.answers]
            ),
            section(turn.text("dossier.fixes"), [answered(f, "dossier.fix") for f in self.fixes]),
            section(turn.text("dossier.suspects"), lines),
        )


def with_mark(text: Callable[..., str], name: str, by_model: bool) -> str:
    """Mark a name that a model wrote. `text` fills a text by its key."""
    return text("dossier.by_model", text=name) if by_model else name


def as_note(text: str) -> str:
    return one_line(text, LONGEST_NOTE)


def with_note(notes: list[str], text: str) -> list[str]:
    """Add a note. Past the cap, the middle goes: the first and the last ones tell the most."""
    notes = [*notes, as_note(text)]
    half = MOST_NOTES // 2
    return notes if len(notes) <= MOST_NOTES + 1 else [*notes[:half], "…", *notes[-half:]]


def suspects(belief: Belief) -> list[Suspect]:
    return [
        Suspect(
            id=cause.id,
            name=cause.name,
            probability=round(leader.probability, 3),
            by_model=cause.by_model,
        )
        for leader in belief.leaders(MOST_SUSPECTS)
        if (cause := leader.possibility) and leader.probability >= LEAST_CHANCE
    ]
