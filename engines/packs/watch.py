"""Lets a running bot pick up edited packs."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from askwise.engines.logs import log
from askwise.engines.packs.files import list_files
from askwise.engines.packs.load import load_pack
from askwise.engines.packs.pack import Pack
from askwise.engines.packs.problems import PackError

_Stamp = list[tuple[Path, int, int, int]] | None


@dataclass
class _Watched:
    path: Path
    stamp: _Stamp
    pack: Pack


class PackWatcher:
    """Loads packs, raising `PackError` if one is broken, and loads them again when they change.

    Both block, so a server calls them in a thread. `packs` may be read from any thread.
    """

    def __init__(self, paths: Iterable[Path]) -> None:
        # The stamp comes first, so that an edit made during the load is seen by the next poll.
        self._watched = [_Watched(path, _stamp(path), load_pack(path)) for path in paths]

    @property
    def packs(self) -> tuple[Pack, ...]:
        """In the order of the paths. A pack that has not changed stays the same object."""
        return tuple(watched.pack for watched in self._watched)

    def poll(self) -> bool:
        """Whether a pack was replaced. A broken edit is logged once, and the old pack stays."""
        is_changed = False
        for watched in self._watched:
            stamp = _stamp(watched.path)
            if stamp == watched.stamp:
                continue
            watched.stamp = stamp
            try:
                watched.pack = load_pack(watched.path)
            except PackError as error:
                log.error("pack_kept", pack=watched.pack.name, problem=str(error))
            else:
                log.info("pack_reloaded", pack=watched.pack.name)
                is_changed = True
        return is_changed


def _stamp(path: Path) -> _Stamp:
    try:
        stats = [(file, file.stat()) for file in list_files(path)]
    except (OSError, PackError):
        return None
    return [(file, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns) for file, stat in stats]
