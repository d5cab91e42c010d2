"""One copy of each embedded model per process."""

import threading
from collections.abc import Callable
from typing import Generic, TypeVar

from askwise.engines.embedded.options import EmbeddedOptions

Model = TypeVar("Model")


class Shared(Generic[Model]):
    """Loads a model once for each set of options, whichever thread asks first.

    A load that failed is tried again by the next call.
    """

    def __init__(self, load: Callable[[EmbeddedOptions], Model]) -> None:
        self._load = load
        self._lock = threading.Lock()
        self._loaded: dict[tuple[object, ...], Model] = {}

    def __call__(self, options: EmbeddedOptions) -> Model:
        key = tuple(getattr(options, name) for name in EmbeddedOptions.model_fields)
        with self._lock:
            if key not in self._loaded:
                self._loaded[key] = self._load(options)
            return self._loaded[key]
