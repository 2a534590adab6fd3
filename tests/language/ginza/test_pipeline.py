from spacy.strings import StringStore
from spacy.symbols import IDS

import fv
from benchmarks.parser import differences
from fv.language.sentences import split_sentences
from fv.language.text import normalize
from fv.language.vectors import string_keys

SENTENCES = [
    "1853年、ペリーは4隻の軍艦を率いて浦賀に来航し、幕府に開国を求めた。",
    "ヴァスコ=ダ=ガマが開いた航路は、ポルトガルに大きな富をもたらしたといわれている。",
    "GHQは財閥の解体と農地改革を指令したが、A級戦犯の裁判は長く続いた。",
    "「それは違う。もう一度考えなさい。」と先生は静かに言った。",
    "赤い帽子をかぶった女の子が、公園で犬とボールを追いかけている",
    "米の値段は2.5倍に上がり、人々の暮らしは苦しくなる一方だった。",
    "はい。",
    "文明15年1月8日_(旧暦)、IDとPOSを調べた。",
    "Apple Watch は 2015 年に New York で発売された。",
]


def test_the_trees_are_those_that_spacy_makes_with_the_same_weights():
    files = [fv.example_dir() / name for name in ("textbook.md", "essay.md")]
    sentences = [one for file in files for one in split_sentences(file.read_text(encoding="utf-8"))]
    assert len(sentences) >= 200
    assert list(differences([*SENTENCES, *map(normalize, sentences)])) == []


def test_words_that_are_names_in_spacy_have_its_ids():
    names = [name for name in IDS if name.isalpha() or name == "_"]
    assert string_keys(names).tolist() == [StringStore()[name] for name in names]
