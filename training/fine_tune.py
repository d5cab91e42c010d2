"""Trains a transformer's low-rank factors and head."""

import random
from collections.abc import Sequence

import numpy as np
import torch
from torch.nn import functional

from askwise.engines.embedded.checkpoint import Checkpoint, Floats, Tokens
from askwise.engines.embedded.classifiers import CLASSES
from askwise.engines.embedded.hub import HubModel, fetch
from training.data import SOURCES, Sample
from training.lora import Classifier

BATCH = 32
WARM_UP = 0.06

# How much of a student's loss is the teacher's reading, the rest being the label.
TEACHER_SHARE = {"chat": 0.3, "dynasent": 0.3, "goemotions": 0.25, "tweet_extraction": 0.4}


class Learner:
    def __init__(self, base: HubModel) -> None:
        folder = fetch(base)
        self.model = Classifier(Checkpoint(folder), len(CLASSES))
        self._tokens = Tokens(folder)
        # Each source has its own share of each label. That goes here, and is not shipped.
        self._leanings = torch.zeros(len(SOURCES), len(CLASSES), requires_grad=True)

    def fit(self, samples: Sequence[Sample], rate: float, teacher: Floats | None = None) -> None:
        """Train for one pass. `teacher` holds a larger model's scores for each."""
        ids = [self._tokens.ids(sample.text) for sample in samples]
        batches = _batches(ids, window=BATCH * 50)
        random.Random(0).shuffle(batches)
        optimiser = torch.optim.AdamW([*self.model.parameters(), self._leanings], rate, fused=True)
        for step, batch in enumerate(batches):
            done = (step + 0.5) / len(batches)
            optimiser.param_groups[0]["lr"] = rate * min(done / WARM_UP, (1 - done) / (1 - WARM_UP))
            loss = self._loss(
                self.model([ids[index] for index in batch]),
                [samples[index] for index in batch],
                None if teacher is None else teacher[batch],
            )
            loss.backward()
            torch.nn.utils.clip_grad_norm_(self.model.parameters(), 1.0)
            optimiser.step()
            optimiser.zero_grad()
            if step % 200 == 0:
                print(f"step {step} of {len(batches)}: loss {loss.item():.3f}")

    def forget_sources(self) -> None:
        """From here on, learn without knowing a sample's source, as when serving."""
        self._leanings = torch.zeros_like(self._leanings)

    @torch.no_grad()
    def scores(self, texts: Sequence[str]) -> Floats:
        rows = {text: row for row, text in enumerate(dict.fromkeys(texts))}
        ids = [self._tokens.ids(text) for text in rows]
        scores = np.empty((len(ids), len(CLASSES)), dtype=np.float32)
        for batch in _batches(ids, window=len(ids)):
            scores[batch] = self.model([ids[index] for index in batch]).numpy()
        return scores[[rows[text] for text in texts]]

    def _loss(
        self, scores: torch.Tensor, samples: list[Sample], teacher: Floats | None
    ) -> torch.Tensor:
        leanings = self._leanings - self._leanings.mean(dim=0)
        losses = functional.cross_entropy(
            scores + leanings[[SOURCES.index(sample.source) for sample in samples]],
            torch.tensor([sample.label or 0 for sample in samples]),
            reduction="none",
            label_smoothing=0.02,
        )
        if teacher is not None:
            share = torch.tensor([_teacher_share(sample) for sample in samples])
            taught = torch.from_numpy(teacher).softmax(dim=1)
            losses = losses.lerp(functional.cross_entropy(scores, taught, reduction="none"), share)
        return losses.mean()


def _teacher_share(sample: Sample) -> float:
    return 1.0 if sample.label is None else TEACHER_SHARE[sample.source]


def _batches(ids: list[list[int]], window: int) -> list[list[int]]:
    """Batch the indices. Within each window, texts of like length go together, to save padding."""
    order = sorted(range(len(ids)), key=lambda index: (index // window, len(ids[index])))
    return [order[start : start + BATCH] for start in range(0, len(order), BATCH)]
