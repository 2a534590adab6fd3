import pytest

from fv.exams.paper import Obstacle, QuestionForm
from fv.exams.reading import parse_paper

A, B, C = "空海は真言宗を開いた。", "最澄は浄土宗を開いた。", "道元は曹洞宗を伝えた。"


def read(stem, *choices):
    listed = "\n".join(f"{label} {text}" for label, text in zip("①②③④⑤⑥", choices, strict=False))
    (question,) = parse_paper(f"問1 {stem}\n{listed}").questions
    return question


def claims(question):
    return [one.claim.text for one in question.propositions]


def truths(question):
    return [(one.true, one.false) for one in question.conditions]


@pytest.mark.parametrize(
    ("asking", "wrong"),
    [
        *(
            (one, False)
            for one in (
                "正しいものはどれか。",
                "最も適当なものを選びなさい。（2点）",
                "誤りを含まない文を選べ。",
            )
        ),
        *(
            (one, True)
            for one in ("正しくないものを選べ。", "不適切なものはどれか。", "適当でないものを一つ選べ。")
        ),
        *(
            (one, True)
            for one in ("誤りを含むものを選べ。", "誤った文を選び、正しい文に直せ。", "誤りはどれか。")
        ),
        *(
            (one, True)
            for one in (
                "間違っているのはどれ？",
                "適切とはいえないものを選べ。",
                "あてはまらないものを選べ。",
            )
        ),
        ("誤っている\nものを選べ。", True),
    ],
)
def test_the_right_or_the_wrong_statement(asking, wrong):
    question = read(f"仏教について述べた文として{asking}", A, B)
    assert (question.form, claims(question)) == (QuestionForm.STATEMENT, [A, B])
    assert truths(question)[1] == (((), (1,)) if wrong else ((1,), ()))


@pytest.mark.parametrize(
    "choices",
    [
        ("Ｘ－正　Ｙ－正", "Ｘ－正　Ｙ－誤", "Ｘ－誤　Ｙ－正", "Ｘ－誤　Ｙ－誤"),
        ("Xー正 Yー正", "Xー正 Yー誤", "Xー誤 Yー正", "Xー誤 Yー誤"),
        ("X:○ Y:○", "X:○ Y:×", "X:× Y:○", "X:× Y:×"),
        ("正・正", "正・誤", "誤・正", "誤・誤"),
        (
            "ＸもＹも正しい。",
            "Ｘは正しく，Ｙは誤っている。",
            "Ｘは誤りで，Ｙは正しい。",
            "ＸもＹも誤りである。",
        ),
        ("両方とも正しい", "Ｘのみ正しい", "Ｘだけが誤り", "どちらも正しくない"),
    ],
)
@pytest.mark.parametrize(
    "stem",
    [
        f"次の文Ｘ・Ｙの正誤の組合せとして正しいものを選べ。\nＸ　{A}\nＹ　{B}",
        f"次の文を読め。\nＸ　{A}\nＹ　{B}\nその正誤の組合せとして正しいものを選べ。",
        f"次の文の正誤を答えよ。Ｘ：{A}Ｙ：{B}\n　　Ｘ　Ｙ",
    ],
)
def test_true_or_false(stem, choices):
    question = read(stem, *choices)
    assert (question.form, claims(question)) == (QuestionForm.TRUE_FALSE, [A, B])
    assert truths(question) == [((0, 1), ()), ((0,), (1,)), ((1,), (0,)), ((), (0, 1))]


def test_sentences_to_mark_are_a_question_each():
    questions = parse_paper(f"問1 次の文が正しければ○，誤っていれば×をつけよ。\n(1) {A}\n(2) {B}").questions
    assert [(one.number, claims(one)) for one in questions] == [("問1 (1)", [A]), ("問1 (2)", [B])]
    assert truths(questions[1]) == [((0,), ()), ((), (0,))]


