"""Functional expressions, in classes of those that can mean the same. An expression may be in several."""

import functools
import re

_CLASSES = {
    "subject": "が",
    "object": "を",
    "goal": "に へ へと まで に向けて に向かって に宛てて",
    "target": "に に対して に対し にとって",
    "place": "で に にて において にあって",
    "time": "に において に際して に際し にあたって にあたり に当たって の際に の時に のときに",
    "bare": "に",  # and no particle at all: 1192年、 is 1192年に
    "means": "で によって により をもって を通じて を通して を介して を用いて",
    "agent": "に によって により から",
    "source": "から より 以来",
    "limit": "まで までに にかけて に至るまで",
    "extent": "にわたって にわたり に渡って を通じて を通して",
    "partner": "と とともに と共に と一緒に",
    "result": "に と へと",
    "role": "として",
    "theme": "について につき に関して に関し をめぐって をめぐり を巡って",
    "basis": "に基づいて に基づき にもとづいて に従って にしたがって に沿って に応じて により によって",
    "hearsay": "によると によれば",
    "comparison": "より に比べて に比べ と比べて",
    "likeness": "ように のように ような のような みたいに ごとく",
    "exception": "を除いて を除き 以外 のほか のほかに",
    "cause": "で から ので ため ために のため のために により によって ことで ことから ゆえに のせいで",
    "purpose": "ため ために のため のために べく ように",
    "of": "の における での への からの との による に対する に関する についての としての をめぐる ための",
    "apposition": "の という といった である たる",
    "list": "と や か とか やら および 及び ならびに 並びに たり だり",
    "sequence": "て で てから し つつ ながら 後 のち 上で",
    "simultaneous": "ながら つつ とともに と共に と同時に 一方 かたわら",
    "condition": "ば たら だら なら と 場合 場合に 限り",
    "concession": "が けど けれど けれども のに ものの にもかかわらず ても でも ながら",
    "quotation": "と って という として",
}
_UNMARKED = frozenset({"bare", "sequence"})  # 翌年、 and 挙兵し、
# A clause's が is never the subject's, nor is a noun's で a て-form.
_OF_CLAUSES = frozenset({"sequence", "simultaneous", "condition", "concession"})
_OF_EITHER = frozenset({"cause", "purpose", "list", "quotation", "likeness", "of"})
_BINDING = re.compile("(?<=.)(?:は|(?<![てで])も)$")  # には, からも


def _by_expression() -> dict[str, frozenset[str]]:
    table: dict[str, frozenset[str]] = {}
    for name, expressions in _CLASSES.items():
        for expression in expressions.split():
            table[expression] = table.get(expression, frozenset()) | {name}
    return table


_TABLE = _by_expression()


@functools.lru_cache(maxsize=4096)
def functional_expression(marker: str, *, after_predicate: bool = False) -> tuple[str, frozenset[str]]:
    """The expression that ends a phrase's function words, and its classes: ので of されていたので.

    An expression that the table lacks is a class of its own.
    """
    marker = _BINDING.sub("", marker)
    for start in range(len(marker)):
        classes = _TABLE.get(marker[start:], frozenset())
        classes = classes & (_OF_CLAUSES | _OF_EITHER) if after_predicate else classes - _OF_CLAUSES
        if classes:
            return marker[start:], classes
    if after_predicate or not marker:
        return "", _UNMARKED
    return marker, frozenset({marker})
