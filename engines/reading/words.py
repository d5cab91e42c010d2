"""The words that a reply is read by. They come from the product's one file of texts."""

from functools import cached_property

from pydantic import BaseModel, ConfigDict, model_validator

from askwise.engines.reading.phrases import Phrases, plain, unstretched
from askwise.engines.uot.moves import Answer


class Words(BaseModel):
    """The `[words]` table. The English file says what each list is for."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    language: str
    yes: tuple[str, ...]
    probably: tuple[str, ...]
    dont_know: tuple[str, ...]
    probably_not: tuple[str, ...]
    no: tuple[str, ...]
    worked: tuple[str, ...] = ()
    working: tuple[str, ...] = ()
    now: tuple[str, ...] = ()
    failed: tuple[str, ...] = ()
    pending: tuple[str, ...] = ()
    noted: tuple[str, ...] = ()
    undo: tuple[str, ...] = ()
    stop: tuple[str, ...] = ()
    person: tuple[str, ...] = ()
    fetch: tuple[str, ...] = ()
    after_person: tuple[str, ...] = ()
    help: tuple[str, ...] = ()
    asking: tuple[str, ...] = ()
    correction: tuple[str, ...] = ()
    fillers: tuple[str, ...] = ()
    subjects: tuple[str, ...] = ()
    negations: tuple[str, ...] = ()
    denials: tuple[str, ...] = ()
    hedges: tuple[str, ...] = ()
    contrasts: tuple[str, ...] = ()
    complaints: tuple[str, ...] = ()
    pleas: tuple[str, ...] = ()
    announcements: tuple[str, ...] = ()
    thanks: tuple[str, ...] = ()
    greetings: tuple[str, ...] = ()

    @model_validator(mode="after")
    def _one_meaning_each(self) -> "Words":
        seen: dict[str, Answer] = {}
        for answer in Answer:
            for phrase in getattr(self, answer.value):
                if seen.setdefault(plain(phrase), answer) is not answer:
                    raise ValueError(
                        f"{phrase!r} is listed under both {seen[plain(phrase)]} and {answer}"
                    )
        return self

    @cached_property
    def lexicon(self) -> "Lexicon":
        return Lexicon(self)


class Lexicon:
    """`Words`, made ready for searching."""

    def __init__(self, words: Words) -> None:
        self._meanings = {
            plain(phrase): answer for answer in Answer for phrase in getattr(words, answer.value)
        }
        self._stretchable = {unstretched(key): answer for key, answer in self._meanings.items()}
        self.answers = Phrases(self._meanings)
        self.worked = Phrases(words.worked)
        self.working = Phrases(words.working)
        self.now = Phrases(words.now)
        self.failed = Phrases(words.failed)
        self.pending = Phrases(words.pending)
        self.noted = Phrases(words.noted)
        self.undo = Phrases(words.undo)
        self.stop = Phrases(words.stop)
        self.person = Phrases(words.person)
        self.fetch = Phrases(words.fetch)
        self.after_person = Phrases(words.after_person)
        self.help = Phrases(words.help)
        self.asking = Phrases(words.asking)
        self.correction = Phrases(words.correction)
        self.fillers = Phrases(words.fillers)
        self.subjects = Phrases(words.subjects)
        self.negations = Phrases(words.negations)
        self.denials = Phrases(words.denials)
        self.hedges = Phrases(words.hedges)
        self.contrasts = Phrases(words.contrasts)
        self.complaints = Phrases(words.complaints)
        self.pleas = Phrases(words.pleas)
        self.announcements = Phrases(words.announcements)
        self.thanks = Phrases(words.thanks)
        self.greetings = Phrases(words.greetings)

    def answer(self, text: str) -> Answer | None:
        """The answer that this plain text is, give or take fillers and stretched letters."""
        if text in self._meanings:
            return self._meanings[text]
        bare = self.fillers.remove(text)
        return self._meanings.get(bare) or self._stretchable.get(unstretched(bare))
