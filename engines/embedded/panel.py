"""The embedded classifiers as the negotiation engine sees them."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from askwise.engines.embedded import calibration
from askwise.engines.embedded.chat_text import own_words
from askwise.engines.embedded.checkpoint import Floats
from askwise.engines.embedded.classes import NEUTRAL, WEIGHTS
from askwise.engines.embedded.classifiers import NAMES, PHRASES, Classifiers, Scored
from askwise.engines.embedded.encoder import SentenceEncoder
from askwise.engines.embedded.legibility import NO_WORDS
from askwise.engines.embedded.negotiator import ClassifierNegotiator
from askwise.engines.embedded.options import EmbeddedOptions
from askwise.engines.embedded.shared import Shared
from askwise.engines.negotiation.negotiator import Reading
from askwise.engines.negotiation.verdict import LABELS, Label, Speaker

SPEAKERS = [Speaker(name=f"embedded:{name}", kind="embedded classifier") for name in NAMES]

# On a message that cannot be read, this much of a reading is kept and the rest is even chance.
KEPT_WHEN_UNREADABLE = 0.15
CLEAR = 0.75
LONGEST_CUE = 40


class EmbeddedPanel:
    """Safe to share between threads. Making one loads the models, so use `load_panel`."""

    def __init__(self, options: EmbeddedOptions, weights: Path = WEIGHTS) -> None:
        self._classifiers = Classifiers(weights, options)
        self._calibration = calibration.Calibration.model_validate_json(
            (weights / calibration.FILE).read_bytes()
        )
        self._encoder = SentenceEncoder(options)

    def read(self, texts: Sequence[str], labels: Sequence[Label] = LABELS) -> list[Reading]:
        scored = self._classifiers.score([own_words(text) for text in texts])
        return [self._reading(each, labels) for each in scored]

    def encode(self, texts: Sequence[str]) -> Floats:
        return self._encoder.embed([own_words(text) or text for text in texts])

    def _reading(self, scored: Scored, labels: Sequence[Label]) -> Reading:
        scores = scored.scores
        if scored.doubt == NO_WORDS:
            scores = np.zeros_like(scores)
            scores[:, NEUTRAL] = 3
        scores = scores[:, [LABELS.index(label) for label in labels]]
        rows = np.vstack([self._calibration.each(scores), self._calibration.pooled(scores)])
        if scored.doubt:
            rows = KEPT_WHEN_UNREADABLE * rows + (1 - KEPT_WHEN_UNREADABLE) / len(labels)
        *each, pooled = (dict(zip(labels, row, strict=True)) for row in rows.tolist())
        negotiators = [
            ClassifierNegotiator(speaker, chances, self._evidence(name, scored, chances))
            for name, speaker, chances in zip(NAMES, SPEAKERS, each, strict=True)
        ]
        return Reading(negotiators, pooled, scored.doubt)

    def _evidence(self, name: str, scored: Scored, chances: Mapping[Label, float]) -> str:
        """How it leans. Cues always come from the phrase classifier, whose weights can be read."""
        label, runner_up, *_ = sorted(chances, key=chances.__getitem__, reverse=True)
        if scored.doubt:
            return f"I cannot read this message, so {label} is only a guess."
        manner = "Word by word" if name == PHRASES else "As a whole"
        leaning = label if chances[label] >= CLEAR else f"more {label} than {runner_up}"
        if label == "neutral":
            return f"{manner} it reads as {leaning}, without clear praise or complaint."
        found = self._classifiers.phrases.cues(scored.text, LABELS.index(label))
        cues = ", ".join(f"“{cue[:LONGEST_CUE]}”" for cue in found)
        return f"{manner} it reads as {leaning}" + (f", with cues such as {cues}." if cues else ".")


load_panel = Shared(EmbeddedPanel)
