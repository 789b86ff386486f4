"""Chooses which candidates the judge learns from, and finds their labels."""

from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor

from batches import IGNORED, Batch
from layers import NEVER
from pairs import PLACE, Pairs, groups_of

CANDIDATES = 32


class Sample(NamedTuple):
    triples: Tensor
    presence: Tensor
    activity: Tensor
    couples: Tensor
    interacted: Tensor
    stance: Tensor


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


def sample(scored: Pairs, batch: Batch) -> Sample:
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
    return Sample(triples, labels[..., :3], labels[..., 3], couples, interacted, stance)
