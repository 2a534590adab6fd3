"""How dates are written. `dates` gives the matches their meaning."""

import functools
import re

from fv.language.eras import REIGNS, eras
from fv.language.numerals import NUMERAL_CHARACTERS, RANGE_MARK
from fv.language.periods import DYNASTIES, PARTS, PERIODS

YEAR_WORDS = {
    "同年": 0,
    "同じ年": 0,
    "この年": 0,
    "その年": 0,
    "翌年": 1,
    "次の年": 1,
    "翌々年": 2,
    "前年": -1,
}
YEAR_WORDS |= {"前の年": -1, "前々年": -2, "去年": -1, "昨年": -1, "今年": 0, "来年": 1}
MONTH_WORDS = {"同月": 0, "翌月": 1, "前月": -1, "先月": -1, "今月": 0, "来月": 1}
DAY_WORDS = {"同日": 0, "この日": 0, "その日": 0, "翌日": 1, "翌々日": 2, "前日": -1}
DAY_WORDS |= {"一昨日": -2, "昨日": -1, "明日": 1, "明後日": 2}
# These count from the time of speaking, not from the date last named.
DEICTIC = frozenset(
    {"去年", "昨年", "今年", "来年", "先月", "今月", "来月", "一昨日", "昨日", "明日", "明後日"}
)


def _any(*names: str) -> str:
    return "|".join(sorted(names, key=len, reverse=True))


_N = "(?:[0-9]{1,4}|[一二三四五六七八九十百千][〇一二三四五六七八九十百千]{0,6})"
_BC = r"紀元前|(?<![一-鿿])前|B\.?C\.?[ ]?"
_PART = _any(*PARTS)
_GLOSS = rf"[ ]*\([一-鿿0-9〇 /、]{{0,24}}[{NUMERAL_CHARACTERS}元年月日] *\)"  # (文化8年), (1613), (正平13年/延文3年)
# What shows a number of years or days to be a length of time: 3年間, 5日かけて, 250年にわたる
_LENGTH = (
    "間|余|あまり|以上|以下|以内|未満|ほど|程|近く|足らず|弱|強|半(?!ば)|目|ぶり|ごと|毎|おき|分の|生|周|来|戦争"
    "|[をもは]?(?:かけ|掛け|かか[っりる]|費や|要し|続[いきく]|経[っちつて]|経過)|を[超越]え|に(?:わた|渡[るっ]|及|満た)|もの"
    "|の(?:歳月|歴史|長き|月日|間|任期|刑)|前(?![後半])|後(?!半)|のち|[あ当]たり"
    "|(?<![0-9]{2}[1-9]年)(?<![0-9]{4}年)で(?![あは、])"  # 3日で, 100年で, but not 1600年で
)

ASIDE = re.compile(r"[ _]?\((?:旧暦|新暦|元号|日本|ユリウス暦|グレゴリオ暦)\)")  # 文化 (元号)8年
GLOSS = re.compile(r"\(([^()]*)\)")
PART = re.compile(f"の?({_PART})(?!めて|代|裔|寺|として|とする)")  # 15世紀の後半
ABOUT = re.compile(r" ?(?:の?(?:頃|ごろ|ころ)|前後|\?)")  # 248年頃
RANGE = re.compile(f" *(?:{RANGE_MARK}|から|より)、? *")  # 1467年から1477年
RANGE_END = re.compile("まで|にかけて")
SINCE = re.compile("(?P<exact>以来|から|より(?![も前後以]))|以降|以後|(?P<strict>より[も]?(?:後|のち|あと))")
UNTIL = re.compile("以前|までに|(?P<exact>まで)|(?P<strict>より[も]?以?前)")
PRESENT = re.compile("(?:現在|今日|今年|今月|今|いま)(?:は、?|、)$")  # 今日は2010年10月22日だ
NOT_A_YEAR = re.compile("(?:約|およそ|わずか|ほぼ|数|第|満|計|ちょうど|少なくとも|在位|懲役|禁錮|任期)$")
EVENT_BEFORE = re.compile("(?:(?<![そこ])の|[たるだ])$")  # 乱の翌年, 没した翌年


