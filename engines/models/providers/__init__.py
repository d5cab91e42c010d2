"""One module per provider, found by its `PROVIDER`. Adding a provider is adding a module.

Every start reads these modules for their settings, so each imports its SDK inside its functions.
`anthropic` is the shorter one to copy.
"""

import importlib
import pkgutil
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, HttpUrl, SecretStr

from askwise.engines.models.base import Price
from askwise.engines.models.hosted import HostedModel, Seat


@dataclass(frozen=True)
class Provider:
    name: str
    """As in ASKWISE_LINE_UP=NAME:MODEL."""

    options: type[BaseModel]
    """Its settings, which join askwise's own. `NAME_api_key` turns it on."""

    models: Mapping[str, Price]
    """The default models, the cheapest first."""

    client: Callable[[Seat, Any], HostedModel]
    """It is given the settings, as an instance of `options`."""

    needs_key: bool = True
    """If not, `NAME_base_url` turns it on as well, for a server of one's own."""

    def has_key(self, options: BaseModel) -> bool:
        return bool(getattr(options, f"{self.name}_api_key"))

    def is_keyless(self, options: BaseModel) -> bool:
        """Whether the settings name a server of one's own, and no key."""
        if self.needs_key or self.has_key(options):
            return False
        return bool(getattr(options, f"{self.name}_base_url"))


@cache
def providers() -> Mapping[str, Provider]:
    """By name, in the order in which they take seats: the cheapest first."""
    names = (f"{__name__}.{module.name}" for module in pkgutil.iter_modules(__path__))
    found: list[Provider] = [importlib.import_module(name).PROVIDER for name in names]
    found.sort(key=lambda provider: [price.written for price in provider.models.values()])
    return {provider.name: provider for provider in found}


def _blank_is_unset(value: object) -> object:
    return (value.strip() or None) if isinstance(value, str) else value


def _fits_a_header(value: SecretStr | str | None) -> SecretStr | str | None:
    text = value.get_secret_value() if isinstance(value, SecretStr) else value
    if not all("!" <= character <= "~" for character in text or ""):
        raise ValueError("it holds a space or an unusual character; paste it again")
    return value


Key = Annotated[SecretStr | None, BeforeValidator(_blank_is_unset), AfterValidator(_fits_a_header)]
Header = Annotated[str | None, BeforeValidator(_blank_is_unset), AfterValidator(_fits_a_header)]
Address = Annotated[HttpUrl | None, BeforeValidator(_blank_is_unset)]
