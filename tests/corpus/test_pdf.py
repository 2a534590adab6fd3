import pytest

from fv.errors import InputError

PROSE = [
    "源頼朝は伊豆で兵をあげ、鎌倉を本拠地として東国の武士をまとめた。",
    "その後、守護と地頭を置くことを朝廷に認めさせた。",
    "頼朝の死後は、北条氏が政治の実権をにぎるようになった。",
]
LINES = ["".join(PROSE)[i : i + 20] for i in range(0, len("".join(PROSE)), 20)]
SCAN = "q 400 0 0 400 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID 80> EI Q "


def put(text, along, across, size=10, vertical=False):
    """Text on a page 400 points square, placed from where reading starts."""
    x, y = (400 - across, 400 - along) if vertical else (along, 400 - across)
    return f"BT /{'V' if vertical else 'H'} {size} Tf {x} {y} Td <{text.encode('utf-16-be').hex()}> Tj ET "


def body(lines, vertical=False):
    return "".join(put(line, 100, 120 + 18 * i, vertical=vertical) for i, line in enumerate(lines))


def pdf(*pages, trailer=""):
    fonts = "".join(
        f"/{mode} <</Type /Font /Subtype /Type0 /BaseFont /HeiseiMin-W3 /Encoding /UniJIS-UTF16-{mode} "
        "/DescendantFonts [<</Type /Font /Subtype /CIDFontType0 /BaseFont /HeiseiMin-W3 "
        "/FontDescriptor <</Flags 6 /Ascent 880 /Descent -120 /FontBBox [0 -120 1000 880]>> "
        "/CIDSystemInfo <</Registry (Adobe) /Ordering (Japan1) /Supplement 6>>>>]>> "
        for mode in "HV"
    )
    kids = " ".join(f"{3 + 2 * i} 0 R" for i in range(len(pages)))
    objects = ["<</Type /Catalog /Pages 2 0 R>>", f"<</Type /Pages /Kids [{kids}] /Count {len(pages)}>>"]
    for content in pages:
        objects += [
            f"<</Type /Page /Parent 2 0 R /MediaBox [0 0 400 400] /Resources <</Font <<{fonts}>>>> "
            f"/Contents {len(objects) + 2} 0 R>>",
            f"<</Length {len(content)}>>\nstream\n{content}\nendstream",
        ]
    numbered = "".join(f"{i} 0 obj\n{item}\nendobj\n" for i, item in enumerate(objects, 1))
    return f"%PDF-1.4\n{numbered}trailer\n<</Root 1 0 R {trailer}>>\n%%EOF"


@pytest.mark.parametrize("vertical", [False, True])
def test_a_sentence_runs_over_ruby_notes_and_pages(read, vertical):
    def margins(number):
        return put("日本の歴史", 100, 30, 8) + put(f"- {number} -", 190, 380, 8)

    first = (
        put("鎌倉幕府", 100, 90, 16, vertical)
        + put("みなもとのよりとも", 95, 112 if vertical else 110, 5, vertical)
        + body(LINES[:2], vertical)
        + put("肖像は神護寺にある。", 100, 300, 7, vertical)
    )
    document = read("a.pdf", pdf(margins(1) + first, margins(2) + body(LINES[2:], vertical)))
    assert [(s.text, s.page) for s in document.sentences] == [
        (PROSE[0], 1),
        (PROSE[1], 1),
        (PROSE[2], 2),
        ("肖像は神護寺にある。", 1),
    ]
    assert {s.heading for s in document.sentences} == {"鎌倉幕府"}
    assert document.warnings == ()


