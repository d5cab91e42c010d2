"""Every `Feature` in a module of this package, or in the `commands.py` of a package in it."""

import importlib
import pkgutil
from collections.abc import Collection, Iterator
from types import ModuleType

from askwise import dialogue
from askwise.dialogue.feature import Feature
from askwise.engines.errors import AskwiseError


def _modules() -> Iterator[ModuleType]:
    """A package's other modules are left alone, so that they may import what is slow to load."""
    for found in pkgutil.walk_packages(dialogue.__path__, f"{dialogue.__name__}."):
        parent, _, name = found.name.rpartition(".")
        if parent == dialogue.__name__ or name == "commands":
            yield importlib.import_module(found.name)


def _discover() -> tuple[Feature, ...]:
    values = (value for module in _modules() for value in vars(module).values())
    found = dict.fromkeys(value for value in values if isinstance(value, Feature))
    return tuple(sorted(found, key=lambda feature: feature.rank))


FEATURES = _discover()
COMMANDS = tuple(name for feature in FEATURES for name in feature.commands)


def mounted(names: Collection[str] | None) -> tuple[Feature, ...]:
    """The features with these names, or all, along with what is always on."""
    if names is None:
        return FEATURES
    known = [feature.name for feature in FEATURES if feature.name]
    if unknown := sorted(set(names) - set(known)):
        raise AskwiseError(f"There is no feature {unknown[0]!r}. Choose from {', '.join(known)}.")
    return tuple(feature for feature in FEATURES if not feature.name or feature.name in names)
