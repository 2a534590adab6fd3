"""The fine type of an answer, so that a wrong one can be drawn from its like."""

import re

from fv.language.words import words

_YEAR = re.compile(r"(\d{1,2})\d\d年(\d+月)?(\d+日)?")  # 1796年, 1836年12月21日
_ROUND_TIME = re.compile(r"\d+(世紀|年代)")
_COUNT = re.compile(r"\d[\d,.]*([^\d\W]{1,6}|%)")  # 3倍, 51,124ドル
_WORK = re.compile("『[^『』]+』")
_FOREIGN = re.compile("[ァ-ヺー・=]{3,}")
_NAMED_THING = re.compile(
    ".{2,}?(条約|協定|会議|戦争|の戦い|の乱|事件|革命|王朝|王国|帝国|大学|学校|銀行|鉄道|新聞|神社"
    "|[県州市町村郡島川山湖湾駅線寺城藩党軍法賞社朝語族])"
)  # 中立法, 兵庫県


def answer_type(answer: str, asked: str) -> str | None:
    """A key that answers of one type share, or None. `asked` is `Statement.asked`."""
    if year := _YEAR.fullmatch(answer):
        precision = "day" if year[3] else "month" if year[2] else "year"
        return f"date {precision} {year[1]}" if asked == "when" else None  # a near miss: the same century
    if period := _ROUND_TIME.fullmatch(answer):
        return f"date {period[1]}" if asked == "when" else None
    if count := _COUNT.fullmatch(answer):
        return f"number {count[1]}" if count[1] == asked and asked not in "月日" else None
    return None if asked == "when" else _name_type(answer, asked)


def _name_type(answer: str, asked: str) -> str | None:
    if _WORK.fullmatch(answer):
        return "name work"
    parts = words(answer)
    if any(word.pos[0] not in ("名詞", "接尾辞", "接頭辞") and word.surface not in "の・=" for word in parts):
        return None
    script = "kana" if _FOREIGN.fullmatch(answer) else "kanji"
    if asked == "who":
        is_name = all(word.pos[2] == "人名" for word in parts) or (script == "kana" and "・" in answer)
        return f"name person {script} {len(parts) > 1}" if is_name else None
    if len(parts) == 1 and parts[0].pos[2] == "地名" and asked in ("国", "都市"):
        return f"name {asked}"
    thing = _NAMED_THING.fullmatch(answer)
    if thing and parts[0].pos[1] == "固有名詞":
        return f"name {thing[1]}"
    return None
