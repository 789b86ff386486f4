"""The loss of each head."""

import torch
import torch.nn.functional as F
from torch import Tensor

from batches import IGNORED, Batch
from encoder import Words
from layers import NEVER
from pairs import PLACE, Pairs, groups_of

TEMPERATURE = 0.1
# Losses over facts are summed and divided by this, so that a fact weighs the same in any batch.
FACTS_PER_BATCH = 32


def binary_loss(logits: Tensor, labels: Tensor, counted: Tensor | bool = True) -> Tensor:
    counted = (labels != IGNORED) & counted
    return (
        F.binary_cross_entropy_with_logits(logits[counted], labels[counted].float(), reduction="sum") / FACTS_PER_BATCH
    )


def class_loss(logits: Tensor, labels: Tensor, per: float, smoothing: float = 0) -> Tensor:
    flat = logits.flatten(0, -2).float()
    return (
        F.cross_entropy(flat, labels.flatten(), ignore_index=IGNORED, reduction="sum", label_smoothing=smoothing) / per
    )


def contrastive_loss(features: Tensor, labels: Tensor) -> Tensor:
    """Supervised contrastive loss: draws examples of one activity together."""
    unit = F.normalize(features.float(), dim=-1)
    itself = torch.eye(len(labels), dtype=torch.bool, device=labels.device)
    similarity = ((unit @ unit.T).float() / TEMPERATURE).masked_fill(itself, NEVER).log_softmax(-1)
    alike = (labels[:, None] == labels) & ~itself
    return -((similarity * alike).sum(-1) / alike.sum(-1).clamp(min=1)).sum() / FACTS_PER_BATCH


def word_loss(words: Words, batch: Batch) -> Tensor:
    tags, heads, parts_of_speech, relations, visits = batch.slot_labels.unbind(-1)
    count = tags.numel()
    syntax = class_loss(words.parts_of_speech, parts_of_speech, count) + class_loss(words.relations, relations, count)
    tagging = class_loss(words.tags, tags, count) + class_loss(words.visits, visits, count)
    return 4 * tagging + 0.7 * class_loss(words.arcs, heads, count) + 0.4 * syntax


def pair_loss(scored: Pairs, batch: Batch) -> Tensor:
    kinds = batch.rows[:, :, 0]
    _, is_time, is_place = groups_of(kinds).unbind(-1)
    anchor = ((kinds == PLACE) & batch.exhaustive[:, None])[:, None]
    is_person = batch.members.any(-1)[:, :, None]

    def any_along(dimension: int) -> Tensor:
        present = batch.triples[..., 2]
        return torch.where(present.amax(dimension) == 1, 1, present.amin(dimension))

    there = scored.there.clamp(-30, -1e-5)
    there_logits = there - torch.log(-torch.expm1(there))
    has_fact = (batch.triples[..., 2] == 1).any(1).any(1)[:, None] & (batch.containers.sum(2) == 0)[:, None]
    return (
        binary_loss(there_logits, any_along(2), is_person & anchor)
        + binary_loss(scored.when, any_along(1), is_time[:, :, None] & anchor)
        + 0.5 * binary_loss(scored.actor, batch.actors, batch.actors > 0)
        + binary_loss(scored.refers, batch.links, is_person & batch.links.any(1, keepdim=True))
        + binary_loss(scored.contains, batch.containers, is_place[:, :, None] & anchor & has_fact)
    )
