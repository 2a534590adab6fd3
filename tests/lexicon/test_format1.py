"""`format1/` was written by fv 0.1.0: by `fv lexicon add`, `verbs` and `build`, on miniature inputs."""

import shutil
from pathlib import Path

from fv.lexicon import Fact, Lexicon, user

STORED = Path(__file__).with_name("format1")
ENTRIES = [
    ("synonym", "御成敗式目", "貞永式目"),
    ("is-a", "六波羅探題", "役所"),
    ("antonym", "開国", "攘夷"),
    ("none", "江戸", "東京"),
    ("synonym", "内田百閒", "百鬼園"),  # `normalize` has since come to fold 閒
]


def test_entries_and_tables_all_apply():
    lexicon = Lexicon.open(STORED)
    assert user.load_entries(STORED) == ENTRIES
    assert [lexicon.relate(word, other) for _, word, other in ENTRIES] == [entry[0] for entry in ENTRIES]
    assert lexicon.relate("内田百間", "百鬼園") == "synonym"
    assert lexicon.verb_similarity("煮る", "煮込む") == 1
    assert lexicon.hypernyms("黒丸") >= {"鳥"}
    assert lexicon.relate("丙丁連", "丙丁地方連合") == "synonym"


def test_an_edit_keeps_the_other_entries(tmp_path):
    shutil.copy(STORED / user.ENTRIES_FILE, tmp_path)
    added = Fact("is-a", "執権", "役職")
    assert user.add_entries(tmp_path, [added]) == (1, 0)
    assert user.load_entries(tmp_path) == [*ENTRIES, added]
