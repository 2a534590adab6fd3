"""Events that happen once, so that a source which gives another rules the claim out."""

import re

from fv.language.pa.structures import Argument, Structure
from fv.language.text import word_set

# They open or close their subject's existence.
_ONCE = word_set(
    "生まれる 誕生 死ぬ 没する 亡くなる 死去 死亡 病死 戦死 自害 自殺 切腹 崩御 滅ぶ 滅びる 滅亡 始まる "
    "終わる 終結 成立 完成 発足 開館 開業 開通 創業 即位 元服 勃発 発効"
)
# A description that fits one thing only: 初代将軍, 日本の首都
_UNIQUE = re.compile(
    "初代|初めて|最[初後大小古高長]|唯一|[0-9一二三四五六七八九十]代|首都|開祖|創[始設立]者|[作著]者"
)


def has_one_value(argument: Argument, structure: Structure) -> bool:
    """家康 died in one year only, but others died in that year too."""
    if argument.is_focus or (
        structure.predicate.key in _ONCE and not argument.is_subject
    ):  # 建てたのは義満だ
        return True
    terms = [structure.predicate, *(other.term for other in structure.besides(argument))]
    return any(_UNIQUE.search(one.text) for term in terms for one in (term, *term.modifiers))
