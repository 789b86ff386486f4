"""Writes a checkpoint as the three int8 ONNX graphs that the extractor runs, one window at a time."""

import argparse
import tempfile
from pathlib import Path
from typing import Any

import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn

from batches import collate, read_examples
from encoder import HEADS, WIDTH, Backbone, Layer
from model import Model
from pairs import Pairs
from sampling import hardest_candidates

VERB_TAGS = 2


class FusedAttention(torch.autograd.Function):
    """Exports as onnxruntime's own attention operator, which is faster than its parts."""

    @staticmethod
    def forward(_: Any, states: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
        return states.clone()

    @staticmethod
    def symbolic(graph: Any, states: Any, weight: Any, bias: Any) -> Any:
        return graph.op("com.microsoft::Attention", states, weight, bias, num_heads_i=HEADS).setType(states.type())


class ExportedLayer(Layer):
    def __init__(self, trained: Layer) -> None:
        super().__init__()
        self.load_state_dict(trained.state_dict())
        self.qkv_weight = nn.Parameter(trained.qkv.weight.T.contiguous())

    def attend(self, states: Tensor, mask: Tensor) -> Tensor:
        attended: Tensor = FusedAttention.apply(states, self.qkv_weight, self.qkv.bias)
        return attended


def fuse_attention(backbone: Backbone) -> None:
    backbone.layers = nn.ModuleList(ExportedLayer(layer) for layer in backbone.layers if isinstance(layer, Layer))


class EncoderGraph(nn.Module):
    def __init__(self, model: Model) -> None:
        super().__init__()
        self.encoder = model.encoder
        fuse_attention(self.encoder.backbone)

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        words = self.encoder(*inputs)
        verbs = (words.parts_of_speech.argmax(-1) < VERB_TAGS).float()
        return words.states, words.tags.log_softmax(-1), words.arcs.argmax(-1).float(), verbs


class JudgeGraph(nn.Module):
    def __init__(self, model: Model) -> None:
        super().__init__()
        self.judge = model.judge

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        states, slot_sentences, rows, paths, mentions, pairs, actor, when, refers, there, triples, couples = inputs
        scored = Pairs(mentions, pairs, actor, when, actor, refers, there)
        return tuple(self.judge(states, slot_sentences, rows, paths, scored, triples, couples)[:5])


def keep_norms_unfused(model: onnx.ModelProto) -> None:
    """onnxruntime fuses Add with the LayerNormalization after it into an operator that is far slower on a CPU."""
    normalised = {node.input[0] for node in model.graph.node if node.op_type == "LayerNormalization"}
    for node in model.graph.node:
        if node.op_type == "Add" and node.output[0] in normalised:
            node.op_type = "Sum"


def write(graph: nn.Module, inputs: dict[str, Tensor], outputs: tuple[str, ...], path: Path, exact: set[str]) -> None:
    """`exact` names small layers that lose by quantising."""
    fixed_last = {"features", "rows", "triples", "couples", "states", "mentions", "pairs", "vectors", "present"}
    free_first = {"couples"} | (set(inputs) if "vectors" in inputs else set())
    axes = {
        name: {axis: f"{name}{axis}" for axis in range(name not in free_first, value.dim() - (name in fixed_last))}
        for name, value in inputs.items()
    }

    def is_exact(node: onnx.NodeProto) -> bool:
        layers = set(node.name.split("/"))
        return "pieces" not in layers if node.op_type == "Gather" else bool(exact & layers)

    with tempfile.TemporaryDirectory() as folder:
        full = Path(folder) / "full.onnx"
        torch.onnx.export(
            graph.eval(),
            tuple(inputs.values()),
            full,
            input_names=list(inputs),
            output_names=list(outputs),
            dynamic_axes=axes,
            opset_version=18,
            dynamo=False,
        )
        model = onnx.load(full)
        del model.graph.value_info[:]
        keep_norms_unfused(model)
        quantize_dynamic(
            model,
            path,
            op_types_to_quantize=["MatMul", "Attention", "Gather"],
            nodes_to_exclude=[node.name for node in model.graph.node if is_exact(node)],
            per_channel=True,
            # Seven-bit weights cannot overflow on processors without VNNI.
            reduce_range=True,
            weight_type=QuantType.QInt8,
            extra_options={"DefaultTensorType": onnx.TensorProto.FLOAT},
        )


@torch.no_grad()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds the checkpoint, and takes the graphs")
    parser.add_argument("--examples", type=Path, required=True, help="the folder that the export of examples wrote")
    options = parser.parse_args()

    saved = torch.load(options.folder / "checkpoint.pt", "cpu")
    model = Model(saved["without"]).eval()
    model.load_state_dict(saved["model"])
    example = next(
        example for example in read_examples(options.examples / "held-out.examples.jsonl") if example["quadruples"]
    )
    batch = collate([example], torch.device("cpu"))

    text = {
        "pieces": batch.pieces,
        "features": batch.features,
        "slotPieces": batch.slot_pieces,
        "slotSentences": batch.slot_sentences,
    }
    states = torch.zeros(1, batch.slot_pieces.shape[1], WIDTH)
    scene = {"states": states, "rows": batch.rows, "paths": batch.paths, "members": batch.members}
    scored = model.pairs(*scene.values())
    candidates = {
        "states": states,
        "slotSentences": batch.slot_sentences,
        "rows": batch.rows,
        "paths": batch.paths,
        **{name: value for name, value in scored._asdict().items() if name != "contains"},
        "triples": hardest_candidates(scored, batch)[0],
        "couples": torch.tensor([[0, 1], [1, 2], [0, 2]]),
    }
    verdicts = ("presence", "activity", "occurrences", "interaction", "stance")
    write(model.pairs, scene, Pairs._fields, options.folder / "pairs.onnx", {"scores", "salience"})
    write(JudgeGraph(model), candidates, verdicts, options.folder / "judge.onnx", {"presence", "priors", "occurrence"})
    write(EncoderGraph(model), text, ("states", "tags", "heads", "verbs"), options.folder / "encoder.onnx", set())


if __name__ == "__main__":
    main()
