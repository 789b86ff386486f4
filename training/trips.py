"""The travelogue model: the encoder, tuned again, and a head for each stage that scores its candidates."""

import json
import random
from collections import Counter
from pathlib import Path

import torch
import torch.nn.functional as F
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from batches import IGNORED, PADDING, Example
from encoder import TAGS, WIDTH, Reader
from layers import NEVER, drop, feed_forward
from losses import class_loss
from model import mask_some

VECTOR, HIDDEN = 96, 128
# A whole travelogue is one batch. Sums are divided by its usual counts, so that every label weighs the same.
WORDS_PER_BATCH, QUESTIONS_PER_BATCH = 700, 25
TASK_WEIGHTS = {"entity": 0.5, "status": 1.5, "parent": 0.7, "untimed": 0.3, "turn": 0.4, "next": 0.4}
# Written travelogues are tidier than real ones. An input of this size marks them, so their habits stay theirs.
STYLE = 4.0
INPUTS = ("pieces", "features", "slotPieces")


def read_trips(path: Path) -> list[Example]:
    def padded(rows: list[list[object]], value: int) -> Tensor:
        return pad_sequence([torch.tensor(row) for row in rows], True, value)

    trips = []
    for line in path.read_text().splitlines():
        trip = json.loads(line)
        for key in (*INPUTS, "tags", "names"):
            trip[key] = padded([window[key] for window in trip["windows"]], PADDING.get(key, IGNORED))
        # Few distinct lengths, so that compiled kernels are used again.
        extra = -trip["pieces"].shape[1] % 16
        trip["pieces"], trip["features"] = F.pad(trip["pieces"], (0, extra)), F.pad(trip["features"], (0, 0, 0, extra))
        for task in trip["tasks"].values():
            questions = task.pop("questions")
            for part, key in enumerate(("pairs", "labels", "features")):
                task[key] = padded([[candidate[part] for candidate in question] for question in questions], 0)
            task["features"] = task["features"].float()
            task["present"] = padded([[[1.0] for _ in question] for question in questions], 0)
            task["members"] = F.one_hot(torch.tensor(task["groups"])).float()
        trips.append(trip | {"mentions": torch.tensor(trip["mentions"], dtype=torch.long).view(-1, 4), "windows": None})
    return trips