@pytest.mark.parametrize(
    ("asking", "wrong"),
    [
        ("正しいものをすべて選び，その組合せとして最も適当なものを選べ。", False),
        ("誤っているものの組合せとして正しいものを選べ。", True),
    ],
)
def test_a_combination(asking, wrong):
    question = read(
        f"次の記述ア～ウのうち，{asking}\nア {A}\nイ {B}\nウ {C}",
        "ア",
        "アとウ",
        "ア，イ，ウ",
        "該当するものはない",
    )
    expected = [((0,), (1, 2)), ((0, 2), (1,)), ((0, 1, 2), ()), ((), (0, 1, 2))]
    assert question.form is QuestionForm.COMBINATION
    assert truths(question) == [one[::-1] if wrong else one for one in expected]


def test_a_combination_of_terms():
    question = read("鎌倉時代の僧として正しいものの組合せを選べ。\na 法然 b 空海 c 道元", "a・b", "a・c")
    assert claims(question)[2] == "道元は、鎌倉時代の僧である。"
    assert truths(question)[1] == ((0, 2), (1,))


@pytest.mark.parametrize(
    ("asking", "choices", "orders"),
    [
        ("古いものから年代順に配列したものを選べ。", ("Ⅱ－Ⅰ－Ⅲ", "ⅢⅠⅡ"), {(1, 0, 2)}),
        ("起こった順に並べたものはどれか。", ("II → I → III", "I → II → III"), {(1, 0, 2)}),
        ("新しいものから順に並べたものを選べ。", ("Ⅱ・Ⅰ・Ⅲ", "Ⅰ・Ⅱ・Ⅲ"), {(2, 0, 1)}),
        ("古い順に並べたとき，２番目にくるものを選べ。", ("Ⅰ", "Ⅱ", "Ⅲ"), {(1, 0, 2), (2, 0, 1)}),
        ("古い順に並べたとき，１番目と３番目の組合せを選べ。", ("Ⅲ・Ⅰ", "Ⅰ・Ⅱ"), {(2, 1, 0)}),
        ("最も新しいものを選べ。", ("Ⅰ", "Ⅱ", "Ⅲ"), {(1, 2, 0), (2, 1, 0)}),
    ],
)
def test_order(asking, choices, orders):
    question = read(f"次のⅠ～Ⅲについて，{asking}\nⅠ {A}\nⅡ {B}\nⅢ {C}", *choices)
    assert (question.form, claims(question)) == (QuestionForm.ORDER, [A, B, C])
    assert set(question.conditions[0].orders) == orders


def test_order_of_events_in_the_choices():
    question = read("年代順に正しいものを選べ。", "壬申の乱→承久の乱→応仁の乱", "承久の乱→壬申の乱→応仁の乱")
    assert claims(question) == ["壬申の乱", "承久の乱", "応仁の乱"]
    assert question.conditions[1].orders == ((1, 0, 2),)
    assert read("次のうち最も古い出来事はどれか。", A, B).conditions[1].orders == ((1, 0),)


def test_sentences_to_put_in_order_are_no_choices():
    assert read("次の出来事を古い順に並べ，番号で答えよ。", A, B, C).obstacle is Obstacle.NO_CHOICES


