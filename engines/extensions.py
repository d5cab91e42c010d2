"""Finds what other packages add to askwise, through their entry points."""

from importlib.metadata import entry_points
from typing import Any, TypeVar

from askwise.engines.errors import AskwiseError

T = TypeVar("T")


def extensions(group: str, shape: type[T]) -> list[T]:
    """Load the entry points of `askwise.GROUP`, each an instance or a subclass of `shape`."""
    loaded: list[Any] = []
    for entry in sorted(entry_points(group=f"askwise.{group}"), key=lambda each: each.name):
        try:
            found = entry.load()
        except Exception as error:
            raise AskwiseError(
                f"The extension {entry.value} cannot be loaded: {error!r}"
            ) from error
        if not (isinstance(found, shape) or (isinstance(found, type) and issubclass(found, shape))):
            raise AskwiseError(f"The extension {entry.value} is no {shape.__name__}.")
        loaded.append(found)
    return loaded
