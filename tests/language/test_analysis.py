import pytest

from fv.language.analysis import analyse
from fv.language.pa.structures import Mood


def structures(text, topic=""):
    return analyse(text, topic).structures


def shown(structure):
    arguments = sorted(f"{one.case}:{one.term.text}" for one in structure.arguments)
    return " ".join([f"{'¬' * structure.negated}{structure.predicate.lemma}", *arguments])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("商人が江戸から大坂まで米を運んだ。", ["運ぶ カラ:江戸 ガ:商人 マデ:大坂 ヲ:米"]),
        ("この寺は古い。", ["古い ガ:寺"]),
        ("行基は僧である。", ["僧 ガ:行基"]),
        ("この寺は行基が建てた。", ["建てる ガ:行基 ヲ:寺"]),
        ("寺が行基によって建てられた。", ["建てる ガ:行基 ヲ:寺"]),
        ("母が息子に本を読ませた。", ["読む ガ:息子 ヲ:本 使役:母"]),
        ("行基が建てた寺が焼けた。", ["建てる ガ:行基 ヲ:寺", "焼ける ガ:寺"]),
        ("寺を建てたのは行基だ。", ["建てる ガ:行基 ヲ:寺"]),
        ("農民は米や麦を育てた。", ["育てる ガ:農民 ヲ:米 ヲ:麦"]),
        ("秀吉は兵を集め、城を囲んだ。", ["集める ガ:秀吉 ヲ:兵", "囲む ガ:秀吉 ヲ:城"]),
        ("兄が米を、弟が麦を育てた。", ["育てる ガ:兄 ヲ:米", "育てる ガ:弟 ヲ:麦"]),
        ("猫が眠っている犬を見た。", ["眠る ガ:犬", "見る ガ:猫 ヲ:犬"]),
        ("幕府は1858年に条約を結ばなかった。", ["¬結ぶ ガ:幕府 ヲ:条約 時間:1858年"]),
        ("船が沈んだというのは嘘だ。", ["¬沈む ガ:船"]),
        ("泳いでいる子供はいない。", ["¬泳ぐ ガ:子供"]),
    ],
)
def test_structures(text, expected):
    assert [shown(structure) for structure in structures(text)] == expected


@pytest.mark.parametrize(
    ("ending", "mood", "negated"),
    [
        ("渡った", Mood.ASSERTED, False),
        ("渡りませんでした", Mood.ASSERTED, True),
        ("渡ったわけではない", Mood.ASSERTED, True),
        ("渡ることができた", Mood.ASSERTED, False),
        ("渡ることができる", Mood.POSSIBLE, False),
        ("渡ったかもしれない", Mood.POSSIBLE, False),
        ("渡らなかったに違いない", Mood.POSSIBLE, True),
        ("渡ったとされる", Mood.REPORTED, False),
        ("渡ったそうだ", Mood.REPORTED, False),
        ("渡ろうとした", Mood.WISHED, False),
        ("渡りたかった", Mood.WISHED, False),
        ("渡らなければならない", Mood.OBLIGED, False),
        ("渡らざるを得なかった", Mood.ASSERTED, False),
        ("渡らずにはいられなかった", Mood.ASSERTED, False),
    ],
)
def test_mood_and_negation(ending, mood, negated):
    (structure,) = structures(f"僧は海を{ending}。")
    assert (structure.predicate.lemma, structure.mood, structure.negated) == ("渡る", mood, negated)


def test_the_context_supplies_an_omitted_subject():
    (structure,) = structures("真言宗を開いた。", "空海")
    assert "空海" in [one.term.text for one in structure.arguments if one.is_subject and one.term.in_context]


def test_the_context_does_not_replace_a_stated_subject():
    assert [shown(one) for one in structures("最澄が天台宗を開いた。", "空海")] == ["開く ガ:最澄 ヲ:天台宗"]


def test_terms_are_whole():
    analysis = analyse("執権北条泰時は1232年に御成敗式目を定め、政府は鹿鳴館で郡県制を論じた。")
    terms = [term.text for term in analysis.whole_terms]
    assert terms == ["執権", "北条泰時", "御成敗式目", "定め", "政府", "鹿鳴館", "郡県制", "論じ"]
    assert [term.text for term in analyse("『学問のすゝめ』を著した。").whole_terms] == [
        "学問のすゝめ",
        "著し",
    ]


@pytest.mark.parametrize(
    "clauses",
    [
        ["秀吉は検地を行い、", "刀狩令を出した。"],
        ["元軍は襲来したが、", "暴風にあった。", "幕府は備えた。"],
        ["雨が降れば、川が増水し、橋が流される。"],
        ["王は城を築き、都を移したといわれる。"],
        ["秀吉は検地を行ったのち、刀狩令を出した。"],
    ],
)
def test_clauses_part_only_where_each_states_a_fact(clauses):
    text = "".join(clauses)
    assert [text[slice(*span)] for span in analyse(text).clauses] == clauses
