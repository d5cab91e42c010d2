"""From settings to clients. An SDK is imported only if its provider is in the line-up."""

from collections import defaultdict

from askwise.engines.models.base import Price
from askwise.engines.models.breaker import Breaker
from askwise.engines.models.hosted import HostedModel, Seat
from askwise.engines.models.options import ModelOptions
from askwise.engines.models.providers import Provider, providers

# High on purpose: a cap must still hold for a model whose price nobody gave.
UNKNOWN_PRICE = Price(5, 25)


class LineUp(tuple[HostedModel, ...]):
    """The configured models in seat order. They hold connections, so build them once."""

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
