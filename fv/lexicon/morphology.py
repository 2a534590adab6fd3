"""Relations that show in the shape of words: negating prefixes, opposite characters, compound heads."""

import functools
import re

from fv.language.text import KANJI, normalize
from fv.language.words import Word, words

# Each string holds characters that exclude one another in the same place of a word: 左大臣, 右大臣.
_OPPOSITE_CHARACTERS = (
    "上下 左右 前後 内外 東西 南北 男女 父母 兄弟 姉妹 夫妻 入出 開閉 増減 高低 大小 長短 新旧 "
    "強弱 多少 有無 勝敗 善悪 賛否 売買 攻守 公私 官民 表裏 明暗 陰陽 遠近 軽重 深浅 早遅 始終 "
    "生死 正負 親反 優劣 好悪 寒暖 硬軟 貧富 昼夜 雌雄 縦横 加減 昇降 得失 吉凶 往復 単複 和洋"
)
_SERIES = (
    "東西南北 春夏秋冬 上中下 初前中後末 大中小 金銀銅鉄 陸海空 赤青白黒黄緑 父母兄弟姉妹 "
    "公侯伯子男 子女 甲乙丙丁"
)


def _rivals(groups: str) -> dict[str, set[str]]:
    """For each character, the others of its groups."""
    return {a: {b for group in groups.split() if a in group for b in group} - {a} for a in groups}


_OPPOSITES = _rivals(_OPPOSITE_CHARACTERS)
_CONTRASTS = _rivals(f"{_OPPOSITE_CHARACTERS} {_SERIES}")
_NEGATING = "不非無未反"
# What these make is not a kind of its head: a 副将軍 is no 将軍.
_PRIVATIVE = re.compile("^(?:不|非|無|未|反|副|準|准|偽|擬似|疑似|模擬|元|前|旧|次期|脱|仮想|架空|自称|権)$")
# 祖父 in 祖父母. English has one word for several of these, so WordNet confuses them.
_KIN = re.compile("[曽祖伯叔従義養]*[父母兄弟姉妹]")
_UNDOING = re.compile("[辞退撤終廃止停休絶失滅解除免罷没拒禁否反背]")  # 撤去
_NUMBER = re.compile(r"[0-9]+|[〇一二三四五六七八九十百千万億]+")  # 14 in ルイ14世, 二 in 第二次


def opposite_forms(word: str) -> set[str]:
    """The spellings that would mean the opposite, be they words or not: 不可能 for 可能, 輸出 for 輸入."""
    forms = _variants(word, _OPPOSITES)
    # Before a single character the prefix is seldom a plain denial: 無数 is many, 反応 a response.
    if len(word) > 1:
        forms.update(prefix + word for prefix in _NEGATING)
    if len(word) > 2 and word[0] in _NEGATING:
        forms.add(word[1:])
    return forms


def contrast_in_form(a: str, b: str) -> bool:
    """Whether the spelling alone rules out that the two mean the same: 前期 and 中期, 二位 and 三位."""
    rivals, kin, numbers = _form(a)
    _, other_kin, others = _form(b)
    if b in rivals or (kin and other_kin and kin != other_kin):
        return True
    return bool(numbers and others) and numbers != others and _NUMBER.sub("", a) == _NUMBER.sub("", b)


@functools.lru_cache(maxsize=1 << 12)
def _form(word: str) -> tuple[set[str], list[str], list[str]]:
    """The spellings that contrast with the word, its kinship terms and its numbers."""
    return _variants(word, _CONTRASTS) | opposite_forms(word), _KIN.findall(word), _NUMBER.findall(word)


@functools.lru_cache(maxsize=1 << 14)
def head(compound: str) -> str | None:
    """The common noun that a compound is a kind of: 工場 for 自動車工場, 政治家 for 保守政治家."""
    compound = normalize(compound)
    parts = words(compound) if len(compound) > 1 else ()
    if len(parts) < 2 or not all(map(is_nominal, parts)):
        return None
    start = len(parts) - (2 if parts[-1].pos[0] == "接尾辞" else 1)
    if start == 0 or parts[start].pos[:2] != ("名詞", "普通名詞") or "助数詞" in parts[-1].pos[2]:
        return None
    if any(_PRIVATIVE.match(part.surface) for part in parts[:start]):
        return None
    return compound[parts[start].start :]


def only_one_undoes(a: str, b: str) -> bool:
    """Whether just one of two verbs is written with a character of ending or refusing: 撤去 and 設置."""
    return (_UNDOING.search(a) is None) != (_UNDOING.search(b) is None)


def share_kanji(a: str, b: str) -> bool:
    return any(kanji in b for kanji in KANJI.findall(a))


def is_nominal(word: Word) -> bool:
    return word.pos[0] in ("名詞", "接頭辞", "接尾辞", "形状詞") and word.pos[1] != "助動詞語幹"


def _variants(word: str, rivals: dict[str, set[str]]) -> set[str]:
    """The word with one character replaced by a rival."""
    return {word[:i] + rival + word[i + 1 :] for i, own in enumerate(word) for rival in rivals.get(own, ())}
