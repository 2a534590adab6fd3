import io
import json

from hypothesis import example, given
from hypothesis import strategies as st

from fv.render.records import from_record, json_line, to_record, write_json
from fv.render.safe import UNPRINTABLE


def test_a_result_survives_json(result):
    assert from_record(json.loads(json_line(to_record(result)))) == result


@given(st.text())
@example("唐\x1b[2J\x9b\u202e\u2028\ud800")
def test_json_keeps_any_text_and_holds_nothing_that_a_terminal_obeys(text):
    line = json_line({"text": text})
    assert json.loads(line.encode()) == {"text": text}
    assert not UNPRINTABLE.search(line)


def test_json_is_valid_in_any_encoding():
    stream = io.TextIOWrapper(io.BytesIO(), "cp932")
    write_json({"text": "𠮷野"}, stream)
    stream.flush()
    assert json.loads(stream.buffer.getvalue()) == {"text": "𠮷野"}
