"""These need PyTorch, the `adapter` extra."""

import pytest

torch = pytest.importorskip("torch")

from fv.entailment.reader import Reader  # noqa: E402
from fv.entailment.reader.adapter import WRONG, Adapter  # noqa: E402
from fv.entailment.reader.cache import prepared  # noqa: E402
from fv.entailment.reader.encoding import encode_pair  # noqa: E402
from fv.entailment.reader.model import Checkpoint, download  # noqa: E402
from fv.entailment.reader.tokenizer import Tokenizer  # noqa: E402
from recipes.adapter.network import Network  # noqa: E402
from recipes.adapter.training import Training  # noqa: E402
from recipes.examples import ContrastSet, Example  # noqa: E402

TEXT = "東の港からは絹が、西の港からは銀が運ばれた。"
CLAIMS = ["東の港からは銀が運ばれた。", "絹は東から来た。"]


@pytest.fixture(scope="module")
def parts():
    return Network(Checkpoint(download())), Tokenizer(prepared(None, Adapter()))


def test_training_reads_claims_together_as_the_graph_reads_each(parts, tmp_path):
    network, tokenizer = parts
    Training(network, tokenizer, tmp_path, Adapter())
    pairs = [encode_pair(tokenizer.encode(TEXT), tokenizer.encode(claim)) for claim in CLAIMS]
    readings = Reader().read((TEXT, claim) for claim in CLAIMS)
    for pair, output, reading in zip(pairs, network(pairs), readings, strict=True):
        assert output.logits.tolist() == pytest.approx(reading.logits, abs=0.5)  # both round to 8 bits
        wrong = output.marks[pair.claim].softmax(1)[:, WRONG].tolist()
        marks = [mark.wrong for mark in reading.claim_marks]
        assert wrong[-len(marks) :] == pytest.approx(marks, abs=0.15)


def test_a_resumed_run_ends_where_an_unbroken_one_does(parts, tmp_path):
    class Batches:
        def __init__(self, stop=None):
            self.stop = stop

        def __getitem__(self, step):
            if step == self.stop:
                raise KeyboardInterrupt
            return [ContrastSet("", "犬が走る。", [[Example("猫が走る。", "Y")]])]

    folders = tmp_path / "unbroken", tmp_path / "resumed"
    for folder in folders:
        folder.mkdir()
    Training(*parts, folders[0], Adapter()).run(Batches(), 3)
    with pytest.raises(KeyboardInterrupt):
        Training(*parts, folders[1], Adapter()).run(Batches(stop=2), 3)
    resumed = Training(*parts, folders[1], None)
    assert resumed.step == 2
    resumed.run(Batches(), 3)
    unbroken, again = (Adapter(folder / "adapter.npz").tensors()["match"] for folder in folders)
    assert (unbroken == again).all() and (unbroken != Adapter().tensors()["match"]).any()
