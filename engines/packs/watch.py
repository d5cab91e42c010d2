"""Lets a running bot pick up edited packs."""

from pathlib import Path

from askwise.engines.logs import log
from askwise.engines.packs.files import list_files
from askwise.engines.packs.load import load_pack
from askwise.engines.packs.problems import PackError

_Stamp = list[tuple[Path, int, int, int]] | None


class PackWatcher:
    """Loads a pack, raising `PackError` if it is broken, and loads it again when it changes.

    Both block, so a server calls them in a thread. `pack` may be read from any thread.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        # The stamp comes first, so that an edit made during the load is seen by the next poll.
        self._stamp = _stamp(path)
        self.pack = load_pack(path)

    def poll(self) -> None:
        """A broken edit is logged once, and the old pack stays."""
        stamp = _stamp(self._path)
        if stamp == self._stamp:
            return
        self._stamp = stamp
        try:
            self.pack = load_pack(self._path)
        except PackError as error:
            log.error("pack_kept", pack=self.pack.name, problem=str(error))
        else:
            log.info("pack_reloaded", pack=self.pack.name)


def _stamp(path: Path) -> _Stamp:
    try:
        stats = [(file, file.stat()) for file in list_files(path)]
    except (OSError, PackError):
        return None
    return [(file, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns) for file, stat in stats]
