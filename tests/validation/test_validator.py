import pytest

import fv
from fv import Engine, ReasonKind, Verdict

BOOK = """\
# 日本の歩み

## 新しい仏教

最澄は804年に唐に渡った。帰国後、比叡山で天台宗を開いた。

## 武士の世

北条泰時は1232年に御成敗式目を制定した。北条時頼は引付衆を置いた。

足利義満は京都の北山に金閣を建てた。足利義政は東山に銀閣を建てた。

## 天下の統一

織田信長は１５６０年，桶狭間の戦いで今川義元を破った．1575年には長篠の戦いで勝利した。翌年、安土城を築き始めた。

聖徳太子（厩戸王）は冠位十二階を定めた。

豊臣秀吉は全国で検地を行った。

ヴェルサイユ条約は1919年に調印された。

豊臣秀吉は刀狩令を出した。
"""
LEARNED = [Engine.SYMBOLIC, Engine.FULL]


def indexed(folder, **books):
    for name, text in books.items():
        (folder / f"{name}.md").write_text(text, encoding="utf-8")
    index = fv.Index(folder / "index")
    index.add(sorted(folder.glob("*.md")))
    return index


@pytest.fixture(scope="module")
def index(tmp_path_factory):
    return indexed(tmp_path_factory.mktemp("book"), book=BOOK)


@pytest.fixture(scope="module")
def textbook(tmp_path_factory):
    text = (fv.example_dir() / "textbook.md").read_text(encoding="utf-8")
    return fv.Validator(indexed(tmp_path_factory.mktemp("textbook"), textbook=text))


@pytest.fixture(scope="module", params=LEARNED)
def validator(index, request):
    return fv.Validator(index, request.param)


@pytest.mark.parametrize(
    ("claim", "verdict"),
    [
        ("足利義満は金閣を建てた。", "supported"),
        ("最澄は天台宗を開いた。", "supported"),
        ("織田信長は1576年に安土城を築き始めた。", "supported"),
        ("北条泰時は13世紀前半に御成敗式目を制定した。", "supported"),
        ("厩戸王は冠位十二階を定めた。", "supported"),
        ("ベルサイユ条約は1919年に調印された。", "supported"),
        ("豊臣秀吉は検地を行い、刀狩令を出した。", "supported"),
        ("北条泰時は1221年に御成敗式目を制定した。", "contradicted"),
        ("今川義元は桶狭間の戦いで織田信長を破った。", "contradicted"),
        ("豊臣秀吉は検地を行わなかった。", "contradicted"),
        ("豊臣秀吉は検地を行い、鉄道を敷設した。", "unknown"),
        ("ペンギンは南極にすむ。", "unknown"),
    ],
)
def test_verdict(validator, claim, verdict):
    result = validator.check(claim)
    assert result.verdict == verdict
    assert result.confidence == result.probabilities[result.verdict]
    assert sum(result.probabilities.values()) == pytest.approx(1)
    assert result.reasons


@pytest.mark.parametrize(
    "claim",
    [
        "金閣を建てたのは足利義政である。",
        "空海は804年に唐に渡った。",
        "北条泰時は1232年に武家諸法度を制定した。",
    ],
)
def test_another_name_in_the_place_is_not_supported(validator, claim):
    assert validator.check(claim).verdict is not Verdict.SUPPORTED


def test_the_reader_tells_a_deed_of_one_from_a_deed_of_many():
    pairs = [
        ("江戸幕府は徳川家康が開いた。", "江戸幕府は徳川家光が開いた。"),
        ("最澄は804年に唐に渡った。", "空海は804年に唐に渡った。"),
        ("鎌倉幕府は1185年に成立した。", "鎌倉幕府は1192年に成立した。"),
        ("元軍は1274年に襲来した。", "元軍は1281年に襲来した。"),
    ]
    assert [one.verdict for one in fv.Validator().judge_many(pairs)] == ["contradicted", "unknown"] * 2


def test_a_reason_points_at_both_texts_as_written(validator):
    claim = "御成敗式目は１２２１年に制定された。"
    result = validator.check(claim)
    reason = result.reasons[0]
    evidence = result.evidence[reason.evidence]
    assert reason.kind is ReasonKind.DATE
    assert claim[slice(*reason.claim_span)] == "１２２１年"
    assert evidence.text[slice(*reason.text_span)] == "1232年"
    assert (evidence.source, evidence.line) == ("book.md", 9)


@pytest.mark.parametrize(
    "claim",
    [
        "織田信長は刀狩令を出した。",
        "金閣を建てたのは足利義政である。",
        "御成敗式目は、北条時宗が制定した。",
        "織田信長はフランスに使節を送った。",
    ],
)
def test_a_neighbour_in_the_text_does_not_get_the_credit(textbook, claim):
    assert textbook.check(claim).verdict is not Verdict.SUPPORTED


@pytest.mark.parametrize(
    "claim", ["金閣を建てたのは足利義政である。", "寛政の改革をおこなった老中は、水野忠邦である。"]
)
def test_a_cleft_is_contradicted_by_whoever_the_source_names(textbook, claim):
    result = textbook.check(claim)
    assert result.verdict is Verdict.CONTRADICTED
    assert result.reasons[0].text in (
        "足利義満",
        "銀閣",
        "松平定信",
        "天保の改革",
    )  # either half may be the wrong one


