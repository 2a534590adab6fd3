"""What a sentence does (state, ask, request, thank) and which part of it states a fact. Input is normalized.

The word lists only ever excuse a sentence, so one that they do not know is checked.
"""

import functools
import re
from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import pairwise

from fv.language.sentences import split_sentences
from fv.language.text import Span, is_japanese
from fv.language.words import NOMINALS, Word, terms, words


class Skip(StrEnum):
    """Why a sentence is not checked."""

    HEADING = "heading"
    QUESTION = "question"
    REQUEST = "request"  # 地図を見てみよう。
    COURTESY = "courtesy"  # ご質問ありがとうございます。
    LEAD_IN = "lead_in"  # 理由は以下の通りです。
    FRAGMENT = "fragment"  # 参考文献
    MARKUP = "markup"  # a table's header, a comment, a picture's description
    NOT_JAPANESE = "not_japanese"


# 誰が, 何年に, but not いつでも or 何度も
INTERROGATIVE = re.compile(
    r"(?:誰|だれ|どこ|いつ|いく[らつ]|ど[のれ][くぐ]らい|ど[れの]|どちら|どんな|どう|なぜ|なん(?=で[すし])|何度?+)"
    r"(?!で?も)"
)

_ASIDE_AT_END = re.compile(r"(?<=.)\([^()]*\)\W*$")  # 誰か(10点)。
_TAIL = re.compile(r"[^\w」』)%]+$")  # 。, !!, 😊
_SOFTENER = re.compile(r"(?:(?<=[すいう])[よね]+|(?<=さい)ませ)$")  # ますね, くださいませ
_POLITE_REQUEST = (
    r"[くだ下]さい|て[ほ欲]しい(?:です)?|(?:願い(?:いた|致)?し|申し上げ)ます|(?:幸い|(?<=ば)(?:嬉|うれ)しい)です"
    r"|(?:いただ|頂|もら)[けえ]ま(?:すでしょう|す|せん)か|参照(?:のこと)?|されたい|お忘れなく|ご注意を"
)
# How each act ends: ご覧ください, 誰だっけ, ありがとうございます, 以下の3つです, についてご案内します
_ENDINGS = {
    Skip.REQUEST: re.compile(f"(?:{_POLITE_REQUEST}|なさい|ましょう|てみたい|たいと思(?:う|います))$"),
    Skip.QUESTION: re.compile("(?:かしら|だっけ)$"),
    Skip.COURTESY: re.compile(
        r"(?:こんにちは|こんばんは|はじめまして|(?:ありがとう|おはよう)(?:ございま(?:す|した))?|すみません"
        r"|申し訳(?:ござい|あり)ません(?:でした)?|(?:承知|了解|失礼)(?:いた)?しました|かしこまりました"
        r"|お待ちして(?:おり|い)ます|質問です|^(?:はい|いいえ|もちろん(?:です)?|なるほど|[わ分]かりました|以上です))$"
    ),
    Skip.LEAD_IN: re.compile(
        r"(?:(?:以下|次|下記)の(?:通り|とおり|よう|[\d一二三四五]+[つ点])(?:だ|です|である|になる|になります)?"
        r"|(?:(?:について|以下[にで]|ご質問に)[^はがで\d]{0,12}?|(?:を、?|^)[ごお])"
        r"(?:(?:説明|解説|紹介|案内|回答|答え)(?:(?:いた)?します|する|していきます)|述べ(?:る|ます)"
        r"|まとめま(?:す|した))|^(?:出典|引用元|参考文献):.*)$"
    ),
}
# 選べ, 述べよ, 考えよう, but not the guesses であろう and 言えよう
_COMMAND = re.compile(
    "(?!あろう|なろう|[言い]えよう|できよう).*(?:[えけげせてねべめれよろ]|[おこごそとのぼもよろ]う)"
)
_CHOOSE = re.compile("選[べびん]|どれ")
_CHOOSE_AMONG = re.compile("(?:もの|記号|番号|選択肢|[1一]つ).*選[べびん]")  # 正しいものを選んでください
# What follows a fact that the reader is to take note of or agree with: 1600年であることに注意してほしい
_FRAME = re.compile(
    r"(?:という)?(?:こと|点|事実|の)(?:[にを][はも]?|[はも])、?(?:十分に?|ぜひ|よく|予め|あらかじめ)?[ごお]?"
    r"(?:注意|留意|注目|着目|気を|覚え|忘れ|思い出|押さえ|おさえ|理解|了承|承知|存じ|存知|知[っり]|確認|念頭)"
    r"|(?:と|って)、?[ごお]?(?:覚え|理解|考え|記憶|心得|知[っり]|存じ|存知)"
    r"|の?(?:では|じゃ)(?:ない(?:だろう|でしょう|です)?|ありません)か$"
    r"|(?<=[すた])よね$|とは?思いませんか$"
)
_CONJUNCTIONS = ("が", "から", "けど", "けれど", "し")
_NO_COORDINATION = re.compile("(?:[ただ]ら?|なら|に(?:つい|[対関]し|おい|よっ|より)て?|として)$")
# The words of phrases that say nothing of the world.
_COURTESY = (
    "ご質問、ご不明な点、疑問、ご要望、ご意見、お困りのこと、気になる点、分からないことが他に何かございましたら、"
    "どうぞ、ぜひ、また、お気軽に、遠慮なく、お問い合わせ、ご連絡、ご相談、お知らせ、お尋ね、お申し付けください。"
    "聞いて、教えて、試してみて、覚えておいてほしい。詳しく、もう少し、具体的に。恐れ入ります。お手数をおかけします。"
    "申し訳ない。すみません。失礼。恐縮。残念。繰り返し。ご迷惑、ご不便。あらかじめ、何卒、今後ともよろしくお願い"
    "いたします。申し上げます。ご安心、ご注意、ご了承、ご理解のほど、ご協力、ご確認、ご検討、ご利用、ご活用いただき、"
    "誠にありがとう。お役に立てれば、参考になれば幸い、嬉しい。いかが。お待ちしております。以下、以上、上記、下記、次の場合、際。"
)
# Verbs that point at a text, in any mood, and those that set an exercise, unless they are polite.
_POINTING = "見る、ご覧、参照、参考、考える、答える、振り返る、学ぶ、教える"
_EXERCISE = (
    "選ぶ、述べる、説明、書く、記す、挙げる、示す、求める、調べる、比べる、比較、読む、まとめる、話し合う、"
    "論じる、整理、確認、計算、証明、紹介、解説、考察、直す、埋める、抜き出す"
)
_AUXILIARIES = "ください、なさい、ほしい、いく、おく、思う、いただく、もらう"  # 考えていきたいと思います
_PREDICATES = ("動詞", "形容詞", "助動詞")
_DIGIT = re.compile(r"\d")
_ADDRESS = re.compile(r"\d-\d|@|https?:")  # 0120-123-456, info@example.jp
_YEAR = re.compile(r"\d年")  # 1192年


