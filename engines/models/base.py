"""Defines what the engines need of a language model. Callers never see a vendor's types."""

from dataclasses import dataclass, field
from typing import Any, Generic, Protocol, TypeVar

from pydantic import BaseModel, Field

from askwise.engines.errors import AskwiseError

Shape = TypeVar("Shape", bound=BaseModel)

CACHE_WRITE = 1.25  # times the price of reading a token, with both providers


def at_most(*, characters: int = 0, items: int = 0) -> Any:
    """Limit the length of a shape's field, on a server that enforces the schema.

    A small model may ramble until it is cut off. A reply that is longer anyway is still valid.
    """
    return Field(json_schema_extra={"maxItems": items} if items else {"maxLength": characters})


class ModelError(AskwiseError):
    """A call gave no usable reply: an outage, a deadline, a refusal, a cut-off, a spent budget.

    The message never quotes a prompt or a reply. `usage` is what the failed call may have cost.
    """

    def __init__(self, message: str, usage: "Usage | None" = None) -> None:
        super().__init__(message)
        self.usage = usage or Usage()


@dataclass(frozen=True)
class Prompt:
    """Fixed instructions, and the material that they apply to. Users' words go in `user` only."""

    system: str
    user: str
    max_tokens: int = 1000

    patience: float = field(default=1, repr=False)  # the repr is part of stored cache keys
    """How many times the usual deadline the call may take."""


@dataclass(frozen=True)
class Usage:
    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    dollars: float = 0.0

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(
            self.calls + other.calls,
            self.input_tokens + other.input_tokens,
            self.output_tokens + other.output_tokens,
            self.dollars + other.dollars,
        )


@dataclass(frozen=True)
class Price:
    """Dollars per million tokens."""

    read: float = 0.0
    written: float = 0.0

    def of_call(self, input_tokens: int, output_tokens: int, cache_writes: int = 0) -> Usage:
        """Price a call. `cache_writes` are among the input tokens; reads get no discount."""
        billed_input = input_tokens + (CACHE_WRITE - 1) * cache_writes
        dollars = (billed_input * self.read + output_tokens * self.written) / 1e6
        return Usage(1, input_tokens, output_tokens, dollars)


@dataclass(frozen=True)
class Completion(Generic[Shape]):
    value: Shape
    usage: Usage


class LanguageModel(Protocol):
    @property
    def name(self) -> str:
        """The name that a verdict shows, such as `openai:gpt-6-luna`."""

    @property
    def price(self) -> Price: ...

    @property
    def outage(self) -> str:
        """Why a call would fail at once, if that is known. It saves preparing one."""

    async def ask(self, prompt: Prompt, shape: type[Shape]) -> Completion[Shape]:
        """Return a reply of the given shape within the deadline, or raise `ModelError`."""


class Budget(Protocol):
    """A cap on spending. Calls run side by side, so the worst case is set aside before each."""

    async def reserve(self, dollars: float) -> bool:
        """Set the amount aside, or return False if that would pass a cap."""

    async def settle(self, reserved: float, spent: float) -> None:
        """Replace an amount that was set aside with what the call really cost."""
