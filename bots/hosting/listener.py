"""What a connected platform gives to the server."""

from collections.abc import Callable, Coroutine, Sequence
from typing import NamedTuple

from aiohttp import web


class Listener(NamedTuple):
    run: Callable[[], Coroutine[None, None, None]]  # receives until it is cancelled
    routes: Sequence[web.RouteDef]  # served while it runs
