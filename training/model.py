"""The three networks, trained together."""

from collections import Counter
from collections.abc import Collection

import torch
from torch import Tensor, nn

from batches import IGNORED, Batch, Example, collate
from encoder import Encoder, Words
from judge import Judge, Verdicts
from losses import FACTS_PER_BATCH, binary_loss, class_loss, contrastive_loss, pair_loss, word_loss
from pairs import PairScorer
from sampling import Sample, sample

ABLATIONS = ("syntax", "contrastive", "multitask", "transfer")
MASK_PIECE, MASK_RATE = 103, 0.08
CONTRASTIVE_WEIGHT = 0.1


def mask_some(pieces: Tensor) -> Tensor:
    return pieces.masked_fill((torch.rand_like(pieces.float()) < MASK_RATE) & (pieces > MASK_PIECE), MASK_PIECE)


def count_hits(tally: Counter[str], batch: Batch, words: Words, truth: Sample, verdicts: Verdicts) -> None:
    """Hits over total is F1 for events and interactions, and accuracy for the rest."""
    for name, logits, labels in (
        ("event", verdicts.presence[..., 0], truth.presence[..., 0]),
        ("interaction", verdicts.interaction, truth.interacted),
    ):
        tally[f"{name} hits"] += 2 * int(((logits > 0) & (labels == 1)).sum())
        tally[f"{name} total"] += int(((logits > 0) & (labels != IGNORED)).sum() + (labels == 1).sum())
    for name, logits, labels in (
        ("activity", verdicts.activity, truth.activity),
        ("stance", verdicts.stance, truth.stance),
        ("arc", words.arcs, batch.slot_labels[..., 1]),
        ("tag", words.tags, batch.slot_labels[..., 0]),
    ):
        tally[f"{name} hits"] += int((logits.argmax(-1) == labels).sum())
        tally[f"{name} total"] += int((labels != IGNORED).sum())


class Model(nn.Module):
    def __init__(self, without: Collection[str] = ()) -> None:
        super().__init__()
        self.without = without
        self.encoder = Encoder()
        self.pairs = PairScorer(syntax="syntax" not in without)
        self.judge = Judge(syntax="syntax" not in without, transfer="transfer" not in without)
        self.task_scales = nn.Parameter(torch.full((2,), 0.7))

    def activity_loss(self, verdicts: Verdicts, truth: Sample) -> Tensor:
        """SAM4LTC's mixture of cross-entropy and contrastive loss."""
        entropy = class_loss(verdicts.activity, truth.activity, FACTS_PER_BATCH, smoothing=0.05)
        if "contrastive" in self.without:
            return entropy
        typed = truth.activity != IGNORED
        contrast = contrastive_loss(verdicts.activity_features[typed], truth.activity[typed])
        return (1 - CONTRASTIVE_WEIGHT) * entropy + CONTRASTIVE_WEIGHT * contrast

    def multitask_loss(self, verdicts: Verdicts, truth: Sample) -> Tensor:
        """FALCON's interaction and presence tasks, under learned weights."""
        interaction = binary_loss(verdicts.interaction, truth.interacted)
        if "multitask" in self.without:
            return interaction
        tasks = torch.stack([binary_loss(verdicts.presence, truth.presence) / 2, interaction])
        scales = self.task_scales**2
        return (tasks / (2 * scales) + scales.log1p()).sum()

    def forward(self, examples: list[Example], tally: Counter[str] | None = None) -> Tensor:
        batch = collate(examples, self.task_scales.device)
        pieces = mask_some(batch.pieces) if self.training else batch.pieces
        words = self.encoder(pieces, batch.features, batch.slot_pieces, batch.slot_sentences)
        scored = self.pairs(words.states, batch.rows, batch.paths, batch.members)
        truth = sample(scored, batch)
        verdicts = self.judge(
            words.states, batch.slot_sentences, batch.rows, batch.paths, scored, truth.triples, truth.couples
        )
        if tally is not None:
            count_hits(tally, batch, words, truth, verdicts)
        return (
            word_loss(words, batch)
            + 0.6 * pair_loss(scored, batch)
            + self.multitask_loss(verdicts, truth)
            + 0.7 * self.activity_loss(verdicts, truth)
            + 0.5 * class_loss(verdicts.stance, truth.stance, FACTS_PER_BATCH)
        )