@functools.cache
def date_pattern() -> re.Pattern[str]:
    era = f"{_any(*eras())}|(?:{_any(*REIGNS)})(?:天皇)?"
    start = f"(?<![{NUMERAL_CHARACTERS}.,])"
    return re.compile(
        rf"""
        # 前3世紀, 4〜5世紀
          (?P<century_bc>{_BC})?{start}(?:(?P<first_century>{_N})(?:{RANGE_MARK}|、|・)(?:{_BC})?)?(?P<century>{_N})世紀
          (?:(?=で|前[期葉]|後[期葉])|(?!{_LENGTH}))
        # 1880年代, 明治20年代
        | (?:(?P<decade_era>{era})\ *|(?P<decade_bc>{_BC}))?{start}(?P<decade>{_N})年代
        # 奈良時代, 江戸中期, 幕末, 唐代, 明末
        | (?P<period>{_any(*PERIODS)})(?:時代|期|(?=(?:{_PART})(?<!初)))
        | (?P<bakumatsu>幕末)期?
        | (?<![一-鿿])(?P<dynasty>{_any(*DYNASTIES)})(?:代(?![表理官])|朝?の?時代|(?=[末初](?!め)))
        # 3年後, 2日前
        | {start}(?<!{RANGE_MARK})(?P<offset>{_N})(?P<offset_unit>年|[ヶかカケヵ箇]月|日)(?P<direction>後(?!半)|のち|前(?![後半]))
        # 慶応3年10月14日, 1185(文治元)年, 1467〜77年, 同年7月, 17日, 午後3時
        | (?:
            (?: (?P<era>{era})\ *(?:(?P<first_era_year>元|{_N}){RANGE_MARK})?(?P<era_year>元|{_N})(?:{_GLOSS})?年
              | (?:(?P<bc>{_BC})|(?P<ad>西暦|紀元後?)|(?P<same_era>[同翌]))?{start}
                (?:(?P<first_year>{_N})(?:{_GLOSS})?\ ?{RANGE_MARK}\ ?(?:{_BC})?)?
                (?P<year>{_N}|元(?=年{_GLOSS}))(?:{_GLOSS})?年(?!{_LENGTH}|の役)
              | (?P<year_word>{_any(*YEAR_WORDS)})(?![代齢貢号間比])
            )度?(?:{_GLOSS})?
          )?
          (?:(?:(?<=[年)])の?\ *)?(?:閏?(?:{start}(?P<month>{_N})|(?P<new_year>(?<=[年)])正))月(?!間|雨)
            | (?P<month_word>{_any(*MONTH_WORDS)})))?
          (?:(?:(?<=月)\ *)?(?:{start}(?P<day>{_N})日(?:(?<=月.日)|(?<=月..日)|(?!{_LENGTH}))
            | (?P<day_word>{_any(*DAY_WORDS)})(?![本香])))?
          (?:(?<=[月日]){_GLOSS})?
          (?:(?P<half_day>午前|午後)?{start}(?P<hour>{_N})時(?![間代期])(?:(?P<minute>{_N})分)?)?
          # At least one field, or there is no match.
          (?(era)|(?(year)|(?(year_word)|(?(month)|(?(month_word)|(?(day)|(?(day_word)|(?(hour)|(?!)))))))))
        # 元禄年間, 明治時代, 昭和初期, 大正から
        | (?P<whole_era>{_any(*eras())})\ *(?:年間|年中|時代|期|の時代)
        | (?P<modern_era>明治|大正|昭和|平成|令和)(?={_PART}|以[降後前来]|から|まで|に(?:入|な|かけ)|の(?:{_PART}|頃|ころ))
        """,
        re.VERBOSE,
    )


@functools.cache
def opening_pattern() -> re.Pattern[str]:
    """Where a date can begin: trying `date_pattern` only here is many times quicker than searching with it."""
    names = [*eras(), *REIGNS, *PERIODS, *DYNASTIES, *YEAR_WORDS, *MONTH_WORDS, *DAY_WORDS]
    return re.compile(f"[{NUMERAL_CHARACTERS}B紀西幕閏午{''.join({name[0] for name in names})}]")
