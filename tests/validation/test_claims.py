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
        (Claim("石田三成は敗れた。", "徳川家康について述べた文を選べ。"), ["石田三成は敗れた。"]),
        (Claim("検地を行った。", "江戸時代について述べた文を選べ。"), ["検地を行った。"]),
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
