"""Defines the embedded models' settings, and loads each model once for each set of them."""

import threading
from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from platformdirs import user_cache_path
from pydantic import BaseModel, Field


class EmbeddedOptions(BaseModel):
    embedded_models_dir: Path | None = Field(
        default=None,
        description="A folder to read the embedded models from in place of the model hub. It has "
        "a subfolder for each, named as on the hub, such as e5-small-v2.",
    )
    embedded_cache_dir: Path = Field(
        default_factory=lambda: user_cache_path("askwise") / "models",
        description="Where the embedded models are kept once they are converted to ONNX.",
    )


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
