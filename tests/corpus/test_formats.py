import subprocess
import sys

import pytest

from fv.corpus import find_files, read_documents
from fv.corpus.formats import SUFFIXES
from fv.errors import InputError


def test_a_folder(write, tmp_path):
    readable = [write(name, "") for name in ("a/x.TXT", "b/x.jsonl.gz")]
    picture = write("b/map.png", "")
    for name in (".git/x.txt", "a/._x.txt", "a/~$x.docx"):
        write(name, "")
    (tmp_path / "a/up").symlink_to(tmp_path)
    assert find_files([tmp_path, readable[0]]) == (readable, [picture])


def test_a_named_file_must_be_readable(write, tmp_path):
    with pytest.raises(InputError, match="no such file"):
        find_files([tmp_path / "missing.txt"])
    with pytest.raises(InputError, match=r"old\.doc: unknown format; fv reads .*\.docx"):
        find_files([write("old.doc", "")])


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_picture_under_any_suffix_is_one_line(write, suffix):
    path = write(f"a{suffix}", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)))
    with pytest.raises(InputError) as error:
        list(read_documents(path))
    assert str(error.value).startswith(f"{path}: ")
    assert "\n" not in str(error.value)


def test_an_empty_file_is_reported(read):
    assert read("a.txt", "").warnings[0].endswith("a.txt: no text found")


def test_libraries_are_imported_when_needed():
    code = (
        "import sys, fv.corpus; print({'docx', 'openpyxl', 'pypdfium2', 'mwparserfromhell'} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
