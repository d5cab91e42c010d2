"""Keeps compiled packs and other slow arrays in the user's cache folder. Any fault is a miss.

A file holds JSON and arrays of numbers, never code.
"""

import hashlib
import io
import json
import zipfile
import zlib
from collections.abc import Callable, Sequence
from dataclasses import fields
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import platformdirs
from numpy.typing import NDArray

from askwise.engines.logs import log
from askwise.engines.packs.files import write_atomically
from askwise.engines.packs.pack import (
    Condition,
    Layout,
    Pack,
    Possibility,
    Question,
    Topic,
    table_of,
)
from askwise.engines.packs.source import PackError, Problem, Source

Loaded = tuple[Pack, list[str]]  # with its warnings

_LISTS = {"possibilities": Possibility, "questions": Question, "topics": Topic}
_FILES_KEPT = 200
_DAMAGE = OSError, ValueError, KeyError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error
_WORTH_KEEPING = 50_000  # bytes of source; anything smaller compiles as fast as it is read back


class ArrayFile:
    """A file of arrays for one `place`. It counts only for the `key` it was written with."""

    def __init__(self, place: bytes, key: bytes) -> None:
        name = hashlib.sha256(place).hexdigest()[:32]
        self._file = platformdirs.user_cache_path("askwise") / "packs" / f"{name}.npz"
        self._key = key

    def get(self, *names: str) -> list[NDArray[Any]] | None:
        try:
            with self._file.open("rb") as file, np.load(file, allow_pickle=False) as arrays:
                # Reading an array does not check its header, which could give another shape.
                if arrays.zip.testzip() or arrays["key"].tobytes() != self._key:
                    return None
                return [arrays[name] for name in names]
        except _DAMAGE:
            return None

    def put(self, **arrays: Any) -> None:
        content = io.BytesIO()
        np.savez(content, key=np.frombuffer(self._key, np.uint8), **arrays)
        try:
            self._file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            write_atomically(self._file, content.getvalue())
            files = sorted(self._file.parent.glob("*.npz"), key=lambda old: old.stat().st_mtime)
            for old in files[:-_FILES_KEPT]:
                old.unlink()
        except (OSError, PackError) as error:
            log.info("pack_not_cached", reason=str(error))


@cache
def _code_digest() -> bytes:
    here = Path(__file__).parent
    modules = sorted([*here.rglob("*.py"), *here.parent.glob("*.py")])
    return hashlib.sha256(b"".join(module.read_bytes() for module in modules)).digest()


def cached(
    path: Path, sources: Sequence[Source], skipped: Sequence[Problem], read: Callable[[], Loaded]
) -> Loaded:
    """Return what `read` gave last time, if the files and the code are byte for byte the same."""
    if sum(len(source.data) for source in sources) < _WORTH_KEEPING:
        return read()
    names = [(str(source.path), len(source.data)) for source in sources]
    digest = hashlib.sha256(_code_digest() + repr((names, skipped)).encode())
    for source in sources:
        digest.update(source.data)
    file = ArrayFile(bytes(path.absolute()), digest.digest())
    if arrays := file.get("rest", "patterns", "pattern_of"):
        stored, yeses, warnings = json.loads(arrays[0].tobytes())
        for key, shape in _LISTS.items():
            stored[key] = tuple(shape(*_thaw(item)) for item in stored[key])
        return Pack(**stored, table=table_of(arrays[1], Layout(arrays[2], dict(yeses)))), warnings
    pack, warnings = read()
    stored = {item.name: getattr(pack, item.name) for item in fields(pack) if item.name != "table"}
    patterns, layout = pack.sparse.patterns, pack.sparse.layout
    rest = json.dumps([stored, list(layout.yeses.items()), warnings], default=_freeze).encode()
    file.put(rest=np.frombuffer(rest, np.uint8), patterns=patterns, pattern_of=layout.pattern_of)
    return pack, warnings


def _freeze(item: Any) -> Any:
    if isinstance(item, Condition):
        return {item.question: item.answer}
    return [getattr(item, field.name) for field in fields(item)]


def _thaw(value: Any) -> Any:
    if isinstance(value, list):
        return tuple(_thaw(item) if isinstance(item, (list, dict)) else item for item in value)
    return Condition(*value.popitem())
