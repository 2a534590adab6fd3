from fv.corpus import Document, Sentence
from fv.result import Verdict
from fv.tasks.synthesis import Question, from_questions

YEARS = {"日米和親条約": 1854, "日米修好通商条約": 1858, "日朝修好条規": 1876, "下関条約": 1895}
DOCUMENTS = [
    Document(name, name, (Sentence("交渉は長引いた。"), Sentence(f"{name}は{year}年に結ばれた。")))
    for name, year in YEARS.items()
]
QUESTIONS = [Question(f"{name}はいつ結ばれましたか？", f"{year}年", name) for name, year in YEARS.items()]


def test_half_have_the_right_answer_and_half_another_of_its_type():
    claims = list(from_questions(QUESTIONS, DOCUMENTS, 10, seed=0))
    assert [claim.verdict for claim in claims] == [Verdict.SUPPORTED, Verdict.CONTRADICTED] * 2
    for claim in claims:
        assert claim.evidence == (f"{claim.document}は{YEARS[claim.document]}年に結ばれた。",)
        assert (claim.text in claim.evidence) == (claim.verdict is Verdict.SUPPORTED)
        assert claim.text in {f"{claim.document}は{year}年に結ばれた。" for year in YEARS.values()}


def test_questions_that_cannot_be_checked_alone_are_left_out():
    questions = [
        Question("この条約はいつ結ばれましたか？", "1895年", "下関条約"),
        Question("条約はいつ結ばれましたか？", "1895年", "下関条約"),
        Question("下関条約はいつ結ばれましたか？", "1896年", "下関条約"),
        Question("下関条約はいつ結ばれましたか？", "1895年", "a passage not given"),
    ]
    assert list(from_questions(questions, DOCUMENTS, 10, seed=0)) == []


def test_count_and_seed():
    claims = list(from_questions(QUESTIONS, DOCUMENTS, 3, seed=1))
    assert len(claims) == 3
    assert claims == list(from_questions(QUESTIONS, DOCUMENTS, 3, seed=1))
