"""The block that may open a Mermaid or Markdown file: YAML in `---` lines, or TOML in `+++`."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import replace

from askwise.engines.packs.problems import PackError
from askwise.engines.packs.source import Source
from askwise.engines.packs.yamltree import read_tree

_YAML = re.compile(r"\s*+---[ \t]*\n(.*?)^[ \t]*---[ \t]*$", re.DOTALL | re.MULTILINE)
_TOML = re.compile(r"\s*+\+\+\+[ \t]*\n(.*?)^\+\+\+[ \t]*$", re.DOTALL | re.MULTILINE)
_FIELD = re.compile(r"^[ \t]*(\w+):[ \t]+(.+)", re.MULTILINE)


def split_front_matter(text: str, source: Source) -> tuple[dict[str, str], str]:
    """Its fields of plain text, and the text with blank lines in the block's place."""
    if block := _YAML.match(text):
        tree = _yaml_fields(block[1], source)
    elif block := _TOML.match(text):
        tree = _toml_fields(block[1])
    if not block or not tree:
        return {}, text
    fields = {
        key.lower(): str(value).strip()
        for key, value in tree.items()
        if isinstance(value, (str, bool))
    }
    return fields, "\n" * block[0].count("\n") + text[block.end() :]


def _toml_fields(block: str) -> Mapping[str, object]:
    try:
        return tomllib.loads(block)
    except (ValueError, RecursionError):
        return {}


def _yaml_fields(block: str, source: Source) -> Mapping[str, object]:
    if not _FIELD.search(block):
        return {}
    try:
        tree = read_tree(block, replace(source, problems=[], lines={}))
    except PackError:
        tree = None
    # People write `title: Wi-Fi: no signal`, which YAML refuses but which has one meaning.
    return tree if isinstance(tree, dict) else dict(reversed(_FIELD.findall(block)))
