"""The block between two `---` lines that may open a Mermaid or Markdown file."""

import re
from dataclasses import replace

from askwise.engines.packs.problems import PackError
from askwise.engines.packs.source import Source
from askwise.engines.packs.yamltree import read_tree

_BLOCK = re.compile(r"\s*+---[ \t]*\n(.*?)^[ \t]*---[ \t]*$", re.DOTALL | re.MULTILINE)
_FIELD = re.compile(r"^[ \t]*(\w+):[ \t]+(.+)", re.MULTILINE)


def split_front_matter(text: str, source: Source) -> tuple[dict[str, str], str]:
    """Its fields of plain text, and the text with blank lines in the block's place."""
    block = _BLOCK.match(text)
    if not block or not _FIELD.search(block[1]):
        return {}, text
    try:
        tree = read_tree(block[1], replace(source, problems=[], lines={}))
    except PackError:
        tree = None
    if not isinstance(tree, dict):
        # People write `title: Wi-Fi: no signal`, which YAML refuses but which has one meaning.
        tree = dict(reversed(_FIELD.findall(block[1])))
    fields = {key.lower(): value.strip() for key, value in tree.items() if isinstance(value, str)}
    return fields, "\n" * block[0].count("\n") + text[block.end() :]
