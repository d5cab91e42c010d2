"""Spending caps, checked before each call."""

from askwise.engines.models.base import Budget, Completion, LanguageModel, ModelError, Prompt, Shape
from askwise.engines.models.hosted import worst_case

BUDGET_SPENT = "today's budget for language models is spent"


class BudgetSpentError(ModelError):
    """The call was not made, because it could have passed a cap."""


class Budgeted:
    """A model that sets aside the most a call can cost before making it."""

    def __init__(self, model: LanguageModel, budget: Budget) -> None:
        self.name = model.name
        self.price = model.price
        self._model = model
        self._budget = budget

    async def ask(self, prompt: Prompt, shape: type[Shape]) -> Completion[Shape]:
        reserved = worst_case(prompt, shape, self.price).dollars
        if not await self._budget.reserve(reserved):
            raise BudgetSpentError(BUDGET_SPENT)
        # A cancelled call may still be billed, so its reservation stands.
        try:
            completion = await self._model.ask(prompt, shape)
        except ModelError as error:
            await self._budget.settle(reserved, error.usage.dollars)
            raise
        await self._budget.settle(reserved, completion.usage.dollars)
        return completion
