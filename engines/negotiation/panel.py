"""Makes negotiators of the embedded classifiers."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from askwise.engines.embedded.chat_text import own_words
from askwise.engines.embedded.checkpoint import Floats
from askwise.engines.embedded.classifiers import (
    CLASSES,
    FIRST,
    NAMES,
    PHRASES,
    THIRD,
    WEIGHTS,
    Calibration,
    Classifiers,
    Doubt,
    RawScores,
    softmax,
)
from askwise.engines.embedded.encoder import SentenceEncoder
from askwise.engines.embedded.options import EmbeddedOptions, Shared
from askwise.engines.embedded.worker import in_worker
from askwise.engines.negotiation.protocol import ClassifierScores
from askwise.engines.negotiation.sentences import Sentence, in_english
from askwise.engines.negotiation.verdict import LABELS, Label, Speaker, Statement

SPEAKERS = {name: Speaker(name=f"embedded:{name}", kind="embedded classifier") for name in NAMES}
PAIR = (FIRST, PHRASES)

# On a message that cannot be read, this much of a reading is kept and the rest is even chance.
KEPT_WHEN_UNREADABLE = 0.15
SCORES_WITHOUT_WORDS = np.array([0, 3, 0], dtype=np.float32)

CLEAR = 0.75
LONGEST_CUE = 40

# How many times likelier the other side's label must be, on both sides' evidence, to be accepted.
# Closer calls stay open, and so go to the third negotiator and the vote.
CONVINCING = 1.5

# Nobody's word is taken as certain, or as impossible.
FLOOR = 0.01


@dataclass(frozen=True)
class ClassifierNegotiator:
    """A classifier that has read one message. It knows only its own reading and what it hears.

    `credit` is the weight of a speaker's word, by name. Anyone not in it has a weight of one.
    """

    speaker: Speaker
    chances: Mapping[Label, float]
    evidence: Sentence
    credit: Mapping[str, float] = field(default_factory=dict)

    @property
    def label(self) -> Label:
        return max(self.chances, key=self.chances.__getitem__)

    async def speak(self, heard: Sequence[Statement]) -> Statement:
        """State its label and evidence, then hold to them unless the other side's is stronger."""
        if not heard:
            return self._say(self.label, self.chances, self.evidence)
        other = heard[-1]
        if other.label == self.label:
            return self._say(self.label, self.chances, Sentence(key="agree"), self.evidence)
        together = self._weighed_with(other)
        yields = together[other.label] >= CONVINCING * together[self.label]
        reply = Sentence(key="yield" if yields else "hold", label=self.label, other=other.label)
        if yields:
            return self._say(other.label, together, reply)
        if len(heard) == 1:
            return self._say(self.label, self.chances, reply, self.evidence)
        return self._say(self.label, self.chances, reply)

    def _weighed_with(self, other: Statement) -> dict[Label, float]:
        """Multiply its own chances by the other side's, whose doubt is spread evenly."""
        doubt = (1 - other.confidence) / (len(self.chances) - 1)
        products = {
            label: self._credited(self.speaker.name, own)
            * self._credited(other.speaker, other.confidence if label == other.label else doubt)
            for label, own in self.chances.items()
        }
        return {label: product / sum(products.values()) for label, product in products.items()}

    def _credited(self, speaker: str, chance: float) -> float:
        return float(max(chance, FLOOR) ** self.credit.get(speaker, 1))

    def _say(self, label: Label, chances: Mapping[Label, float], *said: Sentence) -> Statement:
        return Statement(
            speaker=self.speaker.name,
            label=label,
            confidence=round(chances[label], 3),
            reasoning=in_english(said),
            sentences=said,
        )


class LateNegotiator:
    """Reads the message when it is first asked to speak. Most messages never need a third voice."""

    def __init__(self, speaker: Speaker, read: Callable[[], ClassifierNegotiator]) -> None:
        self.speaker = speaker
        self._read = read
        self._reading: asyncio.Future[ClassifierNegotiator] | None = None

    async def speak(self, heard: Sequence[Statement]) -> Statement:
        if self._reading is None:
            self._reading = asyncio.ensure_future(in_worker(self._read))
        return await (await self._reading).speak(heard)


class EmbeddedPanel:
    """Holds the embedded models. It blocks, and is safe between threads. Use `load_panel`."""

    def __init__(self, options: EmbeddedOptions) -> None:
        self._classifiers = Classifiers(WEIGHTS, options)
        self._encoder = SentenceEncoder(options)
        calibration = Calibration.load(WEIGHTS)
        self._alone = calibration.alone
        self._together = np.array([calibration.together[name] for name in PAIR], dtype=np.float32)
        self._credit = {SPEAKERS[name].name: calibration.credit(name) for name in PAIR}

    def read(
        self, texts: Sequence[str], labels: Sequence[Label] = LABELS
    ) -> list[ClassifierScores]:
        """Score a batch of raw messages. Only `labels` may be spoken for."""
        scored = self._classifiers.score([own_words(text) for text in texts])
        return [self._calibrated(each, labels) for each in scored]

    def encode(self, texts: Sequence[str]) -> Floats:
        return self._encoder.embed([own_words(text) or text for text in texts])

    def _calibrated(self, scored: RawScores, labels: Sequence[Label]) -> ClassifierScores:
        def negotiator(name: str, scores: Floats) -> ClassifierNegotiator:
            chances = _chances(self._alone[name] * scores, labels, scored.doubt)
            evidence = self._evidence(name, scored, chances)
            return ClassifierNegotiator(SPEAKERS[name], chances, evidence, self._credit)

        third = LateNegotiator(
            SPEAKERS[THIRD], lambda: negotiator(THIRD, self._classifiers.third_opinion(scored))
        )
        return ClassifierScores(
            [*map(negotiator, PAIR, scored.scores), third],
            _chances(self._together @ scored.scores, labels, scored.doubt),
            Sentence(key=scored.doubt) if scored.doubt else None,
        )

    def _evidence(self, name: str, scored: RawScores, chances: Mapping[Label, float]) -> Sentence:
        """Say how it leans. Cues are always the phrase classifier's, whose weights can be read."""
        label, runner_up, *_ = sorted(chances, key=chances.__getitem__, reverse=True)
        if scored.doubt:
            return Sentence(key="guess", label=label)
        manner = "words" if name == PHRASES else "whole"
        key = f"{manner}_{'clear' if chances[label] >= CLEAR else 'leaning'}"
        if label == "neutral":
            return Sentence(key=f"{key}_neutral", label=label, other=runner_up)
        found = self._classifiers.phrases.cues(" ".join(scored.passages), CLASSES.index(label))
        cues = ", ".join(f"“{cue[:LONGEST_CUE]}”" for cue in found)
        return Sentence(key=f"{key}_cues" if cues else key, label=label, other=runner_up, cues=cues)


def _chances(scores: Floats, labels: Sequence[Label], doubt: Doubt) -> dict[Label, float]:
    if doubt == "no_words":
        scores = SCORES_WITHOUT_WORDS
    chances = softmax(scores[[CLASSES.index(label) for label in labels]])
    if doubt:
        chances = KEPT_WHEN_UNREADABLE * chances + (1 - KEPT_WHEN_UNREADABLE) / len(labels)
    return dict(zip(labels, chances.tolist(), strict=True))


load_panel = Shared(EmbeddedPanel)
