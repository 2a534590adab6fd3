"""How dates are written. `date_values` gives the matches their meaning."""

import functools
import re

from fv.language.numeric.eras import REIGNS, eras
from fv.language.numeric.numerals import NUMERAL_CHARACTERS, RANGE_MARK
from fv.language.numeric.periods import DYNASTIES, PARTS, PERIODS

# How many years, months or days each word lies from the date last named.
STEPS = {"同年": 0, "同じ年": 0, "この年": 0, "その年": 0, "翌年": 1, "次の年": 1, "翌々年": 2, "前年": -1}
STEPS |= {"前の年": -1, "前々年": -2, "同月": 0, "翌月": 1, "前月": -1}
STEPS |= {"同日": 0, "この日": 0, "その日": 0, "翌日": 1, "翌々日": 2, "前日": -1}
# The rest count from the time of writing, which is unknown: 昨年4月 is an April of no known year.
_RELATIVE = (*STEPS, "去年", "昨年", "今年", "来年", "先月", "今月", "来月", "昨日", "明日", "明後日")


def _any(*names: str) -> str:
    return "|".join(sorted(names, key=len, reverse=True))


def _relative(unit: str) -> str:
    return _any(*(word for word in _RELATIVE if word.endswith(unit)))


_N = "(?:[0-9]{1,4}|[一二三四五六七八九十百千][〇一二三四五六七八九十百千]{0,6})"
_START = f"(?<![{NUMERAL_CHARACTERS}.,^])(?<![A-Za-z^]-)"
_BC = r"紀元前|(?<![一-鿿])前|B\.?C\.?[ ]?"
_PART = _any(*PARTS)
# (文化8年), (1613), (正平5年/観応元年)
_GLOSS = rf"[ ]*\([一-鿿0-9〇 /、・]{{0,24}}[{NUMERAL_CHARACTERS}元年月日] *\)"
# What shows a number of years or days to be a length of time: 3年間, 5日かけて, 250年にわたる
_LENGTH = (
    "間(?!宮|部)|余[り、のにもでを]|あまり|以[上下内]|未満|ほど|程度|近く|足らず|ぶり|ごと|おき|[あ当]たり"
    "|[をもは]?(?:かけ|掛け|かか[っりる]|費や|要し|続[いきく]|経[っちつてた]|経過)|を[超越こ]え|に(?:わた|渡[るっ]|満た)"
)
# These show it only after a small or round number: 300年の歴史, 3日で, but 1853年来航, 1333年後醍醐天皇は
_LIKELY_LENGTH = (
    "[弱強目毎生来半](?![一-鿿まば])|分の|周年|戦争|もの|に及|の(?:歳月|歴史|長き|月日|間|任期|刑)"
    "|前(?![後半])|後(?!半)|のち|で(?![あは、])"
)
_AFTER_ODD_YEAR = "(?<=[0-9]{2}[1-9]年)|(?<=[0-9]{2}[1-9]0年)|(?<=1[0-9]00年)(?=で|[前後][一-鿿]{2})"

ASIDE = re.compile(r"[ _]?\((?:旧暦|新暦|元号|日本|ユリウス暦|グレゴリオ暦)\)")  # 文化 (元号)8年
# Years that a bracket gives without 年: (在位1762~96), (前221), (1842), but not the round 定員(300)
BARE_YEARS = re.compile(
    r"(?:(?<=[(在][位任])|(?<=[ぁ-ヺー一-鿿』」>]\()(?<![年月日]\()(?![0-9]{1,2}(?:[05]0)?\b))"
    rf"前?[0-9]{{2,4}}(?P<until>{RANGE_MARK}前?[0-9]{{1,4}})?(?=\)(?!年))"
)
BRACKETS = str.maketrans("〈〉〔〕[]", "()()()")
GLOSS = re.compile(r"\(([^()]*)\)")
PART = re.compile(f"の?({_PART})(?!めて|代|裔|寺|として|とする)")  # 15世紀の後半
ABOUT = re.compile(r" ?(?:の?(?:頃|ごろ|ころ)|前後|\?)")  # 248年頃
RANGE = re.compile(f" *(?:{RANGE_MARK}|から|より)、? *")  # 1467年から1477年
RANGE_END = re.compile("まで|にかけて")
SINCE = re.compile(
    "(?P<exact>以来|から|より(?![も前後以のあ]))|以降|以後|(?P<strict>よりも?(?:後|のち|あと))"
)
UNTIL = re.compile("以前|までに|(?P<exact>まで)|(?P<strict>よりも?以?前)")
BARE_HOUR = re.compile("^[^午朝]*時")  # 6時, but not 午前6時
# 約300年, 創立100年, 週に4日
BEFORE_LENGTH = re.compile(
    "(?:約|およそ|わずか|ほぼ|ちょうど|[数第満計丸]|[週月]に|懲役|禁錮|任期|創[立業]|生誕|没後)$"
)
BEFORE_EVENT = re.compile("(?:(?<![そこ])の|[たるだ])$")  # 乱の翌年, 没した翌年


