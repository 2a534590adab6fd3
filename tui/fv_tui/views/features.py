"""A feature's name, after the family that it belongs to."""

from textual.content import Content

from fv.render.wording import Phrase, Wording
from fv_tui.views.flow import MUTED, plain

_FAMILIES = {
    "words": Phrase("Words", "語"),
    "name": Phrase("Names", "名前"),
    "date": Phrase("Dates", "年代"),
    "number": Phrase("Numbers", "数量"),
    "order": Phrase("Order of events", "前後関係"),
    "pa": Phrase("PA structures", "述語項構造"),
    "triple": Phrase("Triples", "三つ組"),
    "overlap": Phrase("Overlap", "表層の一致"),
    "reader": Phrase("Neural reader", "ニューラルモデル"),
}


def feature_name(name: str, wording: Wording) -> Content:
    """`date_conflict` is "Dates: conflict". One of no known family keeps its own name."""
    family, _, rest = name.partition("_")
    if family not in _FAMILIES or not rest:
        return plain(name.replace("_", " "))
    return plain(f"{wording.say(_FAMILIES[family])}: ", MUTED) + plain(rest.replace("_", " "))
