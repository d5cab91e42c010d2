"""Reads JSON: a help centre's articles, the rows of a table of fixes, or a pack."""

import json
import re
from collections.abc import Iterator
from typing import Any

from askwise.engines.packs import limits
from askwise.engines.packs.document import Document
from askwise.engines.packs.importers.cells import Row, is_fix_header, says_by_model
from askwise.engines.packs.importers.fixes import read_fixes
from askwise.engines.packs.importers.markup import Block, html_text, parse_html, parse_markdown
from askwise.engines.packs.importers.pack_file import validate
from askwise.engines.packs.importers.page import is_draft
from askwise.engines.packs.importers.prose import read_article
from askwise.engines.packs.importers.yaml_tree import read_tree
from askwise.engines.packs.source import Source, quote
from askwise.engines.text import encodable, single_spaced, tidy, unfence

_TITLES = ("title", "subject", "short_description", "name", "question")
_BODIES = ("content", "body", "text", "answer", "html", "description")
_LINKS = ("html_url", "url", "link", "permalink")
# WordPress gives a text as {"rendered": …}, and Confluence as {"storage": {"value": …}}.
_WRAPPERS = ("rendered", "view", "storage", "value", "html", "text", "name")
_MARKS = ("draft", "by_model")
_MAX_FIELDS = 200
# The one JSON escape that YAML lacks: a character written as two halves.
_PAIR = re.compile(r"\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.IGNORECASE)

_Article = tuple[str, list[Block], str, bool]  # title, text, link, and whether a model wrote it


def _parse(source: Source) -> tuple[str, Any]:
    text = unfence(source.text(limits.EXPORT_BYTES))
    try:
        return text, json.loads(text, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        raise source.failure(error.lineno, f"Mend the JSON: {error.msg}.") from None
    except RecursionError:
        raise source.failure(0, "The JSON nests too deeply. Export a flat list.") from None


def whole_articles(source: Source) -> Iterator[_Article]:
    """Yield the published articles, with nothing cut short."""
    return _published(_records(_parse(source)[1]), source)


def read(source: Source) -> Document:
    text, tree = _parse(source)
    if isinstance(tree, dict) and "possibilities" in tree:
        # Read as YAML, a pack keeps its lines, and its repeated keys are found.
        text = _PAIR.sub(lambda pair: json.loads(f'"{pair[0]}"'), text.expandtabs(1))
        return validate(read_tree(text, source), source)
    records = _records(tree)
    keys = list(dict.fromkeys(key for record in records for key in record))
    if len(keys) > _MAX_FIELDS:
        raise source.failure(0, f"The records have over {_MAX_FIELDS} fields. Export fewer.")
    has_articles = any(_first(record, _TITLES) and _first(record, _BODIES) for record in records)
    # "question" and "answer" are an article's title and text, though they could head a table.
    if is_fix_header([key for key in keys if not has_articles or key != "answer"]):
        rows = (Row(0, [_cell(record.get(key)) for key in keys]) for record in records)
        return read_fixes(Row(0, keys), (row for row in rows if any(row.cells)), source)
    if has_articles:
        return _articles(records, keys, source)
    raise source.no_knowledge(
        'No articles here. Give a list of objects with "title", "body" and "url", '
        'or with "symptom", "cause" and "fix".'
    )


def _records(tree: Any) -> list[dict[str, Any]]:
    """Find the longest list of objects, at the top or just under it."""
    lists = [tree, *tree.values()] if isinstance(tree, dict) else [tree]
    found = [
        [{tidy(encodable(key)).lower(): value for key, value in item.items()} for item in items]
        for items in lists
        if isinstance(items, list) and all(isinstance(item, dict) for item in items)
    ]
    return max(found, key=len, default=[])


def _cell(value: Any) -> str:
    items = map(_unwrapped, value if isinstance(value, list) else [value])
    texts = (item if isinstance(item, str) else json.dumps(item) for item in items if item)
    return tidy(encodable("\n".join(texts))).strip()  # JSON can spell half of a character


def _unwrapped(value: Any) -> Any:
    while isinstance(value, dict):
        value = next(filter(None, map(value.get, _WRAPPERS)), "")
    return value


def _first(record: dict[str, Any], keys: tuple[str, ...]) -> str:
    return next(filter(None, (_cell(record.get(key)) for key in keys)), "")


def _articles(records: list[dict[str, Any]], keys: list[str], source: Source) -> Document:
    if unused := [key for key in keys if key not in (*_TITLES, *_BODIES, *_LINKS, *_MARKS)]:
        source.warn(0, f"Left out: the fields {', '.join(map(quote, unused))}.")
    document = Document(kind="support")
    for title, blocks, link, by_model in _published(records, source):
        entry = read_article(title, blocks, link, source)
        entry.by_model = by_model or None
        document.add(title, entry)
    return document


def _published(records: list[dict[str, Any]], source: Source) -> Iterator[_Article]:
    for number, record in enumerate(records, 1):
        title, body = single_spaced(_first(record, _TITLES)), _first(record, _BODIES)
        if isinstance(record.get("title"), dict):
            title = html_text(title, source)
        if title and body and not is_draft(record):
            parse = parse_html if re.match(r"<\w", body) else parse_markdown
            by_model = says_by_model(record.get("by_model"))
            yield title, parse(body, source).blocks, _first(record, _LINKS), by_model
        else:
            source.warn(0, f"Article {number} is left out: it is a draft, or has no title or text.")
