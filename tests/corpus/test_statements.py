"""Lists, tables, answers and statutes as statements, from a text in memory."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fv.corpus import Sentence, document_of_text
from fv.corpus.outline import MAX_HEADING


def said(text):
    return [sentence.statement for sentence in document_of_text(text).sentences]


def table(*rows):
    lines = [f"|{row}|" for row in rows]
    return "\n".join([lines[0], "|---" * (rows[0].count("|") + 1) + "|", *lines[1:]])


@pytest.mark.parametrize("bullet", ["- ", "・", "（1）", "1. ", "①", "一　", "イ　", "● ", ""])
def test_an_item_has_its_lead_in(bullet):
    *_, item = document_of_text(f"次の行為は禁止します。\n{bullet}館内で飲食する").sentences
    assert (item.statement, item.lead) == ("館内で飲食することは禁止します。", "次の行為は禁止します。")
    assert item.text.endswith("館内で飲食する")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("次の場合は返金する。\n・故障したとき", "故障したときは返金する。"),
        ("次の場合に限り返金する。\n・故障したとき", "次の場合に限り返金する：故障したとき。"),
        ("次の行為は禁止します。\n・喫煙", "次の行為は禁止します：喫煙。"),
        ("# 禁止事項\n- 館内で飲食する。", "禁止事項：館内で飲食する。"),
        ("【禁止事項】\n・館内での飲食", "禁止事項：館内での飲食。"),
        ("禁止事項\n1. 館内で飲食する。", "禁止事項：館内で飲食する。"),
        ("絶対にしないでください。\n・水をかける", "絶対にしないでください：水をかける。"),
        ("絶対にしないでください。\n・水をかける。", "絶対にしないでください：水をかける。"),
        ("持ち物は次のとおりです。\n・水筒", "持ち物：水筒。"),
        ("# 手順\n1. 電源を切ります。", "電源を切ります。"),
        ("# 天文部\n## 概要\n- 部費：4,000円", "天文部の部費は4,000円。"),
        ("# 天文部\n- 部費\n  - 年額4,000円", "天文部の部費は年額4,000円。"),
        ("次の者は入れない。\n（1）児童\nア　付き添いのない者", "次の者は入れない：児童：付き添いのない者。"),
        ("次の物は持ち込めません。\n・刃物\n※はさみを除く\n・花火", "次の物は持ち込めません：花火。"),
        ("次の文から正しいものを選べ。\n① 空海は寺を建てた。", "空海は寺を建てた。"),
        ("二　十八歳以上の者", "十八歳以上の者"),
        ("1 ドルは150円だ。", "1 ドルは150円だ。"),
        ("A. スミスは『国富論』を書いた。", "A. スミスは『国富論』を書いた。"),
        ("保証は1年です。ただし、電池は除きます。", "保証は1年です。ただし、電池は除きます。"),
        ("保証は1年です。\n\nただし、電池は除きます。", "保証は1年です。ただし、電池は除きます。"),
        ("保証は1年です。\n# 返品\nただし、電池は除きます。", "ただし、電池は除きます。"),
        ("Q. 返品はできますか。\nA. いいえ、できません。", "返品はできますか？いいえ、できません。"),
        (
            "## 返品はできますか？\nいいえ。開封後はできません。",
            "返品はできますか？いいえ。開封後はできません。",
        ),
        ("返品はできますか？いいえ、できません。", "返品はできますか？いいえ、できません。"),
        ("List<T>は**型**である。", "List<T>は型である。"),
    ],
)
def test_the_last_statement(text, expected):
    assert said(text)[-1] == expected


def test_plans_as_rows_or_as_columns():
    rows = table("プラン|月額（円）|電話", "ライト|980|×", "プロ|1,980|○")
    columns = table("|ライト|プロ", "月額（円）|980|1,980", "電話|×|○")
    expected = {"ライトの月額は980円。", "ライトの電話は×。", "プロの月額は1,980円。", "プロの電話は○。"}
    assert set(said(rows)) == set(said(columns)) == expected
    assert document_of_text(rows).sentences[0] == Sentence(
        "980", "", 0, None, 3, "ライト / 月額（円）", "ライトの月額は980円。"
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (table("No.|山|標高", "1|白鷹岳|2450m"), ["白鷹岳の標高は2450m。"]),
        (table("年|人物|できごと", "1192|源頼朝|将軍になる"), ["1192年、源頼朝は将軍になる。"]),
        (table("質問|回答", "返品できますか|できません"), ["返品できますか？できません。"]),
        (table("電話|プラン|月額", "○|プロ|#N/A"), ["プロの電話は○。"]),
        (table("品|産地", "米|新潟", "餅|〃"), ["米の産地は新潟。", "餅の産地は新潟。"]),
        (table("品|産地|量", "米|－|5kg"), ["米の量は5kg。"]),
        ("山\t標高\t県\n白鷹岳\t2450m\t長野", ["白鷹岳の標高は2450m。", "白鷹岳の県は長野。"]),
        ("会社名\t白帆\n設立\t1990年", ["会社名は白帆。", "設立は1990年。"]),
        (
            "（単位：億円）\n\n" + table("項目|2022年度", "営業利益|△35", "利益率|2.5"),
            ["（単位：億円）", "2022年度の営業利益は△35億円。", "2022年度の利益率は2.5。"],
        ),
        (table("店|売上（百万円）", "本店|120"), ["本店の売上は120百万円（1億2,000万円）。"]),
        (
            table("機能|プロ", "電話※1|○", "API|×") + "\n\n○：使えます　×：使えません\n\n※1 平日のみ。",
            [
                "プロの電話は使えます。平日のみ。",
                "プロのAPIは使えません。",
                "○：使えます　×：使えません",
                "電話：平日のみ。",
            ],
        ),
    ],
)
def test_tables(text, expected):
    assert said(text) == expected


RULES = """目次
第一章　総則
第二章　会員
この規則は昨年に改めた。
第一章　総則
第七条　本会は若草会と称する。
第二章　会員、会費及び寄付
（資格）
第八条　前条の会には誰でも入会できる。
２　前項の規定は、次に掲げる者には適用しない。
一　除名された者
二　十八歳未満の者
三　前号の者の代理人
３　民法第九十条に反する入会は、同条により無効とし、前二項を適用しない。
"""


def test_a_statute():
    found = [(s.heading.split(" > "), s.statement) for s in document_of_text(RULES).sentences]
    assert ([""], "この規則は昨年に改めた。") in found
    assert found[-1][0][:2] == ["第二章　会員、会費及び寄付", "第八条（資格）"]
    lead = "第8条第1項の規定は、次に掲げる者には適用しない"
    assert [(path[-1], statement) for path, statement in found[-6:]] == [
        ("第8条第1項", "第7条の会には誰でも入会できる。"),
        ("第8条第2項", f"{lead}。"),
        ("第8条第2項第1号", f"{lead}：除名された者。"),
        ("第8条第2項第2号", f"{lead}：十八歳未満の者。"),
        ("第8条第2項第3号", f"{lead}：第8条第2項第2号の者の代理人。"),
        (
            "第8条第3項",
            "民法第九十条に反する入会は、民法第九十条により無効とし、第8条第1項から第2項までを適用しない。",
        ),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "源氏\n頼朝が立った。\n\n平氏の台頭と、その滅亡\n\n清盛が立った。",
        "第一条　和を以て貴しとなす。\n聖徳太子はこう定めた。",
        "第9条（戦争放棄）は有名である。",
    ],
)
def test_no_heading_stays_in_force_by_mistake(text):
    assert document_of_text(text).sentences[-1].heading == ""


def test_an_overlong_heading_is_text():
    (sentence,) = document_of_text("# " + "長" * (MAX_HEADING + 1)).sentences
    assert (len(sentence.text), sentence.heading) == (MAX_HEADING + 1, "")


PIECES = [
    *(
        "\n",
        "\n",
        "\n",
        "\n\n",
        "# ",
        "- ",
        "  - ",
        "1. ",
        "（1）",
        "一　",
        "２　",
        "※1 ",
        "Q. ",
        "A. ",
        "|",
        "|---|",
    ),
    *(
        "\t",
        "：",
        "。",
        "？",
        "第1条　",
        "第1章　",
        "目次",
        "前項",
        "同条",
        "ただし",
        "はい。",
        "次の",
        "禁止",
        "○",
        "－",
    ),
    *(
        "寺",
        "12",
        "²",
        "年",
        "（円）",
        "単位：",
        "〃",
        "**",
        "<br>",
        "<table><tr><td>",
        "<td rowspan=2>",
        "<th>",
    ),
    *("</p>", "\0", "\ud800", " "),
]


@settings(max_examples=300, derandomize=True)
@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_no_text_is_refused(text):
    for sentence in document_of_text(text).sentences:
        assert sentence.text.strip() and sentence.statement.strip()
