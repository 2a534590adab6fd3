"""What the features gave the SVM: by family, then one by one."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from textual.content import Content

from fv.render.wording import Localized, Wording
from fv.result import Evidence
from fv_tui import phrases
from fv_tui.views.flow import MUTED, NOTHING, plain, wrap
from fv_tui.views.styles import verdict_word

# By the first word of a feature's name: date_conflict
_FAMILIES = {
    "term": Localized("Words", "語"),
    "name": Localized("Names", "名前"),
    "date": Localized("Dates", "年代"),
    "number": Localized("Numbers", "数量"),
    "clause": Localized("Clauses", "節"),
    "comparison": Localized("Comparisons", "比較"),
    "pa": Localized("PA structures", "述語項構造"),
    "triple": Localized("Triples", "三つ組"),
    "overlap": Localized("Overlap", "表層の一致"),
    "reader": Localized("Neural reader", "ニューラルモデル"),
}
_OTHER = Localized("Other", "その他")
_LEAST = 0.005  # less would be shown as 0.00
_BAR = 6


def features(evidence: Evidence, wording: Wording, width: int) -> Iterator[Content]:
    families: dict[str, float] = defaultdict(float)
    for name, value in evidence.contributions.items():
        families[wording.say(_FAMILIES.get(name.partition("_")[0], _OTHER))] += value
    telling = _telling(evidence.contributions)
    scale = max(_LEAST, *map(abs, families.values()), *map(abs, telling.values()))

    heading = plain(wording.say(phrases.TOWARDS), MUTED) + verdict_word(evidence.verdict, wording)
    yield from wrap(heading, width)
    yield from _chart(_telling(families), scale, width)
    yield NOTHING
    yield from wrap(plain(wording.say(phrases.EACH_FEATURE), MUTED), width)
    yield from _chart(telling, scale, width)
    if rest := len(evidence.contributions) - len(telling):
        yield plain(wording.say(phrases.OTHER_FEATURES).format(rest), MUTED)


def _telling(values: Mapping[str, float]) -> dict[str, float]:
    return {name: value for name, value in values.items() if abs(value) >= _LEAST}


def _chart(values: Mapping[str, float], scale: float, width: int) -> Iterator[Content]:
    """Largest first, to the right for the verdict and to the left against it."""
    for name, value in sorted(values.items(), key=lambda item: -abs(item[1])):
        bar = "━" * round(_BAR * abs(value) / scale)
        left, right = ("", bar) if value > 0 else (bar, "")
        chart = Content.styled(f"{left:>{_BAR}}│{right:<{_BAR}}", "$text-primary" if value > 0 else MUTED)
        yield from wrap(plain(name), width, chart + f" {value:+5.2f} ")
