"""Defines the pack format. YAML files are read into it, and every importer produces it.

The field descriptions are published in the JSON Schema, where editors show them.
"""

import hashlib
import json
import math
import re
from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    model_validator,
)

from askwise.engines.packs.pack import PackKind

CELLS = {
    "yes": 1.0,
    "probably": 0.75,
    "maybe": 0.5,
    "probably_not": 0.25,
    "no": 0.0,
    "unknown": math.nan,
}
TIER_PRIORS = {1: 27.0, 2: 9.0, 3: 3.0, 4: 1.0}
UNKNOWN_IN_ROW = "?"

_ID_LENGTH = 48


def make_id(text: str) -> str:
    """Make a short id that depends on this text alone, and differs for different texts."""
    words = re.findall(r"(?:[^\W_]|-)+", text)
    slug = "_".join(words)
    if " ".join(words) == text and 0 < len(slug) <= _ID_LENGTH:
        return slug
    digest = hashlib.sha256(text.encode(errors="replace")).hexdigest()
    return f"{slug[: _ID_LENGTH - 9].rstrip('_')}.{digest[:8]}"


def _split(value: Any) -> Any:
    return value.replace(",", " ").split() if isinstance(value, str) else value


def _listed(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


def _question(value: Any) -> Any:
    return {"text": value} if isinstance(value, str) else value


def _entry(value: Any) -> Any:
    return {} if value is None else value


def _unstated(value: Any) -> Any:
    word = value.lower() if isinstance(value, str) else value
    return "no" if word == "false" else word


NonBlank = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Weight = Annotated[float, Field(ge=1e-9, le=1e9)]
Cost = Annotated[float, Field(ge=0, le=1e6)]
Chance = Annotated[float, Field(ge=0, le=1)]

# Editors read YAML with numbers and booleans in it, so the schema admits those spellings too.
_Word = str | float
_Way = dict[str, bool | Literal["yes", "no"]]
Ids = Annotated[tuple[str, ...], BeforeValidator(_split, _Word | list[_Word])]
Texts = Annotated[tuple[NonBlank, ...], BeforeValidator(_listed, _Word | list[_Word])]
Ways = Annotated[tuple[dict[str, bool], ...], BeforeValidator(_listed, _Way | list[_Way])]
Unstated = Annotated[
    Literal["unknown", "no"], BeforeValidator(_unstated, Literal["unknown", "no", False])
]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _drop_blanks(cls, value: Any) -> Any:
        """Drop keys with no value. A group with no members yet stays a group."""
        if not isinstance(value, dict) or None not in value.values():
            return value
        blanks = {key for key, item in value.items() if item is None} & cls.model_fields.keys()
        kept = {key: item for key, item in value.items() if key not in blanks}
        return kept | {"members": {}} if "members" in blanks else kept


class QuestionEntry(_Strict):
    """A yes/no question."""

    text: NonBlank = Field(description="The question, as it is asked.")
    help: str = Field(default="", description="How to find the answer.")
    cost: Cost = Field(default=1.0, description="The effort of answering.")
    needs: Ways = Field(
        default=(), description="The answers that must come first. Of a list, any one will do."
    )
    safety: bool = Field(
        default=False, description="Never skipped or inferred for anything that needs it."
    )
    unstated: Unstated | None = Field(
        default=None, description="What an unstated cell means, for this question only."
    )
    by_model: bool = Field(default=False, description="A model wrote it and nobody reviewed it.")


class Entry(_Strict):
    """A possibility or, when it has members, a group that passes its answers down to them."""

    name: NonBlank | None = Field(default=None, description="The name, where it is not the key.")
    id: NonBlank | None = Field(
        default=None, description="Keeps what was learned across a renaming."
    )
    aliases: Texts = Field(default=(), description="Other names.")
    symptoms: Texts = Field(default=(), description="How people describe it.")
    yes: Ids = Field(default=(), description="Questions that it answers with yes.")
    probably: Ids = Field(default=(), description="Questions with a 75% chance of yes.")
    maybe: Ids = Field(default=(), description="Questions with a 50% chance of yes.")
    probably_not: Ids = Field(default=(), description="Questions with a 25% chance of yes.")
    no: Ids = Field(default=(), description="Questions that it answers with no.")
    unknown: Ids = Field(default=(), description="Questions whose answer is not known.")
    chance: dict[str, Chance] = Field(
        default_factory=dict, description="The exact chance of yes, by question."
    )
    row: str = Field(
        default="", description="A chance of yes, or ?, for each of this file's questions in turn."
    )
    unstated: Unstated | None = Field(default=None, description="What an unstated cell means.")
    tier: Annotated[int, Field(ge=1, le=4)] | None = Field(
        default=None, description="How common it is: 1, 2, 3 and 4 are priors of 27, 9, 3 and 1."
    )
    prior: Weight | None = Field(default=None, description="Its relative weight; 1 by default.")
    steps: Texts = Field(default=(), description="What to do, in order.")
    link: str = Field(default="", description="Where to read more.")
    cost: Cost | None = Field(default=None, description="The effort of trying it; 1 by default.")
    needs: Ways = Field(
        default=(), description="Offered only after these answers. Of a list, any one will do."
    )
    urgent: bool | None = Field(default=None, description="Goes to a person at once.")
    source: str = Field(default="", description="Where the entry came from.")
    by_model: bool | None = Field(
        default=None, description="A model wrote it and nobody reviewed it."
    )
    members: "Entries | None" = Field(default=None, description="Makes this entry a group.")


Entries = dict[NonBlank, Annotated[Entry, BeforeValidator(_entry, Entry | None)]]


class Document(_Strict):
    """One file of an askwise pack."""

    title: str = Field(default="", description="The topic's title.")
    kind: PackKind | None = Field(default=None, description="Things to guess, or faults to fix.")
    about: Texts = Field(default=(), description="How people describe this topic.")
    unstated: Unstated | None = Field(
        default=None, description="What an unstated cell means; unknown by default."
    )
    questions: dict[
        NonBlank, Annotated[QuestionEntry, BeforeValidator(_question, str | QuestionEntry)]
    ] = Field(default_factory=dict, description="The questions, by id.")
    possibilities: Entries = Field(
        default_factory=dict, description="Things, causes or fixes, and groups of them, by name."
    )

    def add(self, name: str, entry: Entry) -> None:
        """File an entry under its name, or under a numbered key when that name is taken."""
        key, number = name, len(self.possibilities)
        while key in self.possibilities:
            number += 1
            key, entry.name = f"{name} ({number})", name
        self.possibilities[key] = entry

    def mark_by_model(self) -> None:
        for question in self.questions.values():
            question.by_model = True
        for entry in self.possibilities.values():
            entry.by_model = True


def walk(entries: Entries) -> Iterator[tuple[str, Entry]]:
    """Yield every entry with its key, groups before their members."""
    for key, entry in entries.items():
        yield key, entry
        yield from walk(entry.members or {})


def schema_json() -> str:
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    schema |= Document.model_json_schema() | {"title": "askwise pack"}
    return json.dumps(schema, indent=2) + "\n"
