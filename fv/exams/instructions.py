"""What a stem tells the examinee to do. Text is `narrow`ed or `normalize`d."""

import re

from fv.exams.labels import LABEL

_END = r"(?= *(?:[。.?(\[【]|$))"
_ASKS = re.compile(
    rf"(?:選べ|(?:答え|述べ|並べ|並べ[か替]え|入れ|埋め|[つ付]け|求め|[あ挙]げ)よ|せよ|書け|記せ|示せ|直せ|なさい|ください"
    rf"|(?:選び|答え)ましょう|(?:[誰何]|だれ|なに|どれ|どこ|いつ|どちら|いずれ|どの|どんな)[^。\n]{{0,40}}か){_END}"
    r"|\? *(?:[(\[【]|$)",
    re.M,
)
# 次の文章を読んで、あとの問いに答えよ
_INTRODUCES = re.compile(
    r"(?:問い?|問題) *(?:\([^()]*\)|[\d~問() ]*) *に(?:ついて)?[、,]? *(?:それぞれ)?(?:答|解答)|各設?問"
)
_CHOOSE = re.compile("選[べびん]|選択|どれ|どちら|いずれ")
# 誤っているものを, 適当でないものは, 正しい文を
_POLARITY = re.compile(
    r"(?:(?P<wrong>(?<!正)(?:誤|あやま)(?:って?いる|った|りを含む|りを含んでいる|り[のが]?ある|りである|りの(?!ない))"
    r"|(?:間違|まちが)[^、,。]{1,4}?|不(?:適[当切]|正確)(?:な|である)"
    r"|(?:正しく|ふさわしく|[あ当]てはまら|該当し|合致し|(?:適[当切]|妥当|正確)(?:では?|とは?[い言]え))ない)"
    r"|正しい|ふさわしい|[あ当]てはまる|該当する|(?:適[当切]|妥当)(?:な|である)|誤り(?:[のが]|を含ま)ない)"
    r"(?=もの|の[はを]|文|記述|説明|選択肢|内容|組み?合|語|人[物名]|事[項柄]|箇所)|(?<!正)(?P<error>誤り|誤文|間違い)(?=[はを])"
)
# 二つ選べ
_SEVERAL = re.compile(
    r"(?:[2-9二三四ふた]+ *[つ個]|すべて|全て|全部)[、, ]*(?:を|記号で)?(?:選|答え|[あ挙]げ)"
)
_PICTURE = "(?:略?[地系年]?図版?|写真|グラフ|絵画?|風刺画|[年図]?表|統計)"
# 次の地図, 図1, 写真A, 年表中, but not 『洛中洛外図』 or 代表
_FIGURE = re.compile(
    rf"(?:[次下上右左後]|あと|以下|下記)(?:の|に示[すし]た?|ページの){_PICTURE}(?![現記明題書])"
    rf"|(?<![一-鿿]){_PICTURE}(?:中|の中|[ (]?(?![あ-ん]){LABEL}(?![ァ-ヺ])|を見|をみ|を参[考照]|から)"
    r"|(?<![一-鿿])[右左上下]図|読み取れ"
)


def asks(text: str) -> bool:
    """Whether the text holds a question or an instruction."""
    return _ASKS.search(text) is not None


def introduces(text: str) -> bool:
    """Whether the text announces several questions."""
    return _INTRODUCES.search(text) is not None


def offers_choices(text: str) -> bool:
    return asks(text) and _CHOOSE.search(text) is not None


def asks_for_wrong(text: str) -> bool | None:
    """None if the text asks for neither the right choice nor the wrong one."""
    found = [bool(one["wrong"] or one["error"]) for one in _POLARITY.finditer(text)]
    # 誤っているものの組合せとして正しいもの, 空欄に当てはまる語として適当でないもの
    return any(found) if found else None


def without_polarity(text: str) -> str:
    """The text up to where it asks for the right choice or the wrong one."""
    return text[: found.start()] if (found := _POLARITY.search(text)) else text


def asks_for_several(text: str) -> bool:
    return _SEVERAL.search(text) is not None


def needs_figure(text: str) -> bool:
    return _FIGURE.search(text) is not None
