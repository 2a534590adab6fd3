"""MediaWiki markup, without notes, pictures and boxes."""

import re

import mwparserfromhell
from mwparserfromhell.nodes import ExternalLink, Heading, HTMLEntity, Node, Tag, Template, Text, Wikilink
from mwparserfromhell.wikicode import Wikicode

from fv.corpus.document import DocumentBuilder, Line, one_line

_NOT_TEXT = {"gallery", "imagemap", "math", "ref", "references", "rp", "rt", "score", "timeline"}
# [[ファイル:寺.jpg|説明]], [[Category:鎌倉時代]], [[en:Kamakura]]
_NOT_A_WORD = re.compile(r"\s*(?:(?i:file|image|category)|ファイル|画像|カテゴリ|[a-z]{2,3}(?:-[a-z]+)*):")
_SWITCH = re.compile("'{2,}|__[A-Z]+__")  # '''太字''', __NOTOC__
_EMPTY_BRACKETS = re.compile(r"[（(][\s、,]*[)）]")  # （、） where templates stood
# Templates that stand for words of a sentence, and the parameter that holds the words.
_INLINE = {
    **dict.fromkeys(("仮リンク", "読み仮名", "読み仮名 ruby不使用", "ruby", "ルビ", "nowrap", "small"), "1"),
    **dict.fromkeys(("en", "要出典範囲", "jis2004フォント", "補助漢字フォント", "unicode"), "1"),
    "lang": "2",
}


def add_wikitext(builder: DocumentBuilder, markup: str, line: int) -> None:
    section: list[str] = []
    # An unclosed '' would make the parser take the rest of the page for text.
    for node in mwparserfromhell.parse(markup, skip_style_tags=True).nodes:
        if isinstance(node, Heading):
            _add_section(builder, section, line)
            builder.add_heading(Line(_SWITCH.sub("", _text(node.title)), line), node.level)
            section = []
        else:
            section.append(_node_text(node))
    _add_section(builder, section, line)


def _add_section(builder: DocumentBuilder, parts: list[str], line: int) -> None:
    for paragraph in _EMPTY_BRACKETS.sub("", _SWITCH.sub("", "".join(parts))).split("\n"):
        builder.add_paragraph([Line(paragraph, line)])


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
    return _text(template.get(parameter).value) if parameter and template.has(parameter) else ""


def _tag_text(tag: Tag) -> str:
    name = str(tag.tag).lower()
    if name in _NOT_TEXT:
        return ""
    text = _text(tag.contents)
    if name in ("td", "th"):
        return one_line(text) + "　"
    return f"\n{text}\n" if name in ("br", "dd", "div", "li", "p", "table", "tr") else text
