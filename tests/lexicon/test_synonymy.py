from fv.lexicon import Fact, Lexicon, Relation
from fv.lexicon.store import SYNONYMY_FILE, write_synonymy
from fv.lexicon.synonymy import SynonymyBuilder


def compiled(folder, facts, polysemous=()):
    builder = SynonymyBuilder(polysemous)
    builder.add_facts([Fact(*fact.split()) for fact in facts])
    write_synonymy(folder / SYNONYMY_FILE, *builder.tables())
    return Lexicon.open(folder)


def test_synonyms_merge_through_a_word_with_one_sense(tmp_path):
    lexicon = compiled(tmp_path, ["synonym 書物 書籍", "synonym 書籍 図書"])
    assert lexicon.synonyms("書物") == {"書籍", "図書"}
    assert len(lexicon.synids("書籍")) == 1


def test_synonyms_do_not_merge_through_a_polysemous_word(tmp_path):
    lexicon = compiled(tmp_path, ["synonym 氷 アイス", "synonym アイス 氷菓"], polysemous=["アイス"])
    assert lexicon.synonyms("アイス") == {"氷", "氷菓"}
    assert lexicon.relate("氷", "氷菓") is Relation.NONE
    assert len(lexicon.synids("アイス")) == 2


def test_is_a_stops_at_a_polysemous_word(tmp_path):
    facts = ["is-a 柴犬 犬", "is-a 犬 密偵"]
    assert compiled(tmp_path, facts).hypernyms("柴犬") == {"犬", "密偵"}
    lexicon = compiled(tmp_path, facts, polysemous=["犬"])
    assert (lexicon.hypernyms("柴犬"), lexicon.hypernyms("犬")) == ({"犬"}, {"密偵"})


def test_relations_hold_between_groups(tmp_path):
    lexicon = compiled(tmp_path, ["synonym 勝利 白星", "antonym 勝利 敗北", "is-a 圧勝 勝利"])
    assert lexicon.relate("敗北", "白星") is Relation.ANTONYM
    assert lexicon.relate("圧勝", "白星") is Relation.IS_A


def test_every_spelling_finds_the_entry(tmp_path):
    assert compiled(tmp_path, ["synonym 引越 転居"]).relate("引っ越し", "転居") is Relation.SYNONYM
