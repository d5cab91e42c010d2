"""Defines a provider of language models. Another package adds one under `askwise.providers`.

Every start imports each provider for its settings, so each imports its SDK inside its functions.
`anthropic` is the shorter one to copy.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, HttpUrl, SecretStr

from askwise.engines.models.base import Price
from askwise.engines.models.hosted import HostedModel, Seat


@dataclass(frozen=True)
class Provider:
    """An API for language models, with its settings and its prices."""

    name: str  # as in ASKWISE_LINE_UP=NAME:MODEL
    options: type[BaseModel]  # its settings, which join askwise's own; NAME_api_key turns it on
    models: Mapping[str, Price]  # the default models, the cheapest first
    client: Callable[[Seat, Any], HostedModel]  # it is given the settings, as an `options`
    needs_key: bool = True  # if not, NAME_base_url turns it on as well, for one's own server

    def has_key(self, options: BaseModel) -> bool:
        return bool(getattr(options, f"{self.name}_api_key"))

    def is_keyless(self, options: BaseModel) -> bool:
        """Whether the settings name a server of one's own, and no key."""
        if self.needs_key or self.has_key(options):
            return False
        return bool(getattr(options, f"{self.name}_base_url"))


def _blank_is_unset(value: object) -> object:
    return (value.strip() or None) if isinstance(value, str) else value


def _fits_a_header(value: SecretStr | str | None) -> SecretStr | str | None:
    text = value.get_secret_value() if isinstance(value, SecretStr) else value
    if not all("!" <= character <= "~" for character in text or ""):
        raise ValueError("it holds a space or an unusual character; paste it again")
    return value


Key = Annotated[SecretStr | None, BeforeValidator(_blank_is_unset), AfterValidator(_fits_a_header)]
Header = Annotated[str | None, BeforeValidator(_blank_is_unset), AfterValidator(_fits_a_header)]
BaseUrl = Annotated[HttpUrl | None, BeforeValidator(_blank_is_unset)]
