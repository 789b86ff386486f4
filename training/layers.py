"""Small tensor helpers shared by the encoder and the heads."""

import math
import random
from functools import cache

import torch
from torch import Tensor, nn

NEVER = -1e4
DISTANCE_BUCKETS = 31
MAX_DISTANCE = 512


@cache
def _dropout_masks(rate: float, dtype: torch.dtype, device: torch.device) -> Tensor:
    return ((torch.rand(1 << 23, device=device) >= rate) / (1 - rate)).to(dtype)


def drop(values: Tensor, training: bool, rate: float = 0.1) -> Tensor:
    """Dropout from masks drawn once: on a CPU, drawing them anew costs as much as the layer."""
    if not training:
        return values
    masks = _dropout_masks(rate, values.dtype, values.device)
    start = random.randrange(masks.numel() - values.numel())
    return values * masks[start : start + values.numel()].view(values.shape)


def pick(values: Tensor, indices: Tensor) -> Tensor:
    """values[b, indices[b, k]] for every b and k."""
    offsets = torch.arange(values.shape[0], device=values.device)[:, None] * values.shape[1]
    return values.flatten(0, 1)[indices + offsets]


class DistanceBuckets(nn.Module):
    """Signed distances, exact when short and logarithmic when long."""

    table: Tensor

    def __init__(self) -> None:
        super().__init__()
        middle = DISTANCE_BUCKETS // 2
        sizes = [d if d < 6 else min(middle, 6 + int(2 * math.log2(d / 6))) for d in range(MAX_DISTANCE + 1)]
        table = [middle - size for size in reversed(sizes[1:])] + [middle + size for size in sizes]
        self.register_buffer("table", torch.tensor(table), persistent=False)

    def forward(self, distances: Tensor) -> Tensor:
        return self.table[distances + MAX_DISTANCE]


def feed_forward(inputs: int, hidden: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.GELU(), nn.Linear(hidden, outputs))
