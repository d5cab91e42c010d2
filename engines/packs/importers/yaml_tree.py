"""Parses YAML files and front matter into mappings, lists and text, with the line of each.

Every scalar stays text, so an unquoted `no`, `on` or `1.10` means what it says. Building from the
parser's events also lets the limits stop a file before it is expanded.

The events come from PyYAML's C parser, which is some 25 times as fast as ruamel.yaml. That serves
only `authoring.draft`, which must keep a file's comments.
"""

import re
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

import yaml

from askwise.engines.packs import limits
from askwise.engines.packs.source import Location, PackError, Source, quote

_NULLS = frozenset({"", "~", "null"})
_CUT_BY_COMMENT = re.compile(r" #\w")
_TOO_DEEP = f"Nested over {limits.NESTING} deep. Use fewer groups."
_QUOTES = "Put text in quotes if it holds ': ' or starts with a sign"
_YAML = re.compile(r"\s*+---[ \t]*\n(.*?)^[ \t]*---[ \t]*$", re.DOTALL | re.MULTILINE)
_TOML = re.compile(r"\s*+\+\+\+[ \t]*\n(.*?)^\+\+\+[ \t]*$", re.DOTALL | re.MULTILINE)
_FIELD = re.compile(r"^[ \t]*(\w+):[ \t]+(.+)", re.MULTILINE)


def read_tree(text: str, source: Source) -> Any:
    """Parse a file into its value, or None if it is empty. Fills `source.lines`."""
    try:
        return _TreeBuilder(text, source).document()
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


class _TreeBuilder:
    def __init__(self, text: str, source: Source) -> None:
        self._text = text
        self._events: Iterator[Any] = yaml.parse(text, Loader=yaml.CBaseLoader)
        self._source = source
        self._anchors: dict[str, tuple[Any, int, int]] = {}  # each value, its size and its height
        self._values = self._repeats = self._deepest = 0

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
            self._anchors[event.anchor] = value, size, self._deepest - len(location)
        self._deepest = max(self._deepest, deepest)
        return value

    def _alias(self, event: Any, depth: int) -> Any:
        if event.anchor not in self._anchors:
            message = f"*{event.anchor} names no finished &anchor above it. {_QUOTES}."
            raise self._failure(event, message)
        value, size, height = self._anchors[event.anchor]
        self._repeats += size
        if self._repeats > limits.YAML_REPEATS:
            message = f"Aliases repeat over {limits.YAML_REPEATS:,} values. Use groups instead."
            raise self._failure(event, message)
        self._count(event, size, depth + height)
        return value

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
                message = f"{quote(key)} is already on line {lines[*location, key]}."
                self._source.error(line, f"{message} Join the two, or rename one.")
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


def split_front_matter(text: str, source: Source) -> tuple[dict[str, str], str]:
    """Take the plain fields of an opening `---` YAML or `+++` TOML block, and blank its lines."""
    tree = None
    if (block := _YAML.match(text)) and (written := _FIELD.findall(block[1])):
        with suppress(PackError):
            tree = read_tree(block[1], replace(source, problems=[], lines={}))
        # People write `title: Wi-Fi: no signal`, which YAML refuses but which has one meaning.
        tree = tree if isinstance(tree, dict) else dict(reversed(written))
    elif block := _TOML.match(text):
        with suppress(ValueError, RecursionError):
            tree = tomllib.loads(block[1])
    if not block or not tree:
        return {}, text
    fields = {key.lower(): str(v).strip() for key, v in tree.items() if isinstance(v, str | bool)}
    return fields, "\n" * block[0].count("\n") + text[block.end() :]