@pytest.mark.parametrize(
    ("stem", "statement"),
    [
        ("真言宗を開いた人物は誰か。次の①～②のうちから一つ選べ。", "空海は、真言宗を開いた。"),
        (
            "真言宗を開いた僧の名として最も適当なものを，次の①～②のうちから一つ選べ。",
            "空海は、真言宗を開いた僧である。",
        ),
        ("真言宗の開祖を，次から１つ選び，記号で答えなさい。", "空海は、真言宗の開祖である。"),
        ("次のうち，真言宗を開いたのはだれですか。", "真言宗を開いたのは空海である。"),
        ("真言宗の開祖は次のうちどれか。", "空海は、真言宗の開祖である。"),
        ("誰が真言宗を開いたか。", "空海が真言宗を開いた。"),
        ("真言宗を開いた僧を何といいますか。", "真言宗を開いた僧を空海という。"),
        ("嵯峨天皇はどの僧に東寺を与えたか。", "嵯峨天皇は空海に東寺を与えた。"),
        ("この僧は高野山に金剛峰寺を建てた。この僧は誰か。", "空海は高野山に金剛峰寺を建てた。"),
        (
            "次の文が説明する人物を選べ。\n唐で密教を学び，真言宗を開いた。",
            "空海は、唐で密教を学び、真言宗を開いた。",
        ),
        ("三筆に含まれない人物を選べ。", "空海は、三筆に含まれる。"),
        ("『性霊集』の作者は？", "空海は、『性霊集』の作者である。"),
    ],
)
def test_a_term_is_put_into_its_question(stem, statement):
    question = read(stem, "空海", "最澄")
    assert (question.form, claims(question)[0]) == (QuestionForm.TERM, statement)
    assert bool(question.conditions[0].false) == ("ない" in stem)


@pytest.mark.parametrize(
    ("stem", "statement"),
    [
        ("承久の乱が起こったのは西暦何年か。", "承久の乱が起こったのは1221年である。"),
        ("承久の乱は何年に起こったか。", "承久の乱は1221年に起こった。"),
        ("承久の乱が起こったのはいつか。", "承久の乱が起こったのは1221年である。"),
        ("承久の乱が起こった年を選べ。", "承久の乱が起こった年は1221年である。"),
    ],
)
def test_a_year_is_put_into_its_question(stem, statement):
    assert claims(read(stem, "1221年", "1232年"))[0] == statement


@pytest.mark.parametrize(
    "blank",
    [
        "［　ア　］",
        "（ア）",
        "【 ア 】",
        "〔Ａ〕",
        "( 1 )",
        "（　①　）",
        "＿ア＿",
        "（　　）",
        "＿＿＿",
        "□",
        "　ア　",
    ],
)
def test_any_blank(blank):
    question = read(
        f"次の文の空欄{blank}に入る語句を選べ。\n空海は高野山に{blank}を建てた。", "金剛峰寺", "延暦寺"
    )
    assert (question.form, claims(question)[1]) == (QuestionForm.BLANK, "空海は高野山に延暦寺を建てた。")


@pytest.mark.parametrize(
    "stem",
    [
        "空海は高野山に（　　）を建てた。",
        "空海は高野山に（　　）を建てた。空欄にあてはまるものはどれか。",
        "「空海は高野山に（　　）を建てた。」の（　　）に入る語を選べ。",
        "空欄を埋めよ。\n空海は唐で密教を学んだ。高野山に（　　）を建てた。",
        "空欄を埋めよ。\n最澄は比叡山に寺を開き，空海は高野山に（　　）を建て，円仁は唐に渡った。",
    ],
)
def test_a_blank_gives_one_short_sentence(stem):
    assert claims(read(stem, "金剛峰寺", "延暦寺"))[0] == "空海は高野山に金剛峰寺を建てた。"


@pytest.mark.parametrize(
    "pair",
    [
        "ア－{}　イ－{}",
        "ア＝{}，イ＝{}",
        "ア {} イ {}",
        "(ア){} (イ){}",
        "{}－{}",
        "{}　{}",
        "{}・{}",
        "アー{}　イー{}",
    ],
)
def test_several_blanks(pair):
    stem = (
        "空欄ア・イに入る語の組合せを選べ。\n"
        "ルターはドイツで［ア］を批判し，［イ］はジュネーヴで予定説をとなえた。"
    )
    question = read(
        stem,
        *(
            pair.format(*one)
            for one in [("贖宥状", "カルヴァン"), ("贖宥状", "イエズス会"), ("王権", "カルヴァン")]
        ),
    )
    assert claims(question)[:2] == [
        "ルターはドイツで贖宥状を批判した。",
        "カルヴァンはジュネーヴで予定説をとなえた。",
    ]
    assert truths(question) == [((0, 1), ()), ((0, 2), ()), ((3, 1), ())]