def stated(text: str) -> Span | Skip:
    """The part of a sentence that states a fact, or why none does."""
    if not is_japanese(text):
        return Skip.NOT_JAPANESE if any(map(str.isalnum, text)) else Skip.FRAGMENT
    body, act = _act(text)
    if act is None:
        return Skip.FRAGMENT if _is_fragment(text) else (0, len(text))
    frame = _FRAME.search(body)
    if frame and not INTERROGATIVE.search(body) and _is_clause(body[: frame.start()]):
        return 0, frame.start()
    parts, main = [], 0
    for end, after in _clause_ends(body, act):
        if not (
            _is_courtesy(body[main:end]) or (act is Skip.QUESTION and INTERROGATIVE.search(body, 0, end))
        ):
            parts.append((main, end))
        main = after
    if act is not Skip.QUESTION and _informs(body[main:], text[len(body) :], act):
        parts.append((main, len(text)))
    return (parts[0][0], parts[-1][1]) if parts else act


def is_stem(text: str) -> bool:
    """Whether the text tells the reader to choose, as an exam question's stem does."""
    return any(_CHOOSE.search(one) and is_asking(one) for one in split_sentences(text))


def is_asking(text: str) -> bool:
    """Whether a sentence is a question or a request, whatever it states besides."""
    return _act(text)[1] in (Skip.QUESTION, Skip.REQUEST)


def is_question(text: str) -> bool:
    """Whether a sentence waits for an answer: 年会費はいくらですか, 年会費を教えてください."""
    act = _act(text)[1]
    return (act is Skip.QUESTION or (act is Skip.REQUEST and "教え" in text)) and not _is_courtesy(text)


def is_headline(heading: str) -> bool:
    """Whether a heading says something, as 年会費は無料 and 1192年 幕府の成立 do, or only names a topic."""
    morphemes = words(heading)
    particles = {word.surface for word in morphemes[:-1] if word.pos[0] == "助詞"}
    if "は" in particles or (particles and morphemes[-1].pos[0] in _PREDICATES):
        return True
    return _YEAR.search(heading) is not None and len(terms(heading)) > 3  # more than 1192年の日本


def without_tail(text: str) -> str:
    """The sentence up to its last word."""
    return _TAIL.sub("", _ASIDE_AT_END.sub("", text))


