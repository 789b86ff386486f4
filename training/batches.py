"""Pads the examples that TypeScript exported into tensors."""

import json
import random
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

IGNORED = -1
BATCH_PIECES = 1600
PADDING = {"pieces": 0, "features": 0, "slotPieces": 0, "slotSentences": -1, "slotLabels": IGNORED, "rows": 0}

Example = dict[str, Any]


def read_examples(path: Path) -> list[Example]:
    examples = [json.loads(line) for line in path.read_text().splitlines()]
    return [example | {key: torch.tensor(example[key]) for key in PADDING} for example in examples]


def group_by_length(examples: list[Example], rng: random.Random) -> list[list[Example]]:
    def size(example: Example) -> tuple[float, float]:
        return (len(example["pieces"]) + rng.uniform(0, 16)) // 16, len(example["rows"]) + rng.uniform(0, 8)

    groups: list[list[Example]] = [[]]
    for example in sorted(examples, key=size):
        if len(example["pieces"]) * (len(groups[-1]) + 1) > BATCH_PIECES:
            groups.append([])
        groups[-1].append(example)
    rng.shuffle(groups)
    return groups


@dataclass
class Batch:
    pieces: Tensor
    features: Tensor
    slot_pieces: Tensor
    slot_sentences: Tensor
    slot_labels: Tensor
    rows: Tensor
    paths: Tensor
    members: Tensor
    exhaustive: Tensor
    # By [example, person, time row, place row]: three presence labels and the activity.
    triples: Tensor
    actors: Tensor
    links: Tensor
    containers: Tensor
    quadruples: dict[tuple[int, ...], list[int]]


def collate(examples: list[Example], device: torch.device) -> Batch:
    padded = [pad_sequence([example[key] for example in examples], True, value) for key, value in PADDING.items()]
    slots, rows = padded[2].shape[1], padded[5]
    size, count = rows.shape[:2]
    people = int(rows[:, :, 5].max()) + 1
    members = (rows[:, None, :, 5] == torch.arange(people)[:, None]) & (rows[:, None, :, 0] > 0)

    def listed(key: str) -> list[list[int]]:
        return [[index, *entry] for index, example in enumerate(examples) for entry in example[key]]

    def marked(entries: list[list[int]], *shape: int) -> Tensor:
        marks = torch.zeros(size, *shape)
        marks[torch.tensor(entries, dtype=torch.long).view(-1, 3).unbind(1)] = 1
        return marks

    on_paths = [
        [index, row, slot] for index, e in enumerate(examples) for row, path in enumerate(e["paths"]) for slot in path
    ]
    exhaustive = torch.tensor([example["exhaustive"] for example in examples])
    triples = torch.zeros(size, people, count, count, 4, dtype=torch.int8)
    triples[..., 3] = IGNORED
    triples[~exhaustive] = IGNORED
    known = torch.tensor(listed("triples"), dtype=torch.long).view(-1, 8)
    triples[known[:, :4].unbind(1)] = known[:, 4:].to(torch.int8)

    tensors = [
        *padded,
        marked(on_paths, count, slots),
        members.float(),
        exhaustive,
        triples,
        marked(listed("actors"), count, count),
        marked(listed("links"), count, people).transpose(1, 2),
        marked(listed("containers"), count, count),
    ]
    names = list(Batch.__annotations__)
    quadruples = {tuple(entry[:5]): entry[5:] for entry in listed("quadruples")}
    return Batch(**{name: t.to(device) for name, t in zip(names, tensors, strict=False)}, quadruples=quadruples)