def test_blanks_that_share_a_word_bank_are_a_question_each():
    paper = (
        "問1 文中の( 1 )～( 2 )に入る語を語群から選べ。\n空海は( 1 )を開き、( 2 )を建てた。\n"
        "語群　ア 真言宗 イ 金剛峰寺"
    )
    first, second = parse_paper(paper).questions
    assert (first.number, claims(first)[0]) == ("問1 (1)", "空海は真言宗を開いた。")
    assert (second.number, claims(second)[1]) == ("問1 (2)", "空海は金剛峰寺を建てた。")


def test_sentences_with_a_blank_each():
    paper = "問1 空欄を埋めよ。\n(1) 空海は（）を開いた。\n(2) 最澄は（）を開いた。\nア 真言宗 イ 天台宗"
    assert [claims(one)[1] for one in parse_paper(paper).questions] == [
        "空海は天台宗を開いた。",
        "最澄は天台宗を開いた。",
    ]


def test_descriptions_matched_with_terms():
    stem = (
        "次の文Ｘ・Ｙと，それに該当する人物ａ～ｄとの組合せとして正しいものを選べ。\n"
        "Ｘ 真言宗を開いた。\nＹ この人物は曹洞宗を伝えた。"
    )
    question = read(f"{stem}\nａ 空海　ｂ 最澄　ｃ 栄西　ｄ 道元", "Ｘ－ａ　Ｙ－ｃ", "Ｘ－ａ　Ｙ－ｄ")
    assert question.form is QuestionForm.MATCHING
    assert claims(question) == [
        "空海は、真言宗を開いた。",
        "栄西は曹洞宗を伝えた。",
        "道元は曹洞宗を伝えた。",
    ]
    assert truths(question) == [((0, 1), ()), ((0, 2), ())]


@pytest.mark.parametrize(
    ("stem", "choice", "statement"),
    [
        (
            "人物とその著作の組合せ",
            "マルコ＝ポーロ―『世界の記述』",
            "マルコ=ポーロの著作は『世界の記述』である。",
        ),
        ("人物と事績の組合せ", "空海 ― 真言宗を開いた。", "空海は、真言宗を開いた。"),
    ],
)
def test_a_pair_in_each_choice(stem, choice, statement):
    assert claims(read(f"{stem}として正しいものを選べ。", choice, choice))[0] == statement


@pytest.mark.parametrize(
    ("stem", "choices", "obstacle"),
    [
        ("次の地図中のａの都市について述べた文を選べ。", (A, B), Obstacle.FIGURE),
        ("図１の人物は誰か。", ("空海", "最澄"), Obstacle.FIGURE),
        ("下のグラフから読み取れることを選べ。", (A, B), Obstacle.FIGURE),
        ("正しいものを二つ選べ。", (A, B, C), Obstacle.SEVERAL_ANSWERS),
        ("空欄［ア］に入る語を選べ。", ("空海", "最澄"), Obstacle.NO_PASSAGE),
        ("下線部ⓐを建てた人物は誰か。", ("空海", "最澄"), Obstacle.NO_PASSAGE),
        ("正しいものを選べ。", ("空海", "最澄"), Obstacle.UNKNOWN_FORM),
        (
            "文Ｘ・Ｙの正誤の組合せとして正しいものを選べ。",
            ("Ｘ－正　Ｙ－正", "Ｘ－正　Ｙ－誤"),
            Obstacle.NO_PASSAGE,
        ),
        ("正しいものを選べ。Ｘ空海は僧だ。Ｙ最澄は僧だ。", ("Ｘ正Ｙ正", "Ｘ正Ｙ誤"), Obstacle.NO_PASSAGE),
        ("仏教について，正しいものの組合せを選べ。", ("ａ・ｃ", "ａ・ｄ"), Obstacle.NO_PASSAGE),
        ("正しいものを選べ。", (A, B * 100), Obstacle.TOO_LONG),
    ],
)
def test_what_cannot_be_answered_is_named(stem, choices, obstacle):
    question = read(stem, *choices)
    assert (question.obstacle, question.form, question.propositions) == (obstacle, None, ())


