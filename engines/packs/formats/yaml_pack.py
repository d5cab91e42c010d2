"""The pack format itself."""

from askwise.engines.packs import limits
from askwise.engines.packs.document import Document
from askwise.engines.packs.problems import suggest
from askwise.engines.packs.source import Source, unfence
from askwise.engines.packs.validate import validate
from askwise.engines.packs.yamltree import read_tree

SUFFIXES = (".yaml", ".yml")


def read(source: Source) -> Document:
    tree = read_tree(unfence(source.text(limits.YAML_BYTES)), source)
    if tree is None:
        raise source.no_knowledge("The file is empty. Add `questions:` and `possibilities:`.")
    keys = tree if isinstance(tree, dict) else {}
    is_pack = any(suggest(key, ("questions", "possibilities")) for key in keys)
    if (
        source.in_folder
        and not is_pack
        and not (keys and keys.keys() <= Document.model_fields.keys())
    ):
        raise source.no_knowledge("Left out, as it has no `questions:` or `possibilities:`.")
    return validate(tree, source)
