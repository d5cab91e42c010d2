"""Loads a pack from a file or a folder, in any format that there is an importer for."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from askwise.engines.logs import log
from askwise.engines.packs import limits
from askwise.engines.packs.cache import CacheEntry
from askwise.engines.packs.compiler import PackFile, compile_pack
from askwise.engines.packs.files import list_files, pack_name, read_bytes
from askwise.engines.packs.formats import known_suffixes, readers
from askwise.engines.packs.pack import Pack
from askwise.engines.packs.problems import NoKnowledgeError, PackError, Problem
from askwise.engines.packs.source import Source

GAME_PACK = Path(__file__).parent / "builtin" / "things"
SUPPORT_PACK = Path(__file__).parent / "builtin" / "it"

_WARNINGS_LOGGED = 5
_ABOUT_THE_FOLDER = frozenset({"readme", "license", "licence", "changelog"})


@dataclass(frozen=True)
class Reading:
    """A pack, the documents that it was made from, and what was left out on the way."""

    pack: Pack
    files: tuple[PackFile, ...]
    warnings: tuple[Problem, ...]


def load_pack(path: Path | str) -> Pack:
    """The pack at `path`, with any warnings logged. Raises `PackError`."""
    pack, warnings = load_with_warnings(Path(path))
    for warning in warnings[:_WARNINGS_LOGGED]:
        log.warning("pack_warning", problem=warning)
    if len(warnings) > _WARNINGS_LOGGED:
        log.warning("pack_warnings", total=len(warnings), see=f"askwise pack check {path}")
    return pack


def load_with_warnings(path: Path) -> tuple[Pack, list[str]]:
    """From the cache, if the files are unchanged."""
    sources, skipped = read_sources(path)
    entry = CacheEntry(path, sources, skipped)
    if (found := entry.get()) is None:
        reading = _read(path, sources, skipped)
        found = reading.pack, [str(warning) for warning in reading.warnings]
        entry.put(*found)
    return found


def read_pack(path: Path) -> Reading:
    """Read every file afresh. Raises `PackError` with all the problems found."""
    return _read(path, *read_sources(path))


def read_sources(path: Path) -> tuple[list[Source], list[Problem]]:
    """The files that an importer takes, and warnings about the other files of a folder."""
    sources, skipped = [], []
    others: dict[str, list[Path]] = {}
    room = limits.PACK_BYTES
    for file in list_files(path):
        name = file.name if file == path else file.relative_to(path).as_posix()
        if file.suffix.lower() not in readers():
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


def _read(path: Path, sources: Sequence[Source], skipped: Sequence[Problem]) -> Reading:
    problems = list(skipped)
    files: dict[str, PackFile] = {}
    for source in sources:
        topic = source.name.removesuffix(source.path.suffix)
        topic = source.name if topic in files else topic
        try:
            files[topic] = PackFile(topic, readers()[source.path.suffix.lower()](source), source)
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
    return Reading(pack, tuple(files.values()), tuple(problems))


def _has_errors(problems: Sequence[Problem]) -> bool:
    return any(problem.is_error for problem in problems)
