import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fv.errors import InputError
from fv.exams.paper import Obstacle
from fv.exams.reading import parse_paper

STEM = "鎌倉幕府を開いた人物は誰か。"
TERMS = ["源頼朝", "平清盛", "足利尊氏", "徳川家康"]
SENTENCES = [
    "1192年に征夷大将軍に任命され、鎌倉を根拠地として東国の武士を従えた。",
    "御家人を統率するために侍所を設け、和田義盛をその長官に任じた。",
    "大輪田泊を修築して宋との貿易を進め、大きな利益をあげた。",
    "諸国に守護をおき、荘園や公領に地頭をおくことを朝廷に認めさせた。",
]
LABELS = [
    *("① ② ③ ④", "➀ ➁ ➂ ➃", "⓪ ① ② ③", "⑴ ⑵ ⑶ ⑷", "(1) (2) (3) (4)", "（１） （２） （３） （４）"),
    *(
        "1. 2. 3. 4.",
        "１． ２． ３． ４．",
        "1) 2) 3) 4)",
        "1 2 3 4",
        "ア イ ウ エ",
        "ア． イ． ウ． エ．",
        "ｱ ｲ ｳ ｴ",
    ),
    *(
        "(ア) (イ) (ウ) (エ)",
        "㋐ ㋑ ㋒ ㋓",
        "イ ロ ハ ニ",
        "あ い う え",
        "A. B. C. D.",
        "ａ ｂ ｃ ｄ",
        "A: B: C: D:",
    ),
]
NUMBERS = ["問{}", "問 {}", "【問{}】", "第{}問", "問題{}", "Q{}", "({})", "{}.", "【{}】", "〔{}〕", "[{}]"]


def texts(question):
    return [choice.text for choice in question.choices]


@given(
    labels=st.sampled_from(LABELS),
    number=st.sampled_from(NUMBERS),
    choices=st.sampled_from([TERMS, SENTENCES]),
    across=st.sampled_from([1, 2, 4]),
    indent=st.sampled_from(["", "　", "\t"]),
    gap=st.sampled_from(["\n", "\n\n"]),
    line_end=st.sampled_from(["\n", "\r\n", "\n\n"]),
    stem=st.sampled_from([STEM, "鎌倉時代について述べた文として\n正しいものを一つ選べ。"]),
)
def test_any_labels_in_any_layout(labels, number, choices, across, indent, gap, line_end, stem):
    entries = [f"{label}　{text}" for label, text in zip(labels.split(), choices, strict=True)]
    rows = "\n".join(indent + "　　".join(entries[at : at + across]) for at in range(0, 4, across))
    paper = gap.join(f"{number.format(n)}　{stem}\n{rows}" for n in range(1, 7))
    questions = parse_paper(paper.replace("\n", line_end)).questions
    assert [one.number for one in questions] == [number.format(n).rstrip(".") for n in range(1, 7)]
    assert all(texts(one) == choices and one.stem == stem.replace("\n", "") for one in questions)
    assert [choice.label for choice in questions[0].choices] == [one.rstrip(".．:") for one in labels.split()]
    assert not any(one.obstacle for one in questions)


@pytest.mark.parametrize("width", range(14, 40, 3))
def test_lines_wrapped_at_any_width(width):
    stem = "源頼朝について述べた文として誤っているものを，次の①～④のうちから一つ選べ。"
    lines = [f"問１　{stem}", *(f"{label}　{text}" for label, text in zip("①②③④", SENTENCES, strict=True))]
    wrapped = "\n".join(textwrap.fill(line, width, subsequent_indent="　　") for line in lines)
    first, second = parse_paper(f"{wrapped}\n{wrapped.replace('問１', '問２')}").questions
    assert (first.stem, texts(first), texts(second)) == (stem, SENTENCES, SENTENCES)
    assert first.conditions[0].false