def test_two_columns(texts):
    columns = [put(line, 20 + 190 * (i // 3), 120 + 15 * (i % 3), 8) for i, line in enumerate(LINES)]
    assert texts("a.pdf", pdf("".join(columns))) == PROSE


def test_statements_and_rows_stay_apart(texts):
    lines = ["源頼朝は鎌倉に幕府を開いた", "足利尊氏は京に幕府を開いた", "家康は江戸に幕府を開いた。"]
    row = put("承久三年", 100, 200) + put("承久の乱", 180, 200)
    assert texts("a.pdf", pdf(body(lines) + row)) == [*lines, "承久三年　承久の乱"]


def test_the_mark_of_a_note_is_dropped(texts):
    page = put("都を移した", 100, 120) + put("１", 150, 116, 6) + put("。", 156, 120)
    assert texts("a.pdf", pdf(page)) == ["都を移した。"]


def test_scanned_pages_are_named(read):
    document = read("a.pdf", pdf(body(LINES), SCAN, SCAN + put("3", 190, 380), "", SCAN, SCAN + body(LINES)))
    assert [s.text for s in document.sentences] == PROSE * 2
    assert document.warnings[0].endswith("a.pdf: no text (scanned?) on pages 2-3, 5; run OCR on it")


def test_a_scanned_file_is_refused(read):
    with pytest.raises(InputError, match=r"a\.pdf: the PDF has no readable text layer"):
        read("a.pdf", pdf(SCAN, SCAN))


def test_an_encrypted_file_is_refused(read):
    key = "ab" * 32
    encrypt = f"/Encrypt <</Filter /Standard /V 1 /R 2 /P -4 /O <{key}> /U <{key}>>> /ID [<00> <00>]"
    with pytest.raises(InputError, match=r"a\.pdf: the PDF is encrypted"):
        read("a.pdf", pdf(body(LINES), trailer=encrypt))


def test_too_many_pages(read, monkeypatch):
    monkeypatch.setattr("fv.corpus.pdf.glyphs.MAX_PAGES", 2)
    assert read("a.pdf", pdf(body(LINES), "")).sentences
    with pytest.raises(InputError, match="limit of 2 pages"):
        read("b.pdf", pdf(body(LINES), "", ""))


def rule(across, start=60, end=340):
    return f"{start} {400 - across} m {end} {400 - across} l S "


@pytest.mark.parametrize("ruled", [False, True])
def test_a_wrapped_cell_is_one_cell(statements, ruled):
    rows = {
        120: ["年", "人物", "できごと"],
        140: ["一三三八年", "足利尊氏", "京都に幕府を開い"],
        152: ["", "", "て武士を従える"],
    }
    rows[172] = ["一六〇三年", "徳川家康", "将軍になる"]
    page = "".join(put(text, 70 + 80 * k, y) for y, row in rows.items() for k, text in enumerate(row) if text)
    assert statements("a.pdf", pdf(page + ruled * "".join(map(rule, (106, 126, 158, 178))))) == [
        "一三三八年、足利尊氏は京都に幕府を開いて武士を従える。",
        "一六〇三年、徳川家康は将軍になる。",
    ]


@pytest.mark.parametrize(
    ("page", "expected"),
    [
        (put("二", 100, 120) + put("十八歳以上の者", 120, 120), "十八歳以上の者"),
        (put("量は１０", 100, 120) + put("７", 140, 116, 6) + put("トン。", 146, 120), "量は１０⁷トン。"),
        (put("休みは月曜火曜。", 100, 120) + rule(116, 130, 150), "休みは火曜。"),
        (put("休みは月曜。", 100, 120) + rule(122, 130, 150), "休みは月曜。"),
    ],
    ids=["numeral", "exponent", "struck out", "underlined"],
)
def test_what_is_on_the_page(statements, page, expected):
    assert statements("a.pdf", pdf(page)) == [expected]


def test_a_short_last_line_with_note_marks(texts):
    last = put("せた", 100, 138) + put("[12][13]", 120, 135, 8)
    assert texts("a.pdf", pdf(put("名主の喜兵衛は、村人のために用水を完成さ", 100, 120) + last)) == [
        "名主の喜兵衛は、村人のために用水を完成させた"
    ]


def test_a_footnote_in_the_size_of_the_body(texts):
    marked = put("都を移した", 100, 90) + put("１", 150, 86, 6) + put("。", 156, 90)
    first = marked + body(LINES[:2]) + put("１平安京のことである。", 100, 300)
    assert texts("a.pdf", pdf(first, body(LINES[2:]))) == ["都を移した。", *PROSE, "平安京のことである。"]
