import random

import pytest

from recipes.templates import expand, written_sets

PASSAGE = "義満は金閣を、義政は銀閣を建てた。"


def test_a_template_gives_each_change_with_its_span():
    examples = expand("[義満|義政]は{北山に}金閣を建てた。", PASSAGE, random.Random(0))
    shown = [
        (
            one.labels,
            one.kind,
            one.claim,
            *(one.claim[slice(*span)] for span in (one.wrong, one.unstated) if span),
        )
        for one in examples
    ]
    assert shown == [
        ("Y", "true", "義満は金閣を建てた。"),
        ("C", "misplaced", "義政は金閣を建てた。", "義政"),
        ("U", "unstated", "義満は北山に金閣を建てた。", "北山に"),
        ("C", "detailed", "義政は北山に金閣を建てた。", "義政", "北山に"),
    ]


@pytest.mark.parametrize(
    "template", ["[義満|{将軍}義政]が建てた。", "[義満|義政が建てた。", "U [義満|義政]が建てた。"]
)
def test_a_broken_template_is_refused(template):
    with pytest.raises(ValueError, match="nested, unclosed"):
        expand(template, PASSAGE, random.Random(0))


def test_in_our_own_sets_no_claim_has_two_labels():
    for one in written_sets():
        for true, *others in one.groups:
            assert true.claim not in [other.claim for other in others]
