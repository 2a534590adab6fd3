"""What the wording of a line tells of its place in a document, and how fragments are put together."""

import re

from fv.corpus.wrapping import FULL_STOPS, STATEMENT_END

LONGEST_LABEL = 30  # characters; a longer line is taken for a statement

# 次に掲げる者, 以下のとおり, 下記を, but not 18歳以下の者 or 第2次の
_POINTS_AHEAD = re.compile(
    r"(?<![\d一二三四五六七八九十目順年月])(?:次|つぎ)"
    r"(?:の(?![年日朝代]|[^、。]{1,8}は\d+年)|に(?:掲げ|示|挙げ|あげ|定め|該当|記))"
    r"|(?<![\d歳才円人名%％度℃れ回日年分間点a-zA-Z])以下(?:の|[をはがに])|下記|左記|左の各|左に掲げ|下表|こんな"
    r"|(?:[:：]|[はを]、)$"
)
# A prohibition, a duty or a condition, without which the lines under it would say the opposite.
_NORM = re.compile(
    "禁止|厳禁|禁じ|禁忌|ないで|ならない|なりません|おやめ|ご遠慮|お断り|お控え|避け|不可|NG|ＮＧ"
    "|(?:でき|[えけせてべめれし])(?:ない|ません)|対象外|適用外|除外|非対応|免責|条件|要件|誤り|誤解"
)
_CHOICE = re.compile("選[べびん]|どれ|答え[なよ]")  # 正しいものを選べ: the items are not asserted
_QUESTION = re.compile(r"(?:[?？]|(?:ますか|ですか|せんか|ょうか|のか|るか|たか)[。．]?)$")
_NOT_LABEL = re.compile(r"^[・･\-*「]|[。｡、，,：:…=|]|(?<!\d)．")  # ・項目, 住所：京都市
# 3 宿泊行事, 第2章　, 1.2 , ■, 【】
_DECORATION = re.compile(
    r"^(?:第\s?[\d一二三四五六七八九十百]+\s?[編部章節款目]|\d{1,2}(?:[.．-]\d{1,2})*(?:[.．)）](?!\d)|\s)"
    r"|[（(]\d{1,2}[)）]|[①-⑳■□◆◇●○▼▶★☆])\s*|^[【〈《＜<［\[](.*)[】〉》＞>］\]]$|[:：]$"
)
# Labels that name no subject, and so add nothing to a statement.
_EMPTY_LABEL = re.compile(
    "(?:主な|おもな|基本)?(?:概要|概略|詳細|内容|事項|項目|説明|一覧|ポイント|要点|まとめ|情報|データ|その他|値|数値|はじめに"
    "|できごと|出来事|事柄|事件|回答|答え?|仕様|特徴|結論|目次)"
)
_DATE = re.compile(  # 1192年, 令和5年4月1日, 2025年3月期, 10月, 2021/04/15, 第3四半期, 水曜日
    r"(?:紀元前|前|[一-鿿]{2}(?=[\d元])|[MTSHR]|FY)?"
    r"(?:(?:\d{1,4}|元|[〇一二三四五六七八九十]{1,4}) ?(?:年度?|世紀|月|日))+"
    r"(?:期?末?|ごろ|頃)(?:[（(][^()（）]{1,12}[)）])?|\d{4}[/.-]\d{1,2}(?:[/.-]\d{1,2})?|\d{4}[（(].{1,8}[)）]年"
    r"|FY\d{2,4}|第\d{1,3}(?:四半)?期|[上下]半?期|[月火水木金土日]曜日?|[今昨前当来][年期]度?"
)
# Where in a lead-in a deed or a case belongs: 次に掲げる行為を, 次の各号のいずれかに該当するときは
_SLOT = re.compile(
    "(?:次|以下|下記)(?:の各号)?(?:の|に掲げる|のような)(?:いずれか(?:の|に該当する))?"
    "(?:(?P<deed>こと|行為|事項)(?=[はを])|(?:とき|場合)(?=[はに、]))"
)
_EXHAUSTIVE = re.compile("限り|限る|のみ|だけ|すべて|全て|いずれも|以外|除[きく]")  # true of no item alone
_PLAIN_VERB = re.compile("[うくぐすつぬぶむる](?<!ます)(?<!です)$")  # 入れる
_NOT_NOUN = re.compile(
    "(?:[うくぐすつぬぶむるたいだでにはをがもてずんばらか]|[^こ]と|[^も]の)$"
)  # but 重さ, 持ち込み
_TOPIC = re.compile("[^ぁ-ゖ]は|[にでとの]は")  # 楽器は
_ASIDE = re.compile("注意?|例|参考|備考|補足|重要|警告|危険|ヒント|出典|結論|理由|禁止")  # 注意：…


def points_ahead(sentence: str) -> bool:
    """Whether a sentence leads in to a list or a table."""
    return bool(_POINTS_AHEAD.search(sentence)) and not (_CHOICE.search(sentence) or is_question(sentence))


def is_norm(text: str) -> bool:
    return _NORM.search(text) is not None and not _CHOICE.search(text)


def is_question(text: str) -> bool:
    return _QUESTION.search(text[-5:]) is not None and not _CHOICE.search(text.replace("どれくらい", ""))


def is_label(text: str) -> bool:
    """Whether a line looks like a heading or the name of a thing: short, and no statement."""
    return len(text) <= LONGEST_LABEL and not _NOT_LABEL.search(text) and not STATEMENT_END.search(text[-3:])


def is_date(text: str) -> bool:
    return _DATE.fullmatch(text) is not None


def says_nothing(label: str) -> bool:
    return not label or _EMPTY_LABEL.fullmatch(label) is not None


def bare_label(label: str) -> str:
    """A heading without its number and ornaments."""
    return _DECORATION.sub(lambda found: found[1] or "", label.strip()).strip()


def is_noun(label: str) -> bool:
    """Whether は or の may follow a label. 持ち込めない, 誤りの例 and 注意 need a colon."""
    return len(label) <= 2 * LONGEST_LABEL and not (_NOT_NOUN.search(label[-2:]) or _ASIDE.fullmatch(label))


def attribute(label: str, value: str) -> str:
    """部費 and 4,000円 as 部費は4,000円."""
    if not label:
        return value
    if is_date(label):
        return f"{label}、{value}"
    if is_question(label):
        return asked(label) + value
    return f"{label}は{value}" if is_noun(label) and not _TOPIC.search(value) else under(label, value)


def under(lead_in: str, text: str) -> str:
    """次の行為は禁止します：館内で飲食する"""
    if lead_in.endswith("、"):
        return lead_in + text
    return f"{lead_in.rstrip('。．.:：')}：{text}" if lead_in else text


def filled_in(lead_in: str, item: str) -> str:
    """浴室で使う within 次のことは禁止です: 浴室で使うことは禁止です. Empty if it does not fit."""
    slot = _SLOT.search(lead_in)
    item = item.rstrip("。．")
    if not slot or _EXHAUSTIVE.search(lead_in) or "：" in lead_in + item:
        return ""
    if slot["deed"] and _PLAIN_VERB.search(item):
        item += "こと"
    fits = item.endswith("こと") if slot["deed"] else item.endswith(("とき", "場合"))
    return lead_in[: slot.start()] + item + lead_in[slot.end() :].rstrip(":：") if fits else ""


def asked(question: str) -> str:
    """A question as it stands before its answer."""
    return question.rstrip("。．?？") + "？"


def closed(text: str) -> str:
    return text if text.endswith(FULL_STOPS) else text.rstrip("、，,") + "。"
