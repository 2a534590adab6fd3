import pytest

import fv

SOURCES = [
    {"id": "faq-12", "text": "返品は商品到着後14日以内に限り受け付けます。開封済みの商品は返品できません。"},
    {"id": "faq-07", "text": "プレミアム会員の年会費は4,900円です。プレミアム会員は配送料が無料になります。"},
]
TRUE, FALSE = "プレミアム会員は配送料が無料になります。", "プレミアム会員の年会費は**5,900円**です。"


@pytest.fixture(scope="module")
def validator(tmp_path_factory):
    return fv.Validator(tmp_path_factory.mktemp("none") / "index", "symbolic")


def test_every_sentence_with_its_place_verdict_and_source(validator):
    text = f"ご質問ありがとうございます😊\n\n## 会費\n\n{TRUE}{FALSE}\n\n他にご不明な点はありますか？"
    review = validator.review(text, SOURCES)
    assert [one.verdict or one.skipped for one in review.sentences] == [
        "courtesy", "heading", "supported", "contradicted", "question",
    ]  # fmt: skip
    assert all(text[one.start : one.end] == one.text for one in review.sentences)
    true, false = review.sentences[2:4]
    assert (true.source, true.unsupported, false.source) == ("faq-07", (), "faq-07")
    assert [text[start:end] for start, end in false.unsupported] == ["5,900円"]
    assert review.verdict == "contradicted"
    assert review.score < 0.5 < validator.review(TRUE, SOURCES).score
    assert not validator.index.exists()


def test_an_invented_addition_is_not_supported():
    text = "プレミアム会員の年会費は4,900円で、初年度は無料です。"
    (sentence,) = fv.Validator().review(text, SOURCES).sentences
    assert sentence.verdict != "supported"
    assert any("初年度" in text[start:end] for start, end in sentence.unsupported)


def test_a_short_answer_is_checked_with_its_question(validator):
    question = "プレミアム会員の年会費はいくらですか？"
    verdicts = [validator.review(text, SOURCES, question).verdict for text in ("4,900円です。", "14円です。")]
    assert verdicts == ["supported", "contradicted"]


@pytest.mark.parametrize(
    ("text", "sources", "verdict", "score"),
    [
        (f"{TRUE}\n\nThe first year is free.", SOURCES, "unknown", 0),
        (TRUE, [], "unknown", 0),
        ("ありがとうございます。", SOURCES, None, 1),
        ("", SOURCES, None, 1),
    ],
)
def test_what_was_not_checked_is_not_supported(validator, text, sources, verdict, score):
    review = validator.review(text, sources)
    assert (review.verdict, review.score) == (verdict, score)


def test_without_sources_the_index_is_searched(tmp_path):
    (tmp_path / "faq.txt").write_text(TRUE, encoding="utf-8")
    index = fv.Index(tmp_path / "index")
    index.add(tmp_path / "faq.txt")
    (sentence,) = fv.Validator(index, "symbolic").review(TRUE).sentences
    assert (sentence.verdict, sentence.source) == ("supported", "faq.txt")


@pytest.mark.parametrize(
    "arguments",
    [(None,), ([TRUE], SOURCES), (TRUE, 3), (TRUE, SOURCES, 0), ("寺" * 200_001, SOURCES)],
    ids=range(5),
)
def test_a_wrong_argument_is_an_input_error(validator, arguments):
    with pytest.raises(fv.InputError):
        validator.review(*arguments)
