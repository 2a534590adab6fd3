import bz2
import gzip
import io
import json
import random
import tracemalloc
import zipfile

import pytest

from fv.corpus import files
from fv.errors import InputError

TEXT = "源頼朝は，鎌倉に幕府を開いた。\nガラスはポルトガルから伝わった。\n"
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp932", "euc_jp", "iso2022_jp"]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(write, encoding, line_end):
    assert files.read_text(write("a.txt", TEXT.replace("\n", line_end).encode(encoding))) == TEXT


@pytest.mark.parametrize("encoding", [*ENCODINGS, "utf-16-be"])
def test_a_stream_longer_than_the_sample(write, encoding):
    text = (json.dumps({"text": TEXT * 7}, ensure_ascii=False) + "\n") * 800
    mark = "\ufeff" if encoding == "utf-16-be" else ""
    rows = list(files.read_jsonl(write("a.jsonl", (mark + text).encode(encoding))))
    assert rows == [(line, {"text": TEXT * 7}) for line in range(1, 801)]


@pytest.mark.parametrize(("name", "pack"), [("a.TXT.gz", gzip.compress), ("a.txt.bz2", bz2.compress)])
def test_packed_files(write, name, pack):
    path = write(name, pack(TEXT.encode()))
    assert (files.read_text(path), files.suffix(path), files.stem(path)) == (TEXT, ".txt", "a")
    with pytest.raises(InputError, match="cannot be read"):
        files.read_text(write(name, pack(TEXT.encode())[:-9]))


@pytest.mark.parametrize("data", [random.Random(0).randbytes(2000), bytes(100), b"PK\3\4" + bytes(range(30))])
def test_binary_is_refused(write, data):
    with pytest.raises(InputError, match=r"a\.txt: not a text file"):
        files.read_text(write("a.txt", data))


def test_an_encoding_that_changes(write):
    line = '{"text": "都を移した。"}\n'
    with pytest.raises(InputError, match="encoding changes"):
        list(files.read_jsonl(write("a.jsonl", line.encode() * 20_000 + line.encode("cp932"))))


def test_a_broken_json_line(write):
    path = write("a.jsonl", '{"a": 1}\n\n{"a":\n[1]\n{"a": 2}')
    with pytest.raises(InputError, match=r"a\.jsonl:3: not one JSON object"):
        list(files.read_jsonl(path))
    broken = []
    assert list(files.read_jsonl(path, lambda line, _: broken.append(line))) == [(1, {"a": 1}), (5, {"a": 2})]
    assert broken == [3, 4]


def test_xml_records_in_a_declared_encoding(write):
    xml = (
        '<?xml version="1.0" encoding="Shift_JIS"?>\n<a xmlns:n="urn:n">\n<n:b>都&amp;寺</n:b><c/>\n<b/></a>'
    )
    records = files.read_xml(write("a.xml", xml.encode("cp932")), "b")
    assert [(line, element.text) for line, element in records] == [(3, "都&寺"), (4, None)]


@pytest.mark.parametrize(
    ("xml", "message"),
    [
        ('<!DOCTYPE a [<!ENTITY e "都">]><a>&e;</a>', "1: XML entities are not expanded"),
        ('<!DOCTYPE a [<!ENTITY e SYSTEM "other.txt">]><a>&e;</a>', "1: XML entities are not expanded"),
        ('<!DOCTYPE a SYSTEM "a.dtd">\n<a>&e;</a>', "2: XML entities are not expanded"),
        ("<a>\n<b></a>", r"2: malformed XML \(mismatched tag"),
        ("<a><b/>", "1: malformed XML"),
    ],
)
def test_refused_xml(write, xml, message):
    with pytest.raises(InputError, match=rf"a\.xml:{message}"):
        list(files.read_xml(write("a.xml", xml), "a"))


def test_xml_streams(write):
    def peak(count):
        path = write("a.xml", "<a>" + f"<b>{TEXT * 20}</b>" * count + "</a>")
        tracemalloc.start()
        assert sum(1 for _ in files.read_xml(path, "b")) == count
        size = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return size

    assert peak(200) * 1.5 > peak(5000)


def test_limits(write, monkeypatch):
    monkeypatch.setattr(files, "MAX_FILE", files.MB)
    monkeypatch.setattr(files, "MAX_RECORD", 100_000)
    filler = b" " * 2 * files.MB
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as packed:
        packed.writestr("word/document.xml", filler)
    with pytest.raises(InputError, match="larger than the limit of 1 MB"):
        files.read_text(write("a.txt", filler))
    with pytest.raises(InputError, match="unpacks to more than the limit"):
        files.read_zip(write("a.docx", archive.getvalue()))
    with pytest.raises(InputError, match="more than 200 times its size"):
        list(files.read_jsonl(write("a.jsonl.gz", gzip.compress((b" " * 999 + b"\n") * 3000))))
    with pytest.raises(InputError, match="1: a record is longer"):
        list(files.read_jsonl(write("a.jsonl", filler)))
    with pytest.raises(InputError, match="1: a record is longer"):
        list(files.read_xml(write("a.xml", b"<a>" + filler + b"</a>"), "a"))
