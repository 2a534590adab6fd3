"""The unit of a table's bare numbers, which stands in a header or above the table."""

import re
from decimal import Decimal

# （単位：百万円）
UNIT_LINE = re.compile(
    r"[（(\[［]?\s*単位\s*[:：は]?\s*(?P<units>[^()（）\[\]［］。]{1,30}?)\s*(?:[)）\]］。]|$)"
)
_UNIT = re.compile(
    r"(?:十|百|千)?[万億兆]?(?:円|ドル|ユーロ|元|人|名|件|台|個|本|枚|冊|社|店|戸|世帯|校|回|株|頭|点|泊|歳|倍|通|席|トン|畳"
    r"|年|[かヶカヵケ]月|週間|営業日|日間?|時間|分|秒|度|(?:平方|立方|キロ|センチ|ミリ)?(?:メートル|グラム|リットル))"
    r"|[%％‰℃㌀-㏿]|(?:[kcmμnMGT]?(?:[mgLlWVAJB]|Wh|Hz|Pa|bps|Ah)|t|ha|dB|k?cal|ppm|s|h)[²³23]?(?:/\w{1,3})?"
)
_BRACKETED = re.compile(
    r"\s*[（(\[［](?:単位\s*[:：]?)?([^()（）\[\]［］]{1,20})[)）\]］]"
)  # 月額（円・税込）
_BARE_NUMBER = re.compile(r"(?P<sign>[約△▲\-−－+＋]?)\s?(?P<digits>\d[\d,]{0,19}(?:\.\d{1,9})?)")
_GROUPING = re.compile(r"(?<=\d)[\xa0\u202f，](?=\d{3})")  # １，９８０
_RATIO = re.compile("率|比|割合|シェア")
_NOT_MONEY = re.compile("(?:数|年|年度|順位|番号|コード|人員|人口)$|1株|１株")
_SCALES = {"千": 10**3, "百万": 10**6, "千万": 10**7, "十億": 10**9}
_SCALED = re.compile(f"({'|'.join(_SCALES)})([^万億]+)")  # 百万円


def split_unit(header: str) -> tuple[str, str]:
    """月額（円・税込） as 月額（税込） and 円."""
    for found in _BRACKETED.finditer(header):
        parts = [part.strip() for part in re.split("[・、,，]", found[1])]
        if unit := next((part for part in parts if _UNIT.fullmatch(part.partition("／")[0])), ""):
            rest = "・".join(part for part in parts if part != unit)
            return header[: found.start()] + (rest and f"（{rest}）") + header[found.end() :], unit
    return header, ""


def table_unit(units: str, names: list[str]) -> str:
    """Which of a table's units (百万円、％) is that of a cell under these headers. A ratio is not in yen."""
    listed = [unit.strip() for unit in re.split("[・、,，]", units)]
    percent = [unit for unit in listed if unit in ("%", "％")]
    fitting = [unit for unit in listed if unit not in percent] or percent
    if any(map(_RATIO.search, names)):
        fitting = percent
    elif any(_NOT_MONEY.search(name) for name in names if not name[:1].isdigit() or "株" in name):
        fitting = [unit for unit in fitting if not unit.endswith(("円", "ドル"))]
    return fitting[0] if fitting else ""


def with_unit(value: str, unit: str) -> str:
    """A bare number with its unit. Millions are also given as people say them: 120百万円（1億2,000万円）."""
    if not unit or not (number := _BARE_NUMBER.fullmatch(_GROUPING.sub(",", value))):
        return value
    text = number["sign"] + number["digits"] + unit
    if scaled := _SCALED.fullmatch(unit):
        amount = Decimal(number["digits"].replace(",", "")) * _SCALES[scaled[1]]
        if amount >= 10**4 and amount == int(amount):
            return f"{text}（{number['sign']}{_in_myriads(int(amount))}{scaled[2]}）"
    return text


def _in_myriads(amount: int) -> str:
    parts = [
        (amount // 10**12, "兆"),
        *((amount // 10**k % 10**4, name) for k, name in ((8, "億"), (4, "万"), (0, ""))),
    ]
    return "".join(f"{count:,}{name}" for count, name in parts if count)
