from hypothesis import given
from hypothesis import strategies as st

from fv.corpus import Document, Sentence
from fv.result import Verdict
from fv.tasks.synthesis import from_sentences

DEEDS = ["京都で茶会を催した", "堺で商人を保護した", "近江で街道を整備した", "美濃で兵を集めた"]
DOCUMENTS = [
    Document(
        name,
        name,
        (
            Sentence(f"{name}は武将。"),
            *(Sentence(f"{1540 + year}年、{deed}。", paragraph=year) for year in range(1, 30)),
        ),
    )
    for name, deed in zip(["織田信長", "豊臣秀吉", "徳川家康", "明智光秀"], DEEDS, strict=True)
]


@given(st.integers())
def test_claims_name_their_subject_and_cite_their_source(seed):
    claims = list(from_sentences(DOCUMENTS, 60, seed))
    assert {claim.verdict for claim in claims} == set(Verdict)
    sentences = {document.id: {one.text for one in document.sentences} for document in DOCUMENTS}
    for claim in claims:
        assert claim.document in claim.text
        assert set(claim.evidence) <= sentences[claim.document]
        assert bool(claim.evidence) == (claim.verdict is not Verdict.UNKNOWN)
        if claim.kind == "date":
            assert claim.evidence[0][:5] not in claim.text


def test_count_and_seed():
    claims = list(from_sentences(DOCUMENTS, 10, 1))
    assert len(claims) == 10
    assert claims == list(from_sentences(DOCUMENTS, 10, 1)) != list(from_sentences(DOCUMENTS, 10, 2))


def test_nothing_to_work_from():
    assert list(from_sentences([Document("1", "", ())], 10, 0)) == []


@given(st.integers())
def test_a_change_to_the_second_of_two_clauses_shows_in_the_claim(seed):
    true = {
        "織田信長": "京都で茶会を催し、安土城を築いた。",
        "豊臣秀吉": "京都で茶会を催し、大坂城を築いた。",
    }
    documents = [
        Document(name, name, (Sentence("武将である。"), *[Sentence("1580年、" + text)] * 8))
        for name, text in true.items()
    ]
    for claim in from_sentences(documents, 20, seed):
        if claim.kind == "name":
            assert claim.document not in claim.text
