"""Turns a YAML or JSON value into a document, and says in plain words where it is not one."""

from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from askwise.engines.packs.document import Document, Entry, QuestionEntry
from askwise.engines.packs.problems import PackError, quote, suggest
from askwise.engines.packs.source import Location, Source

_ADVICE = {
    "bool_parsing": "Write yes or no.",
    "bool_type": "Write yes or no.",
    "float_parsing": "Write a number, such as 2 or 0.5.",
    "float_type": "Write a number, such as 2 or 0.5.",
    "string_type": "Write one piece of text, in quotes if it holds ': ' or starts with [ or {.",
    "string_too_short": "Write some text, or remove it.",
    "tuple_type": "Write a list, such as [a, b].",
    "dict_type": "Write `key: value` lines here, with no dashes before them.",
    "model_type": "Write `key: value` lines here, with no dashes before them.",
}


def validate(tree: Any, source: Source) -> Document:
    if not isinstance(tree, dict):
        raise source.failure(1, "A pack starts with `title:`, `questions:` and `possibilities:`.")
    try:
        return Document.model_validate(tree)
    except ValidationError as error:
        for details in error.errors(include_url=False):
            source.error(source.line(_written(details["loc"], source)), _explain(details))
        raise PackError(source.problems) from None


def _written(location: Location, source: Source) -> Location:
    """The location in the file, where a list of one item may be written without the list."""
    found: Location = ()
    for part in location:
        if part != 0 or (*found, part) in source.lines:
            found = (*found, part)
    return found


def _explain(details: ErrorDetails) -> str:
    location, value = details["loc"], details["input"]
    key = next((part for part in reversed(location) if isinstance(part, str)), "")
    if details["type"] == "extra_forbidden":
        return _unknown_key(key, location)
    if details["type"] == "missing":
        return f"{quote(location[-2])} has no `{key}:`. Add it."
    if value is None:
        return f"{quote(key)} has no value. Give it one, or remove it."
    advice = _ADVICE.get(details["type"], details["msg"].replace("Input should", "It must") + ".")
    return f"{quote(key)} cannot be {quote(value)}. {advice}"


def _unknown_key(key: str, location: Location) -> str:
    if len(location) == 1:
        known, other = list(Document.model_fields), ""
    elif location[0] == "questions":
        known, other = list(QuestionEntry.model_fields), " Put text that holds a comma in quotes."
    else:
        known, other = list(Entry.model_fields), " A group's members go under `members:`."
    advice = suggest(key, known) or f" The keys are {', '.join(known)}.{other}"
    return f"{quote(key)} is not a key that can go here.{advice}"