@pytest.mark.parametrize(
    "typed",
    [
        f"問1 {STEM} ①源頼朝②平清盛③足利尊氏④徳川家康",
        f"問1 {STEM}ア．源頼朝　イ．平清盛　ウ．足利尊氏　エ．徳川家康",
        f"問1 {STEM}\nア 源頼朝、イ 平清盛、ウ 足利尊氏、エ 徳川家康",
        f"問1 {STEM}\n① 源頼朝　③ 足利尊氏\n② 平清盛　④ 徳川家康",
        f"問1\n{STEM}（2点）\n①\n源頼朝\n②\n平清盛\n③\n足利尊氏\n④\n徳川家康",
        f"問1 {STEM}\n【語群】① 源頼朝 ② 平清盛 ③ 足利尊氏 ④ 徳川家康",
        f"問1 {STEM}\n① 源頼朝\n② 平清盛\n- 2 -\n③ 足利尊氏\n④ 徳川家康\n"
        "正解：①\n解説 頼朝はなぜ鎌倉を選んだのか。",
        f"問1 {STEM}\n① 源頼朝 ② 平清盛 ③ 足利尊氏 ④ 徳川家康\n\n解答\n問1 ①",
        f"問1 {STEM}\n① 源頼朝 ② 平清盛 ③ 足利尊氏 ④ 徳川家康\n以上",
        "注意\n1. 解答はすべて解答用紙に記入しなさい。\n2. 試験時間は50分です。\n\n"
        f"問1 {STEM}\n① 源頼朝 ② 平清盛 ③ 足利尊氏 ④ 徳川家康",
        f"① {STEM}\nア 源頼朝 イ 平清盛 ウ 足利尊氏 エ 徳川家康",
        "1. 鎌倉幕府を開いた人物\nア 源頼朝 イ 平清盛 ウ 足利尊氏 エ 徳川家康",
        f"{STEM}\n① 源頼朝 ② 平清盛 ③ 足利尊氏 ④ 徳川家康",
        f"{STEM}次のア～エから選べ。\n源頼朝\n平清盛\n足利尊氏\n徳川家康",
    ],
)
def test_one_question_however_it_is_typed(typed):
    (question,) = parse_paper(typed).questions
    assert texts(question) == TERMS
    assert question.propositions[0].claim.text == "源頼朝は、鎌倉幕府を開いた。"


def test_questions_without_numbers_or_labels():
    one = "\n".join(["源頼朝について述べた文として誤っているものを選べ。", *SENTENCES])
    questions = parse_paper(f"{one}\n{one}\n\n{one}").questions
    assert [(one.number, texts(one)) for one in questions] == [(f"#{n}", SENTENCES) for n in (1, 2, 3)]


ENTRANCE_EXAM = """\
世界史Ｂ

第１問　世界史上の帝国について述べた次の文章Ａ・Ｂを読み，下の問い（問１～３）に答えよ。（配点　９）

Ａ　地中海を支配した①ローマ帝国は，やがて東西に分かれた。
②ゲルマン人の移動は，西の帝国の命運を左右した。

問１　下線部①について述べた文として正しいものを，次の①～④のうちから一つ選べ。　［　１　］
①　ミラノ勅令を出した。　②　大都を都とした。
③　科挙を始めた。　④　ジズヤを廃止した。
問２　下線部②について述べた文として正しいものを，次の①・②のうちから一つ選べ。　２
①　４世紀に始まった。
②　９世紀に始まった。

Ｂ　東方では，③モンゴル帝国が大きな領域を支配した。

問３　下線部③の建国者として正しいものを，次の①～③のうちから一つ選べ。
①　バーブル　②　チンギス＝ハン　③　ティムール

第２問　次の各問いについて，誤っているものを一つずつ選べ。
問１　フランス革命について
①　1789年に始まった。　②　ルイ14世が処刑された。
"""


