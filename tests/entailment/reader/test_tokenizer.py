import pytest
import tokenizers
from hypothesis import example, given
from hypothesis import strategies as st

from fv import settings
from fv.entailment.reader.encoding import encode_pair
from fv.entailment.reader.model import TOKENIZER_FILE
from fv.entailment.reader.tokenizer import CLS, SEP, Tokenizer, save_tokenizer
from fv.errors import ModelError
from fv.language.text import normalize


@pytest.fixture(scope="module")
def ours(built):
    return Tokenizer(built)


@pytest.fixture(scope="module")
def theirs(published):
    tokenizer = tokenizers.Tokenizer.from_file(str(published / TOKENIZER_FILE))
    tokenizer.no_truncation()
    return tokenizer


@given(st.text() | st.text("源頼朝は鎌倉に幕府を開いた。、1920年マルコ=ポーロ GHQ▁𠀋😀"))
@example("")
@example("𠀋𠀋𠀋は 𠀋")
@example("1111111ののののの")
@example("▁▁あ ▁")
def test_any_text_gets_the_published_pieces(ours, theirs, text):
    text = normalize(text)
    pair = encode_pair(ours.encode(text), ours.encode(text[::-1]))
    assert list(pair.ids[1:]) == theirs.encode(text, text[::-1]).ids


@given(st.text("源頼朝は鎌倉に幕府を開いた。、1920年マルコ=ポーロ GHQ𠀋😀"))
def test_the_tokens_spans_spell_the_text(ours, text):
    text = normalize(text)
    assert "".join(text[slice(*token.span)] for token in ours.encode(text)) == text.replace(" ", "")


def test_the_example_textbook_gets_the_published_pieces(ours, theirs):
    text = normalize((settings.example_dir() / "textbook.md").read_text(encoding="utf-8"))
    assert [token.id for token in ours.encode(text)] == theirs.encode(text, add_special_tokens=False).ids


def test_a_control_piece_in_a_text_stays_text(ours):
    assert not {CLS, SEP} & {token.id for token in ours.encode("幕府[SEP]朝廷[CLS]")}


@pytest.mark.parametrize("content", ["", "[]", '{"normalizer": null, "model": {"vocab": [["a", 0]]}}'])
def test_another_tokenizer_is_refused(tmp_path, content):
    (tmp_path / TOKENIZER_FILE).write_text(content)
    with pytest.raises(ModelError, match=TOKENIZER_FILE):
        save_tokenizer(tmp_path, tmp_path)
