import asyncio
import filecmp
import os
import socket
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from safetensors.numpy import save_file

from askwise.engines.embedded.checkpoint import Checkpoint
from askwise.engines.embedded.conversion import converted
from askwise.engines.embedded.hub import FILES, MINILM, ModelUnavailableError, fetch
from askwise.engines.embedded.options import EmbeddedOptions
from askwise.engines.embedded.transformer import Transformer
from tests.standins.hub import Hub

EMBED = "from askwise.engines.embedded.encoder import *; SentenceEncoder().embed(['hello'])"
FETCH = "from askwise.engines.embedded.hub import *; fetch(MINILM)"


@pytest.fixture
def options(tmp_path):
    """A user's own folder of models, and an empty cache."""
    folder = tmp_path / "models" / MINILM.name
    folder.mkdir(parents=True)
    for name in FILES:
        (folder / name).symlink_to(fetch(MINILM) / name)
    return EmbeddedOptions(embedded_models_dir=folder.parent, embedded_cache_dir=tmp_path / "cache")


def offline(code, **environment):
    """Run the code with the hub at a port that refuses connections."""
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        hub = f"http://127.0.0.1:{closed.getsockname()[1]}"
        environment = os.environ | {"HF_ENDPOINT": hub} | environment
        return subprocess.run(
            [sys.executable, "-c", code], env=environment, capture_output=True, text=True
        )


def plain_bert(checkpoint, ids):
    """The encoder in full precision, straight from its definition."""

    def linear(rows, name):
        return rows @ checkpoint[f"{name}.weight"].T + checkpoint[f"{name}.bias"]

    def norm(rows, name):
        rows = (rows - rows.mean(axis=1, keepdims=True)) / rows.std(axis=1, keepdims=True)
        return rows * checkpoint[f"{name}.LayerNorm.weight"] + checkpoint[f"{name}.LayerNorm.bias"]

    words = np.concatenate(list(checkpoint.words()))
    rows = norm(words[ids] + checkpoint.positions()[: len(ids)], "embeddings")
    for name in (f"encoder.layer.{layer}" for layer in range(checkpoint.layers)):
        query, key, value = (
            linear(rows, f"{name}.attention.self.{part}").reshape(len(ids), checkpoint.heads, -1)
            for part in ("query", "key", "value")
        )
        shares = np.exp(np.einsum("qhd,khd->hqk", query, key) / query.shape[-1] ** 0.5)
        attended = np.einsum("hqk,khd->qhd", shares / shares.sum(axis=2, keepdims=True), value)
        mixed = linear(attended.reshape(rows.shape), f"{name}.attention.output.dense")
        rows = norm(rows + mixed, f"{name}.attention.output")
        inner = linear(rows, f"{name}.intermediate.dense")
        inner *= 0.5 + 0.5 * np.tanh(0.7979 * (inner + 0.044715 * inner**3))
        rows = norm(rows + linear(inner, f"{name}.output.dense"), f"{name}.output")
    return rows.mean(axis=0)


def cosine(first, second):
    return first @ second / np.linalg.norm(first) / np.linalg.norm(second)


def test_the_graph_computes_the_model_with_its_delta_merged(options, tmp_path):
    name = "encoder.layer.5.output.dense.weight"
    noise = np.random.default_rng(0).standard_normal
    delta = {
        f"{name}.up": noise((384, 2), np.float32) / 4,
        f"{name}.down": noise((2, 1536), np.float32),
    }
    save_file(delta, tmp_path / "delta")
    transformer = Transformer(converted(MINILM, options, tmp_path / "delta"))
    text = "The printer on the second floor is out of paper again."
    [vector], ids = transformer.pooled([text]), transformer.tokens.ids(text)
    assert cosine(vector, plain_bert(Checkpoint(fetch(MINILM), delta), ids)) > 0.98
    assert cosine(vector, plain_bert(Checkpoint(fetch(MINILM)), ids)) < 0.9


def test_a_model_is_converted_once(options):
    graph = converted(MINILM, options) / "model.onnx"
    written = graph.stat().st_mtime_ns
    assert (converted(MINILM, options) / "model.onnx").stat().st_mtime_ns == written


def overwritten(file):
    with file.open("r+b") as opened:
        opened.seek(file.stat().st_size // 2)
        opened.write(b"damaged!")


def cut_short(file):
    os.truncate(file, file.stat().st_size // 2)


@pytest.mark.parametrize("damage", [overwritten, cut_short, Path.unlink])
def test_a_conversion_with_any_file_damaged_is_made_again(options, damage):
    folder = converted(MINILM, options)
    whole = {file: file.read_bytes() for file in folder.iterdir()}
    assert len(whole) == 5
    for file in whole:
        damage(file)
        assert converted(MINILM, options) == folder
        assert all(each.read_bytes() == content for each, content in whole.items())


async def test_only_a_damaged_file_of_a_download_is_fetched_again(tmp_path):
    async def run_on(hub):
        env = os.environ | hub.environment(tmp_path)
        return await asyncio.to_thread(
            subprocess.run, [sys.executable, "-c", FETCH], env=env, capture_output=True, text=True
        )

    async with Hub() as hub:
        assert (await run_on(hub)).returncode == 0
        [folder] = tmp_path.glob("hub/*/snapshots/*")
        overwritten(folder / "model.safetensors")
        cut_short(folder / "config.json")
        hub.sent.clear()
        assert (await run_on(hub)).returncode == 0
        assert hub.sent == ["config.json", "model.safetensors"]
        assert all(filecmp.cmp(folder / name, fetch(MINILM) / name, False) for name in FILES)

        (folder / "tokenizer.json").resolve().unlink()
        hub.garbles = True
        assert "DamagedDownloadError" in (await run_on(hub)).stderr


def test_a_missing_file_is_named_with_the_command_that_fetches_it(options):
    (options.embedded_models_dir / MINILM.name / "tokenizer.json").unlink()
    with pytest.raises(ModelUnavailableError, match=r"lacks tokenizer\.json.*hf download"):
        converted(MINILM, options)


@pytest.mark.parametrize("name", FILES)
def test_a_damaged_file_is_reported_and_nothing_is_kept(options, name):
    file = options.embedded_models_dir / MINILM.name / name
    start = file.read_bytes()[:200]
    file.unlink()
    file.write_bytes(start)
    for _ in range(2):
        with pytest.raises(ModelUnavailableError, match="does not hold a whole copy"):
            converted(MINILM, options)


def test_a_cache_that_cannot_be_written_names_the_setting(options):
    options.embedded_cache_dir.write_text("a file in the way")
    with pytest.raises(ModelUnavailableError, match="ASKWISE_EMBEDDED_CACHE_DIR"):
        converted(MINILM, options)


def test_a_downloaded_model_needs_no_network():
    fetch(MINILM)
    assert offline(f"{FETCH}; {EMBED}").returncode == 0


def test_with_no_network_and_no_model_the_error_says_what_to_do(tmp_path):
    errors = offline(FETCH, HF_HUB_CACHE=str(tmp_path)).stderr
    assert "Could not download sentence-transformers/all-MiniLM-L6-v2" in errors
    assert "ASKWISE_EMBEDDED_MODELS_DIR" in errors
