"""The planner: it turns a conversation so far into a belief and the next move."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from askwise.engines.packs.pack import Pack
from askwise.engines.uot.belief import Belief, believe, gather
from askwise.engines.uot.knowledge import Overlay, prepare
from askwise.engines.uot.moves import Move, Step, is_won
from askwise.engines.uot.options import QuestionOptions
from askwise.engines.uot.selection import MoveSelector

Weights = Mapping[str, float] | ArrayLike


@dataclass(frozen=True, slots=True)
class Plan:
    """A belief and the next move: None after a right guess, or with no turn or move left."""

    belief: Belief
    move: Move | None


class Planner:
    """Plans over one pack. It holds no conversation, so threads can share it.

    `weights` multiply the priors, by possibility id or in row order. A missing one is 1, and 0
    rules a possibility out. `settled` gives, by question id, the chance that an opening message
    already said yes. Ids that the pack and the overlay lack are ignored, here and in the steps.
    """

    def __init__(
        self,
        pack: Pack,
        options: QuestionOptions | None = None,
        *,
        overlay: Overlay | None = None,
        weights: Weights | None = None,
        settled: Mapping[str, float] | None = None,
    ) -> None:
        self.knowledge = prepare(pack).with_overlay(overlay) if overlay else prepare(pack)
        self._options = options or QuestionOptions()
        self._priors = self._weigh({} if weights is None else weights)
        self._weighting = b"" if weights is None else self._priors.tobytes()
        self._settled = dict(settled or {})
        if not all(0 <= chance <= 1 for chance in self._settled.values()):
            raise ValueError("A settled question's chance of yes must be from 0 to 1.")

    def belief(self, steps: Sequence[Step]) -> Belief:
        return believe(self.knowledge, self._priors, gather(self.knowledge, steps, self._settled))

    def plan(self, steps: Sequence[Step], turns_left: int) -> Plan:
        """The belief after `steps`, and the next move. `turns_left` counts that move."""
        evidence = gather(self.knowledge, steps, self._settled)
        belief = believe(self.knowledge, self._priors, evidence)
        if is_won(steps) or turns_left < 1:
            return Plan(belief, None)

        def choose() -> Move | None:
            return MoveSelector(self.knowledge, evidence, belief, self._options, turns_left).move()

        options = [getattr(self._options, name) for name in QuestionOptions.model_fields]
        position = repr((evidence, options, turns_left)).encode() + self._weighting
        return Plan(belief, self.knowledge.move_cache(position, choose))

    def _weigh(self, weights: Weights) -> NDArray[np.float64]:
        priors = self.knowledge.priors.copy()
        if isinstance(weights, Mapping):
            for id_, weight in weights.items():
                if (row := self.knowledge.rows.by_id.get(id_)) is not None:
                    priors[row] *= weight
        else:
            factors = np.asarray(weights, dtype=np.float64)
            priors[: len(factors)] *= factors
        if not np.isfinite(priors).all() or (priors < 0).any():
            raise ValueError("Weights must be finite and not negative.")
        return priors / (priors.sum() or 1)
