import pytest

from fv.tasks.synthesis.statements import to_statement


@pytest.mark.parametrize(
    ("question", "answer", "statement"),
    [
        ("金閣を建てたのは誰ですか?", "足利義満", "金閣を建てたのは足利義満である。"),
        ("誰が金閣を建てましたか?", "足利義満", "足利義満が金閣を建てた。"),
        ("応仁の乱はいつ始まったの?", "1467年", "応仁の乱は1467年に始まった。"),
        ("応仁の乱が始まったのは、何年のことか?", "1467年", "応仁の乱が始まったのは、1467年のことである。"),
        ("銀閣は何年に建てられましたか。", "1489年", "銀閣は1489年に建てられた。"),
        ("ザビエルはどの国の出身でしたか?", "スペイン", "ザビエルはスペインの出身であった。"),
        ("黒船は何隻ありましたか?", "4隻", None),
        ("人口が増えたのはいつ以降ですか?", "1950年", "人口が増えたのは1950年以降である。"),
        ("誰がどこで生まれましたか?", "空海", None),
        ("なぜ幕府は滅びたの?", "財政難", None),
    ],
)
def test_statement(question, answer, statement):
    converted = to_statement(question)
    assert (converted and converted.fill(answer)) == statement
