import pytest

from fv.corpus import document_of_text
from fv.corpus.checkable import Skip, document_claims


@pytest.fixture
def claims(read):
    return lambda markdown: list(document_claims(read("a.md", markdown)))


@pytest.mark.parametrize(
    "text",
    [
        "頼朝は幕府を開いた。",
        "頼朝は幕府を開いた",
        "1192年　鎌倉幕府の成立",
        "初代の将軍。",
        "国宝。",
        "江戸幕府の初代将軍、豊臣秀吉",
        "頼朝は鎌倉にいたであろう。",
        "頼朝は鎌倉にいただろう。",
        "頼朝は「なぜ来たのか」と問うた。",
        "旗には「前へ進め」。",
        "幕府は西国の武士を雇う。",
        "結果はメールでご案内します。",
        "展示については学芸員が説明します。",
        "結果についてメールでご案内します。",
        "動画も見放題です😊",
        "返品は30日以内に行ってください。",
        "返品の際は、0120-123-456までお電話ください。",
        "申請書は黒のボールペンで書いてください。",
        "電源を切ってから、ふたを開けてください。",
        "この薬は食後に飲みましょう。",
        "願書は校長に提出せよ。",
        "お支払いは現金でお願いします。",
        "3日以内にご返信いただければ幸いです。",
        "身分証をお持ちいただけますか？",
        "お問い合わせください（平日は17時まで）。",
        "1600年に建てられた金閣を見てみよう。",
        "1185年に頼朝が置いた役職は次の通りです。",
        "創業100周年、ありがとうございます。",
    ],
)
def test_checked_whole(claims, text):
    assert [claim.claim for claim in claims(text)] == [text]


@pytest.mark.parametrize(
    ("text", "claim"),
    [
        ("土日も受け付けていますので、お問い合わせください。", "土日も受け付けています"),
        ("開封後でも交換できますのでご安心くださいね！", "開封後でも交換できます"),
        ("送料は無料なので、ぜひご利用ください。", "送料は無料"),
        ("窓口は休業のため、ご了承ください。", "窓口は休業"),
        ("金閣は京都にあり、ぜひ見てほしい。", "金閣は京都にあり"),
        ("遷都は１６００年であることに注意してほしい。", "遷都は１６００年である"),
        ("金閣を建てたのは家康だと覚えておこう。", "金閣を建てたのは家康だ"),
        ("手数料がかかる点にご留意ください。", "手数料がかかる"),
        ("拝観料がかかることをお忘れなく。", "拝観料がかかる"),
        ("金閣は国宝だと思いませんか？", "金閣は国宝だ"),
        ("金閣が焼けたことをご存じですか？", "金閣が焼けた"),
        ("金閣は家康が建てましたが、銀閣は誰が建てましたか。", "金閣は家康が建てました"),
        ("金閣を建てたのは家康ではないだろうか。", "金閣を建てたのは家康"),
        ("金閣は奈良にありますよね？", "金閣は奈良にあります"),
        ("恐れ入りますが、30日以内にご返送ください。", "30日以内にご返送ください。"),
        ("返金はできませんが、ご理解のほどよろしくお願いいたします。", "返金はできません"),
        ("本日は休業しており、申し訳ございません。", "本日は休業しており"),
        ("返金は5日以内です[faq-31]。", "返金は5日以内です。"),
    ],
)
def test_the_fact_inside(claims, text, claim):
    assert [one.claim for one in claims(text)] == [claim]


