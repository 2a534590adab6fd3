import numpy as np
import pytest

from fv.corpus import document_of_text
from fv.entailment.model import Model
from fv.lexicon import Lexicon
from fv.retrieval.search import Request, retrieve
from fv.retrieval.texts import Texts

PADDING = "\n\n# 市場\n\n" + "市場には野菜や魚が並んでいた。" * 25


def found(text, claim, ranker=None):
    source = Texts([document_of_text(text + PADDING)])
    (retrieval,) = retrieve([Request(claim)], source, Lexicon.open(), ranker or Model.load().ranker)
    return retrieval


@pytest.mark.parametrize(
    ("text", "claim", "passage"),
    [
        (
            "最澄は唐に渡った。帰国後、天台宗を開いた。弟子も多い。",
            "最澄は唐に渡り、天台宗を開いた。",
            slice(0, 2),
        ),
        (
            "足利義満は北山に金閣を建てた。足利義政は連歌を好んだ。",
            "足利義政は北山に金閣を建てた。",
            slice(0, 1),
        ),
        ("飢饉が続いた。この結果、米価が高騰した。", "米価が高騰した。", slice(0, 2)),
        ("保証期間は1年間です。ただし、電池は除きます。色は白です。", "保証期間は1年間です。", slice(0, 2)),
    ],
)
def test_the_best_passage_is_a_run_of_the_sentences_that_it_needs(text, claim, passage):
    sentences = [f"{one}。" for one in text.split("。")]
    assert [hit.text for hit in found(text, claim).passages[0].hits] == sentences[passage]


def test_a_passage_stays_in_its_section_and_knows_what_it_omits():
    text = "# 仏教\n\n## 平安\n\n空海は唐に渡った。弟子は多かった。空海は帰国した。"
    text += "真言宗を開いた。\n\n## 鎌倉\n\n高野山は栄えた。"
    premise = found(text, "真言宗は高野山で開かれた。").passages[0].premise
    assert (premise.text, premise.label) == ("真言宗を開いた。", "仏教 平安 空海")


def test_distant_sentences_are_stitched_only_after_the_run_or_for_a_comparison():
    text = "弓道部の部員数は32人。顧問は2人。練習は毎日。合宿は夏。天文部の部員数は14人。"
    assert found(text, "弓道部は天文部より部員が多い。").passages[0].premise.text.count("部員数") == 2
    assert [len(one.hits) for one in found(text, "弓道部の部員は合宿をする。").passages[:2]] == [1, 2]


def test_bm25_counts_in_choosing_from_a_long_text():
    class Indifferent:
        def scores(self, claim, hits):
            return np.zeros(len(hits))

    assert (
        found("あの市場は広い。鯨が売られた。", "市場で鯨を見た。", Indifferent()).ranked[0].hit.text
        == "鯨が売られた。"
    )


def test_a_short_text_is_one_passage():
    (retrieval,) = retrieve([Request("猫が眠る。")], Texts.of("犬が走る。鳥が飛ぶ。"), Lexicon.open(), None)
    assert [one.premise.text for one in retrieval.passages] == ["犬が走る。鳥が飛ぶ。"]


def test_a_run_crosses_the_paragraphs_of_one_article():
    text = "第八条　申請は書面で行う。\n２　手数料は窓口で納める。\n第九条　許可は市長が行う。"
    assert len(found(text, "申請は書面で行い、手数料は窓口で納める。").passages[0].hits) == 2
