"""Arrays that were slow to work out, kept in the user's cache folder. Any fault is just a miss."""

import hashlib
import io
import zipfile
import zlib
from typing import Any

import numpy as np
import platformdirs
from numpy.typing import NDArray

from askwise.engines.logs import log
from askwise.engines.packs.files import write_atomically
from askwise.engines.packs.problems import PackError

_FILES_KEPT = 200
_DAMAGE = OSError, ValueError, KeyError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error


class ArrayFile:
    """One file for each `place`. It counts only for the `key` that it was written with."""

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
