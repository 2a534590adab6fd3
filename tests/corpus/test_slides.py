import io
import zipfile

NAMES = 'xmlns:p="urn:p" xmlns:a="urn:a" xmlns:r="urn:r"'


def paragraph(text, style=""):
    return f"<a:p><a:r><a:rPr {style}/><a:t>{text}</a:t></a:r></a:p>"


def shape(kind, *paragraphs):
    placeholder = f"<p:nvSpPr><p:nvPr><p:ph {kind}/></p:nvPr></p:nvSpPr>"
    return f"<p:sp>{placeholder}<p:txBody>{''.join(paragraphs)}</p:txBody></p:sp>"


def relations(kind, targets):
    listed = (f'<Relationship Id="r{i}" Type="urn/{kind}" Target="{to}"/>' for i, to in enumerate(targets))
    return f"<Relationships>{''.join(listed)}</Relationships>"


def presentation(*slides):
    """The slides are stored in the reverse of their order."""
    names = [f"slides/slide{len(slides) - i}.xml" for i in range(len(slides))]
    order = "".join(f'<p:sldId id="{256 + i}" r:id="r{i}"/>' for i in range(len(slides)))
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("_rels/.rels", relations("officeDocument", ["ppt/presentation.xml"]))
        archive.writestr("ppt/_rels/presentation.xml.rels", relations("slide", names))
        archive.writestr(
            "ppt/presentation.xml",
            f"<p:presentation {NAMES}><p:sldIdLst>{order}</p:sldIdLst></p:presentation>",
        )
        for name, (attributes, shapes) in zip(names, slides, strict=True):
            archive.writestr(
                f"ppt/{name}", f"<p:sld {NAMES} {attributes}><p:spTree>{shapes}</p:spTree></p:sld>"
            )
    return data.getvalue()


def test_slides(read):
    items = shape('idx="1"', paragraph("館内での飲食"), paragraph("撮影", 'strike="sngStrike"'))
    first = items + shape('type="title"', paragraph("禁止事項")) + shape('type="sldNum"', paragraph("1"))
    rows = [["区分", "料金"], ["大人", "500円"], ["学生", "300円"]]
    table = "".join(f"<a:tr>{''.join(f'<a:tc>{paragraph(c)}</a:tc>' for c in row)}</a:tr>" for row in rows)
    hidden = ('show="0"', shape("", paragraph("下書き")))
    document = read("a.pptx", presentation(("", first), hidden, ("", f"<a:tbl>{table}</a:tbl>")))
    assert [(s.statement, s.heading, s.page) for s in document.sentences] == [
        ("禁止事項：館内での飲食。", "禁止事項", 1),
        ("大人の料金は500円。", "", 3),
        ("学生の料金は300円。", "", 3),
    ]
    assert document.warnings[0].endswith("left out 1 hidden slide")
