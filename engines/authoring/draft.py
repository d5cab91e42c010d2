"""Edits a draft pack on disk in place, so that its comments and layout stay.

Beside it lies a hidden record of what the model last wrote. An entry that differs from the record
was edited by a person, and one that is missing was deleted; building again respects both.
"""

import hashlib
import io
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from askwise.engines.decoding import open_text
from askwise.engines.errors import AskwiseError
from askwise.engines.packs import limits
from askwise.engines.packs.document import Document, Entry, QuestionEntry, walk
from askwise.engines.packs.files import read_bytes, write_atomically
from askwise.engines.packs.load import read_pack
from askwise.engines.packs.write import document_yaml

_BLANK = """\
# A draft by a language model: check each entry against its source.
# Remove `by_model` from what you have reviewed. Building again keeps whatever you change.
kind: support
questions:
possibilities:
"""


class SourceRecord(BaseModel):
    """What one source gave: the digest of its text, and of each entry as written, by id."""

    digest: str = ""
    entries: dict[str, str] = {}
    names: list[str] = []  # as the model gave them, so that it can give the same again


class BuildRecord(BaseModel):
    sources: dict[str, SourceRecord] = {}
    questions: list[str] = []


def fingerprint(entry: Entry) -> str:
    return hashlib.sha256(entry.model_dump_json(exclude_defaults=True).encode()).hexdigest()


class Draft:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._record_path = path.with_name(f".{path.name}.built")
        self._yaml = YAML()
        self._yaml.preserve_quotes = True
        self._yaml.width = 100
        self._original = self._content()
        self.record = BuildRecord()
        document = Document()
        self._tree: Any = self._load(_BLANK)
        if self._original is not None:
            document = read_pack(path).files[0].document
            # Comments would keep their Windows line ends among the plain ones that are written.
            self._tree = self._load(open_text(self._original).read().replace("\r\n", "\n"))
            self.record = self._read_record()
        self.questions = {key: question.text for key, question in document.questions.items()}
        self.entries = {
            entry.id: entry.model_copy(update={"name": entry.name or key})
            for key, entry in walk(document.possibilities)
            if entry.id
        }

    def _content(self) -> bytes | None:
        return read_bytes(self._path, limits.YAML_BYTES) if self._path.exists() else None

    def _load(self, text: str) -> Any:
        try:
            return self._yaml.load(text)
        except YAMLError as error:
            raise AskwiseError(f"{self._path} cannot be changed in place: {error}") from None

    def _read_record(self) -> BuildRecord:
        if not self._record_path.exists():
            return BuildRecord()
        try:
            return BuildRecord.model_validate_json(read_bytes(self._record_path, limits.YAML_BYTES))
        except ValidationError:
            raise AskwiseError(
                f"{self._record_path} is damaged. Delete it: every entry then counts as edited."
            ) from None

    def _section(self, name: str) -> Any:
        self._tree[name] = self._tree.get(name) or {}
        return self._tree[name]

    def _places(self, members: Any) -> Iterator[tuple[Any, str]]:
        for key, entry in (members or {}).items():
            if entry:
                yield members, key
                yield from self._places(entry.get("members"))

    def _find(self, entry_id: str) -> tuple[Any, str] | None:
        places = self._places(self._tree.get("possibilities") if entry_id in self.entries else {})
        return next(((held, key) for held, key in places if held[key].get("id") == entry_id), None)

    def add_question(self, key: str, question: QuestionEntry) -> None:
        written = self._load(document_yaml(Document(questions={key: question})))
        self._section("questions").update(written["questions"])
        self.questions[key] = question.text

    def put(self, entry: Entry) -> None:
        """Add an entry, or change the one with its id wherever that has been moved to."""
        found = self._find(entry.id or "")
        members, key = found or (self._section("possibilities"), entry.name or "")
        if not found and key in members:
            key = f"{key} ({entry.source})"
        shown = entry.model_copy(update={"name": None if key == entry.name else entry.name})
        written = self._load(document_yaml(Document(possibilities={"entry": shown})))
        fields, old = written["possibilities"]["entry"], members.setdefault(key, {})
        for field in old.keys() - fields.keys():
            del old[field]
        old.update({field: value for field, value in fields.items() if old.get(field) != value})

    def remove(self, entry_id: str) -> None:
        if found := self._find(entry_id):
            del found[0][found[1]]

    def save(self) -> None:
        """Write the draft, unless it is new and still empty."""
        if self._content() != self._original:
            message = f"{self._path} was edited during the build and is kept. Build again."
            raise AskwiseError(message)
        if self._original is None and not self._tree["possibilities"]:
            return
        text = io.StringIO()
        self._yaml.dump(self._tree, text)
        self._original = text.getvalue().encode()
        write_atomically(self._path, self._original)
        write_atomically(self._record_path, self.record.model_dump_json(indent=1).encode())