def _act(text: str) -> tuple[str, Skip | None]:
    """The sentence up to its last word, and what it does if that is not to state."""
    body = without_tail(text)
    has_mark = "?" in re.sub(r"\(.*\)", "", text[len(body) :])
    bare = _SOFTENER.sub("", body)
    act = next((act for act, ending in _ENDINGS.items() if ending.search(bare)), None)
    if act or not (morphemes := words(bare)):
        return body, act
    last = morphemes[-1]
    if has_mark or (last.pos[0] == "助詞" and last.surface in ("か", "かい")):
        return body, Skip.QUESTION
    if [word.surface for word in morphemes[-2:]] in (["か", "な"], ["と", "は"]):
        return body, Skip.QUESTION
    is_command = last.pos[0] == "動詞" and _COMMAND.fullmatch(last.surface)
    return body, Skip.REQUEST if is_command or bare.endswith("教えて") else None


def _clause_ends(body: str, act: Skip) -> Iterator[tuple[int, int]]:
    """Where each clause ends that is asserted whatever follows it, and where the next one starts."""
    morphemes = words(body)
    start = depth = 0
    for i, word in enumerate(morphemes[1:-1], 1):
        depth += (word.surface in "「『(") - (word.surface in "」』)")
        before, after = morphemes[i - 1], morphemes[i + 1]
        if depth > 0 or word.start < start:
            continue
        if after.pos[0] == "助動詞" or after.surface == "は":  # 低いからです, ないのでは
            continue
        if word.surface == "で" and before.pos[1] == "準体助詞":  # 無料なので
            end = before.start
        elif word.pos[1] == "接続助詞" and word.surface in _CONJUNCTIONS and before.surface != "て":
            end = word.start  # 建てられたが, but not 読んでから
        elif act is Skip.QUESTION:  # in 兵を挙げ、敗れたのは誰か the first clause is part of what is asked
            continue
        elif (
            after.surface == "、"
            and _may_coordinate(morphemes[: i + 1])
            and has_topic(body[start : word.start])
        ):
            end = word.start if word.surface == "ため" else word.end  # 窓口は休業のため、
        else:
            continue
        following = after.end if after.surface == "、" else word.end
        yield len(body[:end].removesuffix("な").removesuffix("の")), following
        start = following


def _may_coordinate(clause: Sequence[Word]) -> bool:
    """建てられ and 無料で do; 届かなかったら only supposes, and 返品について is no clause."""
    last = clause[-1]
    if _NO_COORDINATION.search("".join(word.surface for word in clause[-3:])):
        return False
    return last.pos[0] in _PREDICATES or last.surface in ("ため", "て", "で")


def has_topic(clause: str) -> bool:
    """Whether a clause names what it is about, unlike 次の文を読み or 詳しくは地図を見て."""
    morphemes = words(clause)
    return any(
        word.surface in ("は", "が") and (before.pos[0] in NOMINALS or before.pos[1] == "準体助詞")
        for before, word in pairwise(morphemes)
    )


def _informs(clause: str, aside: str, act: Skip) -> bool:
    """Whether a main clause tells the reader something: 返品は30日以内に行ってください."""
    if act is Skip.COURTESY:
        return _DIGIT.search(clause + aside) is not None
    if act is Skip.LEAD_IN or _is_about_text(clause):
        # 1600年に建てられた金閣を見てみよう
        dated = _YEAR.search(clause)
        is_past = dated and any(word.lemma == "た" for word in words(clause[dated.end() :]))
        return bool(is_past or _ADDRESS.search(clause + aside))
    return not _is_courtesy(clause + aside)


def _is_about_text(request: str) -> bool:
    if _CHOOSE_AMONG.search(request):
        return True
    request = re.sub("(?<=[てで])み", "", request)  # the みる of 試してみる is no 見る
    verb = next((term for term in reversed(terms(request)) if term not in _terms_of(_AUXILIARIES)), "")
    is_polite = re.search(_POLITE_REQUEST, request)
    return verb in _terms_of(_POINTING) or (verb in _terms_of(_EXERCISE) and not is_polite)


def _is_courtesy(clause: str) -> bool:
    return _terms_of(_COURTESY + _AUXILIARIES).issuperset(terms(clause))


def _is_clause(text: str) -> bool:
    """Unlike 次の or 以下の2つの, before 点に注意."""
    return not _is_courtesy(text) and (has_topic(text) or words(text)[-1].pos[0] in _PREDICATES)


def _is_fragment(text: str) -> bool:
    """A line of nouns still says something if it dates a thing or pairs it with another: 初代将軍、家康."""
    body = _TAIL.sub("", text)
    morphemes = words(body)
    has_predicate = any(word.pos[0] in _PREDICATES for word in morphemes)
    has_case = any(word.surface in ("は", "が", "を", "に") for word in morphemes[:-1])
    is_entry = len(morphemes) > 2 and re.search(r"[\d:、=→( ]", body)
    return not (has_predicate or has_case or is_entry or (text.endswith("。") and not _is_courtesy(body)))


@functools.cache
def _terms_of(phrases: str) -> frozenset[str]:
    return frozenset(terms(phrases))
