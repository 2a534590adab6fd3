import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fv.entailment.temporal.matching import FEATURES, match_times
from fv.result import Relation, Status, Verdict

NOBUNAGA = "織田信長は1560年に今川義元を破り、1575年に武田勝頼を破った。"
SOSEKI = "夏目漱石(1867年 - 1916年)は小説家である。"
LIVING = "花子は2010年以来、京都に住んでいる。今年は2020年だ。"
BRIDGE = "村は3年以内に橋を建てた。村は1900年にその橋を建て始めた。"
ARRIVALS = "太郎は花子が着く前に着いた。花子は次郎が着く前に着いた。"


def found(text, claim, context=""):
    return {name for name, value in match_times(text, claim, context).features.items() if value}


@pytest.mark.parametrize(
    ("text", "claim", "feature"),
    [
        ("大政奉還は慶応3年に行われた。", "大政奉還は1867年に行われた。", "date_matched"),
        ("応仁の乱は1467年に始まった。", "応仁の乱は14世紀に始まった。", "date_conflict"),
        ("応仁の乱は15世紀に始まった。", "応仁の乱は1467年に始まった。", "date_undecided"),
        ("応仁の乱は京都で始まった。", "応仁の乱は1467年に始まった。", "date_missing"),
        ("応仁の乱は1467年に始まった。", "承久の乱は1221年に始まった。", "date_missing"),
        ("足利義満は1408年に没した。", "足利義政は1490年に没した。", "date_missing"),
        ("義満は1408年に死去した。", "足利義満は1490年に没した。", "date_conflict"),
        ("源頼朝は1147年に生まれた。", "源頼朝は1199年に没した。", "date_missing"),
        ("源頼朝は1180年に挙兵した。", "源頼朝は1199年に没した。", "date_missing"),
        ("源頼朝は1147年に生まれ、1199年に没した。", "源頼朝は1147年に没した。", "date_borrowed"),
        ("明治天皇は1852年に生まれた。", "明治天皇は1867年に即位した。", "date_missing"),
        ("憲法は1946年に公布された。", "憲法は1947年に施行された。", "date_missing"),
        ("光格天皇(在位:1779年-1817年)は朝儀を復した。", "光格天皇は1771年に即位した。", "date_conflict"),
        ("1600年の関ヶ原の戦いで家康は勝った。", "関ヶ原の戦いは1615年に起こった。", "date_conflict"),
        (SOSEKI, "夏目漱石が長編の執筆中に胃の病気の悪化で没したのは、1926年である。", "date_conflict"),
        (SOSEKI, "夏目漱石は1905年に連載を始めた。", "date_undecided"),
        (SOSEKI, "夏目漱石は1916年に留学した。", "date_undecided"),
        ("元軍は1274年に襲来した。", "元軍は1281年に襲来した。", "date_other"),
        ("元軍は1274年と1281年に襲来した。", "元軍は1274年に襲来した。", "date_matched"),
        ("元軍は1274年に襲来した。", "元軍が初めて襲来したのは1281年である。", "date_conflict"),
        (NOBUNAGA, "織田信長は1575年に武田勝頼を破った。", "date_matched"),
        (NOBUNAGA, "織田信長は1560年に武田勝頼を破った。", "date_borrowed"),
        (NOBUNAGA, "織田信長は16世紀後半に武田勝頼を破った。", "date_matched"),
        (
            "信長は1560年に今川氏を破り、のちに安土城を築いた。",
            "信長は1560年に安土城を築いた。",
            "date_borrowed",
        ),
        ("本能寺の変が起こった。1582年のことである。", "本能寺の変は1582年に起こった。", "date_matched"),
        (SOSEKI, "夏目漱石は19世紀後半に生まれた。", "date_matched"),
        (SOSEKI, "夏目漱石は1867年に没した。", "date_conflict"),
        (SOSEKI, "夏目漱石は1900年に留学した。", "date_undecided"),
        ("応仁の乱(1467〜77年)で京都は荒れた。", "応仁の乱は1477年に終わった。", "date_matched"),
        ("国司は任地に赴いた。", "平安時代の国司は任地に赴いた。", "date_period_missing"),
        ("江戸幕府は関所を置いた。", "江戸時代に関所が置かれた。", "date_matched"),
        ("明の永楽帝は遠征を命じた。", "明代に遠征が命じられた。", "date_matched"),
        (LIVING, "花子は2015年には京都に住んでいた。", "date_matched"),
        (LIVING, "花子は2005年には京都に住んでいた。", "date_conflict"),
        (LIVING, "花子は2025年には京都に住んでいた。", "date_undecided"),
        (BRIDGE, "村は1903年までにその橋を建て終えた。", "date_matched"),
        (BRIDGE, "村は1901年までにその橋を建て終えた。", "date_undecided"),
        (BRIDGE, "村は1899年までにその橋を建て終えた。", "date_conflict"),
        ("参加者は2万5000人だった。", "参加者は25000名だった。", "number_matched"),
        ("宇宙の年齢は100億歳だ。", "宇宙の年齢は130億歳以上だ。", "number_conflict"),
        ("入園者数は2億人以上だ。", "入園者数は3億人以上だ。", "number_undecided"),
        ("選挙権は25歳以上の男性に与えられた。", "選挙権は20歳以上の男性に与えられた。", "number_undecided"),
        ("家康は3万人以上の兵を率いた。", "家康は2万人以上の兵を率いた。", "number_matched"),
        ("子規は1902年に没した。享年35。", "正岡子規は四十歳に満たずに世を去った。", "number_matched"),
        ("塔は3基ある。", "塔は4基はない。", "number_undecided"),
        ("犬が二匹いる。", "犬は一匹もいない。", "number_conflict"),
        ("応仁の乱は1467年に始まった。", "応仁の乱は1450年には始まっていなかった。", "date_missing"),
        ("即位ののち、都を移した。", "即位の前に都を移した。", "order_conflict"),
        ("金閣は3層の建物である。", "銀閣は2層の建物である。", "number_missing"),
        ("義満は3代将軍である。", "義満は5代執権である。", "number_missing"),
        ("義満は3代将軍である。", "義満は8代将軍である。", "number_conflict"),
        ("東軍は7万人、西軍は8万人だった。", "東軍は8万人だった。", "number_conflict"),
        ("収穫の6割を年貢とし、4割を農民に残した。", "収穫の4割が年貢とされた。", "number_conflict"),
        ("乱は1467年から1477年まで続いた。", "乱は11年間続いた。", "number_matched"),
        ("一人の男と一人の女が歩く。", "二人が歩く。", "number_matched"),
        ("皇統は持明院統と大覚寺統に分かれた。", "皇統は二つの統に分かれた。", "number_matched"),
        ("女性が二つの卵を割る。", "一人の女性が卵を割る。", "number_matched"),
        ("伊藤は最初の首相である。", "伊藤は初代首相である。", "number_matched"),
        ("花子は5年間京都に住んだ。", "花子は3年間京都に住んだ。", "number_shorter"),
        ("花子は5年間京都に住んだ。", "花子は7年間京都に住んだ。", "number_longer"),
        ("村は5年間で橋を建てた。", "村は橋を建てるのに3年間を費やした。", "number_conflict"),
        ("村は5年間で多くの橋を建てた。", "村は橋を建てるのに3年間を費やした。", "number_undecided"),
        (NOBUNAGA, "信長は今川義元を破ったのち、武田勝頼を破った。", "order_matched"),
        (NOBUNAGA, "信長は今川義元を破る前に、武田勝頼を破った。", "order_conflict"),
        (NOBUNAGA, "信長は今川義元を破った翌年に、武田勝頼を破った。", "order_conflict"),
        (
            "家康は1600年に勝利し、1601年に銀座を置いた。",
            "家康は勝利した翌年に銀座を置いた。",
            "order_matched",
        ),
        ("秀吉の死後、家康が台頭した。", "秀吉の生前に家康が台頭した。", "order_conflict"),
        (ARRIVALS, "次郎は太郎より後に着いた。", "order_matched"),
        (ARRIVALS, "次郎は太郎より先に着いた。", "order_conflict"),
        ("空海は唐に渡った。高野山を開いた。", "空海は唐に渡ったのち、高野山を開いた。", "order_narrated"),
        (
            "空海は唐に渡った。高野山を開いた。",
            "空海は高野山を開いてから唐に渡った。",
            "order_narrated_reversed",
        ),
        ("空海は唐に渡った。", "空海は唐に渡ったのち、高野山を開いた。", "order_missing"),
    ],
)
def test_the_one_feature_that_fires(text, claim, feature):
    assert found(text, claim) == {feature}


