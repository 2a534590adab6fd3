"""The protocol against a real server: FV_TEST_LLM=$(.ci/llama start). Its model is too small to be right."""

import os

import pytest

from fv import LlmError, Verdict
from fv.entailment.llm import reader
from fv.entailment.llm.chat import Chat
from fv.entailment.llm.reader import LlmReader
from fv.settings import llm_settings

TEXT, CLAIM = ":\n犬が走る。", "犬が走る。"


@pytest.fixture(autouse=True)
def _server(monkeypatch):
    url = os.environ.get("FV_TEST_LLM")
    if not url and os.environ.get("CI", "").lower() == "true":
        pytest.fail("CI must run the chat server's tests: set FV_TEST_LLM")
    if not url:
        pytest.skip("FV_TEST_LLM is not set")
    for name, value in {"URL": url, "MODEL": "tiny", "KEY": "test-key", "TIMEOUT": "600"}.items():
        monkeypatch.setenv(f"FV_LLM_{name}", value)


def test_the_server_holds_its_model_to_the_schema():
    schema = reader._LlmAnswer.model_json_schema()
    reply = Chat(llm_settings()).complete(reader._INSTRUCTIONS, reader._question(TEXT, CLAIM), schema)
    assert reader._parsed(reply).verdict in list(Verdict)


def test_a_wrong_key(monkeypatch):
    monkeypatch.setenv("FV_LLM_KEY", "another")
    with pytest.raises(LlmError, match="refused the key"):
        LlmReader(llm_settings()).read([(TEXT, CLAIM)])


def test_a_text_that_is_too_long_is_refused_and_not_cut():
    with pytest.raises(LlmError, match=r"HTTP 400.*context"):
        LlmReader(llm_settings()).read([(TEXT + "\n猫が鳴く。" * 400, CLAIM)])


def test_a_reply_that_is_cut_off(monkeypatch):
    monkeypatch.setattr("fv.entailment.llm.chat._MOST_TOKENS", 2)
    with pytest.raises(LlmError, match="was cut off"):
        LlmReader(llm_settings()).read([(TEXT, CLAIM)])
