"""From settings to clients. An SDK is imported only if its provider is in the line-up."""

from collections import defaultdict

from askwise.engines.models.base import Price
from askwise.engines.models.breaker import Breaker
from askwise.engines.models.hosted import HostedModel
from askwise.engines.models.options import ModelOptions

PRICES = {
    "openai:gpt-6-luna": Price(0.10, 0.50),
    "openai:gpt-6.1-terra": Price(1, 5),
    "anthropic:claude-haiku-5-5": Price(0.10, 0.50),
    "anthropic:claude-sonnet-5-6": Price(2, 10),
}
# High on purpose: a cap must still hold for a model whose price nobody gave.
UNKNOWN_PRICE = Price(5, 25)


class LineUp(tuple[HostedModel, ...]):
    """The configured models in seat order. They hold connections, so build them once."""

    async def close(self) -> None:
        for model in self:
            await model.close()


def line_up(options: ModelOptions) -> LineUp:
    servers: defaultdict[str, Breaker] = defaultdict(Breaker)
    models = []
    for name in options.language_models:
        provider = name.partition(":")[0]
        models.append(_client(provider)(name, _price(name, options), options, servers[provider]))
    return LineUp(models)


def _client(provider: str) -> type[HostedModel]:
    if provider == "openai":
        from askwise.engines.models.openai_model import OpenAIModel

        return OpenAIModel
    from askwise.engines.models.anthropic_model import AnthropicModel

    return AnthropicModel


def _price(name: str, options: ModelOptions) -> Price:
    if name in options.model_prices:
        return Price(*options.model_prices[name])
    if name.startswith("openai:") and not options.openai_api_key:
        return Price()  # A server that needs no key sends no bill.
    return PRICES.get(name, UNKNOWN_PRICE)
