"""The walk over a document's blocks, which keeps its sections and hands each block what stands around it."""

from collections.abc import Iterable, Sequence
from itertools import islice, takewhile

from fv.corpus import phrasing
from fv.corpus.blocks import Block, Heading, Line, ListItem, Note, Paragraph, Table, text_of
from fv.corpus.document import HEADING_SEPARATOR, Document, Sentence, one_line
from fv.corpus.items import with_items
from fv.corpus.markers import find_marker, marker_kind, note_key
from fv.corpus.outline import ARTICLE, MAX_HEADING, with_headings
from fv.corpus.statements.cells import LEGEND, Surroundings, TableReader, same_mark
from fv.corpus.statements.lists import LeadIn, lead_in, list_statements, topic
from fv.corpus.statements.prose import PROVISO, answered, restate, sentences, with_answers, with_rule
from fv.corpus.statements.units import UNIT_LINE
from fv.corpus.statutes import with_provisions

_NOTES_WITHIN = 50  # blocks after a table or a list, in which its notes are looked for

_STATED = ("た。", "る。")  # how most paragraphs end, and no question


def build_document(blocks: Sequence[Block], id: str, title: str = "", *, default_title: str = "") -> Document:
    """Without a title of its own, a document takes a top-level heading that covers all of it."""
    title, default_title = one_line(title), one_line(default_title)
    overlong = [Paragraph([Line(text)]) for text in (title, default_title) if len(text) > MAX_HEADING]
    builder = _Builder(with_provisions(with_items(with_headings([*overlong, *blocks]))))
    found = builder.build()
    title = title or builder.title or default_title
    return Document(
        one_line(id), title if len(title) <= MAX_HEADING else f"{title[: MAX_HEADING - 1]}…", found
    )


def _ends_notes(block: Block) -> bool:
    return isinstance(block, Table) or (
        isinstance(block, Heading) and bool(block.line.text or not block.is_guess)
    )


