"""The pack format itself."""

from askwise.engines.packs import limits
from askwise.engines.packs.document import Document
from askwise.engines.packs.source import Source
from askwise.engines.packs.validate import validate
from askwise.engines.packs.yamltree import read_tree

SUFFIXES = (".yaml", ".yml")


def read(source: Source) -> Document:
    tree = read_tree(source.text(limits.YAML_BYTES), source)
    if tree is None:
        raise source.no_knowledge("The file is empty. Add `questions:` and `possibilities:`.")
    return validate(tree, source)
