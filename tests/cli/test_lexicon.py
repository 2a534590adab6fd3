import json
from pathlib import Path

import pytest

from fv.lexicon import Lexicon

TABLE = "word\trelation\tother\n御成敗式目\tsynonym\t五十一か条\n江戸\tnone\t東京\n"


def write(name, text):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def jsonl(name, rows):
    return write(name, "\n".join(map(json.dumps, rows)))


def test_lookup(fv):
    assert "antonyms: " in (out := fv("lexicon", "lookup", "輸入").out)
    assert "輸出" in out
    assert fv("lexicon", "lookup", "犬", "動物").out.startswith("relation: is-a\nsiblings: no\n")


def test_lookup_of_an_unknown_or_empty_word(fv):
    status, out, err = fv("lexicon", "lookup", "ぬぬぬ")
    assert (status, out) == (0, "")
    assert "no relations for ぬぬぬ" in err
    assert fv("lexicon", "lookup", " ") == (1, "", "fv: give a word of 1 to 100 characters\n")


def test_add_list_and_remove(fv):
    assert fv("lexicon", "add", write("words.tsv", TABLE)).err == "Entries added: 2, replaced: 0.\n"
    assert fv("lexicon", "list").out == TABLE
    assert "relation: synonym" in fv("lexicon", "lookup", "五十一か条", "御成敗式目").out
    assert fv("lexicon", "remove", "東京").err == "Removed: 江戸 none 東京\n"
    assert "江戸" not in fv("lexicon", "list").out
    assert fv("lexicon", "remove", "東京").status == 1


def test_one_bad_row_adds_nothing(fv):
    status, _, err = fv("lexicon", "add", write("a.tsv", TABLE), write("b.tsv", TABLE + "犬\tlikes\t猫\n"))
    assert status == 1
    assert "b.tsv:4: no relation" in err
    assert fv("lexicon", "list").out == "word\trelation\tother\n"


def test_listed_words_are_no_formulas(fv):
    fv("lexicon", "add", write("words.tsv", "word\trelation\tother\n=A1\tis-a\t式\n"))
    assert "'=A1\tis-a\t式" in fv("lexicon", "list").out


def test_verbs_from_the_users_corpus(fv):
    vegetables = [
        "大根",
        "人参",
        "玉葱",
        "牛蒡",
        "白菜",
        "茄子",
        "南瓜",
        "胡瓜",
        "蓮根",
        "里芋",
        "生姜",
        "椎茸",
    ]
    papers = ["手紙", "小説", "新聞", "雑誌", "論文", "日記", "記事", "詩集", "辞書", "漫画", "聖書", "絵本"]
    sentences = [f"{noun}を{verb}。" for noun in vegetables for verb in ("煮る", "煮込む")]
    sentences += [f"{noun}を読む。" for noun in papers]
    assert Lexicon.open().verb_similarity("煮る", "煮込む") < 1
    assert fv("lexicon", "verbs", write("book.txt", "\n".join(sentences))).status == 0
    assert Lexicon.open().verb_similarity("煮る", "煮込む") == 1
    assert Lexicon.open().relate("関わる", "携わる") == "similar"


def test_a_corpus_too_small_for_verbs(fv):
    status, _, err = fv("lexicon", "verbs", write("book.txt", "本を読む。"))
    assert status == 1
    assert "too small" in err


@pytest.fixture
def sources(fv):
    """The options for a miniature of each source, in its own format."""
    write(
        "wn/data.noun",
        "  1 a licence\n"
        "00000001 03 n 01 entity 0 000 | all\n"
        "00000002 05 n 01 bird 0 001 @ 00000001 n 0000 | flies\n"
        "00000003 05 n 02 crow 0 raven 0 001 @ 00000002 n 0000 | caws\n",
    )
    for name in ("verb", "adj", "adv"):
        write(f"wn/data.{name}", "  1 a licence\n")
    write("wn/index.sense", "bird%1:05:00:: 00000002 1 9\n")
    lemmas = {1: "実体", 2: "鳥", 3: "カラス"}
    write("jpn.tab", "".join(f"{number:08}-n\tjpn:lemma\t{word}\n" for number, word in lemmas.items()))
    write(
        "juman/dic/ContentW.dic",
        "(形容詞 ((読み にぎやかだ)(見出し語 賑やかだ (にぎやかだ 1.6))(活用型 ナ形容詞)"
        '(意味情報 "代表表記:賑やかだ/にぎやかだ 反義:形容詞:寂しい/さびしい")))\n',
    )
    notes = {
        "甲乙同盟会": "上位語:結社/けっしゃ",
        "丙丁連": "リダイレクト:丙丁地方連合",
        "戊己村": "リダイレクト:庚辛市",
    }
    entry = '(名詞 (普通名詞 ((読み {0})(見出し語 ({0} 1.1))(意味情報 "自動獲得:Wikipedia Wikipedia{1}"))))\n'
    write("juman/wikipediadic/Wikipedia.dic", "".join(entry.format(*note) for note in notes.items()))
    return "--juman", "juman", "--wordnet", "wn", "--japanese-wordnet", "jpn.tab"


def test_build(fv, sources):
    articles = [
        {
            "id": "1",
            "title": "黒丸",
            "text": "黒丸（くろまる）は、山に住むカラスである。米国やアメリカにもいる。",
        },
        {"id": "2", "title": "白丸", "text": "白丸は、海に住むカラスである。"},
    ]
    corpus, dev = jsonl("corpus.jsonl", articles), jsonl("dev.jsonl", [{"document": "2"}])
    assert fv("lexicon", "build", corpus, *sources, "--exclude", dev, "-o", "out").status == 0
    lexicon = Lexicon.open(Path("out"))
    assert lexicon.hypernyms("黒丸") >= {"鳥"}
    assert "白丸" not in lexicon
    assert lexicon.relate("カラス", "実体") == "none"
    assert lexicon.wu_palmer("カラス", "鳥") == pytest.approx(2 * 2 / (3 + 2))
    assert lexicon.antonyms("寂しい") == {"賑やか"}
    assert lexicon.relate("米国", "アメリカ") == lexicon.relate("丙丁連", "丙丁地方連合") == "synonym"
    assert lexicon.relate("甲乙同盟会", "結社") == "is-a"
    assert lexicon.relate("戊己村", "庚辛市") == "none"


def test_build_names_a_wordnet_of_another_version(fv, sources):
    write("jpn.tab", "00000009-n\tjpn:lemma\t鳥\n")
    status, _, err = fv("lexicon", "build", write("book.txt", "本を読む。"), *sources)
    assert status == 1
    assert "jpn.tab:1: wn has no synset 00000009-n" in err
