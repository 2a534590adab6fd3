import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from fv.language.parse import ROOT, Token
from fv.language.parse_cache import ParseCache

DOG = [Token("犬", "犬", "犬", "名詞-普通名詞-一般", "", "NOUN", "ROOT", ROOT, 0, 1)]


def test_tokens_come_back_as_they_were_put(tmp_path):
    ParseCache(tmp_path / "new").put({"犬": DOG})
    assert ParseCache(tmp_path / "new").get(["犬", "猫"]) == {"犬": DOG}


def test_the_oldest_sentences_make_room(tmp_path):
    cache = ParseCache(tmp_path, capacity=2)
    for sentence in "abc":
        cache.put({sentence: DOG})
    assert list(cache.get("abc")) == ["b", "c"]


def test_a_damaged_file_is_replaced(tmp_path):
    cache = ParseCache(tmp_path)
    cache.put({"犬": DOG})
    (file,) = tmp_path.iterdir()
    file.write_bytes(b"not a database" * 100)
    assert cache.get(["犬"]) == {}
    cache.put({"犬": DOG})
    assert cache.get(["犬"]) == {"犬": DOG}


def test_a_damaged_row_is_a_miss(tmp_path):
    cache = ParseCache(tmp_path)
    cache.put({"犬": DOG})
    with closing(sqlite3.connect(next(tmp_path.iterdir()))) as database, database:
        database.execute("UPDATE parses SET tokens = x'00'")
    assert cache.get(["犬"]) == {}


def test_a_folder_that_cannot_be_made_is_a_miss(tmp_path):
    (tmp_path / "file").touch()
    cache = ParseCache(tmp_path / "file" / "cache")
    cache.put({"犬": DOG})
    assert cache.get(["犬"]) == {}


def test_several_writers_lose_nothing(tmp_path):
    sentences = [str(number) for number in range(8)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda sentence: ParseCache(tmp_path).put({sentence: DOG}), sentences))
    assert list(ParseCache(tmp_path).get(sentences)) == sentences
