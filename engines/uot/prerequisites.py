"""Finds the questions that must be asked before another question or a fix: its `needs`.

An ordinary need gives way when the belief doubts the answer that shut it, so one slip cannot
hide the truth. A safety need never does: it takes a plain answer from the user, the right one.
"""

from dataclasses import dataclass, field

from askwise.engines.packs.pack import Condition, Needs
from askwise.engines.uot.belief import Belief, Evidence
from askwise.engines.uot.calibration import says
from askwise.engines.uot.knowledge import Knowledge

# The share of the belief at which the answer that a need asks for is worth following up.
DOUBT = 0.1


@dataclass(frozen=True, slots=True)
class Route:
    """A way to meet a need: the columns still to ask, and how many answers it overrules."""

    columns: tuple[int, ...] = ()
    overruled: int = 0


@dataclass
class Prerequisites:
    """Finds routes for one turn. With `safety_only`, no ordinary need shuts anything."""

    knowledge: Knowledge
    evidence: Evidence
    belief: Belief
    safety_only: bool = False
    _to: dict[int, Route | None] = field(default_factory=dict)  # the best route to each column
    _possible: dict[Condition, bool] = field(default_factory=dict)

    def route(self, needs: Needs) -> Route | None:
        """The best way to meet `needs`, or None if every way is shut."""
        above = self._unexplored(needs)
        # Charts have loops and long chains, so routes spread until they settle, with no recursion.
        changed = bool(above)
        while changed:
            changed = False
            for column in reversed(above):
                route = self._best(self.knowledge.questions[column].needs)
                if self._rank(route) < self._rank(self._to[column]):
                    self._to[column], changed = route, True
        return self._best(needs)

    def cost(self, route: Route) -> float:
        return sum(self.knowledge.questions[column].cost for column in route.columns)

    def safety_steps(self, route: Route) -> Route:
        questions = self.knowledge.questions
        return Route(tuple(c for c in route.columns if questions[c].safety), route.overruled)

    def _unexplored(self, needs: Needs) -> list[int]:
        found: list[int] = []
        pending = [needs]
        while pending:
            for condition in (condition for way in pending.pop() for condition in way):
                column = self.knowledge.columns.by_id.get(condition.question)
                if column is not None and column not in self._to:
                    self._to[column] = None
                    found.append(column)
                    pending.append(self.knowledge.questions[column].needs)
        return found

    def _rank(self, route: Route | None) -> tuple[float, float]:
        return (float("inf"), 0) if route is None else (route.overruled, self.cost(route))

    def _best(self, needs: Needs) -> Route | None:
        return min(map(self._along, needs), key=self._rank, default=Route())

    def _along(self, way: tuple[Condition, ...]) -> Route | None:
        columns: dict[int, None] = {}
        overruled = 0
        for condition in way:
            route = self._through(condition)
            if route is None:
                return None
            columns |= dict.fromkeys(route.columns)
            overruled = max(overruled, route.overruled)
        return Route(tuple(columns), overruled)

    def _through(self, condition: Condition) -> Route | None:
        column = self.knowledge.columns.by_id.get(condition.question)
        if column is None:
            return Route()
        route = self._to[column]
        if route is None:
            return None
        safety = self.knowledge.questions[column].safety
        if column not in (self.evidence.asked if safety else self.evidence.leanings):
            return Route((*route.columns, column), route.overruled)
        # An answer this far down makes the ordinary questions above it pointless.
        route = self.safety_steps(route)
        leaning = self.evidence.leanings.get(column, 0.5)
        support = leaning if condition.answer else 1 - leaning
        if safety:
            return route if support == 1 else None
        if support > 0.5:
            return route
        if self.safety_only or self._is_possible(condition, column):
            return Route(route.columns, route.overruled + 1)
        return None

    def _is_possible(self, condition: Condition, column: int) -> bool:
        if condition not in self._possible:
            fitting = says(self.knowledge.column(column), condition.answer)
            share = self.belief.probabilities[fitting].sum()
            self._possible[condition] = bool(share >= DOUBT * (1 - self.belief.none_of_these))
        return self._possible[condition]
