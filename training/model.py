"""The three networks together, and their losses."""

from collections import Counter
from collections.abc import Collection

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from batches import IGNORED, Batch
from encoder import Encoder, Words
from judge import Judge
from layers import NEVER
from pairs import PLACE, Pairs, PairScorer, groups_of

ABLATIONS = ("syntax", "contrastive", "multitask", "transfer")
CANDIDATES = 32
MASK_PIECE, MASK_RATE = 103, 0.08
CONTRASTIVE_WEIGHT, TEMPERATURE = 0.1, 0.1
# Losses over facts are summed and divided by this, so that a fact weighs the same in any batch.
FACTS_PER_BATCH = 32


def binary_loss(logits: Tensor, labels: Tensor, counted: Tensor) -> Tensor:
    counted = counted & (labels != IGNORED)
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


@torch.no_grad()
def hardest_candidates(scored: Pairs, batch: Batch) -> tuple[Tensor, Tensor]:
    """The true triples and the most plausible false ones, and which of them are real rather than padding."""
    kinds = batch.rows[:, :, 0]
    possible = (
        groups_of(kinds)[:, None, :, None, 1] & (kinds == PLACE)[:, None, None] & batch.members.any(-1)[..., None, None]
    )
    plausible = (scored.there[:, :, None] + F.logsigmoid(scored.when)[:, None]).clamp(min=-100)
    labelled = (batch.triples[..., 2] == 1) | (batch.triples[..., 3] != IGNORED)
    ranking = (plausible + 200 * labelled).masked_fill(~possible, NEVER).flatten(1)
    best = ranking.topk(min(CANDIDATES, ranking.shape[1]))
    return torch.stack(torch.unravel_index(best.indices, plausible.shape[1:]), -1), best.values > NEVER


class Model(nn.Module):
    def __init__(self, without: Collection[str] = ()) -> None:
        super().__init__()
        self.without = without
        self.encoder = Encoder()
        self.pairs = PairScorer(syntax="syntax" not in without)
        self.judge = Judge(syntax="syntax" not in without, transfer="transfer" not in without)
        self.task_scales = nn.Parameter(torch.full((2,), 0.7))

    def forward(self, batch: Batch, tally: Counter[str]) -> Tensor:
        pieces = batch.pieces
        if self.training:
            pieces = pieces.masked_fill(
                (torch.rand_like(pieces.float()) < MASK_RATE) & (pieces > MASK_PIECE), MASK_PIECE
            )

        words = self.encoder(pieces, batch.features, batch.slot_pieces, batch.slot_sentences)
        scored = self.pairs(words.states, batch.rows, batch.paths, batch.members)

        triples, real = hardest_candidates(scored, batch)
        person, time, place = triples.unbind(-1)
        labels = batch.triples[torch.arange(len(triples))[:, None], person, time, place].long()
        labels = labels.masked_fill(~real[..., None], IGNORED)
        usable = real & (time > 0) & batch.exhaustive[:, None]
        together = (triples[:, :, None, 1:] == triples[:, None, :, 1:]).all(-1) & (person[:, :, None] < person[:, None])
        scene, one, other = (together & usable[:, :, None] & usable[:, None]).nonzero().unbind(1)
        keys = torch.cat([scene[:, None], person[scene, one, None], triples[scene, other]], 1).tolist()
        answers = [batch.quadruples.get(tuple(key), [0, IGNORED]) for key in keys]
        interacted, stance = torch.tensor(answers, dtype=torch.long, device=labels.device).view(-1, 2).unbind(1)
        couples = torch.stack([one, other], 1) + scene[:, None] * triples.shape[1]
        verdicts = self.judge(words.states, batch.slot_sentences, batch.rows, batch.paths, scored, triples, couples)

        activity = labels[..., 3]
        typed = activity != IGNORED
        activity_loss = class_loss(verdicts.activity, activity, FACTS_PER_BATCH, smoothing=0.05)
        if "contrastive" not in self.without:
            contrast = contrastive_loss(verdicts.activity_features[typed], activity[typed])
            activity_loss = (1 - CONTRASTIVE_WEIGHT) * activity_loss + CONTRASTIVE_WEIGHT * contrast
        tasks = torch.stack(
            [
                binary_loss(verdicts.presence, labels[..., :3], real[..., None]) / 2,
                binary_loss(verdicts.interaction, interacted, interacted >= 0),
            ]
        )
        scales = self.task_scales**2
        weighted = tasks.sum() if "multitask" in self.without else (tasks / (2 * scales) + scales.log1p()).sum()

        for name, logits, truth in (
            ("event", verdicts.presence[..., 0], labels[..., 0]),
            ("interaction", verdicts.interaction, interacted),
        ):
            tally[f"{name} hits"] += 2 * int(((logits > 0) & (truth == 1)).sum())
            tally[f"{name} total"] += int(((logits > 0) & (truth >= 0)).sum() + (truth == 1).sum())
        for name, logits, truth in (
            ("activity", verdicts.activity, activity),
            ("stance", verdicts.stance, stance),
            ("arc", words.arcs, batch.slot_labels[..., 1]),
            ("tag", words.tags, batch.slot_labels[..., 0]),
        ):
            tally[f"{name} hits"] += int((logits.argmax(-1) == truth).sum())
            tally[f"{name} total"] += int((truth != IGNORED).sum())

        stance_loss = class_loss(verdicts.stance, stance, FACTS_PER_BATCH)
        return (
            word_loss(words, batch)
            + 0.6 * pair_loss(scored, batch)
            + weighted
            + 0.7 * activity_loss
            + 0.5 * stance_loss
        )
