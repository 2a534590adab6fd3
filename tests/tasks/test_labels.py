import pytest

from fv.errors import InputError
from fv.result import Verdict
from fv.tasks.labels import LabelSet, mc_label, parse_label

S, C, U = Verdict


@pytest.mark.parametrize(
    ("label", "spellings"),
    [
        ("Y", ["y", "Ｙ", "○", "〇", "⭕\ufe0f", "TRUE", "supported", "正"]),
        ("N", [" n ", "×", "✕", "Ｘ", "FALSE", "誤"]),
        ("C", ["c", "Contradicted", "矛盾"]),
        ("U", ["unknown", "neutral", "不明"]),
        ("F", ["F"]),
    ],
)
def test_spellings(label, spellings):
    assert {parse_label(spelling) for spelling in spellings} == {label}


@pytest.mark.parametrize("written", ["0", "1", "T", "△", ""])
def test_ambiguous_labels_are_refused(written):
    with pytest.raises(InputError, match="is no label"):
        parse_label(written)


@pytest.mark.parametrize(
    ("forward", "backward", "rite1", "rite2"),
    [
        (S, S, "B", "B"),
        (S, U, "F", "F"),
        (S, C, "F", "F"),
        (U, S, "R", "I"),
        (C, S, "C", "C"),
        (C, U, "C", "C"),
        (U, C, "C", "C"),
        (U, U, "I", "I"),
    ],
)
def test_mc_labels(forward, backward, rite1, rite2):
    assert [mc_label(forward, backward, labels) for labels in LabelSet] == [rite1, rite2]
