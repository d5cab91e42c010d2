"""An opening book: games begin alike, so a move that was planned once is looked up after that."""

from collections import OrderedDict
from collections.abc import Callable
from hashlib import blake2b
from threading import Lock

from askwise.engines.uot.moves import Move

POSITIONS = 10_000  # about 3 MB


class Book:
    """The moves of the positions that were met most recently. It keeps only their hashes."""

    def __init__(self) -> None:
        self._moves: OrderedDict[bytes, Move | None] = OrderedDict()
        self._lock = Lock()

    def move(self, position: bytes, plan: Callable[[], Move | None]) -> Move | None:
        """`position` must hold all that `plan` depends on."""
        key = blake2b(position, digest_size=16).digest()
        with self._lock:
            if key in self._moves:
                self._moves.move_to_end(key)
                return self._moves[key]
        move = plan()
        with self._lock:
            self._moves[key] = move
            if len(self._moves) > POSITIONS:
                self._moves.popitem(last=False)
        return move
