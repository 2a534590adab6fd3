"""DeBERTa-v3 as an ONNX graph that reads one pair, so there is no padding and no mask.

Its inputs are the embeddings of the pair's n tokens, and the position buckets of the distances n-1 down to -n.
"""

from pathlib import Path

import numpy as np

from fv.entailment.reader.model import EPSILON, HEADS, LAYERS, WIDTH, Floats, Weights
from fv.entailment.reader.writer import GraphWriter, Operand

_HEAD_WIDTH = WIDTH // HEADS
_SCORE_SCALE = (3 * _HEAD_WIDTH) ** -0.5  # a score is the sum of three terms


def write_graph(weights: Weights, path: Path) -> None:
    with path.with_suffix(".weights").open("wb") as file:
        graph = GraphWriter(file)
        Network(graph, weights).write()
        graph.save(path)


class Network:
    """The model in float32."""

    def __init__(self, graph: GraphWriter, weights: Weights) -> None:
        self.op = graph
        self.weights = weights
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
        for number in range(LAYERS):
            hidden = self._layer(hidden, f"deberta.encoder.layer.{number}", final=number == LAYERS - 1)
        pooled = self.op("BiasGelu", *self._dense(hidden, "pooler.dense"))
        self.op.output("logits", self.op("Add", *self._dense(pooled, "classifier")))
        self.op.output("pooled", pooled)

    def project(self, value: str, name: str, weight: Floats, bias: Floats) -> tuple[str, Floats]:
        """A product that every token goes through, and the bias that is still to be added to it."""
        return self.op("MatMul", value, weight), bias

    def _layer(self, hidden: str, layer: str, final: bool) -> str:
        query, key, value = (
            self._linear(f"{layer}.attention.self.{p}_proj") for p in ("query", "key", "value")
        )
        query = (query[0] * _SCORE_SCALE, query[1] * _SCORE_SCALE)
        position_queries, position_keys = (self._position_heads(*each) for each in (query, key))
        keys, values = (
            self._heads(*self.project(hidden, f"{layer}.attention.self", *p)) for p in (key, value)
        )
        if final:  # the classifier reads only the first token
            hidden = self.op("Slice", hidden, [0], [1], [1])
            queries = self._heads(self.op("MatMul", hidden, query[0]), query[1])
            scores = self._first_scores(queries, keys, position_queries, position_keys)
        else:
            queries = self._heads(*self.project(hidden, f"{layer}.attention.self", *query))
            scores = self._scores(queries, keys, position_queries, position_keys)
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

    def _heads(self, product: str, bias: Floats) -> str:
        split = self.op("Reshape", self.op("Add", product, bias), [-1, HEADS, _HEAD_WIDTH])
        return self.op("Transpose", split, perm=[1, 0, 2])

    def _add_and_norm(self, hidden: str, product: str, bias: Operand, block: str) -> str:
        norm = self._parameters(f"{block}.output.LayerNorm")
        return self.op("SkipLayerNormalization", product, hidden, *norm, bias, epsilon=EPSILON)

    def _projected(self, value: str, name: str) -> tuple[str, Floats]:
        return self.project(value, name, *self._linear(name))

    def _dense(self, value: str, name: str) -> tuple[str, Floats]:
        weight, bias = self._linear(name)
        return self.op("MatMul", value, weight), bias

    def _position_embeddings(self) -> Floats:
        table = self.weights["deberta.encoder.rel_embeddings.weight"]
        gain, bias = self._parameters("deberta.encoder.LayerNorm")
        deviation = np.sqrt(table.var(axis=1, keepdims=True) + EPSILON)
        return np.asarray((table - table.mean(axis=1, keepdims=True)) / deviation * gain + bias, np.float32)

    def _position_heads(self, weight: Floats, bias: Floats) -> Floats:
        """The projected positions as [head, bucket, channel]. They are the same for every pair."""
        projected = self._positions.astype(np.float64) @ weight + bias
        return projected.astype(np.float32).reshape(-1, HEADS, _HEAD_WIDTH).transpose(1, 0, 2)

    def _linear(self, name: str) -> tuple[Floats, Floats]:
        weight, bias = self._parameters(name)
        return weight.T, bias

    def _parameters(self, name: str) -> tuple[Floats, Floats]:
        return self.weights[f"{name}.weight"], self.weights[f"{name}.bias"]
