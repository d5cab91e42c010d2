"""Loads a pack from a file or a folder, in any known format, and again when it changes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from askwise.engines.logs import log
from askwise.engines.packs import limits
from askwise.engines.packs.cache import Loaded, cached
from askwise.engines.packs.compiler import PackFile, compile_pack
from askwise.engines.packs.files import list_files, pack_name, read_bytes
from askwise.engines.packs.importers.formats import BUILT_IN, formats, known_suffixes
from askwise.engines.packs.pack import Pack
from askwise.engines.packs.source import NoKnowledgeError, PackError, Problem, Source

GAME_PACK = Path(__file__).parent / "builtin" / "things"
SUPPORT_PACK = Path(__file__).parent / "builtin" / "it"

_WARNINGS_LOGGED = 5
_ABOUT_THE_FOLDER = frozenset({"readme", "license", "licence", "changelog"})


@dataclass(frozen=True)
class ParsedPack:
    """A pack, the documents that it was made from, and what was left out on the way."""

    pack: Pack
    files: tuple[PackFile, ...]
    warnings: tuple[Problem, ...]


def load_pack(path: Path | str) -> Pack:
    """Load the pack at `path`, and log its warnings. Raises `PackError`."""
    pack, warnings = load_with_warnings(Path(path))
    for warning in warnings[:_WARNINGS_LOGGED]:
        log.warning("pack_warning", problem=warning)
    if len(warnings) > _WARNINGS_LOGGED:
        log.warning("pack_warnings", total=len(warnings), see=f"askwise pack check {path}")
    return pack


def load_with_warnings(path: Path) -> Loaded:
    """Load a pack and its warnings, from the cache if the files are unchanged."""
    sources, skipped = read_sources(path)

    def read() -> Loaded:
        parsed = _read(path, sources, skipped)
        return parsed.pack, list(map(str, parsed.warnings))

    # The cache cannot tell when another package's importer has changed.
    is_ours = all(formats()[source.suffix] in BUILT_IN for source in sources)
    return cached(path, sources, skipped, read) if is_ours else read()


def read_pack(path: Path) -> ParsedPack:
    """Read every file afresh. Raises `PackError` with all the problems found."""
    return _read(path, *read_sources(path))


def read_sources(path: Path) -> tuple[list[Source], list[Problem]]:
    """Read the files that an importer takes, with warnings about a folder's other files."""
    sources, skipped = [], []
    others: dict[str, list[Path]] = {}
    room = limits.PACK_BYTES
    for file in list_files(path):
        name = file.name if file == path else file.relative_to(path).as_posix()
        if file.suffix.lower() not in formats():
            others.setdefault(file.suffix.lower(), []).append(file)
        elif file.parent == path and file.stem.lower() in _ABOUT_THE_FOLDER:
            message = "Left out, as a note about the folder. Rename it if it holds knowledge."
            skipped.append(Problem(str(file), 0, message, is_error=False))
        else:
            sources.append(Source(file, name, read_bytes(file, room), in_folder=file != path))
            room -= len(sources[-1].data)
    for first, *more in others.values():
        count = f" (here are {len(more) + 1:,})" if more else ""
        message = f"This kind of file is not read{count}. Save it as one of {known_suffixes()}."
        skipped.append(Problem(str(first), 0, message, is_error=first == path))
    if _has_errors(skipped):
        raise PackError(skipped)
    return sources, skipped


def _read(path: Path, sources: Sequence[Source], skipped: Sequence[Problem]) -> ParsedPack:
    problems = list(skipped)
    files: dict[str, PackFile] = {}
    for source in sources:
        topic = source.name.removesuffix(source.path.suffix)
        topic = source.name if topic in files else topic
        try:
            files[topic] = PackFile(topic, formats()[source.suffix].read(source), source)
        except NoKnowledgeError as error:
            problems += error.problems
            if source.in_folder:
                problems[-1] = replace(problems[-1], is_error=False)
        except PackError as error:
            problems += error.problems
    # With a file missing, its questions would be reported as unknown wherever they are used.
    pack = None if _has_errors(problems) else compile_pack(pack_name(path), list(files.values()))
    problems += [problem for file in files.values() for problem in file.source.problems]
    if pack and not pack.possibilities and not _has_errors(problems):
        message = "There is nothing to guess or suggest. Add `possibilities:`, or a table's rows."
        problems.append(Problem(str(path), 0, message))
    problems.sort(key=lambda problem: (problem.file, problem.line))
    if pack is None or _has_errors(problems):
        raise PackError(problems)
    return ParsedPack(pack, tuple(files.values()), tuple(problems))


def _has_errors(problems: Sequence[Problem]) -> bool:
    return any(problem.is_error for problem in problems)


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
        """Load the pack again if it changed. A broken edit is logged once, and the old stays."""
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


def _stamp(path: Path) -> list[tuple[Path, int, int, int]] | None:
    try:
        stats = [(file, file.stat()) for file in list_files(path)]
    except (OSError, PackError):
        return None
    return [(file, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns) for file, stat in stats]