@functools.cache
def date_pattern() -> re.Pattern[str]:
    era = f"{_any(*eras())}|(?:{_any(*REIGNS)})(?:天皇)?"
    return re.compile(
        rf"""
        # 前3世紀, 4〜5世紀
          (?P<century_bc>{_BC})?{_START}(?:(?P<first_century>{_N})(?:{RANGE_MARK}|、|・)(?:{_BC})?)?
          (?P<century>{_N})世紀(?!{_LENGTH})
        # 1880年代, 明治20年代
        | (?:(?P<decade_era>{era})\ *|(?P<decade_bc>{_BC}))?{_START}(?P<decade>{_N})年代
        # 奈良時代, 江戸中期, 幕末, 唐代, 明末
        | (?P<period>{_any(*PERIODS)})(?:時代|期|(?=(?:{_PART})(?<!初)))
        | (?P<bakumatsu>幕末)期?
        | (?<![一-鿿])(?P<dynasty>{_any(*DYNASTIES)})(?:代(?![表理官])|朝?の?時代|(?=[末初](?!め)))
        # 3年後, 2日前
        | {_START}(?<!{RANGE_MARK})(?![0-9]{{4}}|[3-9][0-9]{{2}})(?P<offset>{_N})
          (?P<offset_unit>年|[ヶかカケヵ箇]月|日)(?P<direction>後(?!半)|のち|前(?![後半]))
        # 慶応3年10月14日, 1185(文治元)年, 1467〜77年, 同年7月, 17日, 午後3時
        | (?:
            (?: (?P<era>{era})\ *(?:(?P<first_era_year>元|{_N}){RANGE_MARK})?
                (?P<era_year>元|{_N})(?:{_GLOSS})?年
              | (?:(?P<bc>{_BC})|(?P<ad>西暦|紀元後?)|(?P<same_era>[同翌]))?{_START}
                (?:(?P<first_year>{_N})(?:{_GLOSS})?\ ?{RANGE_MARK}\ ?(?:{_BC})?)?
                (?P<year>{_N}|元(?=年{_GLOSS}))(?:{_GLOSS})?年(?!{_LENGTH}|の役)
                (?:{_AFTER_ODD_YEAR}|(?!{_LIKELY_LENGTH}))
              | (?P<year_word>{_relative("年")})(?![代齢貢号間比])
            )(?:(?:{_GLOSS})?(?P<fiscal>度))?(?:{_GLOSS})?
          )?
          (?: (?:(?<=[年度)])の?\ *)?
              (?: 閏?(?:{_START}(?P<month>{_N})|(?P<new_year>(?<=[年)])正))月
                  (?!間|曜|雨|革命|王政|事件|蜂起|暴動)
                | (?P<month_word>{_relative("月")}) )
          )?
          (?: (?<=月)\ *(?:(?P<first_day>{_N}){RANGE_MARK})?(?P<month_day>{_N})日(?!曜)
            | {_START}(?<![0-9]{RANGE_MARK})(?P<day>{_N})日
              (?!曜|{_LENGTH}|{_LIKELY_LENGTH}|に[何0-9]|[0-9]++(?!時))  # not 日曜, 1日に3回 or 1日3回
            | (?P<day_word>{_relative("日")})(?![本香])
          )?
          (?:(?<=[月日]){_GLOSS})?
          (?: (?:(?P<morning>午前|朝の?)|(?P<afternoon>午後|夕方の?|(?<!深)夜の?))?
              (?P<hour>{_START}{_N}(?=時(?![間代期]))|正午)時?(?:(?P<minute>{_N}(?=分)|半(?!ば))分?)? )?
          # At least one field, or there is no match.
          (?(era)|(?(year)|(?(year_word)|(?(month)|(?(month_word)|(?(day)|(?(day_word)|(?(hour)|(?!)))))))))
        # 元禄年間, 明治時代, 昭和初期, 大正から
        | (?P<whole_era>{_any(*eras())})\ *(?:年間|年中|時代|期|の時代)
        | (?P<modern_era>明治|大正|昭和|平成|令和)
          (?=の?(?:{_PART})|以[降後前来]|から|まで|に(?:入|な|かけ)|の頃|のころ)
        """,
        re.VERBOSE,
    )


@functools.cache
def opening_pattern() -> re.Pattern[str]:
    """Where a date can begin: trying `date_pattern` only here is quicker than searching with it."""
    names = [*eras(), *REIGNS, *PERIODS, *DYNASTIES, *_RELATIVE]
    return re.compile(f"[{NUMERAL_CHARACTERS}B紀西幕閏午朝夕夜正{''.join({name[0] for name in names})}]")
