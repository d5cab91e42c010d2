"""Converts a pretrained model to ONNX on first use, and keeps the result."""

import hashlib
import json
import shutil
from pathlib import Path

from filelock import FileLock
from safetensors import SafetensorError
from safetensors.numpy import save

from askwise.engines.embedded.checkpoint import Checkpoint, Tokens, read_delta
from askwise.engines.embedded.hub import FILES, HubModel, ModelUnavailableError, checksum, fetch
from askwise.engines.embedded.options import EmbeddedOptions
from askwise.engines.logs import log

GRAPH = "model.onnx"
WEIGHTS = "weights.bin"
HEAD = "head.safetensors"
CHECKSUMS = "checksums.json"

# Raise this when `write_graph` changes, so that older conversions are not used.
GRAPH_VERSION = 1


def converted(model: HubModel, options: EmbeddedOptions, delta: Path | None = None) -> Path:
    """Return a folder with the model's `GRAPH`, the delta merged in, its tokenizer and `HEAD`.

    One that is damaged is converted again. Processes that start together convert once.
    """
    cache = options.embedded_cache_dir.expanduser()
    folder = cache / f"{model.name}-{_fingerprint(model, options, delta)}"
    if _is_whole(folder):
        return folder
    source = fetch(model, options.embedded_models_dir)
    try:
        cache.mkdir(parents=True, exist_ok=True)
        with FileLock(cache / f"{model.name}.lock"):
            if not _is_whole(folder):
                fresh = _convert(source, delta, cache / f"{model.name}.partial")
                shutil.rmtree(folder, ignore_errors=True)
                fresh.rename(folder)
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

    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    checkpoint = Checkpoint(source, read_delta(delta) if delta else None)
    write_graph(checkpoint, folder / GRAPH, folder / WEIGHTS)
    (folder / HEAD).write_bytes(save(checkpoint.head()))
    shutil.copyfile(source / "tokenizer.json", folder / "tokenizer.json")
    Tokens(folder)  # A damaged copy is refused now, before it is kept.
    (folder / CHECKSUMS).write_bytes(_checksums(folder))
    return folder


def _checksums(folder: Path) -> bytes:
    files = (GRAPH, WEIGHTS, HEAD, "tokenizer.json")
    return json.dumps({name: checksum(folder / name) for name in files}).encode()


def _is_whole(folder: Path) -> bool:
    """Compare the checksums. Weights that were overwritten would load, and give wrong answers."""
    try:
        return (folder / CHECKSUMS).read_bytes() == _checksums(folder)
    except OSError:
        return False


def _fingerprint(model: HubModel, options: EmbeddedOptions, delta: Path | None) -> str:
    digest = hashlib.sha256(f"{GRAPH_VERSION} {model.revision}".encode())
    if options.embedded_models_dir is not None:
        source = fetch(model, options.embedded_models_dir)
        for stat in ((source / name).stat() for name in FILES):
            digest.update(f"{stat.st_size} {stat.st_mtime_ns}".encode())
    if delta is not None:
        digest.update(delta.read_bytes())
    return digest.hexdigest()[:12]
