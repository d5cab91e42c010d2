"""One module per file format, found by its `SUFFIXES`. Adding a format is adding a module.

A module's `read(source)` returns a `Document`, and records in `source` whatever it left out.
Most only open the file, and leave the charts, tables or pages in it to `shapes`.
A module imports its libraries inside `read`, so that a pack pays only for the formats that it uses.
"""

import importlib
import pkgutil
from collections.abc import Callable, Mapping
from functools import cache

from askwise.engines.packs.document import Document
from askwise.engines.packs.source import Source


@cache
def readers() -> Mapping[str, Callable[[Source], Document]]:
    names = (f"{__name__}.{module.name}" for module in pkgutil.iter_modules(__path__))
    modules = map(importlib.import_module, names)
    return {suffix: module.read for module in modules for suffix in module.SUFFIXES}


def known_suffixes() -> str:
    return ", ".join(sorted(readers()))
