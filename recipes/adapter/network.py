"""The reader in PyTorch, with its adapter as the only parameters. The ONNX graph is its twin."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from fv.entailment.reader.adapter import JOINT_LAYER, SPAN_LAYERS
from fv.entailment.reader.encoding import MATCH_KINDS, Encoding
from fv.entailment.reader.graph import Linear
from fv.entailment.reader.model import EPSILON, HEADS, LAYERS, WIDTH, Checkpoint
from fv.entailment.reader.quantisation import STATISTICS_FILE
from fv.entailment.reader.session import position_buckets
from recipes.adapter.frozen import FrozenLinear

RANK = 24  # the most that keeps the adapter under 10 MB in float16
_SPAN_WIDTH = 128
_SCORE_SCALE = (3 * WIDTH // HEADS) ** -0.5
_QUERY, _KEY, _VALUE = (f"attention.self.{part}_proj" for part in ("query", "key", "value"))
_PROJECTIONS = (_QUERY, _KEY, _VALUE, "attention.output.dense", "intermediate.dense", "output.dense")


class Output(NamedTuple):
    logits: Tensor  # entailment, neutral, contradiction
    marks: Tensor  # token × span class


class _Geometry(NamedTuple):
    rows: slice  # of the position table
    buckets: Tensor  # head × token × token, within those rows
    mask: Tensor | float


class Network:
    def __init__(self, weights: Checkpoint) -> None:
        self._weights = weights
        self._embeddings = torch.from_numpy(np.concatenate(list(weights.embeddings())))
        self._tensors: dict[str, Tensor] = {}
        self.parameters: dict[str, Tensor] = {}
        self._frozen: dict[str, FrozenLinear] = {}
        self._positions = self._norm(self._fixed("deberta.encoder.rel_embeddings.weight"), "deberta.encoder")
        self._projected_positions: dict[str, Tensor] = {}
        with np.load(STATISTICS_FILE) as statistics:
            for layer in map(_layer_name, range(LAYERS)):
                for name in (f"{layer}.{projection}" for projection in _PROJECTIONS):
                    self._add_low_rank(name)
                    observed = name.rpartition(".")[0] if name.endswith("_proj") else name
                    if observed in statistics:
                        linear = Linear(weights[f"{name}.weight"].T, weights[f"{name}.bias"])
                        self._frozen[name] = FrozenLinear(linear, *statistics[observed])
                for name in (f"{layer}.{_QUERY}", f"{layer}.{_KEY}"):
                    self._projected_positions[name] = self._exact(self._positions, name)
        self._add_low_rank("pooler.dense")
        self.parameters |= {
            "classifier.weight": self._fixed("classifier.weight").clone(),
            "classifier.bias": self._fixed("classifier.bias").clone(),
            "match": torch.zeros(MATCH_KINDS, WIDTH),
            "span.hidden.weight": _random(_SPAN_WIDTH, WIDTH * len(SPAN_LAYERS)),
            "span.hidden.bias": torch.zeros(_SPAN_WIDTH),
            "span.output.weight": _random(3, _SPAN_WIDTH),
            "span.output.bias": torch.tensor([3.0, 0.0, 0.0]),  # most tokens are fine
        }
        for parameter in self.parameters.values():
            parameter.requires_grad_()

    def __call__(self, pairs: Sequence[Encoding]) -> list[Output]:
        """The pairs share one text, which the lower layers read once."""
        side = pairs[0].text_side
        size = side.stop - side.start
        ids, places, owners = list(pairs[0].ids[side]), list(range(side.start, side.stop)), [-1] * size
        orders = []
        for number, pair in enumerate(pairs):
            own = [0, *range(side.stop, len(pair.ids))]
            orders.append([len(ids), *range(size), *range(len(ids) + 1, len(ids) + len(own))])
            ids += [pair.ids[place] for place in own]
            places += own
            owners += [number] * len(own)
        owner = torch.tensor(owners)
        mask = torch.where((owner[:, None] == owner) | (owner == -1), 0.0, -1e4)
        geometry = _geometry(places, mask)
        hidden = self._norm(self._embeddings[ids].float(), "deberta.embeddings")
        for number in range(JOINT_LAYER):
            hidden = self._layer(hidden, number, geometry)
        return [self._read_jointly(hidden[order], pair) for order, pair in zip(orders, pairs, strict=True)]

    def _read_jointly(self, hidden: Tensor, pair: Encoding) -> Output:
        geometry = _geometry(range(len(pair.ids)), 0.0)
        hidden = hidden + functional.embedding(torch.tensor(pair.matches), self.parameters["match"])
        seen = []
        for number in range(JOINT_LAYER, LAYERS):
            hidden = self._layer(hidden, number, geometry)
            if number in SPAN_LAYERS:
                seen.append(hidden)
        pooled = functional.gelu(self._project(hidden, "pooler.dense"))
        inner = functional.gelu(self._head(torch.cat(seen, dim=1), "span.hidden"))
        return Output(self._head(pooled[0], "classifier"), self._head(inner, "span.output"))

    def _layer(self, hidden: Tensor, number: int, geometry: _Geometry) -> Tensor:
        layer = _layer_name(number)
        rows, buckets, mask = geometry
        keys, values = (_heads(self._project(hidden, f"{layer}.{part}")) for part in (_KEY, _VALUE))
        position_queries, position_keys = (
            _heads(self._updated(self._projected_positions[name][rows], self._positions[rows], name))
            for name in (f"{layer}.{_QUERY}", f"{layer}.{_KEY}")
        )
        if number == LAYERS - 1:  # the classifier reads only the first token
            hidden, buckets = hidden[:1], buckets[:, :1]
        queries = _heads(self._project(hidden, f"{layer}.{_QUERY}"))
        to_position = (queries @ position_keys.mT).gather(2, buckets)
        from_position = (position_queries @ keys.mT).gather(1, buckets)
        scores = torch.baddbmm(to_position + from_position + mask, queries, keys.mT) * _SCORE_SCALE
        context = (scores.softmax(2) @ values).transpose(0, 1).reshape(-1, WIDTH)
        attended = hidden + self._project(context, f"{layer}.attention.output.dense")
        hidden = self._norm(attended, f"{layer}.attention.output")
        inner = functional.gelu(self._project(hidden, f"{layer}.intermediate.dense"))
        return self._norm(hidden + self._project(inner, f"{layer}.output.dense"), f"{layer}.output")

    def _project(self, value: Tensor, name: str) -> Tensor:
        frozen = self._frozen[name](value) if name in self._frozen else self._exact(value, name)
        return self._updated(frozen, value, name)

    def _updated(self, frozen: Tensor, value: Tensor, name: str) -> Tensor:
        narrow = value @ self.parameters[f"{name}.weight.A"].T
        return torch.addmm(frozen, narrow, self.parameters[f"{name}.weight.B"].T)

    def _exact(self, value: Tensor, name: str) -> Tensor:
        return functional.linear(value, self._fixed(f"{name}.weight"), self._fixed(f"{name}.bias"))

    def _head(self, value: Tensor, name: str) -> Tensor:
        return functional.linear(value, self.parameters[f"{name}.weight"], self.parameters[f"{name}.bias"])

    def _norm(self, value: Tensor, block: str) -> Tensor:
        gain, bias = (self._fixed(f"{block}.LayerNorm.{part}") for part in ("weight", "bias"))
        return functional.layer_norm(value, (WIDTH,), gain, bias, EPSILON)

    def _fixed(self, name: str) -> Tensor:
        if name not in self._tensors:
            self._tensors[name] = torch.from_numpy(self._weights[name])
        return self._tensors[name]

    def _add_low_rank(self, name: str) -> None:
        outputs, inputs = self._weights[f"{name}.weight"].shape
        self.parameters[f"{name}.weight.A"] = _random(RANK, inputs)
        self.parameters[f"{name}.weight.B"] = torch.zeros(outputs, RANK)


def _geometry(places: Sequence[int], mask: Tensor | float) -> _Geometry:
    buckets = position_buckets(np.subtract.outer(places, places))
    first, last = int(buckets.min()), int(buckets.max())
    return _Geometry(slice(first, last + 1), torch.from_numpy(buckets - first).expand(HEADS, -1, -1), mask)


def _heads(value: Tensor) -> Tensor:
    return value.view(len(value), HEADS, -1).transpose(0, 1)


def _layer_name(number: int) -> str:
    return f"deberta.encoder.layer.{number}"


def _random(outputs: int, inputs: int) -> Tensor:
    return torch.empty(outputs, inputs).uniform_(-(inputs**-0.5), inputs**-0.5)
