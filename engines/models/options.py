"""Which language models to use, and how much they may cost."""

from typing import Annotated, Self

from pydantic import BaseModel, Field, HttpUrl, SecretStr, field_validator, model_validator

Dollars = Annotated[float, Field(ge=0, allow_inf_nan=False)]

SEATS = 3
EMBEDDED = "embedded"

# Each provider's cheap model, then its middle one.
DEFAULT_MODELS = {
    "openai": ("openai:gpt-6-luna", "openai:gpt-6.1-terra"),
    "anthropic": ("anthropic:claude-haiku-5-5", "anthropic:claude-sonnet-5-6"),
}


class ModelOptions(BaseModel, hide_input_in_errors=True):
    """Only these turn a provider on. The providers' own environment variables are never read."""

    openai_api_key: SecretStr | None = Field(default=None, description="Turns OpenAI's models on.")
    openai_base_url: HttpUrl | None = Field(
        default=None, description="An OpenAI-compatible server, such as http://localhost:11434/v1."
    )
    anthropic_api_key: SecretStr | None = Field(
        default=None, description="Turns Anthropic's models on."
    )
    anthropic_base_url: HttpUrl | None = Field(
        default=None, description="A proxy for Anthropic's API, without /v1."
    )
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
        description="Seconds that one model call may take, retries included.",
    )
    daily_budget: Dollars = Field(
        default=2.0, description="Dollars that models may cost per UTC day."
    )
    user_daily_budget: Dollars = Field(
        default=0.25, description="Dollars that one chat user's requests may cost per UTC day."
    )

    @field_validator(
        "openai_api_key",
        "openai_base_url",
        "anthropic_api_key",
        "anthropic_base_url",
        mode="before",
    )
    @classmethod
    def _blank_is_unset(cls, value: object) -> object:
        return (value.strip() or None) if isinstance(value, str) else value

    @field_validator("openai_api_key", "anthropic_api_key")
    @classmethod
    def _fits_a_header(cls, key: SecretStr | None) -> SecretStr | None:
        if key and not all("!" <= character <= "~" for character in key.get_secret_value()):
            raise ValueError("the key holds a space or an unusual character; paste it again")
        return key

    @model_validator(mode="after")
    def _check_line_up(self) -> Self:
        if self.openai_base_url and not self.openai_api_key and not self.line_up.strip():
            raise ValueError(
                "name the models that ASKWISE_OPENAI_BASE_URL serves, "
                "as in ASKWISE_LINE_UP=openai:MODEL,openai:OTHER_MODEL"
            )
        names = self.language_models
        if len(names) > SEATS or len(set(names)) < len(names):
            raise ValueError(f"ASKWISE_LINE_UP takes up to {SEATS} models, each once")
        for name in names:
            provider, _, model = name.partition(":")
            if provider not in DEFAULT_MODELS or not model:
                raise ValueError(
                    f"ASKWISE_LINE_UP has {name!r}; write openai:MODEL, anthropic:MODEL or embedded"
                )
            if provider not in self._providers:
                raise ValueError(
                    f"ASKWISE_LINE_UP names {name}, so set ASKWISE_{provider.upper()}_API_KEY"
                )
        return self

    @property
    def _providers(self) -> list[str]:
        ready = {
            "openai": self.openai_api_key or self.openai_base_url,
            "anthropic": self.anthropic_api_key,
        }
        return [provider for provider, setting in ready.items() if setting]

    @property
    def language_models(self) -> list[str]:
        """The line-up as PROVIDER:MODEL. By default each provider's cheap model comes first."""
        if named := [name.strip() for name in self.line_up.split(",") if name.strip()]:
            return [name for name in named if name != EMBEDDED]
        tiers = zip(*(DEFAULT_MODELS[provider] for provider in self._providers), strict=True)
        return [name for tier in tiers for name in tier][:SEATS]