@pytest.mark.parametrize(
    ("text", "claim"),
    [
        ("一条天皇は四国を訪れた。", "三条天皇は九州を訪れた。"),
        ("門の前に犬がいる。", "門の前に犬がいる。"),
        ("", ""),
    ],
)
def test_nothing_to_compare(text, claim):
    match = match_times(text, claim)
    assert (match.verdict, match.links, found(text, claim)) == (Verdict.UNKNOWN, (), set())


def test_every_date_and_number_gets_a_link_with_spans():
    text, claim = "幕府は1185年に成立した。", "幕府は1192年に3人で成立した。"
    match = match_times(text, claim)
    date, number = match.links
    assert match.verdict is Verdict.CONTRADICTED
    assert (date.status, date.relation) == (Status.CONFLICTING, Relation.DATE)
    assert (claim[slice(*date.claim_span)], text[slice(*date.text_span)]) == ("1192年", "1185年")
    assert (number.status, number.relation, number.claim) == (Status.MISSING, Relation.NUMBER, "3人")


def test_one_wrong_date_spoils_the_right_ones():
    claim = "源頼朝は1147年に生まれ、1219年に没した。"
    assert found("源頼朝は1147年に生まれ、1199年に没した。", claim) == {"date_conflict"}


def test_the_context_supplies_the_year():
    assert found("翌年、幕府を開いた。", "家康は1603年に幕府を開いた。", "家康は1602年に上洛した。") == {
        "date_matched"
    }
    (link,) = match_times("国司が任地に赴いた。", "平安時代に国司が赴いた。", "平安時代の政治").links
    assert (link.status, link.text, link.text_span) == (Status.MATCHED, "平安時代", None)