def test_parts_and_their_passages():
    paper = parse_paper(ENTRANCE_EXAM)
    first, second, third, fourth = paper.questions
    assert paper.title == "世界史Ｂ"
    assert [one.number for one in paper.questions] == [
        "第１問 問１",
        "第１問 問２",
        "第１問 問３",
        "第２問 問１",
    ]
    assert first.propositions[0].claim.context.startswith("ローマ帝国について述べた")
    assert second.propositions[0].claim.context.startswith("ゲルマン人の移動について述べた")
    assert third.propositions[1].claim.text == "チンギス=ハンは、モンゴル帝国の建国者である。"
    assert "モンゴル" in third.leads[-1] and "モンゴル" not in "".join(fourth.leads)
    assert fourth.conditions[0].false and first.conditions[0].true


def test_small_questions_under_one_number():
    paper = f"1 次の問いに答えなさい。\n(1) {STEM}\nア 源頼朝 イ 平清盛\n(2) 御恩とは何か、説明しなさい。\n"
    questions = parse_paper(paper + paper.replace("1 次", "2 次")).questions
    assert [(one.number, one.obstacle) for one in questions] == [
        *(("1 (1)", None), ("1 (2)", Obstacle.NO_CHOICES), ("2 (1)", None), ("2 (2)", Obstacle.NO_CHOICES))
    ]


def test_questions_that_share_a_word_bank():
    paper = (
        f"問1 {STEM}\n問2 江戸幕府を開いた人物は誰か。\n〔語群〕\nア 源頼朝 イ 平清盛 ウ 足利尊氏 エ 徳川家康"
    )
    assert [texts(one) for one in parse_paper(paper).questions] == [TERMS, TERMS]


@pytest.mark.parametrize(
    "rest",
    ["次の①～④から選べ。\n① 源頼朝\n② 平清盛\n③ 足利尊氏", "\n① 源頼朝\n② 平清盛\n④ 徳川家康", "\n①\n②\n③"],
)
def test_a_question_that_lost_a_choice_is_named(rest):
    (question,) = parse_paper(f"問1 {STEM}{rest}").questions
    assert question.obstacle is Obstacle.LOST_CHOICES


@pytest.mark.parametrize(
    ("text", "message"), [("", "no question"), (STEM, "no question"), ("あ" * 500_001, "limit")], ids=len
)
def test_what_is_no_paper(text, message):
    with pytest.raises(InputError, match=message):
        parse_paper(text)


PIECES = [
    *(
        "問1 ",
        "(1) ",
        "① ",
        "② ",
        "ア ",
        "イ ",
        "Ｘ ",
        "Ｙ ",
        "ａ ",
        "ｂ ",
        "\n",
        "\n",
        "\n① ",
        "\n② ",
        "・",
        "→",
        "。",
        "、",
    ),
    *(
        "正",
        "誤",
        "［ア］",
        "（　）",
        "空欄",
        "に入る",
        "下線部①",
        "を選べ。",
        "古い順に",
        "3番目",
        "組合せ",
        "誰か。",
        *TERMS[:2],
        SENTENCES[2],
    ),
]


@given(*[st.lists(st.sampled_from(PIECES), max_size=6).map("".join)] * 4)
def test_a_question_has_a_form_or_an_obstacle(stem, items, first, second):
    try:
        questions = parse_paper(f"問1 {stem}\n{items}\n① {first}\n② {second}").questions
    except InputError:
        return
    for one in questions:
        assert bool(one.form) != bool(one.obstacle)
        assert len(one.conditions) == (len(one.choices) if one.form else 0)


def test_a_dialogue_between_questions_and_a_question_that_asks_nothing():
    paper = (
        f"問1 {STEM}\n① 源頼朝 ② 平清盛\nＡ：北欧の話をしよう。\nＢ：デンマークの首都は［ア］だね。\n"
        "問2 ［ア］に入る語を選べ。\n① オスロ ② コペンハーゲン\n問3 御恩と奉公の意味\n"
    )
    first, second, third = parse_paper(paper).questions
    assert texts(first) == TERMS[:2]
    assert second.propositions[0].claim.text == "デンマークの首都はオスロだね。"
    assert (third.number, third.obstacle) == ("問3", Obstacle.NO_CHOICES)
