"""The pack format itself."""

from askwise.engines.packs import limits
from askwise.engines.packs.document import Document
from askwise.engines.packs.plain_text import unfence
from askwise.engines.packs.problems import suggest
from askwise.engines.packs.source import Source
from askwise.engines.packs.validate import validate
from askwise.engines.packs.yamltree import read_tree

SUFFIXES = (".yaml", ".yml")


def read(source: Source) -> Document:
    tree = read_tree(unfence(source.text(limits.YAML_BYTES)), source)
    if tree is None:
        raise source.no_knowledge("The file is empty. Add `questions:` and `possibilities:`.")
    if source.in_folder and not _is_meant_as_pack(tree):
        raise source.no_knowledge("Left out, as it has no `questions:` or `possibilities:`.")
    return validate(tree, source)


def _is_meant_as_pack(tree: object) -> bool:
    """A wiki's folder holds other YAML too. A pack with a misspelt key must not pass for that."""
    if not isinstance(tree, dict):
        return False
    has_sections = any(suggest(key, ("questions", "possibilities")) for key in tree)
    return has_sections or tree.keys() <= Document.model_fields.keys()
