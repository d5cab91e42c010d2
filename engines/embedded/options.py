"""Settings of the embedded models."""

from pathlib import Path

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
