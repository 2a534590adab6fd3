import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from fv.entailment.reader import Reader
from fv.errors import InputError

PAIRS = [
    ("最澄は唐に渡った。", "最澄は海を越えた。"),
    ("1789年、パリの民衆はバスティーユ牢獄を襲った。", "牢獄は襲われなかった。"),
    ("", ""),
    ("最澄は唐に渡った。", "最澄は海を越えた。"),
]


@pytest.fixture(scope="module")
def reader():
    return Reader()


def numbers(readings):
    return [(reading.logits, reading.pooled.tolist()) for reading in readings]


def test_a_reading_depends_on_neither_the_batch_nor_other_callers(reader):
    alone = numbers(reader.read([pair])[0] for pair in PAIRS)
    with ThreadPoolExecutor(2) as pool:
        forwards, backwards = pool.map(reader.read, [PAIRS, PAIRS[::-1]])
    assert numbers(forwards) == numbers(backwards[::-1]) == alone
    assert alone[0] != alone[1]


def test_a_reading_does_not_depend_on_the_number_of_threads(reader):
    assert numbers(Reader(threads=1).read(PAIRS)) == numbers(reader.read(PAIRS))


def test_no_pairs_give_no_readings(reader):
    assert reader.read([]) == []


def test_a_full_window_is_read_without_the_gil_and_one_token_more_is_refused(reader):
    text, claim = " ".join(["the"] * 507), "the"
    assert reader.tokens(text) + reader.tokens(claim) + reader.marks == reader.window

    turns = 0
    with ThreadPoolExecutor(1) as pool:
        result = pool.submit(reader.read, [(text, claim)])
        while not result.done():
            turns += 1
            time.sleep(0.001)
    assert turns > 20
    assert np.isfinite(result.result()[0].pooled).all()

    with pytest.raises(InputError, match="513 tokens"):
        reader.read([PAIRS[0], (text + " the", claim)])


def test_a_built_reader_starts_without_telemetry_or_the_libraries_that_built_it(built):
    script = (
        "import os, sys; from fv.entailment.reader import Reader; early = 'onnxruntime' in sys.modules; "
        "Reader(); print(early, os.environ['ORT_DISABLE_TELEMETRY'], "
        "{'torch', 'onnx', 'huggingface_hub'} & set(sys.modules))"
    )
    environment = os.environ | {"ORT_DISABLE_TELEMETRY": "0"}
    done = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("False 1 set()\n", "")


def test_the_wrong_word_and_the_unstated_one_are_marked(reader):
    text = "東の港からは絹が、西の港からは銀が運ばれた。"
    claims = ["東の港からは鉄が運ばれた。", "東の港からは朝鮮の商人によって絹が運ばれた。"]
    wrong, unstated = reader.read((text, claim) for claim in claims)
    assert "鉄" in claims[0][slice(*max(wrong.claim_marks, key=lambda mark: mark.wrong).span)]
    assert (
        claims[1][slice(*max(unstated.claim_marks, key=lambda mark: mark.unstated).span)]
        in "朝鮮の商人によって"
    )
    assert [np.argmax(one.logits) for one in (wrong, unstated)] == [2, 1]
