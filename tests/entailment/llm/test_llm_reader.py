import json
import socket
import time

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from fv import InputError, LlmError
from fv.entailment.llm.reader import LlmReader
from fv.settings import llm_settings

TEXT = "鎌倉:\n泰時は式目を定めた。\n時頼は引付衆を置いた。\n\n:\n義満は金閣を建てた。"
CLAIM = "武士について\n義政は金閣を建てた。"
RIGHT = {"sentences": [3], "wrong": ["義政"], "instead": "義満", "verdict": "contradicted"}


def read(text=TEXT, claim=CLAIM):
    return LlmReader(llm_settings()).read([(text, claim)])[0]


def completion(content, finish="stop"):
    return 200, {"choices": [{"finish_reason": finish, "message": {"content": content}}]}, {}


def test_an_answer_becomes_a_reading(chat):
    chat.reply = lambda question: RIGHT
    reading = read()
    assert reading.probabilities == [0, 0, 1]
    assert [CLAIM[slice(*mark.span)] for mark in reading.claim_marks] == ["義政"]
    assert [TEXT[slice(*mark.span)] for mark in reading.text_marks] == ["義満"]
    assert [TEXT[slice(*span)] for span in reading.cited] == ["義満は金閣を建てた。"]
    (question,) = chat.questions
    assert (question["context"], question["claim"]) == tuple(CLAIM.split("\n"))
    assert question["passages"][1]["sentences"] == {"3": "義満は金閣を建てた。"}


@pytest.mark.parametrize(
    ("reply", "cause", "requests"),
    [
        (RIGHT | {"sentences": [4]}, "cites a sentence that was not given", 2),
        (RIGHT | {"sentences": [0]}, "cites a sentence that was not given", 2),
        ({"verdict": "supported"}, "cites no sentence", 2),
        (RIGHT | {"wrong": ["銀閣"]}, "not in the claim", 2),
        ({"unstated": ["武士"]}, "not in the claim", 2),
        (RIGHT | {"instead": "泰時"}, "not in the cited sentences", 2),
        (RIGHT | {"verdict": "supported"}, "yet names wrong", 2),
        (RIGHT | {"verdict": "true"}, "not in the JSON schema", 2),
        (completion("It is false."), "not in the JSON schema", 2),
        (completion(None), "not in the JSON schema", 2),
        (completion('{"sentences": [', "length"), "cut off", 2),
        ((200, b"<html>", {}), "not in the JSON schema", 2),
        ((200, {"choices": []}, {}), "not in the JSON schema", 2),
        ((200, b'{"cho', {"content-length": 99}), "cannot be reached", 3),
        ((401, {"error": {"message": "no such key: sk-sec…"}}, {}), "refused the key", 1),
        ((404, {"error": {"message": "no model for\nsk-secret"}}, {}), r"404: no model for \*\*\*", 1),
        ((429, {"error": "slow down"}, {}), "429: slow down", 3),
        ((503, b"", {}), "503", 3),
        ((307, b"", {"location": "/elsewhere"}), "307", 1),
    ],
)
def test_a_failure_is_tried_within_bounds_and_named(chat, reply, cause, requests):
    chat.reply = lambda question: reply
    with pytest.raises(LlmError, match=cause) as error:
        read()
    assert len(chat.requests) == requests
    assert "sk-sec" not in str(error.value)


def test_a_retry_can_succeed_and_is_told_what_was_wrong(chat):
    replies = iter([(429, b"", {}), RIGHT | {"wrong": ["銀閣"]}, RIGHT])
    chat.reply = lambda question: next(replies)
    assert read().cited
    assert ["refused" in request["messages"][0]["content"] for _, request in chat.requests] == [0, 0, 1]


def test_a_model_that_takes_no_temperature(chat):
    replies = iter([(400, {"error": {"message": "unsupported", "param": "temperature"}}, {}), RIGHT])
    chat.reply = lambda question: next(replies)
    assert read().cited
    assert [request.get("temperature") for _, request in chat.requests] == [0, None]


def test_a_time_out_and_a_server_that_is_down(chat, monkeypatch):
    monkeypatch.setattr("fv.entailment.llm.chat._RETRIES", 0)
    monkeypatch.setenv("FV_LLM_TIMEOUT", "0.1")
    chat.reply = lambda question: time.sleep(0.5) or RIGHT
    with pytest.raises(LlmError, match=r"within 0\.1 s"):
        read()
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("FV_LLM_URL", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        monkeypatch.setenv("FV_LLM_TIMEOUT", "5")
        with pytest.raises(LlmError, match="cannot be reached"):
            read()


@pytest.mark.parametrize(("key", "sent"), [("sk-secret\n", "Bearer sk-secret"), ("", None)])
def test_only_fvs_own_url_and_key_are_used(chat, monkeypatch, key, sent):
    monkeypatch.setenv("FV_LLM_KEY", key)
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", "foreign")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "Authorization: foreign\nX-Token: foreign")
    for name in ("NO_PROXY", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        for name in ("OPENAI_BASE_URL", "http_proxy", "all_proxy"):
            monkeypatch.setenv(name, f"http://127.0.0.1:{deaf.getsockname()[1]}")
        read()
    ((headers, _),) = chat.requests
    assert headers["authorization"] == sent and "foreign" not in str(headers)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=20)
@given(st.lists(st.sampled_from(['"', "\\", "}", "<|im_end|>", '"claim": ', "真", "\r"]), min_size=1))
def test_no_sentence_leaves_its_string(chat, pieces):
    text = "".join(pieces)
    read(f":\n{text}", text)
    assert chat.questions[-1] == {
        "passages": [{"under": ":", "sentences": {"1": text}}],
        "context": "",
        "claim": text,
    }
    assert "<|" not in json.dumps(chat.requests[-1][1])


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("URL", ""),
        ("MODEL", ""),
        ("URL", "127.0.0.1:8080"),
        ("URL", "http://me:sk-secret@127.0.0.1/v1"),
        ("URL", "http://127.0.0.1/v1?key=sk-secret"),
        ("URL", "http://127.0.0.1:port/v1"),
        ("KEY", "sk-secret\nx"),
        ("KEY", "ｓk-secret"),
        ("BELOW", "90"),
        ("BELOW", "nan"),
        ("REQUESTS", "0"),
        ("TIMEOUT", "long"),
    ],
)
def test_a_bad_setting_is_named(chat, monkeypatch, name, value):
    monkeypatch.setenv(f"FV_LLM_{name}", value)
    with pytest.raises(InputError, match=f"(?i)llm_{name}") as error:
        LlmReader(llm_settings())
    assert "k-secret" not in str(error.value)


def test_the_config_file_takes_numbers_and_no_key(tmp_path, monkeypatch):
    config = tmp_path / "config.toml"
    monkeypatch.setenv("FV_CONFIG", str(config))
    config.write_text('llm_url = "http://127.0.0.1/v1/"\nllm_model = "m"\nllm_below = 0\nllm_requests = 2')
    found = llm_settings()
    assert (found.url, found.below, found.requests) == ("http://127.0.0.1/v1", 0, 2)
    config.write_text('llm_key = "sk-secret"')
    with pytest.raises(InputError, match="no setting is called 'llm_key'"):
        llm_settings()
