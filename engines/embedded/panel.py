"""The embedded classifiers as the negotiation engine sees them."""

from collections.abc import Mapping, Sequence

import numpy as np

from askwise.engines.embedded.calibration import Calibration
from askwise.engines.embedded.chat_text import own_words
from askwise.engines.embedded.checkpoint import Floats
from askwise.engines.embedded.classes import WEIGHTS, softmax
from askwise.engines.embedded.classifiers import FIRST, NAMES, PHRASES, THIRD, Classifiers, Scored
from askwise.engines.embedded.encoder import SentenceEncoder
from askwise.engines.embedded.legibility import NO_WORDS
from askwise.engines.embedded.negotiator import ClassifierNegotiator, LateNegotiator
from askwise.engines.embedded.options import EmbeddedOptions
from askwise.engines.embedded.shared import Shared
from askwise.engines.negotiation.negotiator import Reading
from askwise.engines.negotiation.verdict import LABELS, Label, Speaker

SPEAKERS = {name: Speaker(name=f"embedded:{name}", kind="embedded classifier") for name in NAMES}
PAIR = (FIRST, PHRASES)

# On a message that cannot be read, this much of a reading is kept and the rest is even chance.
KEPT_WHEN_UNREADABLE = 0.15
SCORES_WITHOUT_WORDS = np.array([0, 3, 0], dtype=np.float32)

CLEAR = 0.75
LONGEST_CUE = 40


class EmbeddedPanel:
    """Safe to share between threads. Making one loads the models, so use `load_panel`."""

    def __init__(self, options: EmbeddedOptions) -> None:
        self._classifiers = Classifiers(WEIGHTS, options)
        self._encoder = SentenceEncoder(options)
        calibration = Calibration.load(WEIGHTS)
        self._alone = calibration.alone
        self._together = np.array([calibration.together[name] for name in PAIR], dtype=np.float32)
        self._credit = {SPEAKERS[name].name: calibration.credit(name) for name in PAIR}

    def read(self, texts: Sequence[str], labels: Sequence[Label] = LABELS) -> list[Reading]:
        scored = self._classifiers.score([own_words(text) for text in texts])
        return [self._reading(each, labels) for each in scored]

    def encode(self, texts: Sequence[str]) -> Floats:
        return self._encoder.embed([own_words(text) or text for text in texts])

    def _reading(self, scored: Scored, labels: Sequence[Label]) -> Reading:
        def negotiator(name: str, scores: Floats) -> ClassifierNegotiator:
            chances = _chances(self._alone[name] * scores, labels, scored.doubt)
            evidence = self._evidence(name, scored, chances)
            return ClassifierNegotiator(SPEAKERS[name], chances, evidence, self._credit)

        third = LateNegotiator(
            SPEAKERS[THIRD], lambda: negotiator(THIRD, self._classifiers.third_opinion(scored))
        )
        return Reading(
            [*map(negotiator, PAIR, scored.scores), third],
            _chances(self._together @ scored.scores, labels, scored.doubt),
            scored.doubt,
        )

    def _evidence(self, name: str, scored: Scored, chances: Mapping[Label, float]) -> str:
        """How it leans. Cues always come from the phrase classifier, whose weights can be read."""
        label, runner_up, *_ = sorted(chances, key=chances.__getitem__, reverse=True)
        if scored.doubt:
            return f"I cannot read this message, so {label} is only a guess."
        manner = "Word by word" if name == PHRASES else "As a whole"
        leaning = label if chances[label] >= CLEAR else f"more {label} than {runner_up}"
        if label == "neutral":
            return f"{manner} it reads as {leaning}, without clear praise or complaint."
        found = self._classifiers.phrases.cues(" ".join(scored.passages), LABELS.index(label))
        cues = ", ".join(f"“{cue[:LONGEST_CUE]}”" for cue in found)
        return f"{manner} it reads as {leaning}" + (f", with cues such as {cues}." if cues else ".")


def _chances(scores: Floats, labels: Sequence[Label], doubt: str) -> dict[Label, float]:
    if doubt == NO_WORDS:
        scores = SCORES_WITHOUT_WORDS
    chances = softmax(scores[[LABELS.index(label) for label in labels]])
    if doubt:
        chances = KEPT_WHEN_UNREADABLE * chances + (1 - KEPT_WHEN_UNREADABLE) / len(labels)
    return dict(zip(labels, chances.tolist(), strict=True))


load_panel = Shared(EmbeddedPanel)
