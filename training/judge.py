"""Judges candidates: presence and activity (SAM4LTC), interaction and stance (FALCON)."""

from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from encoder import WIDTH
from layers import DISTANCE_BUCKETS, NEVER, DistanceBuckets, drop, feed_forward, pick
from pairs import MENTION_WIDTH, PAIR_WIDTH, Pairs, masked_mean

JUDGE_WIDTH, HEADS, DEPTH = 256, 8, 2
ACTIVITIES, STANCES = 24, 3


class Verdicts(NamedTuple):
    # Logits of: an event; an event here or in a place inside; presence for any reason.
    presence: Tensor
    activity: Tensor
    # The attention over each person's occurrences. Its peak is the evidence.
    occurrences: Tensor
    interaction: Tensor
    stance: Tensor
    activity_features: Tensor


class Reread(nn.Module):
    """A candidate looks at the words again, knowing where its entities are. This stands in for marker tokens."""

    def __init__(self) -> None:
        super().__init__()
        self.query = nn.Linear(JUDGE_WIDTH, JUDGE_WIDTH)
        self.mix = nn.Linear(JUDGE_WIDTH, JUDGE_WIDTH)
        self.change = feed_forward(JUDGE_WIDTH, 2 * JUDGE_WIDTH, JUDGE_WIDTH)
        self.attention_norm = nn.LayerNorm(JUDGE_WIDTH)
        self.output_norm = nn.LayerNorm(JUDGE_WIDTH)

    def forward(self, candidates: Tensor, keys: Tensor, values: Tensor, bias: Tensor) -> Tensor:
        scores = split_heads(self.query(candidates)) @ keys.transpose(2, 3) / (JUDGE_WIDTH // HEADS) ** 0.5
        seen = ((scores + bias).softmax(-1) @ values).transpose(1, 2).flatten(2)
        candidates = self.attention_norm(candidates + drop(self.mix(seen), self.training))
        return self.output_norm(candidates + drop(self.change(candidates), self.training))


def split_heads(values: Tensor) -> Tensor:
    return values.reshape(values.shape[0], values.shape[1], HEADS, JUDGE_WIDTH // HEADS).transpose(1, 2)


class InteractionHead(nn.Module):
    """A quadruple's own features, fused with those of its two triples by gate and cross-attention."""

    def __init__(self, transfer: bool) -> None:
        super().__init__()
        self.transfer = transfer
        self.side = nn.Linear(3 * MENTION_WIDTH + 4 * PAIR_WIDTH + WIDTH + 1, JUDGE_WIDTH)
        self.own = nn.Linear(2 * JUDGE_WIDTH, JUDGE_WIDTH)
        self.gate = nn.Linear(JUDGE_WIDTH, JUDGE_WIDTH)
        self.query = nn.Linear(JUDGE_WIDTH, JUDGE_WIDTH)
        self.verdict = feed_forward(3 * JUDGE_WIDTH, JUDGE_WIDTH, 1 + STANCES)

    def forward(self, sides: Tensor, triples: Tensor) -> Tensor:
        # Sums and products make the verdict the same whichever person comes first.
        one, other = F.gelu(self.side(drop(sides, self.training))).unbind(1)
        own = F.gelu(self.own(torch.cat([one + other, one * other], -1)))
        gated = self.gate(triples).sigmoid() * triples * float(self.transfer)
        weights = (gated @ self.query(own)[:, :, None] / JUDGE_WIDTH**0.5).softmax(1)
        fused = torch.cat([own, (weights * gated).sum(1), gated[:, 0] * gated[:, 1]], -1)
        return self.verdict(drop(fused, self.training)).float()


class Judge(nn.Module):
    def __init__(self, syntax: bool, transfer: bool) -> None:
        super().__init__()
        self.syntax = syntax
        self.occurrence = nn.Linear(PAIR_WIDTH, 2)
        self.context = nn.Linear(WIDTH, MENTION_WIDTH)
        self.candidate = nn.Linear(4 * MENTION_WIDTH + 3 * PAIR_WIDTH + WIDTH, JUDGE_WIDTH)
        self.priors = nn.Linear(4, JUDGE_WIDTH)
        self.norm = nn.LayerNorm(JUDGE_WIDTH)
        self.memory = nn.Linear(WIDTH, 2 * JUDGE_WIDTH)
        self.buckets = DistanceBuckets()
        # Two heads start out looking near each of person, time and place, and one more near the place.
        nearness = -0.5 * (torch.arange(DISTANCE_BUCKETS) - DISTANCE_BUCKETS // 2).abs()
        focus = torch.tensor([[1, 1, 0, 0, 0, 0, 0, 0], [0, 0, 1, 1, 0, 0, 0, 0], [0, 0, 0, 0, 2, 1, 0.5, 0.2]])
        self.nearness = nn.Parameter(nearness[None, :, None] * focus[:, None])
        self.rereads = nn.ModuleList(Reread() for _ in range(DEPTH))
        self.presence = nn.Linear(JUDGE_WIDTH, 3)
        self.activity_features = nn.Linear(JUDGE_WIDTH + WIDTH + MENTION_WIDTH, JUDGE_WIDTH)
        self.activity = nn.Linear(JUDGE_WIDTH, ACTIVITIES)
        self.interaction = InteractionHead(transfer)
        nn.init.constant_(self.presence.bias, -2)

    def forward(
        self,
        states: Tensor,
        slot_sentences: Tensor,
        rows: Tensor,
        paths: Tensor,
        scored: Pairs,
        triples: Tensor,
        couples: Tensor,
    ) -> Verdicts:
        """`triples` holds person, time row and place row; `couples` holds pairs of indices into all the triples."""
        paths = paths if self.syntax else paths * 0
        person, time, place = triples.unbind(-1)
        count = rows.shape[1]
        towards = scored.pairs.transpose(1, 2)
        to_place, to_time = pick(towards, place), pick(towards, time)

        # Attention pooling over every occurrence of the person, pronouns included.
        refers = F.logsigmoid(pick(scored.refers, person))
        fit = self.occurrence(to_place)[..., 0] + self.occurrence(to_time)[..., 1]
        occurrences = (refers + F.logsigmoid(pick(scored.actor.transpose(1, 2), place)) + fit).softmax(-1)
        weights = occurrences[:, :, None]
        time_to_place = pick(scored.pairs.flatten(1, 2), time * count + place)
        entities = [occurrences @ scored.mentions, pick(scored.mentions, time), pick(scored.mentions, place)]
        relations = [(weights @ to_place)[:, :, 0], (weights @ to_time)[:, :, 0], time_to_place]

        # The mean over the syntax mask, and the maximum over the place's sentence.
        syntax = masked_mean((occurrences @ paths + pick(paths, time) + pick(paths, place)).clamp(max=1), states)
        context = F.relu(self.context(states))
        by_slot = slot_sentences.clamp(min=0)[..., None].expand_as(context)
        maxima = torch.zeros_like(context).scatter_reduce(1, by_slot, context, "amax")
        sentence = pick(maxima, rows[:, :, 3].gather(1, place))

        linked = (occurrences * refers.clamp(min=-8)).sum(-1)
        there = scored.there.flatten(1).gather(1, person * count + place)
        when = F.logsigmoid(scored.when.flatten(1).gather(1, time * count + place))
        priors = torch.stack([linked, there, when, (person == 0).float()], -1).clamp(min=-8) / 2
        features = drop(torch.cat([*entities, *relations, syntax, sentence], -1), self.training)
        candidates = self.norm(F.gelu(self.candidate(features) + self.priors(priors)))

        slots = torch.arange(states.shape[1], device=states.device)
        distances = (slots - rows[:, :, 2:3]).clamp(min=0) - (rows[:, :, 1:2] - slots).clamp(min=0)
        buckets = self.buckets(distances)
        anchors = (occurrences.argmax(-1), time, place)
        near_person, near_time, near_place = (
            F.embedding(pick(buckets, row), self.nearness[role]) for role, row in enumerate(anchors)
        )
        bias = (near_person + near_time + near_place).permute(0, 3, 1, 2) + NEVER * (slot_sentences < 0)[:, None, None]
        keys, values = (split_heads(part) for part in self.memory(states).split(JUDGE_WIDTH, -1))
        for reread in self.rereads:
            candidates = reread(candidates, keys, values, bias)
        activity = self.activity_features(drop(torch.cat([candidates, syntax, sentence], -1), self.training))

        peaks = anchors[0].flatten()[couples]
        scene = couples // triples.shape[1]
        to_partner = scored.pairs.flatten(0, 2)[(scene * count + peaks) * count + peaks.flip(1)]
        own = torch.cat([*entities, *relations, syntax, priors[..., :1]], -1).flatten(0, 1)[couples]
        quadruples = self.interaction(torch.cat([own, to_partner], -1), candidates.flatten(0, 1)[couples])
        return Verdicts(
            self.presence(candidates).float(),
            self.activity(F.gelu(activity)).float(),
            occurrences,
            quadruples[:, 0],
            quadruples[:, 1:],
            activity,
        )
