import pytest
from hypothesis import given
from hypothesis import strategies as st

from fv_tui.views.flow import fit, plain, wrap

TEXTS = st.text(st.sampled_from([*"漢あーｱa1 、。「」[/]𠮷😀\x1b", "\u3099", "\U000e0100"]), max_size=60)


@given(TEXTS, st.integers(4, 30))
def test_wrapping_loses_nothing_and_overruns_nothing(text, width):
    lines = list(wrap(plain(text), width))
    assert "".join(line.plain for line in lines) == plain(text).plain
    assert all(line.cell_length <= width for line in lines)


@given(TEXTS, st.integers(2, 30))
def test_a_fitted_line_has_the_width(text, width):
    assert fit(plain(text), width).cell_length == width


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("幕府を開く。", ["幕府を開", "く。"]),
        ("紫式部の「源氏」", ["紫式部の", "「源氏」"]),
        ("それは西暦1192年", ["それは西暦", "1192年"]),
        ("それは西1192年", ["それは西", "1192年"]),
        ("a 鎌倉幕府の成立", ["a 鎌倉幕府", "の成立"]),
    ],
)
def test_japanese_line_breaking(text, lines):
    assert [line.plain for line in wrap(plain(text), 10)] == lines