def test_one_false_sentence_contradicts_a_claim_of_several(validator):
    result = validator.check("足利義満は金閣を建てた。北条泰時は1221年に御成敗式目を制定した。")
    assert result.verdict is Verdict.CONTRADICTED
    assert "御成敗式目" in result.evidence[0].text


def test_sources_that_disagree_are_both_shown(tmp_path):
    index = indexed(tmp_path, old="鎌倉幕府は1192年に成立した。", new="鎌倉幕府は1185年に成立した。")
    result = fv.Validator(index).check("鎌倉幕府は1192年に成立した。")
    (reason,) = [reason for reason in result.reasons if reason.kind is ReasonKind.DISAGREEMENT]
    assert {result.evidence[0].source, result.evidence[reason.evidence].source} == {"old.md", "new.md"}


@pytest.mark.parametrize(
    ("claim", "is_supported"),
    [
        ("豊臣秀吉は全国で検地を行い、ヴェルサイユ条約は1919年に調印された。", True),
        ("北条泰時は御成敗式目を制定し、京都の北山に金閣を建てた。", False),
    ],
)
def test_two_passages_may_bear_two_clauses_but_lend_no_name(index, claim, is_supported):
    assert (fv.Validator(index).check(claim).verdict is Verdict.SUPPORTED) is is_supported


def test_the_period_of_a_stem_must_hold(validator):
    stems = (f"{period}について述べた文として正しいものを選べ。" for period in ("鎌倉時代", "江戸時代"))
    results = validator.check_many(fv.Claim("北条泰時は御成敗式目を制定した。", stem) for stem in stems)
    assert [one.verdict is Verdict.SUPPORTED for one in results] == [True, False]


@pytest.mark.parametrize(
    "call",
    [
        lambda validator: validator.check(None),
        lambda validator: validator.check(fv.Claim("城が建った。", 3)),
        lambda validator: validator.check_many("城が建った。"),
        lambda validator: validator.judge(["城が建った。"], "城が建った。"),
        lambda validator: validator.judge_many(["城が建った。"]),
    ],
)
def test_an_argument_of_the_wrong_type_is_named(index, call):
    with pytest.raises(fv.InputError, match="must be"):
        call(fv.Validator(index))


def test_a_verdict_does_not_depend_on_its_batch(index):
    validator = fv.Validator(index, "symbolic")
    claims = [f"北条泰時は{year}年に御成敗式目を制定した。" for year in range(1200, 1240)]
    assert validator.check_many(claims)[30:34] == [validator.check(claim) for claim in claims[30:34]]


@pytest.mark.parametrize("engine", [engine for engine in Engine if engine is not Engine.LLM])
def test_every_engine_checks_and_judges(index, engine):
    validator = fv.Validator(index, engine)
    assert validator.check("足利義政は東山に銀閣を建てた。").verdict is Verdict.SUPPORTED
    assert validator.judge("農民が米を作った。", "農民が米を作った。").verdict is Verdict.SUPPORTED
    assert validator.judge("農民が米を作った。", "商人が船で海を渡った。").verdict is not Verdict.SUPPORTED


def test_the_papers_confidence_is_1_for_an_exact_match_and_else_less():
    validator = fv.Validator(engine="pa")
    assert validator.judge("犬が走る。", "犬が走る。").confidence == 1.0
    assert validator.judge("犬が走る。", "動物が走る。").confidence == 0.8


@pytest.mark.parametrize(
    ("text", "claim", "verdict"),
    [
        ("道元は宋に渡った。", "栄西は宋に渡った。", "unknown"),
        ("商人は港で米を売った。", "商人は1600年に港で米を売った。", "unknown"),
    ],
)
def test_a_name_or_date_without_a_counterpart_is_never_supported(validator, text, claim, verdict):
    assert validator.judge(text, claim).verdict == verdict


def test_a_long_text_is_searched_to_its_end(validator):
    text = "市場には野菜や魚が並んでいた。" * 500 + "伊能忠敬は日本地図を作った。"
    result = validator.judge(text, "伊能忠敬は地図を作った。")
    assert (result.verdict, result.evidence[0].text) == (Verdict.SUPPORTED, "伊能忠敬は日本地図を作った。")


@pytest.mark.parametrize(
    "claim", ["の", "あ〜〜〜〜〜〜……", "幕府\x00は\ud800＆", "「城だ。堀だ。」と言った", "國" * 1000, "(あ)"]
)
def test_awkward_claims_get_a_verdict(validator, claim):
    assert validator.check(claim).verdict is not Verdict.SUPPORTED
    assert validator.judge(claim, "城が建った。").verdict is not Verdict.SUPPORTED


@pytest.mark.parametrize(
    ("claim", "message"), [(" ", "empty"), ("Kyoto", "not Japanese"), ("あ" * 1001, "limit")]
)
def test_an_unusable_claim_is_refused(validator, claim, message):
    with pytest.raises(fv.InputError, match=message):
        validator.check(claim)
