"""What a language supplies for reading: its lists of words, and its grammar."""

import re
from functools import cached_property
from typing import Annotated, NamedTuple, Protocol, Self, runtime_checkable

from pydantic import BaseModel, ConfigDict, GetPydanticSchema, ImportString, model_validator
from pydantic_core.core_schema import no_info_after_validator_function

from askwise.engines import english
from askwise.engines.phrases import NEARBY, Phrases, clauses, plain, unstretched
from askwise.engines.uot.moves import Answer

# Given as a list of strings, and kept ready for searching.
PhraseList = Annotated[
    Phrases,
    GetPydanticSchema(lambda _, of: no_info_after_validator_function(Phrases, of(list[str]))),
]
_NONE = Phrases(())


@runtime_checkable
class Grammar(Protocol):
    """The rules that no list can hold. A module with these functions is one, as `english` is."""

    def claim(self, question: str) -> str:
        """Return what a yes to the question would be saying."""

    def first_person(self, text: str) -> str:
        """Return what a pack says to the user, as the user would say it."""

    def spelled_out(self, text: str) -> str:
        """Replace the abbreviations that are other words in lower case."""

    def stems(self, text: str) -> set[str]:
        """Return the words that carry meaning, cut short so that "blinks" meets "blinking"."""

    def root(self, word: str) -> str:
        """Return a plain word without its ending, or "" if it carries no meaning."""

    def singular(self, word: str) -> str: ...


class Words(BaseModel):
    """A language's `words.toml`. The English one says what each list is for."""

    model_config = ConfigDict(frozen=True, extra="forbid", arbitrary_types_allowed=True)

    language: str
    grammar: ImportString[Grammar] = english
    yes: tuple[str, ...]
    probably: tuple[str, ...]
    dont_know: tuple[str, ...]
    probably_not: tuple[str, ...]
    no: tuple[str, ...]
    worked: PhraseList = _NONE
    working: PhraseList = _NONE
    now: PhraseList = _NONE
    failed: PhraseList = _NONE
    pending: PhraseList = _NONE
    noted: PhraseList = _NONE
    undo: PhraseList = _NONE
    stop: PhraseList = _NONE
    person: PhraseList = _NONE
    fetch: PhraseList = _NONE
    after_person: PhraseList = _NONE
    escalate: PhraseList = _NONE
    contact: PhraseList = _NONE
    staff: PhraseList = _NONE
    conditions: PhraseList = _NONE
    help: PhraseList = _NONE
    asking: PhraseList = _NONE
    correction: PhraseList = _NONE
    fillers: PhraseList = _NONE
    subjects: PhraseList = _NONE
    negations: PhraseList = _NONE
    denials: PhraseList = _NONE
    hedges: PhraseList = _NONE
    contrasts: PhraseList = _NONE
    complaints: PhraseList = _NONE
    pleas: PhraseList = _NONE
    announcements: PhraseList = _NONE
    thanks: PhraseList = _NONE
    greetings: PhraseList = _NONE
    openers: PhraseList = _NONE
    play: PhraseList = _NONE
    more: PhraseList = _NONE
    remarks: PhraseList = _NONE
    telling: PhraseList = _NONE
    lead_ins: PhraseList = _NONE
    alternatives: PhraseList = _NONE
    accepting: PhraseList = _NONE
    declining: PhraseList = _NONE
    me_too: PhraseList = _NONE
    venting: PhraseList = _NONE
    cause_lead_ins: PhraseList = _NONE

    @model_validator(mode="after")
    def _one_meaning_each(self) -> Self:
        for answer in Answer:
            for phrase in getattr(self, answer):
                if (other := self._meanings[plain(phrase)]) is not answer:
                    raise ValueError(f"{phrase!r} is listed under both {answer} and {other}")
        return self

    @property
    def has_models(self) -> bool:
        """Whether the embedded sentence models read this language."""
        return self.language == english.TAG

    @cached_property
    def _meanings(self) -> dict[str, Answer]:
        return {plain(each): answer for answer in Answer for each in getattr(self, answer)}

    @cached_property
    def _stretchable(self) -> dict[str, Answer]:
        return {unstretched(phrase): answer for phrase, answer in self._meanings.items()}

    @cached_property
    def answers(self) -> Phrases:
        return Phrases(self._meanings)

    def answer(self, text: str) -> Answer | None:
        """Return the answer that plain text is, give or take fillers and stretched letters."""
        if text in self._meanings:
            return self._meanings[text]
        bare = self.fillers.remove(text)
        return self._meanings.get(bare) or self._stretchable.get(unstretched(bare))

    def is_denied(self, found: re.Match[str], reach: int) -> bool:
        """Whether a negation is among the `reach` words before a phrase."""
        before = found.string[max(found.start() - NEARBY, 0) : found.start()]
        return bool(self.negations.find(" ".join(before.split()[-reach:])))

    def parse(self, text: str) -> "ParsedText":
        said = " ".join(parts := clauses(text))
        return ParsedText(text, parts, said, self.fillers.remove(said), self.answer(said))


class ParsedText(NamedTuple):
    """A text that is split once, for every rule that reads it."""

    written: str
    clauses: list[str]
    plain: str
    bare: str  # the same without fillers
    answer: Answer | None  # if it says nothing else
