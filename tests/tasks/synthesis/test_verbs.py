import pytest

from fv.language.words import words
from fv.tasks.synthesis.verbs import Verb


@pytest.mark.parametrize(
    ("form", "past", "negative", "passive"),
    [
        ("滅ぼした", "滅ぼした", "滅ぼさなかった", "滅ぼされた"),
        ("建てます", "建てた", "建てなかった", "建てられた"),
        ("継ぎます", "継いだ", "継がなかった", "継がれた"),
        ("行きます", "行った", "行かなかった", "行かれた"),
        ("借ります", "借りた", "借りなかった", "借りられた"),
        ("破ります", "破った", "破らなかった", "破られた"),
        ("称します", "称した", "称しなかった", "称された"),
        ("任ぜられた", "任じた", "任じなかった", "任じられた"),
        ("襲う", "襲った", "襲わなかった", "襲われた"),
    ],
)
def test_conjugation(form, past, negative, passive):
    verb = Verb.of(words(form)[0])
    assert (verb.past, verb.negative_past, verb.passive.past) == (past, negative, passive)


def test_a_potential_form_is_not_taken_for_its_verb():
    assert Verb.of(words("書けます")[0]) is None
