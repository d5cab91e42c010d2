"""Turns settings into clients. An SDK is imported only if its provider is in the line-up."""

from collections import defaultdict
from typing import SupportsIndex, overload

from askwise.engines.errors import AskwiseError
from askwise.engines.models.base import Price
from askwise.engines.models.hosted import Breaker, HostedModel, Seat
from askwise.engines.models.options import ModelOptions, providers
from askwise.engines.models.providers import Provider

# High on purpose: a cap must still hold for a model whose price nobody gave.
UNKNOWN_PRICE = Price(5, 25)


class LineUp(tuple[HostedModel, ...]):
    """The configured models in seat order. They hold connections, so build them once."""

    @overload
    def __getitem__(self, seat: SupportsIndex) -> HostedModel: ...

    @overload
    def __getitem__(self, seat: slice) -> tuple[HostedModel, ...]: ...

    def __getitem__(self, seat: SupportsIndex | slice) -> HostedModel | tuple[HostedModel, ...]:
        if not (self or isinstance(seat, slice)):
            keys = " or ".join(f"ASKWISE_{name.upper()}_API_KEY" for name in providers())
            raise AskwiseError(
                f"This needs a language model, and the line-up has none. Set {keys}, "
                "and see that ASKWISE_LINE_UP is not `embedded`."
            )
        return super().__getitem__(seat)

    async def close(self) -> None:
        for model in self:
            await model.close()


def line_up(options: ModelOptions) -> LineUp:
    servers: defaultdict[str, Breaker] = defaultdict(Breaker)
    clients = []
    for name in options.language_models:
        provider_name, _, model = name.partition(":")
        provider = providers()[provider_name]
        price = _price(provider, model, options)
        seat = Seat(provider.name, model, price, options.model_deadline, servers[provider.name])
        clients.append(provider.client(seat, options))
    return LineUp(clients)


def _price(provider: Provider, model: str, options: ModelOptions) -> Price:
    if given := options.model_prices.get(f"{provider.name}:{model}"):
        return Price(*given)
    if provider.is_keyless(options):
        return Price()  # A server that needs no key sends no bill.
    return provider.models.get(model, UNKNOWN_PRICE)
