"""What each column of a table of fixes holds, going by the words of its header."""

import re
from collections.abc import Sequence

from askwise.engines.packs.problems import quote
from askwise.engines.packs.shapes.tables.rows import Row
from askwise.engines.packs.source import Source

_UNUSED = ""
# The first role that a header's words match is its column's: "Cause of the problem" is a cause.
_ROLES = {
    _UNUSED: r"id$|key$|no$|number$|date|time|status$|count|by$|sign off|reproduce"
    r"|^(\w+ )?owner$"
    r"|(customer|client|user|contact|reporter|agent|technician|first|last|full) name",
    "urgent": r"^(urgent|emergency)$",
    "by_model": r"^by model$",
    "link": r"links?|urls?",
    "fix": r"fix(es)?|(re)?solutions?|actions?|remed(y|ies|iation)|workarounds?|mitigation|steps?"
    r"|do$|try|resolve|correction|recommendations?|suggestions?|advice|answers?|troubleshooting",
    "cause": r"causes?|reasons?|why|diagnosis|explanation|meaning|means",
    "check": r"checks?|tests?|verify|confirm|warnings?|caution|safety",
    "topic": r"category|type|topic|area|product|system|component|device",
    "symptom": r"symptoms?|problems?|issues?|errors?|faults?|trouble|summary|title|description"
    r"|questions?|alerts?|messages?|sees?|says?|happen(s|ed|ing)|complaints?|condition|scenario"
    r"|observ(ed|ations?)|behaviou?r|signs?|code|name",
}
_SIGNS = {role: re.compile(rf"\b(?:{signs})\b") for role, signs in _ROLES.items()}
_BARE = re.compile(rf"((possible|probable|likely) )?(what to do|{'|'.join(_ROLES.values())})")
_REMARK = re.compile(r"(?<=.)\(.*", re.DOTALL)
_MAX_COLUMNS = 100
_MAX_WORDS = 6


def is_fix_header(cells: Sequence[str]) -> bool:
    roles = set(map(_role, cells[:_MAX_COLUMNS]))
    return len(roles & {"symptom", "cause", "fix"}) > 1 or roles >= {"symptom", "check"}


def starts_another_table(cells: Sequence[str]) -> bool:
    """Only bare column words count: a ticket may well say "Problem, VPN error, Workaround"."""
    is_bare = all(_BARE.fullmatch(" ".join(_words(cell))) for cell in cells if cell.strip())
    return is_bare and is_fix_header(cells)


def find_columns(header: Row, source: Source) -> dict[str, list[int]]:
    """The columns of each role. Of the symptom's, the one to ask about comes first."""
    columns: dict[str, list[int]] = {role: [] for role in _ROLES}
    for column, cell in enumerate(header.cells):
        columns[_role(cell) if column < _MAX_COLUMNS else _UNUSED].append(column)
    columns["symptom"].sort(key=lambda column: _rank(header.cells[column]))
    unused = [header.cells[column] for column in columns.pop(_UNUSED)]
    if shown := ", ".join(quote(cell) for cell in unused if cell.strip()):
        source.warn(
            header.line,
            f"Left out: column {shown}. To use one, head it Symptom, Cause, Check, "
            "Fix, Category, Link or Urgent.",
        )
    return columns


def _words(header: str) -> list[str]:
    """In lower case, with "errorCode" as two."""
    return re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", header[:200]).lower())


def _role(header: str) -> str:
    """A remark in brackets can rule a column out, or explain words that are not known."""
    roles = _signed_role(_REMARK.sub("", header)), _signed_role(header)
    return _UNUSED if _UNUSED in roles else roles[0] or roles[1] or _UNUSED


def _signed_role(header: str) -> str | None:
    words = _words(header)
    text = " ".join(words) if len(words) <= _MAX_WORDS else ""
    return next((role for role, signs in _SIGNS.items() if signs.search(text)), None)


def _rank(header: str) -> int:
    """A symptom makes a better question than a code or a name, and those than a long text."""
    words = _words(_REMARK.sub("", header))
    if words == ["description"]:
        return 2
    return 1 if words[-1:] in (["code"], ["name"]) else 0
