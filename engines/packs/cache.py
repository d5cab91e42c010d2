"""Keeps large packs compiled in the user's cache folder, so that they load at once.

An entry counts only if the pack's files and this package's code are byte for byte the ones that
made it. It holds JSON and an array of numbers, never code.
"""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import fields
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from askwise.engines.packs.array_file import ArrayFile
from askwise.engines.packs.pack import Condition, Pack, Possibility, Question, Topic
from askwise.engines.packs.problems import Problem
from askwise.engines.packs.source import Source
from askwise.engines.packs.sparse import Layout, table_of

_WORTH_KEEPING = 50_000  # bytes of source; anything smaller compiles as fast as it is read back


@cache
def _code_digest() -> bytes:
    modules = sorted(Path(__file__).parent.rglob("*.py"))
    return hashlib.sha256(b"".join(module.read_bytes() for module in modules)).digest()


class CacheEntry:
    """The place for one pack. Each edit of the pack replaces it."""

    def __init__(self, path: Path, sources: Sequence[Source], skipped: Sequence[Problem]) -> None:
        self._is_used = sum(len(source.data) for source in sources) >= _WORTH_KEEPING
        names = [(str(source.path), len(source.data)) for source in sources]
        digest = hashlib.sha256(_code_digest() + repr((names, skipped)).encode())
        for source in sources:
            digest.update(source.data)
        self._file = ArrayFile(bytes(path.absolute()), digest.digest())

    def get(self) -> tuple[Pack, list[str]] | None:
        """The pack and its warnings, if they are here and current."""
        if not (arrays := self._is_used and self._file.get("rest", "patterns", "pattern_of")):
            return None
        rest, patterns, pattern_of = arrays
        stored = json.loads(rest.tobytes())
        pack = Pack(
            name=stored["name"],
            possibilities=tuple(Possibility(*_thaw(item)) for item in stored["possibilities"]),
            questions=tuple(Question(*_thaw(item)) for item in stored["questions"]),
            table=table_of(patterns, Layout(pattern_of, dict(stored["yeses"]))),
            title=stored["title"],
            topics=tuple(Topic(*_thaw(item)) for item in stored["topics"]),
        )
        return pack, stored["warnings"]

    def put(self, pack: Pack, warnings: Sequence[str]) -> None:
        if not self._is_used:
            return
        stored = {item.name: getattr(pack, item.name) for item in fields(pack)}
        layout = pack.sparse.layout
        stored |= {"table": None, "yeses": list(layout.yeses.items()), "warnings": warnings}
        rest = np.frombuffer(json.dumps(stored, default=_freeze).encode(), np.uint8)
        self._file.put(rest=rest, patterns=pack.sparse.patterns, pattern_of=layout.pattern_of)


def _freeze(item: Any) -> Any:
    if isinstance(item, Condition):
        return {item.question: item.answer}
    return [getattr(item, field.name) for field in fields(item)]


def _thaw(value: Any) -> Any:
    if isinstance(value, list):
        return tuple(_thaw(item) if isinstance(item, (list, dict)) else item for item in value)
    return Condition(*value.popitem())
