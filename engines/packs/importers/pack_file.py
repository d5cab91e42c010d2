"""Reads a file in the pack format itself, and says in plain words where it breaks the schema."""

from typing import Any, get_args

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from askwise.engines.packs import limits
from askwise.engines.packs.document import Document, Entry, QuestionEntry
from askwise.engines.packs.importers.yaml_tree import read_tree
from askwise.engines.packs.pack import PackKind
from askwise.engines.packs.source import Location, PackError, Source, quote, suggest
from askwise.engines.text import unfence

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


def read_yaml(source: Source) -> Document:
    tree = read_tree(unfence(source.text(limits.YAML_BYTES)), source)
    if tree is None:
        raise source.no_knowledge("The file is empty. Add `questions:` and `possibilities:`.")
    if source.in_folder and not _is_meant_as_pack(tree):
        raise source.no_knowledge("Left out, as it has no `questions:` or `possibilities:`.")
    return validate(tree, source)


def _is_meant_as_pack(tree: object) -> bool:
    """Tell a pack, even one with a misspelt key, from the other YAML in a wiki's folder."""
    if not isinstance(tree, dict):
        return False
    has_sections = any(suggest(key, ("questions", "possibilities")) for key in tree)
    is_ours = tree.get("kind") in (None, *get_args(PackKind))  # other tools have a `kind` too
    return has_sections or (is_ours and tree.keys() <= Document.model_fields.keys())


def validate(tree: Any, source: Source) -> Document:
    if not isinstance(tree, dict):
        raise source.failure(1, "A pack starts with `title:`, `questions:` and `possibilities:`.")
    try:
        return Document.model_validate(tree)
    except ValidationError as error:
        for details in error.errors(include_url=False):
            source.error(_written(details["loc"], source), _explain(details))
        raise PackError(source.problems) from None


def _written(location: Location, source: Source) -> Location:
    """Find a location in the file, where a list of one item may be written without the list."""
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
