import pytest
from hypothesis import given
from hypothesis import strategies as st

from fv.corpus import document_of_text
from fv.corpus.checkable import Skip, document_claims, located, spans_within
from fv.language.text import is_japanese


def place(text):
    return located(list(document_claims(document_of_text(text))), text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("寺が建った。寺が建った。\r\n\r\n寺が建った。", ["寺が建った。"] * 3),
        ("**寺**が建った。寺が建った。", ["**寺**が建った。", "寺が建った。"]),
        ("**寺が建った。**塔は**高い**。", ["**寺が建った。**", "塔は**高い**。"]),
        ("## 寺\n\n- 「寺」が建った！\n- 𠮷田が来た😊", ["寺", "「寺」が建った！", "𠮷田が来た😊"]),
        (
            "根拠は[規約](http://example.jp/3)。3日かかる。",
            ["根拠は[規約](http://example.jp/3)。", "3日かかる。"],
        ),
        ("A&amp;Bが来た。寺が\n建った。", ["A&amp;Bが来た。", "寺が\n建った。"]),
        ("&#x91D1;が出た。\n\n寺が建った。", ["&#x91D1;が出た。", "寺が建った。"]),
        ("## 寺が建った。塔も", ["寺が建った。塔も", "寺が建った。", "塔も"]),
        ("|品|値|\n|-|-|\n|米|10|\n|麦|10|", ["品|値", "米", "10", "麦", "10"]),
        ("", []),
    ],
)
def test_spans_are_in_the_text_as_given(text, expected):
    assert [text[start:end] for _, (start, end) in place(text)] == expected


@pytest.mark.parametrize("hidden", ["<!-- 塔は高い -->", "~~塔は高い~~"])
def test_what_is_not_read_is_named(hidden):
    text = f"{hidden}\n\n寺が建った。"
    found = [(text[start:end], one.skipped) for one, (start, end) in place(text)]
    assert found == [("塔は高い", Skip.MARKUP), ("寺が建った。", None)]


PIECES = [
    "寺が建った。",
    "塔",
    "は高い",
    "？",
    "**",
    "\n",
    "\n\n",
    "\r\n",
    "- ",
    "## ",
    "|",
    "「",
    "」",
    "`",
    " ",
    "<b>",
]
PIECES += ["\n|年|事|\n|-|-|\n|794|遷都|\n", "[注](a)", "、ご覧ください", "\0", "\ud800", "ｶﾞ", "😊", "はい"]


@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_every_japanese_letter_is_in_some_span(text):
    spans = [span for _, span in place(text)]
    assert all(0 <= start <= end <= len(text) for start, end in spans)
    covered = {at for span in spans for at in range(*span)}
    assert all(at in covered for at, char in enumerate(text) if is_japanese(char))


def test_parts_of_a_claim_in_its_sentence():
    written, claim = "**30日**以内です。", "期限は30日以内です。"
    assert spans_within(written, claim, [(6, 8), (3, 6), (0, 2), (4, 5)]) == [(2, 5), (7, 9)]
