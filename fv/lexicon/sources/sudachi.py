"""Sudachi's synonym groups."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from fv.lexicon.spelling import standard, synonym_group_ids


class SudachiGroup(NamedTuple):
    words: tuple[str, ...]
    unambiguous: tuple[str, ...]  # those with a reading that belongs to no other group


def sudachi_groups(vocabulary: Iterable[str]) -> list[SudachiGroup]:
    """Sudachi tells a word's groups but not a group's words, so the candidates come from other sources."""
    members, unambiguous = defaultdict(set), defaultdict(set)
    for word in vocabulary:
        for groups in synonym_group_ids(word):
            for group in groups:
                members[group].add(standard(word))
                if len(groups) == 1:
                    unambiguous[group].add(standard(word))
    return [
        SudachiGroup(tuple(sorted(words)), tuple(sorted(unambiguous[group])))
        for group, words in sorted(members.items())
        if len(words) > 1
    ]
