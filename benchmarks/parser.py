"""Compares the NumPy parser's tokens and trees with those that spaCy makes from the same weights.

    python benchmarks/parser.py CORPUS... [--sentences 3000]

Each corpus gives an equal share of the sentences, drawn with a fixed seed. Exits with 1 if any differs.
"""

import argparse
import random
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

import spacy
from spacy.tokens import Doc

from fv.corpus import read_documents
from fv.language.ginza import Ginza
from fv.language.parse import ROOT
from fv.language.text import normalize

Row = tuple[str, str, str, str, str, int]  # surface, lemma, tag, part of speech, relation, head


def differences(sentences: Sequence[str]) -> Iterator[tuple[str, list[Row], list[Row]]]:
    """Each sentence that the two analyse differently, with fv's rows and spaCy's."""
    nlp = spacy.load("ja_ginza", exclude=["ner", "compound_splitter", "bunsetu_recognizer"])
    parsed = nlp.pipe((_one_sentence(nlp.make_doc(sentence)) for sentence in sentences), batch_size=50)
    for sentence, tokens, doc in zip(sentences, Ginza().analyse(sentences), parsed, strict=True):
        actual = [(t.surface, t.lemma, t.tag, t.pos, t.dep, t.head) for t in tokens]
        expected = [
            (
                t.text,
                t.lemma_,
                t.tag_,
                t.pos_,
                t.dep_.removesuffix("_bunsetu"),
                ROOT if t.head == t else t.head.i,
            )
            for t in doc
        ]
        if actual != expected:
            yield sentence, actual, expected


def _one_sentence(doc: Doc) -> Doc:
    """fv splits sentences itself, so spaCy must not."""
    for token in doc[1:]:
        token.is_sent_start = False
    return doc


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpora", type=Path, nargs="+", metavar="CORPUS")
    parser.add_argument("--sentences", type=int, default=3000)
    arguments = parser.parse_args()
    sentences: list[str] = []
    for corpus in arguments.corpora:
        written = [sentence.text for document in read_documents(corpus) for sentence in document.sentences]
        share = min(len(written), arguments.sentences // len(arguments.corpora))
        sentences += filter(None, map(normalize, random.Random(0).sample(written, share)))
    different = list(differences(sentences))
    for sentence, actual, expected in different:
        first = next(
            (pair for pair in zip(actual, expected, strict=False) if pair[0] != pair[1]), "the length"
        )
        print(f"{sentence}\n    first differs in {first}")
    print(f"{len(sentences) - len(different):,} of {len(sentences):,} sentences are analysed alike")
    sys.exit(bool(different))


if __name__ == "__main__":
    main()
