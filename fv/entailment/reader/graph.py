"""DeBERTa-v3 as an ONNX graph that reads one pair, so there is no padding and no mask.

Its inputs are the embeddings of the n tokens, and the position buckets of the distances n-1 down to -n.
With an adapter it also takes each token's kind of match, and which tokens the lower layers keep apart.
"""

from typing import NamedTuple

import numpy as np

from fv.entailment.reader.adapter import JOINT_LAYER, SPAN_LAYERS, Adapter
from fv.entailment.reader.model import EPSILON, HEADS, LAYERS, WIDTH, Checkpoint, Floats
from fv.entailment.reader.writer import GraphWriter

_HEAD_WIDTH = WIDTH // HEADS
_SCORE_SCALE = (3 * _HEAD_WIDTH) ** -0.5  # a score is the sum of three terms


Unbiased = tuple[str, Floats]  # a product, and the bias that the next operator adds to it


class Linear(NamedTuple):
    weight: Floats  # [in, out]
    bias: Floats


class Network:
    """The model in float32."""

    def __init__(self, graph: GraphWriter, weights: Checkpoint, adapter: Adapter | None = None) -> None:
        self.op = graph
        self._weights = weights
        self._tuned = adapter.tensors() if adapter else {}
        self._positions = self._position_embeddings()
        self._embeddings = graph.input("embeddings", np.float32, [1, "tokens", WIDTH])
        self._falling = graph.input("buckets", np.int64, ["distances"])
        # Reversed, and turned by one so that both orders have the unused distance -n last.
        reverse = graph("Slice", self._falling, [-2], [-(2**31)], [0], [-1])
        self._rising = graph("Concat", reverse, [0], axis=0)
        self._length = graph("Shape", self._embeddings, start=1, end=2)
        self._last = graph("Sub", self._length, [1])
        self._skewed = graph("Concat", [HEADS], self._length, [-1], axis=0)

    def write(self) -> None:
        norm = self._parameters("deberta.embeddings.LayerNorm")
        hidden = self.op("LayerNormalization", self._embeddings, *norm, epsilon=EPSILON)
        mask = self.op.input("mask", np.float32, ["tokens", "tokens"]) if self._tuned else None
        outputs = []
        for number in range(LAYERS):
            if self._tuned and number == JOINT_LAYER:
                matches = self.op.input("matches", np.int64, ["tokens"])
                hidden, mask = self.op("Add", hidden, self.op("Gather", self._tuned["match"], matches)), None
            hidden = self._layer(hidden, f"deberta.encoder.layer.{number}", mask, final=number == LAYERS - 1)
            outputs.append(hidden)
        pooled = self.op("BiasGelu", *self._dense(hidden, "pooler.dense"))
        self.op.output("logits", self.op("Add", *self._dense(pooled, "classifier")))
        self.op.output("pooled", pooled)
        if self._tuned:
            seen = self.op("Concat", *(outputs[number] for number in SPAN_LAYERS), axis=2)
            inner = self.op("BiasGelu", *self._dense(seen, "span.hidden"))
            self.op.output("marks", self.op("Softmax", self.op("Add", *self._dense(inner, "span.output"))))

    def project(self, value: str, name: str, parts: list[Linear]) -> list[Unbiased]:
        """The products that every token goes through, which are nearly all of the work."""
        return [(self.op("MatMul", value, part.weight), part.bias) for part in parts]

    def _layer(self, hidden: str, layer: str, mask: str | None, final: bool) -> str:
        attention = f"{layer}.attention.self"
        query, key, value = (self._linear(f"{attention}.{part}_proj") for part in ("query", "key", "value"))
        query = Linear(query.weight * _SCORE_SCALE, query.bias * _SCORE_SCALE)
        position_queries, position_keys = self._position_heads(query), self._position_heads(key)
        if final:  # the classifier reads only the first token
            keys, values = self._project_heads(hidden, attention, [key, value])
            hidden = self.op("Slice", hidden, [0], [1], [1])
            queries = self._heads(self.op("MatMul", hidden, query.weight), query.bias)
            scores = self._first_scores(queries, keys, position_queries, position_keys)
        else:
            queries, keys, values = self._project_heads(hidden, attention, [query, key, value])
            scores = self._scores(queries, keys, position_queries, position_keys)
        if mask:
            scores = self.op("Add", scores, mask)
        context = self.op("MatMul", self.op("Softmax", scores), values)
        context = self.op("Reshape", self.op("Transpose", context, perm=[1, 0, 2]), [1, -1, WIDTH])

        dense = self._dense if final else self._projected
        hidden = self._add_and_norm(
            hidden, *dense(context, f"{layer}.attention.output.dense"), f"{layer}.attention"
        )
        inner = self.op("BiasGelu", *dense(hidden, f"{layer}.intermediate.dense"))
        return self._add_and_norm(hidden, *dense(inner, f"{layer}.output.dense"), layer)

    def _scores(self, queries: str, keys: str, position_queries: Floats, position_keys: Floats) -> str:
        """Disentangled attention: content to content, content to position, and position to content."""
        content = self.op("FusedMatMul", queries, keys, transB=1)
        to_position = self._by_distance(queries, position_keys, self._falling)
        from_position = self._by_distance(keys, position_queries, self._rising)
        from_position = self.op("Transpose", from_position, perm=[0, 2, 1])
        return self.op("Add", self.op("Add", content, to_position), from_position)

    def _by_distance(self, tokens: str, positions: Floats, buckets: str) -> str:
        """Each token's product with the position of each other token, as [head, token, other].

        Row i of the product with all 2n distances has what it needs from column n-1-i on. Reading the same
        numbers in rows of 2n-1 lines those columns up, which is quicker than gathering them one by one.
        """
        product = self.op("FusedMatMul", tokens, self.op("Gather", positions, buckets, axis=1), transB=1)
        flat = self.op("Slice", self.op("Reshape", product, [HEADS, -1]), self._last, [-1], [1])
        return self.op("Slice", self.op("Reshape", flat, self._skewed), [0], self._length, [2])

    def _first_scores(self, query: str, keys: str, position_queries: Floats, position_keys: Floats) -> str:
        buckets = self.op("Slice", self._falling, self._last, [-1])
        placed_keys = self.op("Add", keys, self.op("Gather", position_keys, buckets, axis=1))
        from_position = self.op("Mul", keys, self.op("Gather", position_queries, buckets, axis=1))
        from_position = self.op("Reshape", self.op("ReduceSum", from_position, [2]), [HEADS, 1, -1])
        return self.op("Add", self.op("FusedMatMul", query, placed_keys, transB=1), from_position)

    def _project_heads(self, hidden: str, name: str, parts: list[Linear]) -> list[str]:
        return [self._heads(*result) for result in self.project(hidden, name, parts)]

    def _heads(self, product: str, bias: Floats) -> str:
        split = self.op("Reshape", self.op("Add", product, bias), [-1, HEADS, _HEAD_WIDTH])
        return self.op("Transpose", split, perm=[1, 0, 2])

    def _add_and_norm(self, hidden: str, product: str, bias: Floats, block: str) -> str:
        norm = self._parameters(f"{block}.output.LayerNorm")
        # Three operators, because the fused SkipLayerNormalization is several times slower.
        total = self.op("Add", self.op("Add", product, bias), hidden)
        return self.op("LayerNormalization", total, *norm, epsilon=EPSILON)

    def _projected(self, value: str, name: str) -> Unbiased:
        return self.project(value, name, [self._linear(name)])[0]

    def _dense(self, value: str, name: str) -> Unbiased:
        weight, bias = self._linear(name)
        return self.op("MatMul", value, weight), bias

    def _position_embeddings(self) -> Floats:
        table = self._weights["deberta.encoder.rel_embeddings.weight"]
        gain, bias = self._parameters("deberta.encoder.LayerNorm")
        deviation = np.sqrt(table.var(axis=1, keepdims=True) + EPSILON)
        return np.asarray((table - table.mean(axis=1, keepdims=True)) / deviation * gain + bias, np.float32)

    def _position_heads(self, linear: Linear) -> Floats:
        """The projected positions as [head, bucket, channel]. They are the same for every pair."""
        projected = self._positions.astype(np.float64) @ linear.weight + linear.bias
        return projected.astype(np.float32).reshape(-1, HEADS, _HEAD_WIDTH).transpose(1, 0, 2)

    def _linear(self, name: str) -> Linear:
        weight, bias = self._parameters(name)
        return Linear(weight.T, bias)

    def _parameters(self, name: str) -> tuple[Floats, Floats]:
        return self._tensor(f"{name}.weight"), self._tensor(f"{name}.bias")

    def _tensor(self, name: str) -> Floats:
        if f"{name}.A" in self._tuned:
            update = self._tuned[f"{name}.B"].astype(np.float64) @ self._tuned[f"{name}.A"]
            return (self._weights[name] + update).astype(np.float32)
        return self._tuned[name] if name in self._tuned else self._weights[name]
