import pytest
from hypothesis import given
from hypothesis import strategies as st

from fv.matching.comparisons import match_comparison
from fv.matching.measures import match_measures

NOBUNAGA = "織田信長は1560年に今川義元を破り、1575年に武田勝頼を破った。"
SOSEKI = "夏目漱石(1867年 - 1916年)は小説家である。"
MINORS = "18歳未満の者は入場できない。"
CLUBS = "弓道部の部員数は32人。天文部の部員数は14人。"


@pytest.mark.parametrize(
    ("text", "claim", "kind"),
    [
        ("大政奉還は慶応3年に行われた。", "大政奉還は1867年に行われた。", "date_matched"),
        ("応仁の乱は1467年に始まった。", "応仁の乱は14世紀に始まった。", "date_conflict"),
        ("応仁の乱は15世紀に始まった。", "応仁の乱は1467年に始まった。", "date_undecided"),
        ("応仁の乱は京都で始まった。", "応仁の乱は1467年に始まった。", "date_missing"),
        ("義満は1408年に死去した。", "足利義満は1490年に没した。", "date_conflict"),
        ("源頼朝は1180年に挙兵した。", "源頼朝は1199年に没した。", "date_missing"),
        ("源頼朝は1147年に生まれ、1199年に没した。", "源頼朝は1147年に没した。", "date_displaced"),
        ("元軍は1274年と1281年に襲来した。", "元軍は1274年に襲来した。", "date_matched"),
        (NOBUNAGA, "織田信長は1575年に武田勝頼を破った。", "date_matched"),
        (NOBUNAGA, "織田信長は1560年に武田勝頼を破った。", "date_displaced"),
        (NOBUNAGA, "織田信長は16世紀後半に武田勝頼を破った。", "date_matched"),
        (SOSEKI, "夏目漱石は19世紀後半に生まれた。", "date_matched"),
        (SOSEKI, "夏目漱石は1900年に留学した。", "date_undecided"),
        ("応仁の乱(1467〜77年)で京都は荒れた。", "応仁の乱は1477年に終わった。", "date_matched"),
        ("国司は任地に赴いた。", "平安時代の国司は任地に赴いた。", "date_undecided"),
        ("184年に黄巾の乱が起こった。", "宋代について、黄巾の乱が起こった。", "date_conflict"),
        ("応仁の乱は1467年に始まった。", "応仁の乱は1450年には始まっていなかった。", "date_undecided"),
        ("参加者は2万5000人だった。", "参加者は25000名だった。", "number_matched"),
        ("宇宙の年齢は100億歳だ。", "宇宙の年齢は130億歳以上だ。", "number_conflict"),
        ("入園者数は2億人以上だ。", "入園者数は3億人以上だ。", "number_undecided"),
        ("家康は3万人の兵を率いた。", "家康は2万人以上の兵を率いた。", "number_matched"),
        ("返品は到着後14日以内に限ります。", "返品の期限は到着後30日以内です。", "number_undecided"),
        ("塔は3基ある。", "塔は4基はない。", "number_undecided"),
        ("義満は3代将軍である。", "義満は8代将軍である。", "number_conflict"),
        ("東軍は7万人、西軍は8万人だった。", "東軍は8万人だった。", "number_displaced"),
        ("1回の用量は5mgです。", "用量は5gです。", "number_conflict"),
        ("営業利益は△35億円だった。", "営業利益は35億円だった。", "number_conflict"),
        ("海外の利益は△175百万円。", "黒字は175百万円に達した。", "number_conflict"),
        ("近距離とは50km以上100km未満のものをいう。", "120kmは近距離である。", "number_outside"),
        ("近距離とは50km以上100km未満のものをいう。", "70kmは近距離である。", "number_matched"),
        (MINORS, "15歳の者は入場できない。", "number_matched"),
        (MINORS, "18歳の者は入場できない。", "number_outside"),
        (MINORS, "20歳未満の者は入場できない。", "number_outside"),
    ],
)
def test_what_becomes_of_a_date_or_number(align, text, claim, kind):
    assert [finding.kind for finding in match_measures(align(text, claim))] == [kind]


def test_a_conflict_has_both_spans(align):
    text, claim = "幕府は1185年に成立した。", "幕府は1192年に成立した。"
    (finding,) = match_measures(align(text, claim))
    assert (claim[slice(*finding.link.claim_span)], text[slice(*finding.link.text_span)]) == (
        "1192年",
        "1185年",
    )


def test_the_context_supplies_the_time(align):
    (year,) = match_measures(
        align("翌年、幕府を開いた。", "1603年に幕府を開いた。", before="家康は1602年に上洛した。")
    )
    (period,) = match_measures(
        align("国司が任地に赴いた。", "平安時代に国司が赴いた。", headings="平安時代の政治")
    )
    assert (year.kind, period.kind, period.link.text_span) == ("date_matched", "date_matched", None)


@pytest.mark.parametrize(
    ("text", "holds"),
    [
        ("1221年、上皇は北条義時を討つために兵をあげた(承久の乱)。", False),
        ("上皇は兵をあげた(承久の乱)。朝廷は1230年に使者を送った。", True),
    ],
)
def test_an_earlier_date_holds_until_the_passage_gives_another(align, text, holds):
    (year,) = match_measures(
        align(text, "承久の乱は1192年に起こった。", before="1192年、頼朝は将軍になった。")
    )
    assert (year.kind == "date_matched") is holds


@pytest.mark.parametrize(
    ("claim", "kinds"),
    [
        ("弓道部は天文部より部員が多い。", ["comparison_matched"]),
        ("弓道部は天文部より部員が少ない。", ["comparison_conflict"]),
        ("天文部の部員数は弓道部を上回る。", ["comparison_conflict"]),
        ("天文部は弓道部より部員が多くない。", []),
        ("茶道部は天文部より部員が多い。", ["comparison_missing"]),
    ],
)
def test_two_figures_are_compared(align, claim, kinds):
    assert [finding.kind for finding in match_comparison(align(CLUBS, claim))] == kinds


CLAUSES = st.builds(
    "{}{}{}".format,
    st.sampled_from(
        ["", "1600年に", "慶長8年に", "17世紀初めに", "江戸時代に", "1467〜77年に", "1615年以来"]
    ),
    st.sampled_from(["", "3人の", "約2万人の", "5代目の", "百名以上の"]),
    st.sampled_from(["家臣を集め、", "大名を攻め、", "商人を招き、", "僧を送り、"]),
)


@given(st.lists(CLAUSES, min_size=1, max_size=4))
def test_a_text_has_all_of_its_own_dates_and_numbers(align, clauses):
    text = f"家康は{''.join(clauses)}城を築いた。"
    # Where one verb is repeated, a date may seem to belong to the other.
    assert all(one.kind.endswith(("matched", "displaced")) for one in match_measures(align(text, text)))
