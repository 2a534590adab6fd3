"""How quantities are written. `quantities` gives the matches their meaning."""

import re

from fv.language.numeric.counters import COUNTERS
from fv.language.numeric.numerals import NUMERAL, NUMERAL_CHARACTERS, RANGE_MARK

_LONGEST_FIRST = sorted(map(re.escape, COUNTERS), key=len, reverse=True)
_COUNTER = "|".join(_LONGEST_FIRST).replace("箇", "[箇ヶケヵカか]")

SUBUNITS = {"割": 10, "年": 12, "間": 60}  # 3割5分, 1年3か月, 4時間45分
KA = re.compile("^[ヶケヵカか]")  # the ヶ of 3ヶ月
FIXED: dict[str, tuple[float, str]] = {
    "ひとり": (1, "人"),
    "ふたり": (2, "人"),
    "ひとつ": (1, "個"),
    "ふたつ": (2, "個"),
    "初代": (1, "代"),
    "半分": (50, "%"),
    "半数": (50, "%"),
    "過半数": (50, "%"),
    "半年": (0.5, "年"),
    "半世紀": (50, "年"),
}
# 約2万5000人, 第3代, 70〜80年, 数十人, 十余歳, 3割5分, 3分の1, 3億人を超えた
QUANTITY = re.compile(
    rf"""
    (?=[{NUMERAL_CHARACTERS}約おほ少最ち丁第数何ひふ初半過])
    (?:(?P<about>約|およそ|おおよそ|ほぼ)|(?P<at_least>少なくとも|最低)|(?P<at_most>最大で?|最高で?)|ちょうど|丁度)?
    (?: (?P<fixed>{"|".join(FIXED)})
      | (?P<denominator>{NUMERAL})分の(?P<numerator>{NUMERAL})
      | (?P<ordinal>第)?(?<![0-9.A-Za-z])
        (?: (?P<several>[数何])(?P<magnitude>[十百千万億]{{1,2}})
          | (?:(?P<first>{NUMERAL})(?:{_COUNTER})?(?:{RANGE_MARK}|から(?={NUMERAL}(?:{_COUNTER})(?![にへ]))))?
            (?P<numeral>{NUMERAL}) )
        (?P<odd>有?余り?|数)?
        (?: (?P<counter>{_COUNTER})(?![A-Za-z])
            (?P<rest>(?:(?<=割)|(?<=時間)){NUMERAL}分|(?<=年){NUMERAL}[箇ヶケヵカか]月|半(?![ば島]))? )?
    )
    (?:(?<=[年月週日分秒])間|(?<!間)(?P<nth>目))?
    (?: (?P<over>以上|を下らな)
      | (?P<above>[をも]?[超越]え|[をも]こ[えす]|をうわまわ
          |[をも][超越][すし]|超(?![一-鿿])|を上回|より(?:も)?多)
      | (?P<less>以下|以内)
      | (?P<below>未満|足らず|にも?[満み]た[なず]|[にも](?:達し|たた|経た)な
          |を下回|より(?:も)?少な)
      | (?P<more>余り?|あまり|強(?![一-鿿いくめ]))
      | (?P<nearly>近[くい]|弱(?![一-鿿いくめ]))
      | (?P<roughly>ほど|程度|前後|くらい|ぐらい|ばかり)
    )?
    """,
    re.VERBOSE,
)
NOT_EXCEEDING = re.compile("(?:る|ら|さ)?(?:ことは)?(?:な[いかく]|ず)")  # 超えない
NONE = re.compile("(?:も|として)[^、。]*(?:な[いかく]|ず|ません)")  # 一匹もいない
NAME = re.compile(
    rf"""
    # Names: ルイ14世, 従五位, 第一次世界大戦, 二・二六事件, 後三年の役, 三種の神器, 九条家
      {NUMERAL}世(?![紀帯代]) | (?<=[正従])[一二三四五六七八九]位 | 第?[一二12]次(?:世界)?大戦
    | {NUMERAL}・{NUMERAL}(?:事件|運動|ゼネスト)
    | [一二三四五六七八九十]+条 | {NUMERAL}(?:[箇ヶケヵカか]?条の(?:御誓文|憲法|要求)|種の神器|年の役)
    # Idioms: 一部, 十分, 第一に, 第三者, 一人一人, 一人で, 精一杯, 五山の一つである
    | 一[国部体面層段番種点通等丈寸足着門首文代](?![0-9]) | 十分 | 一度に | (?<=精)一杯
    | 第一(?![一-鿿]) | 第一[人線歩] | 第三[者国世] | 一[人つ][一ひ][人とつ] | 一人(?:で(?![あは])|きり|前)
    | (?<=の)(?:一|1|ひと)(?:つ|人|り)(?:[でだと。にの、]|$)
    # A year of an era that the text does not name: 同4年
    | (?<=[同翌]){NUMERAL}年
    """,
    re.VERBOSE,
)
AGE_GROUP = re.compile("の(?:頃|ころ|若|[男女])|で|前半|後半|半ば")  # 十代のころ
SUCCESSION = re.compile("以上|に(?:わた|渡|亙|仕え)|続|の間")  # 三代にわたる
OFFICE = re.compile("代(?:将軍|執権|藩主|当主|天皇|皇帝|国王|大統領)")  # 八代将軍, though 八代 is a town
# Nouns that follow a count without making a name of it: 三人全員, 五年後
AFTER_COUNT = re.compile("以[上下内]|未満|程度|前|後|全[員て部]|連続|続|分|共|同[時士]|組の|中|存在|経")
