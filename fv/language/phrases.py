"""Phrases (bunsetsu) from the tokens of one sentence."""

from collections.abc import Mapping, Sequence

from fv.language.parse import ROOT, Phrase, Token

_MARKS = ("補助記号", "空白")
_GRAMMAR = ("助詞", "助動詞")
_GRAMMAR_DEPS = {"fixed", "aux", "cop", "mark", "case"}
_JOINERS = {"・", "=", "゠", "-", "&", ".", ",", "%", "〜", "~", " "}
_NOMINAL = ("名詞", "接頭辞", "接尾辞", "記号", "形状詞")


def find_phrases(tokens: Sequence[Token], part: range, first: int, sentence: int) -> list[Phrase]:
    """The phrases of `tokens[part]`, numbered from `first`."""
    groups = _groups(tokens, part)
    owner = {i: number for number, (content, rest) in enumerate(groups) for i in (*content, *rest)}
    phrases = []
    for number, (content, rest) in enumerate(groups):
        head = _head([tokens[i] for i in (*content, *rest)], number, len(groups) - 1, owner)
        function = tuple(tokens[i] for i in rest if not tokens[i].tag.startswith(_MARKS))
        comma = any(tokens[i].surface == "、" for i in rest)
        own = tuple(tokens[i] for i in content)
        phrases.append(Phrase(own, function, ROOT if head == ROOT else first + head, comma, sentence))
    return phrases


def _head(tokens: Sequence[Token], number: int, last: int, owner: Mapping[int, int]) -> int:
    """The later phrase that the tokens of phrase `number` depend on. `owner` has each token's phrase."""
    if number == last:
        return ROOT
    heads = [token.head for token in tokens if not token.tag.startswith(_MARKS)]
    for head in reversed(heads):
        if owner.get(head, ROOT) > number:
            return owner[head]
    return last if ROOT in heads else number + 1  # GiNZA ended the sentence here, or pointed backwards


def _groups(tokens: Sequence[Token], part: range) -> list[tuple[list[int], list[int]]]:
    """For each phrase, the positions of its content and of all that follows it."""
    groups: list[tuple[list[int], list[int]]] = []
    for i in part:
        token = tokens[i]
        in_content = bool(groups) and not groups[-1][1]
        if in_content and i + 1 in part and _joins(tokens[i - 1], token, tokens[i + 1]):
            groups[-1][0].append(i)
        elif token.tag.startswith(_MARKS) or (groups and _is_function(tokens, i)):
            if groups:
                groups[-1][1].append(i)
        elif in_content and _compounds(tokens[i - 1], token):
            groups[-1][0].append(i)
        else:
            groups.append(([i], []))
    return groups


def _joins(before: Token, token: Token, after: Token) -> bool:
    """マルコ・ポーロ is one phrase."""
    return token.surface in _JOINERS and before.tag.startswith(_NOMINAL) and after.tag.startswith(_NOMINAL)


def _is_function(tokens: Sequence[Token], i: int) -> bool:
    token, before = tokens[i], tokens[i - 1]
    if token.tag.startswith(_GRAMMAR) or token.tag == "形状詞-助動詞語幹":
        return True
    if token.lemma in ("する", "できる") and before.tag.startswith(("名詞", "接尾辞-名詞")):
        return "副詞可能" not in before.tag
    if "非自立可能" in token.tag and before.tag == "助詞-接続助詞" and before.surface in ("て", "で"):
        return True
    if before.surface in ("が", "を") or (token.lemma == "なる" and before.surface in ("に", "と")):
        return False
    hangs_left = token.dep in _GRAMMAR_DEPS and ROOT < token.head < i
    return hangs_left and (token.dep == "fixed" or not token.tag.startswith(_NOMINAL))


def _compounds(before: Token, token: Token) -> bool:
    if token.tag.startswith("接尾辞") or before.tag.startswith("接頭辞") or before.surface in _JOINERS:
        return True
    if token.lemma in ("づける", "付ける") and before.tag.startswith("名詞"):  # 義務づける
        return True
    if before.tag.startswith("動詞"):  # 攻め滅ぼす
        return token.tag.startswith("動詞") and "連用形" in before.inflection and before.dep != "advcl"
    adverbial = before.dep in ("obl", "advmod") and ("副詞可能" in before.tag or "助数詞" in before.tag)
    return before.tag.startswith(_NOMINAL) and token.tag.startswith(_NOMINAL) and not adverbial
