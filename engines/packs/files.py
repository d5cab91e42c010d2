"""Finds, reads and writes the files of a pack."""

import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from askwise.engines.packs import limits
from askwise.engines.packs.source import PackError, Problem


def pack_name(path: Path) -> str:
    whole = Path(os.path.abspath(path))  # noqa: PTH100 - resolving would rename a link
    return whole.name if whole.is_dir() else whole.stem


def list_files(path: Path) -> list[Path]:
    """List the file itself, or all that a folder holds but hidden files and editors' backups."""
    with _reading(path):
        if not (path.is_file() or path.is_dir()):
            raise _failure(path, "There is no such file or folder. Check the path.")
        files = [path] if path.is_file() else list(islice(_walk(path, set(), 0), limits.FILES + 1))
    if len(files) > limits.FILES:
        raise _failure(path, f"Over {limits.FILES:,} files. Name a folder further down.")
    return sorted(files)


def _walk(folder: Path, visited: set[Path], depth: int) -> Iterator[Path]:
    if depth > limits.NESTING:
        raise _failure(folder, f"Folders nest over {limits.NESTING} deep. Flatten them.")
    visited.add(folder.resolve())
    for child in sorted(folder.iterdir()):
        if child.name.startswith((".", "~$", "__")) or child.name.endswith("~"):
            continue
        if not child.is_dir():
            yield child
        elif child.resolve() not in visited:
            yield from _walk(child, visited, depth + 1)


def read_bytes(file: Path, room: int) -> bytes:
    """Read a file, unless it is more than the `room` that its pack has left."""
    with _reading(file):
        if file.stat().st_size > room:
            megabytes = limits.PACK_BYTES // limits.MEGABYTE
            raise _failure(file, f"The pack is over the limit of {megabytes} MB. Split it up.")
        if not file.is_file():
            raise _failure(file, "This is not an ordinary file. Move it out of the pack.")
        return file.read_bytes()


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        message = f"It cannot be read: {error.strerror}. Check it and its permissions."
        raise _failure(Path(error.filename or path), message) from None


def _failure(path: Path, message: str) -> PackError:
    return PackError([Problem(str(path), 0, message)])


def write_atomically(file: Path, content: bytes) -> None:
    """Replace a file in one step, so that a bot which is watching it never reads half of it."""
    target = file.resolve()
    draft = target.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(content)
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise _failure(file, f"It cannot be written: {error.strerror}.") from None
