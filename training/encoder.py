"""The shared encoder, with the heads that label single words."""

from typing import NamedTuple

import torch
import torch.nn.functional as F
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn

from layers import DISTANCE_BUCKETS, NEVER, DistanceBuckets, drop, pick

PRETRAINED = "sentence-transformers/all-MiniLM-L6-v2"
WIDTH, HEADS, DEPTH, VOCABULARY, POSITIONS = 384, 12, 6, 30522, 512
FEATURE_SIZES = (9, 2, 6)
TAGS, PARTS_OF_SPEECH, RELATIONS, VISIT_TAGS, ARC_WIDTH = 7, 20, 48, 13, 96


class Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.qkv = nn.Linear(WIDTH, 3 * WIDTH)
        self.mix = nn.Linear(WIDTH, WIDTH)
        self.widen = nn.Linear(WIDTH, 4 * WIDTH)
        self.narrow = nn.Linear(4 * WIDTH, WIDTH)
        self.attention_norm = nn.LayerNorm(WIDTH, eps=1e-12)
        self.output_norm = nn.LayerNorm(WIDTH, eps=1e-12)

    def attend(self, states: Tensor, mask: Tensor) -> Tensor:
        query, key, value = self.qkv(states).unflatten(2, (3, HEADS, -1)).permute(2, 0, 3, 1, 4).flatten(1, 2)
        # On a CPU, plain products train faster than the fused attention.
        scores = torch.baddbmm(mask, query, key.transpose(1, 2), alpha=(WIDTH // HEADS) ** -0.5)
        return (scores.softmax(-1) @ value).unflatten(0, (-1, HEADS)).transpose(1, 2).flatten(2)

    def forward(self, states: Tensor, mask: Tensor) -> Tensor:
        states = self.attention_norm(states + drop(self.mix(self.attend(states, mask)), self.training))
        change = self.narrow(F.gelu(self.widen(states)))
        return self.output_norm(states + drop(change, self.training))


class Backbone(nn.Module):
    """BERT, written out so that it takes word shapes and exports with fused attention."""

    def __init__(self) -> None:
        super().__init__()
        self.pieces = nn.Embedding(VOCABULARY, WIDTH).requires_grad_(False)
        self.positions = nn.Embedding(POSITIONS, WIDTH)
        self.norm = nn.LayerNorm(WIDTH, eps=1e-12)
        self.layers = nn.ModuleList(Layer() for _ in range(DEPTH))

    def load_pretrained(self) -> None:
        source = load_file(hf_hub_download(PRETRAINED, "model.safetensors"))
        segment = source["embeddings.token_type_embeddings.weight"][0]
        weights = {
            "pieces.weight": source["embeddings.word_embeddings.weight"],
            "positions.weight": source["embeddings.position_embeddings.weight"] + segment,
        }
        names = {
            "qkv": ["attention.self.query", "attention.self.key", "attention.self.value"],
            "mix": ["attention.output.dense"],
            "widen": ["intermediate.dense"],
            "narrow": ["output.dense"],
            "attention_norm": ["attention.output.LayerNorm"],
            "output_norm": ["output.LayerNorm"],
        }
        for kind in ("weight", "bias"):
            weights[f"norm.{kind}"] = source[f"embeddings.LayerNorm.{kind}"]
            for layer in range(DEPTH):
                for ours, theirs in names.items():
                    parts = [source[f"encoder.layer.{layer}.{name}.{kind}"] for name in theirs]
                    weights[f"layers.{layer}.{ours}.{kind}"] = torch.cat(parts)
        self.load_state_dict(weights)

    def forward(self, pieces: Tensor, extra: Tensor) -> Tensor:
        positions = self.positions(torch.arange(pieces.shape[1], device=pieces.device))
        states = drop(self.norm(self.pieces(pieces) + positions) + extra, self.training)
        mask = (NEVER * (pieces == 0)).repeat_interleave(HEADS, 0)[:, None]
        for layer in self.layers:
            states = layer(states, mask)
        return states


class Words(NamedTuple):
    states: Tensor
    tags: Tensor
    arcs: Tensor
    parts_of_speech: Tensor
    relations: Tensor
    visits: Tensor


class Reader(nn.Module):
    """Gives each word its state."""

    def __init__(self) -> None:
        super().__init__()
        self.backbone = Backbone()
        self.features = nn.ModuleList(nn.Embedding(size, WIDTH) for size in FEATURE_SIZES)
        for weight in self.features.parameters():
            nn.init.zeros_(weight)

    def read(self, pieces: Tensor, features: Tensor, slot_pieces: Tensor) -> Tensor:
        shape, named, opening = (table(features[:, :, index]) for index, table in enumerate(self.features))
        return pick(self.backbone(pieces, shape + named + opening), slot_pieces)


class Encoder(Reader):
    def __init__(self) -> None:
        super().__init__()
        self.hidden = nn.Linear(WIDTH, WIDTH)
        self.labels = nn.Linear(WIDTH, TAGS + PARTS_OF_SPEECH + RELATIONS + 2 * ARC_WIDTH)
        self.visits = nn.Linear(WIDTH, VISIT_TAGS)
        self.buckets = DistanceBuckets()
        self.arc_distance = nn.Linear(WIDTH, DISTANCE_BUCKETS)

    def forward(self, pieces: Tensor, features: Tensor, slot_pieces: Tensor, slot_sentences: Tensor) -> Words:
        states = self.read(pieces, features, slot_pieces)
        hidden = F.gelu(self.hidden(states))
        sizes = [TAGS, PARTS_OF_SPEECH, RELATIONS, ARC_WIDTH, ARC_WIDTH]
        tags, parts_of_speech, relations, dependent, head = self.labels(hidden).split(sizes, -1)

        slots = torch.arange(states.shape[1], device=states.device)
        distances = self.buckets(slots[None] - slots[:, None]).expand(states.shape[0], -1, -1)
        arcs = dependent @ head.transpose(1, 2) / 3 + self.arc_distance(hidden).gather(2, distances)
        arcs = arcs.masked_fill(slot_sentences[:, None] != slot_sentences[:, :, None], NEVER)
        return Words(states, tags, arcs, parts_of_speech, relations, self.visits(hidden))
