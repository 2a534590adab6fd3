import pytest

from fv.validation.claims import Claim, assertions


@pytest.mark.parametrize(
    ("claim", "texts"),
    [
        (Claim("徳川家康は，幕府を開いた．"), ["徳川家康は、幕府を開いた。"]),
        (Claim("幕府を開いた。", "徳川家康は"), ["徳川家康は幕府を開いた。"]),
        (
            Claim("彼は幕府を開いた。", "徳川家康について述べた文として正しいものを選べ。"),
            ["徳川家康は幕府を開いた。"],
        ),
        (
            Claim("石田三成は敗れた。", "徳川家康について述べた文を選べ。"),
            ["徳川家康について、石田三成は敗れた。"],
        ),
        (Claim("検地を行った。", "江戸時代について述べた文を選べ。"), ["江戸時代について、検地を行った。"]),
        (
            Claim("検地を行った。", "江戸時代の社会について述べた文を選べ。"),
            ["江戸時代について、検地を行った。"],
        ),
        (Claim("米を作った。", "農業について述べた文を選べ。"), ["米を作った。"]),
        (
            Claim("織田信長は1575年に勝った。翌年、安土城を築いた。"),
            ["織田信長は1575年に勝った。", "織田信長は1576年、安土城を築いた。"],
        ),
    ],
)
def test_what_is_omitted_is_filled_in(claim, texts):
    assert [one.text for one in assertions(claim)] == texts


def test_spans_point_into_the_claim_as_written():
    claim = "徳川家康は勝った。１６０３年に幕府を開いた。"
    _, second = assertions(Claim(claim))
    start = second.text.index("1603年")
    assert claim[slice(*second.locate((start, start + 5)))] == "１６０３年"


@pytest.mark.parametrize(
    ("claim", "clauses"),
    [
        ("秀吉は検地を行い、刀狩令を出した。", ["秀吉は検地を行い。", "秀吉は刀狩令を出した。"]),
        (
            "フランスでは革命が起こり、国王が処刑された。",
            ["フランスでは革命が起こり。", "フランスでは国王が処刑された。"],
        ),
        ("信長は敗れたが、家康は勝った。", ["信長は敗れたが。", "家康は勝った。"]),
    ],
)
def test_each_clause_keeps_the_topic(claim, clauses):
    (sentence,) = assertions(Claim(claim))
    assert [one.text for one in sentence.clauses()] == clauses