class _Builder:
    def __init__(self, blocks: Sequence[Block]) -> None:
        self.title = ""
        self._blocks = blocks
        self._sentences: list[Sentence] = []
        self._paragraphs = self._top_headings = 0
        self._headings: list[Heading] = []
        self._path = ""
        self._section_is_empty = False
        self._above: list[Sentence] = []  # the paragraph before the present block, if that block is one
        self._lead: LeadIn | None = None  # of the last list, which a note may interrupt
        self._referents: dict[str, str] = {}  # what the notes of the last table are about

    def build(self) -> tuple[Sentence, ...]:
        blocks = self._blocks
        for i, block in enumerate(blocks):
            if isinstance(block, Paragraph):
                self._add_paragraph(block, i)
            elif isinstance(block, Heading):
                self._add_heading(block)
            elif isinstance(block, Note):
                self._add_note(block)
            elif isinstance(block, Table):
                self._add_table(block, i)
            elif not (i and isinstance(blocks[i - 1], ListItem)):
                self._add_list(i)
        self._keep_bare_heading()
        return tuple(self._sentences)

    def _add(self, found: list[Sentence]) -> None:
        """Add one paragraph. A proviso takes the sentence before it, also from the paragraph before."""
        if not found:
            return
        for sentence in found:
            if (sentence.restated or sentence.text).startswith(PROVISO) and self._has_rule():
                sentence = with_rule(sentence, self._sentences[-1])
            self._sentences.append(sentence)
            self._section_is_empty = False
        self._paragraphs += 1

    def _has_rule(self) -> bool:
        return (
            bool(self._sentences)
            and not self._section_is_empty
            and self._sentences[-1].heading.startswith(self._path)
        )

    def _add_all(self, paragraphs: Iterable[list[Sentence]], heading: str | None = None) -> None:
        for found in paragraphs:
            number = self._paragraphs
            self._add(
                [Sentence(s.text, s.heading if heading is None else heading, number, *s[3:]) for s in found]
            )

    def _add_heading(self, heading: Heading) -> None:
        text = one_line(heading.line.text)
        if text and heading.level == 1:
            self._top_headings += 1
            self.title = text if self._top_headings == 1 and not self._sentences else ""
        if self._headings and self._headings[-1].level >= heading.level:
            self._keep_bare_heading()
        self._headings = [outer for outer in self._headings if outer.level < heading.level]
        if text:
            self._headings.append(heading._replace(line=heading.line._replace(text=text)))
            self._section_is_empty = True
        self._path = HEADING_SEPARATOR.join(outer.line.text for outer in self._headings)
        self._above, self._lead = [], None
        self._referents = self._referents if heading.is_guess and not text else {}
        if heading.is_guess and text:  # it may be an item of a list, and so be evidence
            self._keep_bare_heading()

    def _keep_bare_heading(self) -> None:
        # No sentence would carry a heading with nothing under it, so it becomes one.
        if self._section_is_empty and self._headings:
            self._add(sentences(Paragraph([self._headings[-1].line]), self._path, self._paragraphs))

    def _add_paragraph(self, paragraph: Paragraph, i: int) -> None:
        found = sentences(paragraph, self._path, self._paragraphs)
        if paragraph.marker and self._is_answered(i):
            self._above = found  # it is shown as the lead of its answer
            return
        is_after_statement = self._above and self._above[-1].text[-2:] in _STATED and not paragraph.marker
        if not is_after_statement and (question := self._question(i)):
            found = answered(question[0], question[1], found, is_marked=question[2] or bool(paragraph.marker))
        elif len(found) > 1 and "か" in paragraph.lines[0].text:
            found = with_answers(found)
        start = len(self._sentences)
        self._add(found)
        self._above, self._lead = self._sentences[start:], None

    def _is_answered(self, i: int) -> bool:
        block, *after = self._blocks[i : i + 2]
        asks = [isinstance(b, Paragraph) and marker_kind(b.marker) == "question" for b in (block, *after)]
        return asks == [True, False] and isinstance(after[0], Paragraph)

    def _question(self, i: int) -> tuple[str, str, bool] | None:
        """The question that a paragraph answers: as a statement, as written, and whether it is marked Q."""
        before = self._blocks[i - 1] if i else None
        if isinstance(before, Paragraph) and self._above:
            is_marked = bool(before.marker) and self._is_answered(i - 1)
            if is_marked or (len(self._above) == 1 and phrasing.is_question(self._above[0].text)):
                question = self._above[-2:]
                return "".join(s.statement for s in question), "".join(s.text for s in question), is_marked
        elif isinstance(before, Heading) and (text := one_line(before.line.text)):
            marker = find_marker(text)
            is_marked = marker is not None and marker.kind == "question"
            if is_marked or phrasing.is_question(text):
                return text[len(marker.text) :] if marker else text, text, is_marked
        return None

    def _add_note(self, note: Note) -> None:
        found = sentences(note, self._path, self._paragraphs)
        if referent := self._referents.get(note_key(note.marker)):
            found = [
                one
                if one.statement.startswith(PROVISO) and k
                else restate(one, phrasing.under(referent, one.statement), referent)
                for k, one in enumerate(found)
            ]
        self._add(found)

    def _add_list(self, start: int) -> None:
        end = start
        while end < len(self._blocks) and isinstance(self._blocks[end], ListItem):
            end += 1
        items = [block for block in self._blocks[start:end] if isinstance(block, ListItem)]
        lead = lead_in(self._above) or self._lead
        self._lead = lead if lead and lead.text else self._subject()
        self._add_all(list_statements(items, self._lead, self._path))
        self._above = []

    def _subject(self) -> LeadIn:
        """The innermost heading that names a subject: 天文部, and not the 概要 under it."""
        for heading in reversed(self._headings):
            text = heading.line.text
            if article := ARTICLE.match(text):
                text = (article[0].replace(article["name"], "") + text[article.end() :]).strip(
                    " 　（）()【】"
                )
            if (subject := topic(text)).text:
                return subject if len(subject.text) <= phrasing.LONGEST_LABEL or subject.binds else LeadIn()
        return LeadIn()

    def _add_table(self, table: Table, i: int) -> None:
        caption = sentences(Paragraph([table.caption]), self._path, self._paragraphs)
        above = [
            text_of(b) for b in self._blocks[max(i - 2, 0) : i] if isinstance(b, Paragraph | ListItem | Note)
        ]
        after = takewhile(lambda b: not _ends_notes(b), self._blocks[i + 1 : i + _NOTES_WITHIN])
        below = [block for block in after if isinstance(block, Paragraph | ListItem | Note)]
        beside = [table.caption.text, *reversed(above), *map(text_of, islice(below, 1))]
        beside += [heading.line.text for heading in self._headings[-1:]]
        units = next((found["units"] for text in beside if (found := UNIT_LINE.search(text))), "")
        legend = [pair for text in (*map(text_of, below), *beside) for pair in LEGEND.findall(text)]
        notes = {
            note_key(block.marker): text_of(block) for block in reversed(below) if isinstance(block, Note)
        }
        name = UNIT_LINE.sub("", one_line(table.caption.text)).strip()
        lead = lead_in(self._above)
        if not (lead and lead.binds and phrasing.is_norm(lead.text)):
            lead = topic(name) if phrasing.is_label(name) and name else self._subject()
        reader = TableReader(
            table, Surroundings(lead, units, {same_mark(m): word for m, word in legend}, notes)
        )
        self._add(caption)
        path = HEADING_SEPARATOR.join(filter(None, [self._path, name if len(name) <= MAX_HEADING else ""]))
        self._add_all(reader.rows(), path)
        self._above, self._lead, self._referents = [], None, reader.referents
