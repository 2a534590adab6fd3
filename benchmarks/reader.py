"""The untuned reader against `transformers`, on pairs from the training files: equality, agreement and speed.

python benchmarks/reader.py DATA
"""

import argparse
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

from fv.entailment.reader import Reader
from fv.entailment.reader.cache import EMBEDDINGS_FILE, prepared
from fv.entailment.reader.encoding import encode_pair
from fv.entailment.reader.graph import Network
from fv.entailment.reader.model import NAME, REVISION, Checkpoint, Floats, download
from fv.entailment.reader.session import GraphSession
from fv.entailment.reader.tokenizer import Tokenizer
from fv.entailment.reader.writer import writing
from recipes.quantisation import CALIBRATION_PAIRS, training_pairs

Pair = tuple[str, str]
Outputs = tuple[Floats, Floats]  # logits and pooled vectors, a row for each pair

TOLERANCE = 1e-3  # of a float32 logit or pooled value
CLEAR_LEAD = 0.2  # of the likeliest label's probability over the next
AGREEMENT = 0.99  # on clear pairs


def transformers_model() -> Callable[[list[Pair]], Outputs]:
    """With its own tokenizer, in length-sorted batches of 16, on one thread."""
    import torch
    from transformers import AutoModelForSequenceClassification, AutoTokenizer

    torch.set_num_threads(1)
    tokenizer = AutoTokenizer.from_pretrained(NAME, revision=REVISION)
    model = AutoModelForSequenceClassification.from_pretrained(NAME, revision=REVISION, dtype=torch.float32)

    def run(pairs: list[Pair]) -> Outputs:
        order = np.argsort([len(tokenizer(*pair)["input_ids"]) for pair in pairs])
        batches = []
        with torch.inference_mode():
            for start in range(0, len(pairs), 16):
                texts, claims = zip(*(pairs[i] for i in order[start : start + 16]), strict=True)
                batch = tokenizer(list(texts), list(claims), padding=True, return_tensors="pt")
                batches.append(model.pooler(model.deberta(**batch).last_hidden_state))
            pooled = torch.cat(batches)[np.argsort(order)]
            return model.classifier(pooled).numpy(), pooled.numpy()

    return run


def float_graph(folder: Path) -> Callable[[list[Pair]], Outputs]:
    built = prepared(None, None)
    with writing(folder / "float.onnx") as graph:
        Network(graph, Checkpoint(download())).write()
    tokenizer, session = Tokenizer(built), GraphSession(folder / "float.onnx", built / EMBEDDINGS_FILE)

    def run(pairs: list[Pair]) -> Outputs:
        logits, pooled = zip(
            *(session.run(encode_pair(*map(tokenizer.encode, pair))) for pair in pairs), strict=True
        )
        return np.concatenate(logits), np.concatenate(pooled)

    return run


def shipped_graph() -> Callable[[list[Pair]], Outputs]:
    reader = Reader(threads=1, adapter=None)

    def run(pairs: list[Pair]) -> Outputs:
        readings = reader.read(pairs)
        return np.array([r.logits for r in readings], np.float32), np.array([r.pooled for r in readings])

    return run


def probabilities(logits: Floats) -> Floats:
    return np.asarray(np.exp(logits) / np.exp(logits).sum(axis=1, keepdims=True))


def report(pairs: list[Pair], models: dict[str, Callable[[list[Pair]], Outputs]]) -> bool:
    """Print how the models compare on the pairs, and say whether both graphs are close enough."""
    outputs = []
    for name, model in models.items():
        start = time.process_time()
        outputs.append(model(pairs))
        print(f"  {name}: {len(pairs) / (time.process_time() - start):.1f} pairs per CPU second")
    reference, exact, shipped = outputs

    error = max(np.abs(ours - theirs).max() for ours, theirs in zip(exact, reference, strict=True))
    print(f"  float32 graph: largest difference in a logit or pooled value {error:.1e}")

    expected, found = probabilities(reference[0]), probabilities(shipped[0])
    same = expected.argmax(axis=1) == found.argmax(axis=1)
    ranked = np.sort(expected, axis=1)
    clear = ranked[:, -1] - ranked[:, -2] >= CLEAR_LEAD
    shift = np.abs(found - expected).max(axis=1)
    drift = np.linalg.norm(shipped[1] - reference[1], axis=1) / np.linalg.norm(reference[1], axis=1)
    print(f"  shipped graph: same label on {same.sum()}/{len(same)}, clear {same[clear].sum()}/{clear.sum()}")
    print(f"  shipped graph: probabilities move by {shift.mean():.4f} on average, {shift.max():.3f} at most")
    print(f"  shipped graph: pooled vectors move by {drift.mean():.1%} of their length on average")
    return bool(error <= TOLERANCE and same[clear].mean() >= AGREEMENT)


def compare(data: Path, count: int) -> bool:
    tokenizer = Tokenizer(prepared(None, None))
    passed = True
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        models = {
            "transformers": transformers_model(),
            "float32 graph": float_graph(Path(folder)),
            "shipped graph": shipped_graph(),
        }
        for kind, pairs in training_pairs(data).items():
            sample = pairs[CALIBRATION_PAIRS : CALIBRATION_PAIRS + count]
            length = np.mean([len(tokenizer.encode("".join(pair))) for pair in sample])
            print(f"{kind}: {len(sample)} pairs of {length:.0f} tokens on average")
            passed &= report(sample, models)
    return passed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder that holds history/ and pairs/")
    parser.add_argument("--pairs", type=int, default=150, help="how many of each kind to compare")
    arguments = parser.parse_args()
    if not compare(arguments.data, arguments.pairs):
        sys.exit("The reader is further from transformers than it may be.")


if __name__ == "__main__":
    main()
