"""Defines which language models to use, and how much they may cost."""

from functools import cache
from itertools import zip_longest
from typing import TYPE_CHECKING, Annotated, Self

from pydantic import Field, create_model, model_validator

from askwise.engines.errors import AskwiseError
from askwise.engines.extensions import extensions
from askwise.engines.models.providers import Provider, anthropic, openai

Dollars = Annotated[float, Field(ge=0, allow_inf_nan=False)]

SEATS = 3
EMBEDDED = "embedded"


@cache
def providers() -> dict[str, Provider]:
    """Return the providers by name, in the order in which they take seats: the cheapest first."""
    found = [anthropic.PROVIDER, openai.PROVIDER, *extensions("providers", Provider)]
    names = [provider.name for provider in found]
    if twice := [name for name in names if names.count(name) > 1]:
        raise AskwiseError(f"Two providers of language models are called {twice[0]}. Remove one.")
    found.sort(key=lambda provider: [price.written for price in provider.models.values()])
    return {provider.name: provider for provider in found}


if TYPE_CHECKING:  # A type checker cannot load extensions, so it knows the built-in settings only.

    class ProviderOptions(openai.OpenAIOptions, anthropic.AnthropicOptions): ...

else:
    ProviderOptions = create_model(
        "ProviderOptions", __base__=tuple(provider.options for provider in providers().values())
    )


class ModelOptions(ProviderOptions, hide_input_in_errors=True):
    """The settings of language models. The providers' own environment variables are never read."""

    line_up: str = Field(
        default="",
        description="Up to three models as PROVIDER:MODEL, with commas between, or `embedded` for "
        "none. Embedded classifiers take the seats left over. By default it follows the keys.",
    )
    model_prices: dict[str, tuple[Dollars, Dollars]] = Field(
        default={},
        description="Dollars per million tokens read and written, as JSON: "
        '{"openai:NAME": [0.1, 0.5]}. Adds to the built-in prices.',
    )
    model_deadline: float = Field(
        default=30,
        gt=0,
        le=600,
        description="Seconds that one model call may take, retries included. `pack build` "
        "allows ten times as long.",
    )
    daily_budget: Dollars = Field(
        default=2.0, description="Dollars that models may cost per UTC day."
    )
    user_daily_budget: Dollars = Field(
        default=0.25, description="Dollars that one chat user's requests may cost per UTC day."
    )

    @model_validator(mode="after")
    def _check_line_up(self) -> Self:
        for provider in providers().values():
            if provider.is_keyless(self) and not self.line_up.strip():
                raise ValueError(
                    f"name the models that ASKWISE_{provider.name.upper()}_BASE_URL serves, "
                    f"as in ASKWISE_LINE_UP={provider.name}:MODEL,{provider.name}:OTHER_MODEL"
                )
        names = self.language_models
        if len(names) > SEATS or len(set(names)) < len(names):
            raise ValueError(f"ASKWISE_LINE_UP takes up to {SEATS} models, each once")
        for name in names:
            self._check_model(name)
        return self

    def _check_model(self, name: str) -> None:
        provider, _, model = name.partition(":")
        if provider not in providers() or not model:
            forms = ", ".join(f"{known}:MODEL" for known in providers())
            raise ValueError(f"ASKWISE_LINE_UP has {name!r}; write {forms} or {EMBEDDED}")
        if providers()[provider] not in self._turned_on:
            raise ValueError(
                f"ASKWISE_LINE_UP names {name}, so set ASKWISE_{provider.upper()}_API_KEY"
            )

    @property
    def _turned_on(self) -> list[Provider]:
        return [
            provider
            for provider in providers().values()
            if provider.has_key(self) or provider.is_keyless(self)
        ]

    @property
    def language_models(self) -> list[str]:
        """The line-up as PROVIDER:MODEL. By default each provider's cheap model comes first."""
        if named := [name.strip() for name in self.line_up.split(",") if name.strip()]:
            return [name for name in named if name != EMBEDDED]
        offers = [[f"{each.name}:{model}" for model in each.models] for each in self._turned_on]
        return [name for tier in zip_longest(*offers) for name in tier if name][:SEATS]
