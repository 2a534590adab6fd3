"""A plain question with terms as choices. Each term is put into the question, which makes it a statement."""

import re
from collections.abc import Callable

from fv.exams import instructions
from fv.exams.forms.statement import one_claim_each
from fv.exams.paper import ExamQuestion, Interpretation, Obstacle, QuestionForm, UnreadableQuestionError
from fv.exams.passages import without_marks
from fv.exams.stems import Stem
from fv.language.sentences import split_sentences
from fv.language.text import normalize
from fv.language.words import terms, words
from fv.validation.validator import Claim

Template = Callable[[str], str]

_SLOT = "〓"
# 次の1~4のうちから, あとの語群から, 次のうち、
_AMONG = re.compile(
    r"(?:(?:次|下|以下|下記|あと|後)の)?(?:[^、。ぁ-ん]{0,3}~[^、。ぁ-ん]{0,3}|語群|選択肢)(?:の(?:うち|中|なか))?(?:から|より|で|の(?=どれ))?、?"
    r"|(?:次|以下|下記)の(?:うち|中|なか)(?:から|で)?、?|(?:次|以下|あと)から"
)
# を一つ選べ
_CHOOSE = re.compile(
    "を?、?(?:それぞれ)?(?:記号で)?(?:[1一]つ|ひとつ|すべて)?(?:だけ|ずつ)?(?:選[べびん]|答え).*"
)
# の名として最も
_AS = re.compile("(?:の(?:名称?|名前|呼称)|名)?(?:として|について|で|のうち)?、?(?:最も|もっとも)?$")
_TOPIC = re.compile("^([^、。]+)に(?:関して|ついて|関連して)、")  # 元禄文化に関して、
_WHICH = re.compile(
    "(?:は|とは)、?(?:誰|だれ|何|なに|なん|どれ|どこ|いつ|どちら|いずれ)?(?:です|である|であった|だった|でしょう)?か?$"
)
# 何年に, 何という, どの国と: the term stands for the counter or the noun too
_WH_WORD = re.compile(
    "(?:何|なん)という[一-鿿ァ-ー]+|どの[一-鿿ァ-ー]+|(?:西暦)?何(?:(?!以[上下内前後]|未満)[一-鿿])*"
    "|誰|だれ|なに|なん(?=と)|どこ|いつ(?:頃|ごろ)?"
)
_POLITE = {"いいます": "いう", "言います": "言う", "呼びます": "呼ぶ", "です": "である", "でした": "であった"}
_POINTER = re.compile("(?:この|その)[一-鿿ァ-ー]+|これ|彼女|彼(?!ら)")  # この人物
_DESCRIBED = re.compile("(?:次|以下|下|上)の(?:文章?|説明文?|記述|内容)")  # 次の文が説明する人物
# 鎌倉時代の僧でないもの, 三筆に含まれない人物
_EXCLUDED = re.compile(
    "(では?|に含まれ|に属さ|に入ら|[とに]関係[のが]|[とに]関係し|[とに]関わりの)ない(?:もの|の|人物|[一-鿿]{1,3})$"
)
_INCLUDED = {
    "で": "である",
    "では": "である",
    "に含まれ": "に含まれる",
    "に属さ": "に属する",
    "に入ら": "に入る",
}
_ANYONE = re.compile("(?<=[ただるう])(?:人物|人|者|もの|の)$")  # 創建した人物


def interpret(question: ExamQuestion, stem: Stem) -> Interpretation | None:
    if question.items:
        return None
    fill = template(stem)
    excluded = _EXCLUDED.search(_asked(stem)[0]) is not None
    claims = (Claim(fill(choice.text)) for choice in question.choices)
    return one_claim_each(QuestionForm.TERM, claims, stem._replace(wrong=stem.wrong != excluded))


def template(stem: Stem) -> Template:
    """What makes the statement that a term answers the question."""
    asked, topic = _asked(stem)
    told = normalize(without_marks(stem.told))
    if excluded := _EXCLUDED.search(asked):
        ending = _INCLUDED.get(excluded[1], f"{excluded[1][0]}関係がある")
        sentence = f"{_SLOT}は、{asked[: excluded.start()]}{ending}"
    elif told and (_DESCRIBED.match(asked) or _POINTER.fullmatch(asked) or not terms(asked)):
        return described(told)
    elif _WH_WORD.search(asked):
        sentence = _WH_WORD.sub(_SLOT, re.sub("の?か$", "", asked), count=1)
        sentence = re.sub(f"({'|'.join(_POLITE)})$", lambda polite: _POLITE[polite[0]], sentence)
        sentence += "である" * (words(sentence)[-1].pos[0] not in ("動詞", "助動詞", "形容詞"))
    elif asked.endswith(("の", "年", "世紀", "時期", "数")):  # 鎌倉幕府が滅んだのはいつか
        sentence = f"{asked}は{_SLOT}である"
    else:
        sentence = f"{_SLOT}は、{_ANYONE.sub('', asked) if _ANYONE.search(asked) else asked + 'である'}"
    if "下線部" in sentence or (_POINTER.search(sentence) and not (told or topic)):
        raise UnreadableQuestionError(Obstacle.NO_PASSAGE)
    if not terms(asked) or _DESCRIBED.match(asked) or "組合" in asked.replace("組み合", "組合")[-5:]:
        raise UnreadableQuestionError(Obstacle.UNKNOWN_FORM)
    if _POINTER.search(sentence) and topic:
        sentence = _POINTER.sub(lambda _: topic, sentence, count=1)
    elif _POINTER.search(sentence):  # 1221年に兵をあげた。この乱を何というか。
        sentence = told + sentence
    return lambda text: sentence.replace(_SLOT, normalize(text).rstrip("。")) + "。"


def described(description: str) -> Template:
    """What makes the statement that a term is what the description speaks of."""
    sentences = split_sentences(normalize(description))
    # One sentence is read best. The one that points at the term, or else the first, says most about it.
    sentence = next((one for one in sentences if _POINTER.search(one)), sentences[0]).rstrip("。")
    if _POINTER.search(sentence):
        sentence = _POINTER.sub(_SLOT, sentence, count=1)
    else:
        is_noun = words(sentence)[-1].pos[0] not in ("動詞", "助動詞", "形容詞")
        sentence = f"{_SLOT}は、{sentence}{'である' * is_noun}"
    return lambda text: sentence.replace(_SLOT, normalize(text).rstrip("。")) + "。"


def _asked(stem: Stem) -> tuple[str, str]:
    """The question less its instruction, as a noun phrase where it can be one, and the topic before it."""
    text = "".join(split_sentences(stem._replace(told="").context)[:1]).rstrip("。?")
    text = _AMONG.sub("", _CHOOSE.sub("", text)).rstrip("、を")
    text = _AS.sub("", _WHICH.sub("", instructions.without_polarity(text))).rstrip("、をに")
    topic = _TOPIC.match(text)
    return (text[topic.end() :], topic[1]) if topic and terms(text[topic.end() :]) else (text, "")
