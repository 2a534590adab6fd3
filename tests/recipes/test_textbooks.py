import random

import pytest

from recipes.examples import Split
from recipes.textbooks import SHELVES, books, statements


def test_every_book_is_on_one_shelf():
    assert sorted(book for shelf in SHELVES for book in shelf) == books()


@pytest.mark.parametrize("book", books())
def test_evidence_is_a_sentence_and_no_claim_has_two_labels(book):
    for split in Split:
        for one in statements(book, split):
            assert all(sentence and not sentence.startswith("#") for sentence in one.evidence), one
            true, *others = one.examples("", random.Random(0))
            assert true.claim not in [other.claim for other in others], one


def test_no_topic_is_in_two_splits():
    topics = [{one.topic for book in books() for one in statements(book, split)} for split in Split]
    assert all(topics) and len(set().union(*topics)) == sum(map(len, topics))
