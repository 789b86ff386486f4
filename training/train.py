"""Trains on exported examples. It saves after each epoch, and resumes when run again."""

import argparse
import multiprocessing
import os
import random
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import torch

from batches import Example, group_by_length, read_examples
from model import ABLATIONS, Model
from trips import TripModel, read_trips, shuffled

WARM_UP = 0.05

Batches = Sequence[Example | list[Example]]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="takes the checkpoint")
    parser.add_argument(
        "--mix",
        nargs="+",
        required=True,
        metavar="NAME=SHARE",
        help="the share of each file that an epoch draws",
    )
    parser.add_argument("--examples", type=Path, required=True, help="the folder that the export wrote")
    parser.add_argument("--trips", action="store_true", help="train the travelogue model")
    parser.add_argument("--epochs", type=int, required=True)
    parser.add_argument("--rate", type=float, default=3e-4, help="the backbone's peak learning rate")
    parser.add_argument("--head-rate", type=float, default=1e-3)
    parser.add_argument("--start-from", type=Path, help="a checkpoint, instead of the pretrained encoder")
    parser.add_argument("--new-heads", action="store_true", help="take only the encoder from that checkpoint")
    parser.add_argument("--without", choices=ABLATIONS, nargs="*", default=[])
    parser.add_argument("--workers", type=int, default=min(4, os.cpu_count() or 1))
    parser.add_argument("--seed", type=int, default=1)
    return parser.parse_args()


def figures(tally: Counter[str]) -> str:
    """F1 for events and interactions and accuracy for the rest, given the labelled mentions."""
    names = [key.removesuffix(" hits") for key in tally if key.endswith(" hits")]
    return " ".join(f"{name} {tally[f'{name} hits'] / max(1, tally[f'{name} total']):.3f}" for name in names)


@torch.no_grad()
def evaluate(model: torch.nn.Module, batches: Batches, device: torch.device) -> str:
    tally: Counter[str] = Counter()
    model.eval()
    for batch in batches:
        with torch.autocast(device.type, torch.bfloat16):
            model(batch, tally)
    model.train()
    return figures(tally)


def main() -> None:
    options = parse_arguments()
    torch.set_num_threads(1)
    torch.manual_seed(options.seed)
    random.seed(options.seed)
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    read, batches_of = (read_trips, shuffled) if options.trips else (read_examples, group_by_length)
    held_out = read(options.examples / "held-out.examples.jsonl")
    shares = (entry.split("=") for entry in options.mix)
    sources = [(read(options.examples / f"{name}.examples.jsonl"), float(share)) for name, share in shares]
    options.folder.mkdir(parents=True, exist_ok=True)

    model = (TripModel(held_out) if options.trips else Model(options.without)).to(device)
    if options.start_from:
        earlier = torch.load(options.start_from, device)["model"]
        kept = {
            name: weight for name, weight in earlier.items() if name.startswith("encoder.") or not options.new_heads
        }
        model.load_state_dict(kept, strict=False)
    else:
        model.encoder.backbone.load_pretrained()
    trained = [(name, weight) for name, weight in model.named_parameters() if weight.requires_grad]
    rates = (options.rate, options.head_rate)
    groups = [[weight for name, weight in trained if (".backbone." in name) == inside] for inside in (True, False)]
    optimizer = torch.optim.AdamW(
        [{"params": group} for group in groups], betas=(0.9, 0.98), weight_decay=0.05, fused=True
    )

    checkpoint, done = options.folder / "checkpoint.pt", 0
    if checkpoint.exists():
        saved = torch.load(checkpoint, device)
        model.load_state_dict(saved["model"])
        optimizer.load_state_dict(saved["optimizer"])
        done = saved["epochs"]

    # One process a core, all updating the same weights, is a third faster than one process on all cores.
    for weight in (weight for _, weight in trained):
        state = optimizer.state[weight] or {
            "step": torch.zeros((), device=device),
            "exp_avg": torch.zeros_like(weight),
            "exp_avg_sq": torch.zeros_like(weight),
        }
        optimizer.state[weight] = {key: value.share_memory_() for key, value in state.items()}
    model.share_memory()
    processes = multiprocessing.get_context("fork")
    taken = processes.Value("i", 0)

    def work(epoch: int, batches: Batches, worker: int) -> None:
        random.seed(f"{options.seed} {epoch} {worker}")
        torch.manual_seed(random.getrandbits(32))
        while True:
            with taken.get_lock():
                step = taken.value = taken.value + 1
            if step > len(batches):
                return
            progress = (epoch + step / len(batches)) / options.epochs
            for group, rate in zip(optimizer.param_groups, rates, strict=True):
                group["lr"] = rate * min(progress / WARM_UP, (1 - progress) / (1 - WARM_UP))
            with torch.autocast(device.type, torch.bfloat16):
                loss = model(batches[step - 1])
            loss.backward()
            torch.nn.utils.clip_grad_norm_(model.parameters(), 2.0, foreach=True)
            optimizer.step()
            optimizer.zero_grad()

    for epoch in range(done, options.epochs):
        started = time.monotonic()
        rng = random.Random(options.seed * 1000 + epoch)
        drawn = [example for found, share in sources for example in rng.sample(found, round(share * len(found)))]
        batches = batches_of(drawn, rng)
        taken.value = 0
        count = options.workers if device.type == "cpu" else 1
        helpers = [processes.Process(target=work, args=(epoch, batches, worker)) for worker in range(1, count)]
        for helper in helpers:
            helper.start()
        work(epoch, batches, 0)
        for helper in helpers:
            helper.join()
            if helper.exitcode:
                raise SystemExit(f"A training process ended with status {helper.exitcode}. Run again to resume.")
        unfinished = checkpoint.with_suffix(".tmp")
        weights = {"model": model.state_dict(), "optimizer": optimizer.state_dict()}
        torch.save(weights | {"epochs": epoch + 1, "without": options.without}, unfinished)
        unfinished.replace(checkpoint)
        seconds = time.monotonic() - started
        scores = evaluate(model, batches_of(held_out, random.Random(0)), device)
        print(f"epoch {epoch + 1}, {seconds:.0f} s, held out: {scores}", flush=True)


if __name__ == "__main__":
    main()
