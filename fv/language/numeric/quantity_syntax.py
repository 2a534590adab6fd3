"""How quantities are written. `quantities` gives the matches their meaning."""

import re
from collections.abc import Iterable
from itertools import pairwise

from fv.language.numeric.counters import COUNTERS, DISCRETE
from fv.language.numeric.numerals import DOTTED, NUMERAL, NUMERAL_CHARACTERS, RANGE_MARK, SIGN


def _any(names: Iterable[str]) -> str:
    return "|".join(sorted(names, key=len, reverse=True)).replace("箇", "[箇ヶケヵカか]")


# Any Latin letters after a number are its unit, whether listed or not: 5mg, 300 dpi, 20m^2.
_SYMBOL = r"\ ?(?:%|°C?|[A-Za-zμΩ]{1,5}(?![A-Za-z])(?:(?<=m)\^?[23](?![0-9]))?)"
_COUNTER = f"{_any(name for name in COUNTERS if not re.fullmatch(_SYMBOL, name))}|{_SYMBOL}"
_COUNTED = _any(name for name, (counter, _) in COUNTERS.items() if counter in DISCRETE)
_NUMBER = rf"{SIGN}?(?:{DOTTED}(?!{_COUNTED})(?={_COUNTER})|{NUMERAL})"
# Between two digits in a row, it means "or": 二、三十人 is 20 to 30, and 十二、三人 is 12 or 13.
_OR = "|".join(
    [f"(?<={low})、(?={high})" for low, high in pairwise("一二三四五六七八九")]
    + [f"(?<=(?<![0-9.]){low})、(?={low + 1}0*(?![0-9.,]))" for low in range(1, 9)]
)

SUBUNITS = {"割": 10, "年": 12, "間": 60}  # 3割5分, 1年3か月, 4時間45分
KA = re.compile("^[ヶケヵカか](?=[一-鿿])")  # the ヶ of 3ヶ月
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
    "四半世紀": (25, "年"),
}
# 約2万5000人, 第3代, 70〜80年, 数十人, 十余歳, 3割5分, 3分の1, 3億人を超えた
QUANTITY = re.compile(
    rf"""
    (?=[{NUMERAL_CHARACTERS}約おほ少最ち丁第数何ひふ初半過△▲−ーマ氷零¥$-])
    (?:(?P<about>約|およそ|おおよそ|ほぼ)|(?P<at_least>少なくとも|最低)|(?P<at_most>最大で?|最高で?)|ちょうど|丁度)?
    (?: (?P<fixed>{"|".join(FIXED)})
      | (?P<denominator>{NUMERAL})分の(?P<numerator>{NUMERAL})
      | (?P<ordinal>第)?(?P<currency>[¥$])?(?<![0-9.A-Za-z^])(?<!\^[-−])
        (?: (?P<several>[数何])(?P<magnitude>[十百千万億]{{1,2}})
          | (?: (?P<first>{_NUMBER})
                (?: (?P<either>{_OR})(?![〇一二三四五六七八九]{{3}})
                  | (?P<first_counter>{_COUNTER})?
                    (?:{RANGE_MARK}|から(?={_NUMBER}(?:{_COUNTER})(?![にへ]))) ) )?
            (?P<numeral>{_NUMBER}) )
        (?P<odd>有?余り?|数)?
        (?: (?P<counter>{_COUNTER})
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
# Numbers that identify a thing and measure nothing.
IDENTIFIER = re.compile(
    rf"""
      (?<![A-Za-z0-9])(?<![0-9]\ )[A-Za-z]++[-‐−]?[0-9][A-Za-z0-9.-]*  # KA-300, E1
    | (?<=[A-Za-z]\ )[0-9.]++(?![一-鿿ァ-ヺA-Za-z%°つか,^×〜~]|\ [A-Za-z%°×])  # Windows 11
    | (?<![0-9])[0-9]++(?:(?:-[0-9]++){{2,}}|(?:\.[0-9]++){{2,}})  # 03-1234-5678, 1.2.3
    | (?:第{NUMERAL}[条項]|{NUMERAL}条(?=第?{NUMERAL}[項号]))  # 第8条の2第2項第3号, 8条2項
      (?:の{NUMERAL}(?![0-9]|{_COUNTER}))?(?:第?{NUMERAL}[項号])*
    | (?<=[\[【])[0-9]+(?=[\]】]) | (?<=単位:)[百千万]+  # 空欄[1], 単位:百万円
    """,
    re.VERBOSE,
)
# In these places a sign may be a bullet or a dash instead: ▲3つの注意, 定員-30人.
BULLET = re.compile("(?:^|(?<=。)|(?<=。 ))[△▲]|(?<![ぁ-ゖ比])-")
DECREASE = re.compile("赤字|損失|欠損|減|下落|低下|下が|マイナス")  # 35億円の赤字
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
