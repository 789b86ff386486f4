"""Writes a travelogue checkpoint as ONNX graphs, beside the biography model whose vocabulary it shares."""

import argparse
from pathlib import Path

import onnx
import torch
from onnx.external_data_helper import set_external_data

from export import fuse_attention, write
from trips import INPUTS, VECTOR, TripModel, read_trips


def share_vocabulary(path: Path, holder: Path) -> None:
    """The word vectors are frozen, and half of an encoder's size. This points to the copy in the other file."""
    model = onnx.load(path)
    vectors = max(model.graph.initializer, key=lambda tensor: len(tensor.raw_data))
    set_external_data(vectors, holder.name, holder.read_bytes().index(vectors.raw_data), len(vectors.raw_data))
    vectors.ClearField("raw_data")
    path.write_bytes(model.SerializeToString())


@torch.no_grad()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("folder", type=Path, help="holds encoder.onnx, and takes the graphs")
    parser.add_argument("--examples", type=Path, required=True, help="the folder that the export of trips wrote")
    options = parser.parse_args()

    trips = read_trips(options.examples / "held-out.examples.jsonl")
    model = TripModel(trips).eval()
    model.load_state_dict(torch.load(options.checkpoint, "cpu")["model"])
    tasks = {name: task for trip in trips for name, task in trip["tasks"].items()}
    for name, head in model.heads.items():
        features, present = tasks[name]["features"], tasks[name]["present"]
        inputs = {"vectors": present.repeat(1, 1, 4 * VECTOR), "features": features, "present": present}
        # Scales are set per call, so a quantised head would make one answer depend on the other questions.
        write(head, inputs, ("scores",), options.folder / f"trip-{name}.onnx", {"reader", "geographer"})

    fuse_attention(model.encoder.backbone)
    path = options.folder / "trip-encoder.onnx"
    write(model.encoder, {key: trips[0][key][:1] for key in INPUTS}, ("tags", "openings", "closings"), path, set())
    share_vocabulary(path, options.folder / "encoder.onnx")


if __name__ == "__main__":
    main()
