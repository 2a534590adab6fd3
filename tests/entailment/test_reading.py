from fv.entailment.premise import Premise
from fv.entailment.reader import Reader
from fv.entailment.reading import read_all


def test_a_text_longer_than_the_window_is_read_to_its_end():
    reader = Reader()
    text = "市場には野菜や魚が並んでいた。" * 65 + "その夜、城は火事で焼け落ちた。"
    assert reader.tokens(text) > reader.window
    (reading,) = read_all(reader, [(Premise(text), "城は焼けた。")])
    assert reading.logits[0] == max(reading.logits)
