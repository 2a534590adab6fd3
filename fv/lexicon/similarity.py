"""Distributional similarity of verbs: (case, noun) contexts with MI > 0, compared by Jaccard and Simpson."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import combinations

from fv.language.text import KANJI
from fv.language.words import Word, words
from fv.lexicon.morphology import contrast_in_form, is_nominal
from fv.lexicon.spelling import standard

Context = tuple[str, str]  # a case marker and a noun
Counts = Counter[tuple[str, Context]]
Scores = dict[str, dict[str, float]]  # by the standard spellings of two verbs

# With fewer contexts, Simpson's measure makes a verb resemble any frequent one by chance.
MIN_CONTEXTS = 10
MIN_SCORE = 0.08
NEIGHBOURS = 10
THRESHOLD = 0.2  # from which two verbs are `similar`
# For `confirmed_pairs`. From 0.8 to 0.9, a sample had many pairs like 暗殺 and 自殺, or 出版 and 輸出.
MIN_WU_PALMER = 0.9
MIN_SHARED = 3

_CASES = {"が", "を", "に", "から", "と", "へ", "まで", "より", "で"}
_PASSIVE, _CAUSATIVE = {"れる", "られる"}, {"せる", "させる", "しめる"}


def count_contexts(sentences: Iterable[str]) -> Counts:
    return Counter(found for sentence in sentences for found in verb_contexts(sentence))


def verb_contexts(sentence: str) -> Iterator[tuple[str, Context]]:
    """Each verb with the case phrases that stand right before it, where they seldom belong to another."""
    parts = words(sentence)
    pending: list[Context] = []
    for at, part in enumerate(parts):
        before = parts[at - 1] if at else part
        if part.pos[1] == "格助詞" and part.surface in _CASES and is_nominal(before):
            pending.append((part.surface, before.lemma if _is_telling(before) else ""))
        elif part.pos[0] == "動詞":
            if verb := _verb(parts, at):
                arguments = _arguments(pending, parts[at + 1 : at + 3])
                yield from ((verb, (case, noun)) for case, noun in arguments if noun)
            pending = []
        elif not is_nominal(part) and part.surface != "の":
            pending = []


def similar_verbs(counts: Counts) -> Scores:
    """For each verb with enough contexts, its similarity to the others."""
    import numpy as np
    from scipy.sparse import csr_array

    contexts = {
        verb: found for verb, found in _typical_contexts(counts).items() if len(found) >= MIN_CONTEXTS
    }
    if not contexts:
        return {}
    verbs = sorted(contexts)
    columns: dict[Context, int] = {}
    cells = [
        (row, columns.setdefault(c, len(columns))) for row, verb in enumerate(verbs) for c in contexts[verb]
    ]
    matrix = csr_array((np.ones(len(cells)), np.transpose(cells)))
    sizes = matrix.sum(axis=1)
    similar = {}
    for row, verb in enumerate(verbs):
        shared = matrix @ matrix[[row]].toarray()[0]
        scores = (shared / (sizes + sizes[row] - shared) + shared / np.minimum(sizes, sizes[row])) / 2
        similar[verb] = {verbs[i]: float(scores[i]) for i in np.flatnonzero(scores >= MIN_SCORE) if i != row}
    return similar


def credible_pairs(scores: Scores, are_related: Callable[[str, str], bool]) -> Scores:
    """A corpus far smaller than the web gives many chance scores: keep near neighbours with other support."""
    nearest = {}
    for verb, others in scores.items():
        related = [other for other in others if are_related(verb, other)]
        nearest[verb] = sorted(related, key=others.__getitem__, reverse=True)[:NEIGHBOURS]
    mutual = {
        verb: {other: scores[verb][other] for other in others if verb in nearest[other]}
        for verb, others in nearest.items()
    }
    return {verb: others for verb, others in mutual.items() if others}


def confirmed_pairs(counts: Counts, wu_palmer: Callable[[str, str], float]) -> Iterator[tuple[str, str]]:
    """Verbs that are alike by three weak signs at once: the thesaurus, a kanji and a few contexts.

    A small corpus shows few of the nouns that a verb takes, so two like verbs, such as 統一 and 統合, may
    have too few in common to reach THRESHOLD.
    """
    contexts = _typical_contexts(counts)
    written_with = defaultdict(list)
    for verb in sorted(verb for verb, found in contexts.items() if len(found) >= MIN_CONTEXTS):
        for kanji in dict.fromkeys(KANJI.findall(verb)):
            written_with[kanji].append(verb)
    for verbs in written_with.values():
        for a, b in combinations(verbs, 2):
            is_attested = len(contexts[a] & contexts[b]) >= MIN_SHARED
            if is_attested and wu_palmer(a, b) >= MIN_WU_PALMER and not contrast_in_form(a, b):
                yield a, b


def _typical_contexts(counts: Counts) -> Mapping[str, set[Context]]:
    """Each verb's contexts with positive mutual information."""
    joint: Counts = Counter()
    of_verb: Counter[str] = Counter()
    of_context: Counter[Context] = Counter()
    for (spelling, context), count in counts.items():
        verb = standard(spelling)
        joint[verb, context] += count
        of_verb[verb] += count
        of_context[context] += count
    total = joint.total()
    typical = defaultdict(set)
    for (verb, context), count in joint.items():
        if count * total > of_verb[verb] * of_context[context]:
            typical[verb].add(context)
    return typical


def _is_telling(noun: Word) -> bool:
    """Names, numbers, dates and formal nouns go with any verb."""
    is_quantity = "助数詞" in noun.pos[2] or noun.pos[2] == "副詞可能"
    return bool(noun.term) and noun.pos[1] not in ("固有名詞", "数詞") and not is_quantity


def _verb(parts: Sequence[Word], at: int) -> str:
    """The verb's lemma, or the noun before する. Light verbs, as in によって and として, give nothing."""
    if parts[at].lemma == "為る" and at and parts[at - 1].pos[2].startswith("サ変"):
        return parts[at - 1].lemma
    return parts[at].lemma if parts[at].term else ""


def _arguments(phrases: list[Context], following: Sequence[Word]) -> list[Context]:
    """The phrases that surely belong to the verb, with the cases of the active voice."""
    voice = following[0].lemma if following else ""
    if voice in _CAUSATIVE:
        return []
    # Before a relative clause, an earlier phrase may be the main verb's: 寺を焼けた町に建てる.
    phrases = phrases[-1:] if any(map(is_nominal, following)) else phrases[-2:]
    if voice in _PASSIVE:
        return [("を" if case == "が" else case, noun) for case, noun in phrases]
    return phrases