def test_the_time_between_dated_events_bears_out_a_stated_gap():
    assert found(NOBUNAGA, "信長は今川義元を破った15年後に武田勝頼を破った。") == {
        "number_matched",
        "order_matched",
    }
    assert "order_conflict" in found(NOBUNAGA, "信長は今川義元を破った5年後に武田勝頼を破った。")


def test_a_long_list_of_dates_is_quick():
    started = time.process_time()
    match = match_times("1560年、" * 1500, "信長は1560年に城を築いた。")
    assert match.verdict is Verdict.SUPPORTED
    assert time.process_time() - started < 5


CLAUSES = st.builds(
    "{}{}{}".format,
    st.sampled_from(
        ["", "1600年に", "慶長8年に", "17世紀初めに", "江戸時代に", "1467〜77年に", "1615年以来"]
    ),
    st.sampled_from(["", "3人の", "約2万人の", "5代目の", "百名以上の"]),
    st.sampled_from(["家臣を集め、", "大名を攻め、", "商人を招き、", "僧を送り、"]),
)


@given(st.lists(CLAUSES, min_size=1, max_size=4))
def test_a_text_agrees_with_itself(clauses):
    text = f"家康は{''.join(clauses)}城を築いた。"
    match = match_times(text, text)
    assert tuple(match.features) == FEATURES
    assert {link.status for link in match.links} <= {Status.MATCHED}