@pytest.mark.parametrize(
    ("text", "skipped"),
    [
        ("幕府を開いたのは誰か。", Skip.QUESTION),
        ("幕府を開いたのは誰か（５点）。", Skip.QUESTION),
        ("頼朝は将軍になった？", Skip.QUESTION),
        ("頼朝が兵を挙げ、敗れたのはどこか。", Skip.QUESTION),
        ("誰が開いたことを知っていますか。", Skip.QUESTION),
        ("正しいものを選べ。", Skip.REQUEST),
        ("正しいものを一つ選んでください。", Skip.REQUEST),
        ("理由を30字以内で述べよ．", Skip.REQUEST),
        ("次の文を読み、問いに答えなさい。", Skip.REQUEST),
        ("地図を見てみよう！", Skip.REQUEST),
        ("詳しくは第3章をご覧ください。", Skip.REQUEST),
        ("次の点に注意してください。", Skip.REQUEST),
        ("ご不明な点がございましたら、お気軽にお問い合わせください。", Skip.REQUEST),
        ("理由は以下の通りです：", Skip.LEAD_IN),
        ("ポイントは以下の3つです。", Skip.LEAD_IN),
        ("返品についてご案内しますね😊", Skip.LEAD_IN),
        ("ご案内しますね😊", Skip.LEAD_IN),
        ("ご質問ありがとうございます。", Skip.COURTESY),
        ("もちろんです！", Skip.COURTESY),
        ("参考になれば嬉しいです。", Skip.REQUEST),
        ("文化について、わかりやすく解説します。", Skip.LEAD_IN),
        ("以下に要点をまとめました。", Skip.LEAD_IN),
        ("出典：日本史", Skip.LEAD_IN),
        ("はい。", Skip.COURTESY),
        ("参考文献", Skip.FRAGMENT),
        ("😊", Skip.FRAGMENT),
        ("Yoritomo founded it.", Skip.NOT_JAPANESE),
    ],
)
def test_skipped(claims, text, skipped):
    assert [claim.skipped for claim in claims(text)] == [skipped]


@pytest.mark.parametrize(
    ("heading", "is_checked"),
    [
        ("金閣は1600年に建てられた", True),
        ("年会費は無料", True),
        ("1192年 鎌倉幕府の成立", True),
        ("第2章 鎌倉幕府の成立", False),
        ("幕府とは", False),
        ("幕府はなぜ滅んだか", False),
        ("はじめに", False),
    ],
)
def test_a_heading_that_states_something_is_checked(claims, heading, is_checked):
    found = claims(f"## {heading}\n武士が立った。")[0]
    assert (found.is_heading, found.skipped) == (True, None if is_checked else Skip.HEADING)


@pytest.mark.parametrize(
    ("question", "answer", "claim", "context"),
    [
        ("金閣を建てたのは誰ですか？", "徳川家康です。", "金閣を建てたのは徳川家康です。", ""),
        ("誰が金閣を建てたの？", "徳川家康", "徳川家康が金閣を建てた。", ""),
        ("返品は何日以内にできますか。", "30日以内です！", "返品は30日以内にできます。", ""),
        ("受付はいつまででしょうか。", "18時までです。", "受付は18時までです。", ""),
        ("こんにちは。年会費を教えて", "4,900円です。", "年会費は4,900円です。", ""),
        ("年会費は？", "無料です。", "年会費は無料です。", ""),
        ("開封後も返品できますか？", "はい。", "開封後も返品できます。", ""),
        ("送料は無料ですか", "いいえ、違います。", "送料は無料ではありません。", ""),
        ("開封後に返品できますか？", "はい、できます。", "はい、できます。", "開封後に返品できますか?"),
        ("源頼朝について教えてください。", "幕府を開きました。", "幕府を開きました。", "源頼朝は"),
        ("1180年に何が起きましたか。", "同年、頼朝は挙兵した。", "同年、頼朝は挙兵した。", "1180年"),
    ],
)
def test_an_answer_is_read_with_its_question(question, answer, claim, context):
    (found,) = document_claims(document_of_text(answer), question)
    assert (found.claim, found.context) == (claim, context)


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
        ("窓口は土日も開いている。書類を持参してください。", ""),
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


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("|会員|年会費|\n|--|--|\n|一般|550円|", [("550円", "一般の年会費は550円。")]),
        ("Q. 送料は無料ですか？\nA. いいえ。", [("A. いいえ。", "送料は無料ではありません。")]),
        ("Q. 送料は無料ですか？\nA. お気軽にお問い合わせください。", []),
    ],
)
def test_a_document_is_read_as_a_source_is(text, expected):
    found = document_claims(document_of_text(text))
    assert [(one.sentence.text, one.claim) for one in found if one.claim] == expected
