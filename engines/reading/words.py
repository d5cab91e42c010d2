"""The words that a reply is read by. They come from the product's one file of texts."""

from functools import cached_property
from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, GetPydanticSchema, model_validator
from pydantic_core.core_schema import no_info_after_validator_function

from askwise.engines.phrases import Phrases, plain, unstretched
from askwise.engines.uot.moves import Answer

# Given as a list of strings, and kept ready for searching.
PhraseList = Annotated[
    Phrases,
    GetPydanticSchema(lambda _, of: no_info_after_validator_function(Phrases, of(list[str]))),
]
_NONE = Phrases(())


class Words(BaseModel):
    """The `[words]` table. The English file says what each list is for."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    language: str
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
        """The answer that this plain text is, give or take fillers and stretched letters."""
        if text in self._meanings:
            return self._meanings[text]
        bare = self.fillers.remove(text)
        return self._meanings.get(bare) or self._stretchable.get(unstretched(bare))
