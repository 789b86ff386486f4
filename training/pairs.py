"""Cheap scores for every pair of mentions: they resolve pronouns and prune the candidates."""

from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from encoder import WIDTH
from layers import DISTANCE_BUCKETS, NEVER, DistanceBuckets, drop, pick

MENTION_WIDTH, PAIR_WIDTH = 192, 96
# The kinds of row in src/extraction/scene.ts. 0 is padding.
NO_TIME, SUBJECT, NAME, REFERENCE, TIME, PLACE, CONTEXT_PLACE = range(1, 8)
PAIR_FEATURE_SIZES = (DISTANCE_BUCKETS, 9, 2, 6, 2, 2, 2)


class Pairs(NamedTuple):
    mentions: Tensor
    pairs: Tensor
    # Logits by [row, place row].
    actor: Tensor
    when: Tensor
    contains: Tensor
    # By [person, row]: the logit that the row stands for the person.
    refers: Tensor
    # By [person, place row]: the log probability that the person was there.
    there: Tensor


def groups_of(kinds: Tensor) -> Tensor:
    """Whether each row is a person, a time or a place."""
    person = (kinds >= SUBJECT) & (kinds <= REFERENCE)
    return torch.stack([person, (kinds == NO_TIME) | (kinds == TIME), kinds >= PLACE], -1)


def masked_mean(mask: Tensor, states: Tensor) -> Tensor:
    return mask / mask.sum(-1, keepdim=True).clamp(min=1) @ states


class PairScorer(nn.Module):
    def __init__(self, syntax: bool) -> None:
        super().__init__()
        self.syntax = syntax
        self.mention = nn.Linear(5 * WIDTH, MENTION_WIDTH)
        self.kind = nn.Embedding(16, MENTION_WIDTH)
        self.mention_norm = nn.LayerNorm(MENTION_WIDTH)
        self.sides = nn.Linear(MENTION_WIDTH, 4 * PAIR_WIDTH)
        self.between = nn.Linear(WIDTH, PAIR_WIDTH)
        self.buckets = DistanceBuckets()
        self.layout = nn.Linear(sum(PAIR_FEATURE_SIZES), PAIR_WIDTH)
        self.pair_norm = nn.LayerNorm(PAIR_WIDTH)
        self.salience = nn.Linear(PAIR_WIDTH, 2)
        self.column_rivals = nn.Linear(3 * PAIR_WIDTH, PAIR_WIDTH)
        self.row_rivals = nn.Linear(PAIR_WIDTH, PAIR_WIDTH)
        self.refine = nn.Linear(PAIR_WIDTH, PAIR_WIDTH)
        self.scores = nn.Linear(PAIR_WIDTH, 4)
        nn.init.normal_(self.kind.weight, std=0.2)
        nn.init.normal_(self.layout.weight, std=0.2)
        nn.init.constant_(self.scores.bias, -2)

    def layout_features(self, rows: Tensor, paths: Tensor, groups: Tensor) -> Tensor:
        """How two mentions stand to each other in the text, one-hot."""
        _, first, last, sentence, paragraph, person, wording = rows.unbind(-1)
        after = (first[:, :, None] - last[:, None]).clamp(min=0)
        before = (first[:, None] - last[:, :, None]).clamp(min=0)
        seen = groups.cumsum(1)
        rivals_between = ((groups * seen).sum(-1, keepdim=True) - groups @ seen.transpose(1, 2)).abs()
        features = [
            self.buckets(after - before),
            (sentence[:, :, None] - sentence[:, None]).clamp(-4, 4) + 4,
            paragraph[:, :, None] == paragraph[:, None],
            rivals_between.float().clamp(max=5),
            (person[:, :, None] == person[:, None]) & (person[:, None] >= 0),
            wording[:, :, None] == wording[:, None],
            paths @ paths.transpose(1, 2) > 0,
        ]
        offsets = [sum(PAIR_FEATURE_SIZES[:index]) for index in range(len(features))]
        indices = torch.stack([feature.long() + offset for feature, offset in zip(features, offsets, strict=True)], -1)
        blank = paths.new_zeros(*indices.shape[:3], sum(PAIR_FEATURE_SIZES))
        return blank.scatter(3, indices, torch.ones_like(indices, dtype=blank.dtype))

    def forward(self, states: Tensor, rows: Tensor, paths: Tensor, members: Tensor) -> Pairs:
        paths = paths if self.syntax else paths * 0
        kinds, first, last, _, _, person, _ = rows.unbind(-1)
        slots = torch.arange(states.shape[1], device=states.device)
        inside = ((slots >= first[:, :, None]) & (slots <= last[:, :, None])).float()
        edges = [pick(states, at) for at in (first, last, (first - 1).clamp(min=0))]
        pooled = torch.cat([*edges, masked_mean(inside, states), masked_mean(paths, states)], -1)
        kind = self.kind(kinds + 8 * (person == 0).long())
        mentions = self.mention_norm(F.gelu(self.mention(drop(pooled, self.training))) + kind)

        groups = groups_of(kinds)
        left, right, left_gate, right_gate = self.sides(mentions).split(PAIR_WIDTH, -1)
        totals = pick(self.between(states).float().cumsum(1), first).to(left.dtype)
        gap = (first[:, :, None] - first[:, None]).abs().clamp(min=1)[..., None].to(left.dtype)
        pairs = left[:, :, None] + right[:, None] + left_gate[:, :, None] * right_gate[:, None]
        pairs = pairs + (totals[:, :, None] - totals[:, None]) / gap
        pairs = self.pair_norm(F.gelu(pairs + self.layout(self.layout_features(rows, paths, groups.float()))))

        # Each pair learns of its strongest rivals: a date belongs to a place unless another fits better.
        in_column, in_row = self.salience(pairs).unbind(-1)
        column_weights = (in_column.transpose(1, 2)[:, :, None] + NEVER * (~groups).transpose(1, 2)[:, None]).softmax(
            -1
        )
        row_weights = (in_row + NEVER * ~groups[:, None, :, 2]).softmax(-1)
        columns = self.column_rivals((column_weights @ pairs.transpose(1, 2)).flatten(2))
        pairs = pairs + F.gelu(self.refine(pairs) + columns[:, None] + self.row_rivals(row_weights[:, :, None] @ pairs))
        actor, when, contains, link = self.scores(pairs).float().unbind(-1)

        linked = (link[:, None] + NEVER * (1 - members[:, :, None])).amax(-1)
        refers = torch.where((kinds == REFERENCE)[:, None], linked, NEVER * (1 - 2 * members))
        there = (F.logsigmoid(refers)[..., None] + F.logsigmoid(actor)[:, None]).amax(2)
        return Pairs(mentions, pairs, actor, when, contains, refers, there)
