"""Writes a checkpoint as an 8-bit ONNX graph: the token ids of one text in, a vector per token out.

Weights go to disk as they are read, so converting takes a few tens of megabytes whatever the
model's size.
"""

from collections.abc import Iterable
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, helper, numpy_helper

from askwise.engines.embedded.checkpoint import Checkpoint, Floats

FUSED = "com.microsoft"
PAGE = 65_536

# Without VNNI, x86 sums pairs of 8-bit products in 16 bits, which full-range weights overflow.
MATRIX_RANGE = 64
TABLE_RANGE = 127


def write_graph(checkpoint: Checkpoint, path: Path, beside: Path) -> None:
    """Write the graph to `path` and its large weights to the file `beside` it."""
    with beside.open("wb") as weights:
        graph = _Graph(checkpoint, weights)
        states = graph.embeddings("ids")
        for layer in range(checkpoint.layers):
            states = graph.layer(states, f"encoder.layer.{layer}")
    body = helper.make_graph(
        graph.nodes,
        "encoder",
        [helper.make_tensor_value_info("ids", TensorProto.INT64, [1, "tokens"])],
        [helper.make_tensor_value_info(states, TensorProto.FLOAT, [1, "tokens", "width"])],
        graph.constants,
    )
    opsets = [helper.make_opsetid("", 17), helper.make_opsetid(FUSED, 1)]
    model = helper.make_model(body, opset_imports=opsets, ir_version=8)
    path.write_bytes(model.SerializeToString())


def _quantise(matrix: Floats, limit: int) -> tuple[NDArray[np.int8], Floats]:
    """Return whole numbers within the limit, and the scale of each row."""
    scales = np.maximum(np.abs(matrix).max(axis=1), np.float32(1e-12)) / np.float32(limit)
    return np.rint(matrix / scales[:, None]).astype(np.int8), scales


class _Graph:
    """Builds the graph. Each method adds nodes and returns the name of their result."""

    def __init__(self, checkpoint: Checkpoint, weights: BinaryIO) -> None:
        self._checkpoint = checkpoint
        self._weights = weights
        self.nodes: list[NodeProto] = []
        self.constants: list[TensorProto] = []

    def embeddings(self, ids: str) -> str:
        blocks, scales = zip(
            *(_quantise(block, TABLE_RANGE) for block in self._checkpoint.words()), strict=True
        )
        row_scales = np.concatenate(scales)[:, None]
        table = self._stored(blocks, (len(row_scales), blocks[0].shape[1]))
        words = self._node(
            "Mul",
            self._node("Cast", self._node("Gather", table, ids), to=TensorProto.FLOAT),
            self._node("Gather", self._constant(row_scales), ids),
        )
        positions = self._node(
            "Slice",
            self._constant(self._checkpoint.positions()),
            self._constant(np.zeros(1, np.int64)),
            self._node("Shape", ids, start=1),
        )
        return self._normalised(words, positions, "embeddings")

    def layer(self, states: str, name: str) -> str:
        parts = [
            self._linear(states, f"{name}.attention.self.{part}")
            for part in ("query", "key", "value")
        ]
        attended = self._node(
            "MultiHeadAttention", *parts, domain=FUSED, num_heads=self._checkpoint.heads
        )
        states = self._residual(attended, states, f"{name}.attention.output")
        inner = self._node("Gelu", self._linear(states, f"{name}.intermediate.dense"), domain=FUSED)
        return self._residual(inner, states, f"{name}.output")

    def _residual(self, value: str, skipped: str, name: str) -> str:
        return self._normalised(self._linear(value, f"{name}.dense"), skipped, name)

    def _normalised(self, first: str, second: str, name: str) -> str:
        return self._node(
            "LayerNormalization",
            self._node("Add", first, second),
            self._constant(self._checkpoint[f"{name}.LayerNorm.weight"]),
            self._constant(self._checkpoint[f"{name}.LayerNorm.bias"]),
            epsilon=self._checkpoint.epsilon,
        )

    def _linear(self, value: str, name: str) -> str:
        matrix, scales = _quantise(self._checkpoint[f"{name}.weight"], MATRIX_RANGE)
        return self._node(
            "DynamicQuantizeMatMul",
            value,
            self._stored([matrix.T], matrix.T.shape),
            self._constant(scales),
            "",
            self._constant(self._checkpoint[f"{name}.bias"]),
            domain=FUSED,
        )

    def _node(self, operator: str, *inputs: str, **attributes: Any) -> str:
        result = f"result{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, inputs, [result], **attributes))
        return result

    def _constant(self, array: NDArray[Any]) -> str:
        self.constants.append(numpy_helper.from_array(array, f"constant{len(self.constants)}"))
        return self.constants[-1].name

    def _stored(self, blocks: Iterable[NDArray[np.int8]], shape: tuple[int, ...]) -> str:
        """Add a constant to the weights file. It starts on a page, so that it can be mapped."""
        self._weights.write(bytes(-self._weights.tell() % PAGE))
        offset = self._weights.tell()
        length = sum(self._weights.write(block.tobytes()) for block in blocks)
        tensor = TensorProto(
            name=f"constant{len(self.constants)}",
            data_type=TensorProto.INT8,
            dims=shape,
            data_location=TensorProto.EXTERNAL,
        )
        location = Path(self._weights.name).name
        for key, value in {"location": location, "offset": offset, "length": length}.items():
            tensor.external_data.add(key=key, value=str(value))
        self.constants.append(tensor)
        return tensor.name
