"""Converts a pretrained model to ONNX on first use, and keeps the result."""

import hashlib
import shutil
from pathlib import Path

from filelock import FileLock
from safetensors import SafetensorError

from askwise.engines.embedded.checkpoint import Checkpoint, read_delta
from askwise.engines.embedded.hub import FILES, HubModel, ModelUnavailableError, fetch
from askwise.engines.embedded.options import EmbeddedOptions
from askwise.engines.embedded.tokens import Tokens
from askwise.engines.logs import log

GRAPH = "model.onnx"

# Raise this when `write_graph` changes, so that older conversions are not used.
GRAPH_VERSION = 1


def converted(model: HubModel, options: EmbeddedOptions, delta: Path | None = None) -> Path:
    """Return a folder with the model's `GRAPH`, the delta merged in, and its tokenizer.

    The folder appears whole or not at all, and processes that start together convert once.
    """
    cache = options.embedded_cache_dir.expanduser()
    folder = cache / f"{model.name}-{_fingerprint(model, options, delta)}"
    if folder.is_dir():
        return folder
    source = fetch(model, options.embedded_models_dir)
    try:
        cache.mkdir(parents=True, exist_ok=True)
        with FileLock(cache / f"{model.name}.lock"):
            if not folder.is_dir():
                _convert(source, delta, cache / f"{model.name}.partial").rename(folder)
                log.info("model_converted", model=model.repo)
    except OSError as error:
        raise ModelUnavailableError(
            f"Could not convert {model.repo} in {cache}: {error}. Set ASKWISE_EMBEDDED_CACHE_DIR "
            "to a folder that can be written to."
        ) from error
    except (SafetensorError, KeyError, ValueError) as error:
        raise ModelUnavailableError(
            f"{source} does not hold a whole copy of {model.repo} ({error}). Delete it and "
            "download the model again."
        ) from error
    return folder


def _convert(source: Path, delta: Path | None, folder: Path) -> Path:
    # A process whose models are converted already never pays for importing onnx.
    from askwise.engines.embedded.graph import write_graph

    folder.mkdir(exist_ok=True)
    write_graph(Checkpoint(source, read_delta(delta) if delta else None), folder / GRAPH)
    shutil.copyfile(source / "tokenizer.json", folder / "tokenizer.json")
    Tokens(folder)  # A damaged copy is refused now, before it is kept.
    return folder


def _fingerprint(model: HubModel, options: EmbeddedOptions, delta: Path | None) -> str:
    digest = hashlib.sha256(f"{GRAPH_VERSION} {model.revision}".encode())
    if options.embedded_models_dir is not None:
        source = fetch(model, options.embedded_models_dir)
        for stat in ((source / name).stat() for name in FILES):
            digest.update(f"{stat.st_size} {stat.st_mtime_ns}".encode())
    if delta is not None:
        digest.update(delta.read_bytes())
    return digest.hexdigest()[:12]
