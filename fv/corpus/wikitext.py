"""MediaWiki markup, without notes, pictures and boxes."""

import re
from collections.abc import Iterator
from html import escape

import mwparserfromhell
from mwparserfromhell import nodes
from mwparserfromhell.nodes import ExternalLink, HTMLEntity, Node, Tag, Template, Text, Wikilink
from mwparserfromhell.wikicode import Wikicode

from fv.corpus.blocks import Block, Heading, Line, ListItem, Paragraph, Table
from fv.corpus.document import one_line
from fv.corpus.html import HtmlReader
from fv.corpus.markers import raised
from fv.language.sentences import split_sentences

_NOT_TEXT = {
    "del",
    "gallery",
    "imagemap",
    "ref",
    "references",
    "rp",
    "rt",
    "s",
    "score",
    "strike",
    "timeline",
}
# [[ファイル:寺.jpg|説明]], [[Category:鎌倉時代]], [[en:Kamakura]]
_NOT_A_WORD = re.compile(r"\s*(?:(?i:file|image|category)|ファイル|画像|カテゴリ|[a-z]{2,3}(?:-[a-z]+)*):")
_SWITCH = re.compile("'{2,}|__[A-Z]+__")  # '''太字''', __NOTOC__
_GAP = "\ufffc"  # stands for a template or a formula that is not expanded
# A gap that breaks nothing: within brackets, after a full stop, or a box before the paragraph's first word.
_HARMLESS_GAP = re.compile(
    rf"[（(](?=[^（()）]{{0,200}}{_GAP})[^（()）]{{0,400}}[)）]|[（(][\s、,]*[)）]"
    rf"|(?:^|(?<=。))[\s{_GAP}]++(?![ぁ-ゖ、（(]|[年月日世])"
)
# Notes and editors' remarks, which are no words of their sentence: {{Sfn|…}}, {{要出典}}
_REMARK = re.compile(
    r"sfn|efn|ref|harv|cite|citation|rp?$|#tag:ref|注|脚注|要|出典|誰|いつ|どこ|疑問|独自|信頼性|リンク切れ|anchor|-$|clear"
)
_LIST_MARKS = re.compile("[*#;:]+")
# Templates that stand for words of a sentence, and the parameter that holds the words.
_INLINE = {
    **dict.fromkeys(("仮リンク", "読み仮名", "読み仮名 ruby不使用", "ruby", "ルビ", "nowrap", "small"), "1"),
    **dict.fromkeys(("en", "要出典範囲", "jis2004フォント", "補助漢字フォント", "unicode"), "1"),
    "lang": "2",
}


def blocks(markup: str, line: int) -> list[Block]:
    found: list[Block] = []
    parts: list[str] = []
    # An unclosed '' would make the parser take the rest of the page for text.
    for node in mwparserfromhell.parse(markup, skip_style_tags=True).nodes:
        if isinstance(node, nodes.Heading):
            title = _SWITCH.sub("", _text(node.title)).replace(_GAP, "")
            found += [*_paragraphs(parts, line), Heading(Line(title, line), node.level)]
            parts = []
        elif isinstance(node, Tag) and node.tag == "table":
            found += [*_paragraphs(parts, line), *_table(node, line)]
            parts = []
        else:
            parts.append(_node_text(node))
    return [*found, *_paragraphs(parts, line)]


def _paragraphs(parts: list[str], line: int) -> Iterator[Block]:
    for text in "".join(parts).split("\n"):
        marks = found[0] if (found := _LIST_MARKS.match(text)) else ""
        if text := _whole_sentences(text[len(marks) :]):
            lines = [Line(text, line)]
            depth = len(marks) + marks.endswith(":")
            yield ListItem(lines, depth=depth, is_term=marks.endswith(";")) if marks else Paragraph(lines)


def _whole_sentences(text: str) -> str:
    """標高は{{convert|…}}である。 has lost its point, so it is left out."""
    text = _HARMLESS_GAP.sub("", _SWITCH.sub("", text))
    if _GAP in text:
        text = "".join(sentence for sentence in split_sentences(text) if _GAP not in sentence)
    return text.strip()


def _table(table: Tag, line: int) -> Iterator[Block]:
    for block in HtmlReader(_html(table), None).blocks:
        if isinstance(block, Table):
            yield Table(
                [row._replace(number=line) for row in block.rows], block.caption._replace(number=line)
            )


def _html(tag: Tag) -> str:
    """A table, a row or a cell as HTML, whose reader lays out merged cells."""
    name = str(tag.tag).lower()
    if name not in ("td", "th", "caption"):
        return f"<{name}>{''.join(_html(n) for n in tag.contents.nodes if isinstance(n, Tag))}</{name}>"
    text = _text(tag.contents)
    if name == "td" and text.startswith("+") and not str(tag).startswith(("||", "| ")):  # |+ 表題
        name, text = "caption", text[1:]
    spans = "".join(
        f' {span}="{escape(str(tag.get(span).value))}"' for span in ("rowspan", "colspan") if tag.has(span)
    )
    lines = (escape(_whole_sentences(part.lstrip("*#"))) for part in text.split("\n"))
    return f"<{name}{spans}>{'<br>'.join(lines)}</{name}>"


def _text(code: Wikicode | None) -> str:
    return "" if code is None else "".join(map(_node_text, code.nodes))


def _node_text(node: Node) -> str:
    match node:
        case Text():
            return str(node.value)
        case HTMLEntity():
            return node.normalize()
        case Wikilink():
            return "" if _NOT_A_WORD.match(str(node.title)) else _text(node.text or node.title).lstrip(":")
        case ExternalLink():
            return _text(node.title if node.brackets else node.url)
        case Template():
            return _template_text(node)
        case Tag():
            return _tag_text(node)
    return ""


def _template_text(template: Template) -> str:
    name = template.name.strip().lower().replace("_", " ")
    if name == "和暦" and template.has("1"):
        return f"{_text(template.get('1').value).strip()}年"
    parameter = "1" if name.startswith("lang-") else _INLINE.get(name)
    if parameter and template.has(parameter):
        return _text(template.get(parameter).value)
    return "" if _REMARK.match(name) else _GAP


def _tag_text(tag: Tag) -> str:
    name = str(tag.tag).lower()
    if name in _NOT_TEXT:
        return ""
    if name in ("math", "chem"):
        return _GAP
    if name in ("li", "dt", "dd") and tag.wiki_markup:
        return str(tag.wiki_markup)
    text = _text(tag.contents)
    if name == "sup":
        return raised(text)
    if name in ("td", "th"):
        return one_line(text) + "　"
    return f"\n{text}\n" if name in ("br", "dd", "div", "li", "p", "table", "tr") else text
