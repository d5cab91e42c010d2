"""YAML as mappings, lists and text, with the line of each.

Every scalar stays text, so an unquoted `no`, `on` or `1.10` means what it says. Building from the
parser's events also lets the limits stop a file before it is expanded.

The events come from PyYAML's C parser, which is some 25 times as fast as ruamel.yaml. That serves
only `building.draft`, which must keep a file's comments.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import yaml

from askwise.engines.packs import limits
from askwise.engines.packs.problems import quote
from askwise.engines.packs.source import Location, Source

_NULLS = frozenset({"", "~", "null"})
_CUT_BY_COMMENT = re.compile(r" #\w")
_TOO_DEEP = f"Nested over {limits.NESTING} deep. Use fewer groups."
_QUOTES = "Put text in quotes if it holds ': ' or starts with a sign"


@dataclass(frozen=True)
class _Anchored:
    value: Any
    size: int
    height: int


def read_tree(text: str, source: Source) -> Any:
    """The file's value, or None if it is empty. Fills `source.lines`."""
    try:
        return _Builder(text, source).document()
    except yaml.MarkedYAMLError as error:
        raise _syntax_failure(error, text, source) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, max(text.find(chr(error.character)), 0)) + 1
        raise source.failure(line, "Remove the control character on this line.") from None


def _syntax_failure(error: yaml.MarkedYAMLError, text: str, source: Source) -> Exception:
    line = error.problem_mark.line + 1 if error.problem_mark else 0
    began = error.context_mark.line + 1 if error.context_mark else line
    if "\t" in "".join(text.split("\n")[line - 1 : line]):
        return source.failure(line, "YAML does not allow a tab here. Indent with spaces.")
    if "nesting" in str(error.problem):
        return source.failure(line, _TOO_DEEP)
    context = f" ({error.context} from line {began})" if began != line else ""
    return source.failure(
        line,
        f"This is not valid YAML: {error.problem}{context}. {_QUOTES}, "
        "close each quote and bracket, and check the indentation.",
    )


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


class _Builder:
    def __init__(self, text: str, source: Source) -> None:
        self._text = text
        self._events: Iterator[Any] = yaml.parse(text, Loader=yaml.CBaseLoader)
        self._source = source
        self._anchors: dict[str, _Anchored] = {}
        self._values = 0
        self._repeats = 0
        self._deepest = 0

    def document(self) -> Any:
        tree = None
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                value = self._value(next(self._events), ())
                if value and tree:
                    raise self._failure(event, "A second document starts here. Give it a file.")
                tree = tree or value
        return tree or None

    def _failure(self, event: Any, message: str) -> Exception:
        return self._source.failure(_line(event), message)

    def _count(self, event: Any, values: int, depth: int) -> None:
        self._values += values
        self._deepest = max(self._deepest, depth)
        if depth > limits.NESTING:
            raise self._failure(event, _TOO_DEEP)
        if self._values > limits.YAML_VALUES:
            raise self._failure(event, f"Over {limits.YAML_VALUES:,} values. Split the file up.")

    def _value(self, event: Any, location: Location) -> Any:
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event, len(location))
        before, deepest, self._deepest = self._values, self._deepest, 0
        self._count(event, 1, len(location))
        if event.tag:
            self._source.error(_line(event), "Put text that starts with ! in quotes.")
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = self._scalar(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self._list(location, bool(event.flow_style))
        else:
            value = self._mapping(location)
        if event.anchor:
            # A long text weighs as the many words that it may be split into.
            size = self._values - before + len(str(value)) // 50
            self._anchors[event.anchor] = _Anchored(value, size, self._deepest - len(location))
        self._deepest = max(self._deepest, deepest)
        return value

    def _alias(self, event: Any, depth: int) -> Any:
        anchored = self._anchors.get(event.anchor)
        if anchored is None:
            raise self._failure(
                event, f"*{event.anchor} names no finished &anchor above it. {_QUOTES}."
            )
        self._repeats += anchored.size
        if self._repeats > limits.YAML_REPEATS:
            raise self._failure(
                event, f"Aliases repeat over {limits.YAML_REPEATS:,} values. Use groups instead."
            )
        self._count(event, anchored.size, depth + anchored.height)
        return anchored.value

    def _scalar(self, event: Any) -> str:
        if not event.style and _CUT_BY_COMMENT.match(self._text, event.end_mark.index):
            self._source.warn(
                event.end_mark.line + 1,
                f"# starts a comment, so the text ends at {quote(event.value)}. "
                "Put it in quotes if the rest belongs to it.",
            )
        return str(event.value)

    def _list(self, location: Location, is_inline: bool) -> list[Any]:
        items: list[Any] = []
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            if not (is_inline and items):  # a large pack has millions of ids in brackets
                self._source.lines[*location, len(items)] = _line(event)
            items.append(self._value(event, (*location, len(items))))
        return items

    def _mapping(self, location: Location) -> dict[str, Any]:
        own: dict[str, Any] = {}
        lines = self._source.lines
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self._failure(event, f"A key must be plain text. {_QUOTES}.")
            key, line = event.value.strip(), _line(event)
            if key in own:
                self._source.error(
                    line,
                    f"{quote(key)} is already on line {lines[*location, key]}. "
                    "Join the two, or rename one.",
                )
            lines[*location, key] = line
            start = next(self._events)
            value = self._value(start, (*location, key))
            is_null = isinstance(start, yaml.ScalarEvent) and not start.style and value in _NULLS
            own[key] = None if is_null else value
        return self._merged(own, location) if "<<" in own else own

    def _merged(self, own: dict[str, Any], location: Location) -> dict[str, Any]:
        bases = own.pop("<<")
        for base in bases if isinstance(bases, list) else [bases]:
            if not isinstance(base, dict):
                line = self._source.lines[*location, "<<"]
                raise self._source.failure(line, "<< takes an alias of a mapping, as in <<: *name.")
            own = base | own
        return own