@pytest.mark.parametrize(
    "stem",
    ["『洛中洛外図』を描いた人物は誰か。", "桃山文化の代表的な絵師は誰か。", "日本地図を作った人物は誰か。"],
)
def test_a_word_for_a_picture_is_no_figure(stem):
    assert read(stem, "狩野永徳", "伊能忠敬").form is QuestionForm.TERM


def test_blanks_under_one_topic_in_the_present_tense():
    stem = "空欄Ｘ・Ｙに入る語の組合せを選べ。\n首相は（Ｘ）が指名し，（Ｙ）が任命する。"
    question = read(stem, "Ｘ：国会　Ｙ：天皇", "Ｘ：天皇　Ｙ：国会")
    assert claims(question)[:2] == ["首相は国会が指名する。", "首相は天皇が任命する。"]


def test_a_passage_that_opens_with_its_blank():
    question = read("下の文の⑤に入る人物は誰か。\n⑤は真言宗を開いた。", "空海", "最澄")
    assert (question.number, claims(question)[0]) == ("問1", A)


@pytest.mark.parametrize(
    ("stem", "choice", "statement"),
    [
        ("参議院議員の被選挙権は満何歳以上か。", "30歳", "参議院議員の被選挙権は満30歳以上である。"),
        ("憲法の三大原則にあてはまらないものはどれか。", "国民主権", "国民主権は、憲法の三大原則である。"),
        (
            "鎖国の理由として正しいものを選べ。",
            "禁教を進めるため。",
            "鎖国の理由は、禁教を進めるためである。",
        ),
    ],
)
def test_what_the_stem_says_stays_in_the_statement(stem, choice, statement):
    assert claims(read(stem, choice, choice))[0] == statement


def test_underlines_as_the_choices():
    passage = "空海は(a)「真言宗」を開き，最澄は(b)浄土宗を開いた。道元は(c)<u>曹洞宗を伝えた</u>。"
    (question,) = parse_paper(f"問1 下線部(a)～(c)のうち，誤っているものを選べ。\n{passage}").questions
    assert question.choices == (("a", "真言宗"), ("b", "浄土宗"), ("c", "曹洞宗を伝えた"))
    assert (claims(question), truths(question)[1]) == ([A, B, C], ((), (1,)))


def test_choices_without_a_subject_need_their_underline():
    stem = "下線部ⓐについて述べた文として正しいものを選べ。"
    assert read(stem, "真言宗を開いた。", "天台宗を開いた。").obstacle is Obstacle.NO_PASSAGE
    assert read(stem, A, B).form is QuestionForm.STATEMENT


@pytest.mark.parametrize(
    "blanks", [("（ア）", "（イ）"), ("［ ア ］", "［ イ ］"), ("(1)", "(2)"), ("( a )", "( b )")]
)
@pytest.mark.parametrize("gap", ["", "\n"])
@pytest.mark.parametrize("named", [True, False])
def test_blanks_that_look_like_a_list(blanks, gap, named):
    first, second = blanks
    asking = f"空欄{first + second if named else ''}に入る語の組合せを選べ。"
    passage = f"{first}{'天皇' * named}は都を移した。{gap}{second}は天台宗を開いた。"
    question = read(asking + gap + passage, "桓武－最澄", "聖武－最澄")
    assert claims(question)[:2] == [f"桓武{'天皇' * named}は都を移した。", "最澄は天台宗を開いた。"]


@pytest.mark.parametrize("gap", ["", "\n"])
def test_a_passage_with_a_single_question(gap):
    question = read(
        f"次の文を読み，問いに答えよ。{gap}平安時代に密教が広まった。{gap}真言宗を開いた人物は誰か。",
        "空海",
        "最澄",
    )
    assert (question.number, claims(question)[0]) == ("問1", "空海は、真言宗を開いた。")
