from fv.language.words import words
from fv.lexicon.syngraph import HYPERNYM_SCORE, SYNONYM_SCORE, syn_nodes


def shared(lexicon, text, claim):
    """The spans and scores of the text's nodes that meet a synonym node of the claim."""
    ours, theirs = ([(word.surface, word.lemma) for word in words(each)] for each in (text, claim))
    wanted = {node.synid for node in syn_nodes(theirs, lexicon) if node.score == SYNONYM_SCORE}
    return {(node.start, node.end, node.score) for node in syn_nodes(ours, lexicon) if node.synid in wanted}


def test_a_node_spans_several_words(lexicon):
    assert shared(lexicon, "新しい労働基準法", "労基法") >= {(1, 4, SYNONYM_SCORE)}


def test_an_inflected_word_is_found_by_its_lemma(lexicon):
    assert shared(lexicon, "亡くなった", "死去") >= {(0, 1, SYNONYM_SCORE)}


def test_a_hypernym_scores_less_and_only_upwards(lexicon):
    assert shared(lexicon, "犬", "動物") == {(0, 1, HYPERNYM_SCORE)}
    assert shared(lexicon, "動物", "犬") == set()


def test_unrelated_words_and_ablation_share_nothing(lexicon):
    assert shared(lexicon, "犬", "猫") == set()
    assert syn_nodes([("犬", "犬")], lexicon.without("syngraph")) == []
