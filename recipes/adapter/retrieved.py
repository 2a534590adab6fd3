"""Training claims on the passages that fv itself finds for them, distractors included."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from fv.entailment.model import Model
from fv.language.text import normalize
from fv.lexicon import Lexicon
from fv.matching.premise import Premise
from fv.retrieval.query import SearchTerms
from fv.retrieval.search import Request, retrieve
from fv.tasks.evaluation import has_gold_evidence
from recipes.corpora import CORPORA, indexed
from recipes.examples import ContrastSet, Example, Split, contrast_sets
from recipes.textbooks import indexed_shelf, statements

_AS_GOOD = 0.02  # a part of the claim's own passage decides it if it has all but this share of its words
_OFF_TOPIC = 0.55  # a passage with a smaller share of a true claim's words does not state it


def retrieved_sets(data: Path) -> Iterator[ContrastSet]:
    """The search is for the false claim, so what it finds tends to hold the false word."""
    chance, lexicon, ranker = random.Random(0), Lexicon.open(), Model.load().ranker
    sets = [one for one in contrast_sets(data / "contrast" / "train.jsonl.gz") if not one.is_held_out]
    for name in CORPORA:
        with indexed(data, name).snapshot() as snapshot:
            for own in (one for one in sets if one.source == name):
                true, *others = chance.choice(own.groups)
                false = chance.choice(others)
                (found,) = retrieve([Request(normalize(false.claim))], snapshot, lexicon, ranker)
                further = chance.sample(found.passages[1:], len(found.passages) > 1)
                for passage in (*found.passages[:1], *further):
                    is_own = any(hit.text in own.text for hit in passage.hits)
                    group = _labelled([true, false], own, passage.premise, is_own, lexicon)
                    yield ContrastSet(
                        passage.premise.label, passage.premise.text, [group], "retrieved", own.document
                    )


def textbook_sets(book: str) -> Iterator[ContrastSet]:
    """Statements that find the same passage are kept together, as training then reads it once."""
    chance, lexicon, ranker = random.Random(0), Lexicon.open(), Model.load().ranker
    groups: defaultdict[tuple[str, str, str], list[list[Example]]] = defaultdict(list)
    with indexed_shelf(book).snapshot() as snapshot:
        for one in statements(book, Split.ADAPTER):
            claim = chance.choice(one.examples("", chance)).claim
            (found,) = retrieve([Request(normalize(claim))], snapshot, lexicon, ranker)
            for passage in found.passages[:2]:
                label, text = passage.premise.label, passage.premise.text
                group = one.examples(text, chance)
                shown = [hit.text for hit in passage.hits]
                held = [has_gold_evidence([sentence], shown) for sentence in one.evidence]
                if not all(held):
                    share = found.terms.share(found.terms.credits(f"{label} {text}"))
                    group = _elsewhere(group, is_off_topic=share < _OFF_TOPIC and not any(held))
                groups[label, text, one.topic].append(group)
    for (label, text, topic), own in groups.items():
        yield ContrastSet(label, text, own, "textbooks", topic)


def _labelled(
    group: Sequence[Example], own: ContrastSet, premise: Premise, is_own: bool, lexicon: Lexicon
) -> list[Example]:
    terms = SearchTerms(normalize(group[0].claim), lexicon)
    share = terms.share(terms.credits(f"{premise.label} {premise.text}"))
    if is_own and share >= terms.share(terms.credits(f"{own.title} {own.text}")) - _AS_GOOD:
        return list(group)
    return _elsewhere(group, is_off_topic=share < _OFF_TOPIC and not is_own)


def _elsewhere(group: Sequence[Example], *, is_off_topic: bool) -> list[Example]:
    """Another passage may say the same as the claim's own, or nothing. It never says the opposite."""
    return [Example(one.claim, "U" if is_off_topic else f"{one.labels}U".replace("UU", "U")) for one in group]
