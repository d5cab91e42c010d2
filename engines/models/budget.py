"""Counts what models cost, and caps it."""

from datetime import UTC, datetime

from askwise.engines.models.base import (
    Budget,
    Completion,
    LanguageModel,
    ModelError,
    Prompt,
    Shape,
    Usage,
)
from askwise.engines.models.hosted import worst_case

BUDGET_SPENT = "today's budget for language models is spent"


class BudgetSpentError(ModelError):
    """The call was not made, because it could have passed a cap."""


class _Wrapper:
    """The base of a model that wraps another, and takes its name, price and state."""

    def __init__(self, model: LanguageModel) -> None:
        self.name = model.name
        self.price = model.price
        self._model = model

    @property
    def outage(self) -> str:
        return self._model.outage


class Budgeted(_Wrapper):
    """A model that sets aside the most a call can cost before making it."""

    def __init__(self, model: LanguageModel, budget: Budget) -> None:
        super().__init__(model)
        self._budget = budget

    async def ask(self, prompt: Prompt, shape: type[Shape]) -> Completion[Shape]:
        if outage := self.outage:  # Reserving is a write to a bot's database.
            raise ModelError(outage)
        reserved = worst_case(prompt, shape, self.price).dollars
        if not await self._budget.reserve(reserved):
            raise BudgetSpentError(BUDGET_SPENT)
        # A cancelled call may still be billed, so its reservation stands.
        try:
            completion = await self._model.ask(prompt, shape)
        except ModelError as error:
            if error.usage.dollars != reserved:  # A missed deadline costs what was set aside.
                await self._budget.settle(reserved, error.usage.dollars)
            raise
        await self._budget.settle(reserved, completion.usage.dollars)
        return completion


class Metered(_Wrapper):
    """A model that adds up what its calls cost, failed ones included."""

    def __init__(self, model: LanguageModel) -> None:
        super().__init__(model)
        self.usage = Usage()

    async def ask(self, prompt: Prompt, shape: type[Shape]) -> Completion[Shape]:
        try:
            completion = await self._model.ask(prompt, shape)
        except ModelError as error:
            self.usage += error.usage
            raise
        self.usage += completion.usage
        return completion


class MemoryBudget:
    """A cap per UTC day for a program that has no database. A restart forgets what was spent."""

    def __init__(self, dollars: float) -> None:
        self._cap = dollars
        self._day = datetime.now(UTC).date()
        self._spent = 0.0

    async def reserve(self, dollars: float) -> bool:
        if (today := datetime.now(UTC).date()) != self._day:
            self._day, self._spent = today, 0.0
        if self._spent + dollars > self._cap:
            return False
        self._spent += dollars
        return True

    async def settle(self, reserved: float, spent: float) -> None:
        self._spent = max(0.0, self._spent + spent - reserved)
