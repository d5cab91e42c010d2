"""From a conversation so far to a belief and the next move."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from askwise.engines.packs.pack import Pack
from askwise.engines.uot.belief import Belief, believe, gather
from askwise.engines.uot.knowledge import Overlay, prepare
from askwise.engines.uot.moves import Move, Step
from askwise.engines.uot.options import QuestionOptions
from askwise.engines.uot.tree import shares
from askwise.engines.uot.turn import Turn

Weights = Mapping[str, float] | ArrayLike


@dataclass(frozen=True, slots=True)
class Plan:
    belief: Belief
    move: Move | None


class Planner:
    def __init__(
        self,
        pack: Pack,
        options: QuestionOptions | None = None,
        *,
        overlay: Overlay | None = None,
        weights: Weights | None = None,
        settled: Mapping[str, float] | None = None,
    ) -> None:
        self._options = options or QuestionOptions()
        self.knowledge = prepare(pack).with_overlay(overlay) if overlay else prepare(pack)
        self._priors = self._weigh({} if weights is None else weights)
        self._settled = dict(settled or {})

    def _weigh(self, weights: Weights) -> NDArray[np.float64]:
        priors = self.knowledge.priors.copy()
        if isinstance(weights, Mapping):
            for id_, weight in weights.items():
                if id_ in self.knowledge.rows.by_id:
                    priors[self.knowledge.rows.by_id[id_]] *= weight
        else:
            factors = np.asarray(weights, dtype=np.float64)
            priors[: len(factors)] *= factors
        return priors / (priors.sum() or 1)

    def belief(self, steps: Sequence[Step]) -> Belief:
        return believe(self.knowledge, self._priors, gather(self.knowledge, steps, self._settled))

    def plan(self, steps: Sequence[Step], turns_left: int) -> Plan:
        known = self.knowledge
        evidence = gather(known, steps, self._settled)
        belief = believe(known, self._priors, evidence)
        weights = belief.probabilities.copy()
        weights[list(evidence.guessed)] = 0
        if turns_left < 1 or not weights.any() or 1.0 in evidence.guessed.values():
            return Plan(belief, None)
        turn = Turn(known, evidence, belief, shares(weights), self._options, turns_left)
        return Plan(belief, turn.move())
