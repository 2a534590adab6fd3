import pytest

from fv.tasks.checkable import Skip, document_claims


@pytest.fixture
def claims(read):
    return lambda markdown: list(document_claims(read("a.md", markdown)))


@pytest.mark.parametrize(
    ("text", "skipped"),
    [
        ("頼朝は幕府を開いた。", None),
        ("頼朝は幕府を開いた", None),
        ("1192年　鎌倉幕府の成立", None),
        ("初代の将軍。", None),
        ("頼朝は鎌倉にいたであろう。", None),
        ("頼朝は鎌倉にいただろう。", None),
        ("頼朝は「なぜ来たのか」と問うた。", None),
        ("幕府は西国の武士を雇う。", None),
        ("幕府を開いたのは誰か。", Skip.QUESTION),
        ("幕府を開いたのは誰か（５点）。", Skip.QUESTION),
        ("頼朝は将軍になった？", Skip.QUESTION),
        ("正しいものを選べ。", Skip.NOT_ASSERTIVE),
        ("理由を述べよ．", Skip.NOT_ASSERTIVE),
        ("地図を見てみよう！", Skip.NOT_ASSERTIVE),
        ("理由は以下の通りです：", Skip.NOT_ASSERTIVE),
        ("ご質問ありがとうございます。", Skip.NOT_ASSERTIVE),
        ("参考文献", Skip.NOT_ASSERTIVE),
        ("Yoritomo founded it.", Skip.NOT_JAPANESE),
    ],
)
def test_what_is_checked(claims, text, skipped):
    assert [claim.skipped for claim in claims(text)] == [skipped]


@pytest.mark.parametrize(
    ("text", "context"),
    [
        ("源頼朝（1147～99）は挙兵した。鎌倉に入った。", "源頼朝は"),
        ("源頼朝は挙兵した。\n\n鎌倉に入った。晩年は京都を訪れた。", "源頼朝は"),
        ("源頼朝は挙兵した。法皇が没した後、将軍になった。", "源頼朝は"),
        ("源頼朝は挙兵した。平氏は都を去った。", ""),
        ("源頼朝は挙兵した。西国では飢饉が起きた。", ""),
        ("源頼朝は挙兵した。彼の弟は義経である。", "源頼朝は"),
        ("源頼朝は挙兵した。父は義朝である。", "源頼朝は"),
        ("源頼朝は挙兵した。父は義朝である。伊豆で育った。", "源頼朝は"),
        ("源頼朝は挙兵した。鎌倉に入ったことは重要だ。後世に残った。", ""),
        ("東大寺は聖武天皇が建てた。彼は仏教を信じた。", "聖武天皇は"),
        ("東大寺は聖武天皇が建てた。同寺は奈良にある。", "東大寺は"),
        ("紫式部は宮中に仕えた。彼女は物語を書いた。", "紫式部は"),
        ("マルコ・ポーロは元を訪れた。フビライに仕えた。", "マルコ・ポーロは"),
        ("幕府を開いたのは足利尊氏である。京都に住んだ。", "足利尊氏は"),
        ("源頼朝は挙兵した。これは大事件だった。世を驚かせた。", ""),
        ("源頼朝は挙兵した。\n\n- 1221年　承久の乱", ""),
        ("## 源頼朝の生涯\n伊豆に流された。", "源頼朝は"),
        ("源頼朝は挙兵した。\n## 農業の発達\n二毛作を始めた。", ""),
        ("源頼朝は1180年に挙兵した。同年、鎌倉に入った。", "1180年、源頼朝は"),
        ("1180年に乱が起きた。翌年、清盛が死んだ。その翌年、飢饉が続いた。", "1181年"),
        ("始皇帝は紀元前221年に中国を統一した。翌年、巡幸した。", "紀元前221年、始皇帝は"),
        ("1180年に乱が起きた。平氏は1185年に滅び、同年に守護が置かれた。", ""),
    ],
)
def test_the_context_of_the_last_sentence(claims, text, context):
    assert claims(text)[-1].context == context


def test_headings_come_once_and_in_place(claims):
    found = claims("# 中世\n## 鎌倉\n武士が立った。乱が起きた。\n## 室町\n## 戦国\n城が増えた。")
    assert [(claim.sentence.text, claim.skipped is Skip.HEADING) for claim in found] == [
        ("中世", True),
        ("鎌倉", True),
        ("武士が立った。", False),
        ("乱が起きた。", False),
        ("室町", True),
        ("戦国", True),
        ("城が増えた。", False),
    ]
