"""An LRU cache of planned moves. Games begin alike, so many positions recur."""

from collections.abc import Callable
from hashlib import blake2b
from threading import Lock

from cachetools import LRUCache, cached

from askwise.engines.uot.moves import Move

POSITIONS = 10_000  # about 3 MB

MoveCache = Callable[[bytes, Callable[[], Move | None]], Move | None]


def move_cache() -> MoveCache:
    """Return a new cache, keyed by a position's hash. A position holds all that `plan` uses."""

    @cached(LRUCache(POSITIONS), lambda key, _: blake2b(key, digest_size=16).digest(), Lock())
    def move(position: bytes, plan: Callable[[], Move | None]) -> Move | None:
        return plan()

    return move