class Expert(nn.Module):
    """Scores each candidate in the light of its rivals."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.own = nn.Linear(inputs, HIDDEN)
        self.scores = feed_forward(2 * HIDDEN, HIDDEN, outputs)

    def forward(self, inputs: Tensor, present: Tensor) -> Tensor:
        own = drop(F.gelu(self.own(inputs)), self.training, 0.2)
        rivals = (own + NEVER * (1 - present)).amax(1, keepdim=True).expand_as(own)
        return self.scores(torch.cat([own, rivals], -1)).float()


class Head(nn.Module):
    """
    One expert reads the words and the features. With so few documents it would learn them by heart and neglect the
    gazetteer, so a second one, trained apart, has only the features.
    """

    def __init__(self, features: int, outputs: int, reads_only: bool) -> None:
        super().__init__()
        self.reader = Expert(6 * VECTOR + features + 1, outputs)
        self.geographer = None if reads_only else Expert(features + 1, outputs)

    def opinions(self, vectors: Tensor, features: Tensor, present: Tensor, written: bool = False) -> list[Tensor]:
        features = torch.cat([features, STYLE * written * present], -1)
        one, other, its_entity, other_entity = drop(vectors, self.training, 0.2).chunk(4, -1)
        words = [one, other, its_entity, other_entity, one * other, its_entity * other_entity]
        read = self.reader(torch.cat([*(0.5 * part for part in words), features], -1), present)
        return [read] if self.geographer is None else [read, self.geographer(features, present)]

    def forward(self, vectors: Tensor, features: Tensor, present: Tensor) -> Tensor:
        return torch.stack(self.opinions(vectors, features, present)).mean(0)


class TripEncoder(Reader):
    def __init__(self) -> None:
        super().__init__()
        self.trip_tags = feed_forward(WIDTH + 1, HIDDEN, 3)
        self.names = nn.Linear(WIDTH, TAGS)
        self.ends = nn.Linear(WIDTH, 2 * VECTOR)

    def forward(self, pieces: Tensor, features: Tensor, slot_pieces: Tensor) -> tuple[Tensor, ...]:
        return self.outputs(self.read(pieces, features, slot_pieces), written=False)

    def outputs(self, states: Tensor, written: bool) -> tuple[Tensor, ...]:
        styled = torch.cat([states, torch.full_like(states[..., :1], STYLE * written)], -1)
        return self.trip_tags(styled).float().log_softmax(-1), *self.ends(states).chunk(2, -1)


def task_loss(name: str, scores: Tensor, labels: Tensor, present: Tensor) -> Tensor:
    if name == "status":
        return F.cross_entropy(scores[:, 0], labels[:, 0].argmax(-1), reduction="sum", label_smoothing=0.05)
    each = F.binary_cross_entropy_with_logits(scores, labels.float(), reduction="none") * present
    if name == "turn":
        return each.sum()
    if name == "untimed":
        return each[:, 0].sum()
    chances = (scores[..., 0] + NEVER * (1 - present[..., 0])).log_softmax(-1)
    # Any right candidate will do. A parent's second output, whether it is an ancestor, is a side task.
    return -(chances + NEVER * (1 - labels[..., 0])).logsumexp(-1).sum() + 0.2 * each[..., 1:].sum()


def count_right(tally: Counter[str], name: str, scores: Tensor, labels: Tensor, present: Tensor) -> None:
    if name in ("turn", "untimed"):
        right = (((scores > 0) == labels) | (present == 0)).all(1)
    else:
        axis = 2 if name == "status" else 1
        right = labels.gather(axis, (scores + NEVER * (1 - present)).argmax(axis, keepdim=True))[:, 0, 0]
    tally[f"{name} hits"] += int(right.sum())
    tally[f"{name} total"] += len(labels)


class TripModel(nn.Module):
    def __init__(self, examples: list[Example]) -> None:
        """The examples give each head's numbers of features and outputs."""
        super().__init__()
        self.encoder = TripEncoder()
        tasks = {name: task for example in examples for name, task in example["tasks"].items()}
        self.heads = nn.ModuleDict(
            {
                name: Head(tasks[name]["features"].shape[-1], tasks[name]["labels"].shape[-1], name == "status")
                for name in TASK_WEIGHTS
            }
        )

    def forward(self, trip: Example, tally: Counter[str] | None = None) -> Tensor:
        device = self.encoder.ends.weight.device
        pieces, features, slot_pieces, tags, names = (trip[key].to(device) for key in (*INPUTS, "tags", "names"))
        states = self.encoder.read(mask_some(pieces) if self.training else pieces, features, slot_pieces).float()
        # The heads' shapes differ in every step, and bf16 would compile and keep a kernel for each.
        with torch.autocast(device.type, enabled=False):
            scores, openings, closings = self.encoder.outputs(states, trip["written"])
            loss = 10 * class_loss(scores, tags, WORDS_PER_BATCH)
            loss = loss + 3 * class_loss(self.encoder.names(states), names, WORDS_PER_BATCH)
            return loss + self.stage_loss(trip, openings, closings, tally)

    def stage_loss(self, trip: Example, openings: Tensor, closings: Tensor, tally: Counter[str] | None) -> Tensor:
        device, loss = openings.device, openings.new_zeros(())
        first_window, first, last_window, last = trip["mentions"].unbind(1)
        vectors = (openings[first_window, first] + closings[last_window, last]) / 2
        for name, task in trip["tasks"].items():
            keys = ("members", "pairs", "features", "labels", "present")
            members, pairs, features, labels, present = (task[key].to(device) for key in keys)
            entities = members @ ((members / members.sum(0)).T @ vectors)
            picked = torch.cat([vectors[pairs].flatten(2), entities[pairs].flatten(2)], -1)
            opinions = self.heads[name].opinions(picked, features, present, trip["written"])
            total = sum(task_loss(name, opinion, labels, present) for opinion in opinions)
            loss = loss + TASK_WEIGHTS[name] * total / QUESTIONS_PER_BATCH
            if tally is not None:
                count_right(tally, name, torch.stack(opinions).mean(0), labels, present)
        return loss


def shuffled(trips: list[Example], rng: random.Random) -> list[Example]:
    return rng.sample(trips, len(trips))
