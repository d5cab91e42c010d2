"""Defines a frozen BERT-style encoder with trainable low-rank factors, in torch."""

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

from askwise.engines.embedded.checkpoint import Checkpoint

RANK = 16
HALF = torch.bfloat16


class Linear(nn.Module):
    def __init__(self, checkpoint: Checkpoint, name: str) -> None:
        super().__init__()
        self.name = name
        self.weight = torch.tensor(checkpoint[f"{name}.weight"], dtype=HALF)
        self.bias = torch.tensor(checkpoint[f"{name}.bias"], dtype=HALF)
        outputs, inputs = self.weight.shape
        self.down = nn.Parameter(torch.randn(RANK, inputs) / inputs**0.5)
        self.up = nn.Parameter(torch.zeros(outputs, RANK))

    def forward(self, rows: Tensor) -> Tensor:
        frozen = functional.linear(rows, self.weight, self.bias)
        return frozen.addmm_(rows @ self.down.to(HALF).T, self.up.to(HALF).T)


class Norm(nn.Module):
    def __init__(self, checkpoint: Checkpoint, name: str) -> None:
        super().__init__()
        self.weight = torch.tensor(checkpoint[f"{name}.LayerNorm.weight"])
        self.bias = torch.tensor(checkpoint[f"{name}.LayerNorm.bias"])
        self.epsilon = checkpoint.epsilon

    def forward(self, rows: Tensor) -> Tensor:
        return functional.layer_norm(rows, self.weight.shape, self.weight, self.bias, self.epsilon)


class Layer(nn.Module):
    def __init__(self, checkpoint: Checkpoint, name: str) -> None:
        super().__init__()
        self.heads = checkpoint.heads
        self.projections = nn.ModuleList(
            Linear(checkpoint, f"{name}.attention.self.{part}")
            for part in ("query", "key", "value")
        )
        self.mix = Linear(checkpoint, f"{name}.attention.output.dense")
        self.after_attention = Norm(checkpoint, f"{name}.attention.output")
        self.widen = Linear(checkpoint, f"{name}.intermediate.dense")
        self.narrow = Linear(checkpoint, f"{name}.output.dense")
        self.after_output = Norm(checkpoint, f"{name}.output")

    def forward(self, rows: Tensor, mask: Tensor) -> Tensor:
        query, key, value = (
            project(rows).view(*mask.shape, self.heads, -1).transpose(1, 2)
            for project in self.projections
        )
        # Written out, since torch's fused attention has a slow backward pass on a CPU.
        scores = query @ key.transpose(2, 3) / query.shape[-1] ** 0.5
        attended = scores.masked_fill(~mask[:, None, None], -torch.inf).softmax(dim=-1) @ value
        rows = self.after_attention(rows + self.mix(attended.transpose(1, 2).reshape(rows.shape)))
        return self.after_output(rows + self.narrow(functional.gelu(self.widen(rows))))


class Classifier(nn.Module):
    """Mean pooling and a linear head, as `TransformerClassifier` runs it."""

    def __init__(self, checkpoint: Checkpoint, classes: int) -> None:
        super().__init__()
        self.words = torch.tensor(np.concatenate(list(checkpoint.words())))
        self.positions = torch.tensor(checkpoint.positions())
        self.norm = Norm(checkpoint, "embeddings")
        self.layers = nn.ModuleList(
            Layer(checkpoint, f"encoder.layer.{layer}") for layer in range(checkpoint.layers)
        )
        self.head = nn.Linear(self.words.shape[1], classes)

    def forward(self, texts: list[list[int]]) -> Tensor:
        # Few distinct shapes let the matrix library reuse its kernels.
        length = max(map(len, texts))
        length += -length % (2 if length < 32 else 8)
        ids = torch.tensor([text + [-1] * (length - len(text)) for text in texts])
        mask = ids >= 0
        rows = self.norm(self.words[ids] + self.positions[:length]).to(HALF).flatten(0, 1)
        for layer in self.layers:
            rows = layer(rows, mask)
        states = rows.view(*mask.shape, -1).float() * mask[..., None]
        return self.head(states.sum(dim=1) / mask.sum(dim=1, keepdim=True))

    def delta(self) -> dict[str, NDArray[np.float16]]:
        """Return what was learned, named as `Checkpoint` and `TransformerClassifier` read it."""
        learned = {"head.weight": self.head.weight, "head.bias": self.head.bias}
        for module in self.modules():
            if isinstance(module, Linear):
                learned[f"{module.name}.weight.up"] = module.up
                learned[f"{module.name}.weight.down"] = module.down
        return {name: tensor.detach().half().numpy() for name, tensor in learned.items()}
