import spacy

from fv.language.ginza import Ginza
from fv.language.parse import ROOT

SENTENCES = [
    "1853年、ペリーは4隻の軍艦を率いて浦賀に来航し、幕府に開国を求めた。",
    "ヴァスコ=ダ=ガマが開いた航路は、ポルトガルに大きな富をもたらしたといわれている。",
    "GHQは財閥の解体と農地改革を指令したが、A級戦犯の裁判は長く続いた。",
    "「それは違う。もう一度考えなさい。」と先生は静かに言った。",
    "赤い帽子をかぶった女の子が、公園で犬とボールを追いかけている",
    "米の値段は2.5倍に上がり、人々の暮らしは苦しくなる一方だった。",
    "はい。",
]


def test_the_trees_are_those_that_spacy_makes_with_the_same_weights():
    nlp = spacy.load("ja_ginza", exclude=["ner", "compound_splitter", "bunsetu_recognizer"])
    for sentence, tokens in zip(SENTENCES, Ginza().analyse(SENTENCES), strict=True):
        doc = nlp.make_doc(sentence)
        for token in doc[1:]:
            token.is_sent_start = False
        expected = [
            (
                t.text,
                t.lemma_,
                t.tag_,
                t.pos_,
                t.dep_.removesuffix("_bunsetu"),
                ROOT if t.head == t else t.head.i,
            )
            for t in nlp(doc)
        ]
        assert [(t.surface, t.lemma, t.tag, t.pos, t.dep, t.head) for t in tokens] == expected
