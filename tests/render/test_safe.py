import pytest

from fv.render.safe import printable, spreadsheet_cell


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("唐\x1b[2J", r"唐\x1b[2J"),
        ("\x00\x9b\u202e\udc80", r"\x00\x9b\u202e\udc80"),
        ("一\r\n二\t三", "一 二 三"),
        ("[/b]　𠮷野", "[/b]　𠮷野"),
    ],
)
def test_printable(text, shown):
    assert printable(text) == shown


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", "＝1", "\t=1", "\r=1", "　=1"])
def test_no_cell_is_a_formula(text):
    assert spreadsheet_cell(text).startswith("'")


def test_other_cells_stay_as_they_are():
    assert spreadsheet_cell("マルコ＝ポーロ") == "マルコ＝ポーロ"
