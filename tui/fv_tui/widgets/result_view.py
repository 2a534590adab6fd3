"""The verdict, the ranked evidence, and the details of the evidence that is selected."""

from functools import partial
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalGroup, VerticalScroll
from textual.geometry import Region
from textual.widgets import OptionList, Static

from fv.render.endings import with_endings
from fv.render.wording import Wording
from fv.result import Evidence, Result, Verdict
from fv_tui import phrases
from fv_tui.core.cases import ClaimCase
from fv_tui.core.questions import QuestionCase
from fv_tui.views import details
from fv_tui.views.flow import Flow, paragraphs
from fv_tui.views.styles import COLOURS
from fv_tui.views.summary import evidence_lines, summary
from fv_tui.widgets.choices import Choices

_DETAILS = {
    "passage": (phrases.PASSAGE, details.passage),
    "structures": (phrases.STRUCTURES, details.structures),
    "triples": (phrases.TRIPLES, details.triples),
}


class ResultView(VerticalScroll, can_focus=False):
    """One page that scrolls. A large screen shows the details at once, a small one the current one."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "screen.next_detail(-1)", show=False, priority=True),
        Binding("right", "screen.next_detail(1)", show=False, priority=True),
    ]

    def __init__(self, wording: Wording) -> None:
        super().__init__()
        self.case: ClaimCase | None = None
        self._wording = wording
        self._subject: Result | QuestionCase | None = None  # the page keeps its place while this stays
        self._result: Result | None = None  # with its endings
        self._correction: Verdict | None = None
        self._summary = Static(id="summary")
        self._evidence = OptionList(id="evidence")
        self._analysis = VerticalGroup(id="analysis")
        self._analysis.can_focus = True
        self._views = Choices([""], id="views")
        self._details = {name: Static(id=name, classes="detail") for name in _DETAILS}
        self._offered = ["passage"]

    @property
    def selected(self) -> Evidence | None:
        return self._result.evidence[self._position] if self._result and self._result.evidence else None

    def compose(self) -> ComposeResult:
        self._evidence.border_subtitle = details.legend(self._wording)
        for name, (title, _) in _DETAILS.items():
            self._details[name].border_title = self._wording.say(title)
        passage, *tables = self._details.values()
        yield self._summary
        yield self._evidence
        with self._analysis:
            yield self._views
            yield passage
            yield VerticalGroup(*tables, id="tables")

    def show_hint(self, hint: str) -> None:
        self.case = self._subject = self._result = None
        self._set_look("-hint", has_evidence=False)
        self._summary.update(paragraphs(hint))

    def show_question(self, case: QuestionCase) -> None:
        from fv_tui.views.questions import question_lines

        if case is not self._subject:
            self.scroll_home(animate=False)
        self.case, self._subject, self._result = None, case, None
        self._set_look("", has_evidence=False)
        self._summary.update(Flow(partial(question_lines, case, self._wording)))

    def show(self, case: ClaimCase, correction: Verdict | None) -> None:
        """The selected evidence stays selected for as long as the result is the same."""
        result = None if case.is_waiting else case.result
        is_new = result is not self._subject
        self.case, self._subject, self._correction = case, result, correction
        look = f"-{COLOURS[result.verdict]}" if result else ""
        self._set_look(look, has_evidence=bool(result and result.evidence))
        if is_new:
            self._result = result and with_endings(result)
            self.scroll_home(animate=False)
        if is_new and result and result.evidence:
            self._evidence.border_title = f"{self._wording.say(phrases.EVIDENCE)} ({len(result.evidence)})"
            self._offer_details(result)
            self._select(0)
        self._show_summary()

    def step_detail(self, by: int) -> None:
        self._views.step(by)

    @property
    def _position(self) -> int:
        return (self._evidence.highlighted or 0) if self._result and self._result.evidence else 0

    def _offer_details(self, result: Result) -> None:
        """Only the tables that the engine has filled."""
        current = self._offered[self._views.current]
        self._offered = ["passage"]
        self._offered += ["structures"] if any(one.structures for one in result.evidence) else []
        self._offered += ["triples"] if any(one.triples for one in result.evidence) else []
        self._views.current = self._offered.index(current) if current in self._offered else 0
        self._views.rename([self._wording.say(_DETAILS[name][0]) for name in self._offered])
        self._mark_details()

    def _mark_details(self) -> None:
        for name, detail in self._details.items():
            detail.set_class(name in self._offered, "-offered")
            detail.set_class(name == self._offered[self._views.current], "-current")

    @on(Choices.Chosen)
    def _switch_detail(self, event: Choices.Chosen) -> None:
        event.stop()
        self._mark_details()
        self.call_after_refresh(self._reveal_detail)

    def _reveal_detail(self) -> None:
        """Scroll no further than it takes, and never past the detail's heading."""
        detail = self._analysis if self._views.display else self._details[self._offered[self._views.current]]
        top = detail.region.y - self.region.y + self.scroll_offset.y
        self.scroll_to(y=min(top, top + detail.region.height - self.size.height), animate=False)

    @on(OptionList.OptionHighlighted)
    def _select_evidence(self) -> None:
        self._select(self._position)
        self._show_summary()
        self.call_after_refresh(self._reveal_evidence)

    def _reveal_evidence(self) -> None:
        """The list is as high as its sentences, so it is the page that scrolls."""
        if self.selected:
            box = self._evidence.content_region
            heights = [one.get_height({}, box.width) for one in self._sentences(self._position)]
            top = box.y - self.region.y + self.scroll_offset.y + sum(heights[: self._position])
            place = Region(0, top, 1, heights[self._position]) if self._position else Region(0, 0, 1, 1)
            self.scroll_to_region(place, animate=False)

    def _sentences(self, selected: int) -> list[Flow]:
        assert self._result
        return [
            Flow(partial(evidence_lines, self._result, position, position == selected, self._wording))
            for position in range(len(self._result.evidence))
        ]

    def _select(self, position: int) -> None:
        if not (self._result and self._result.evidence):
            return
        with self.prevent(OptionList.OptionHighlighted):
            self._evidence.set_options(self._sentences(position))
            self._evidence.highlighted = position
        for name, (_, view) in _DETAILS.items():
            self._details[name].update(Flow(partial(view, self._result.evidence[position], self._wording)))

    def _set_look(self, look: str, *, has_evidence: bool) -> None:
        """Not as a class of this widget: restyling all that it holds would take longer than drawing it."""
        self._summary.set_classes(look)
        self._evidence.display = self._analysis.display = has_evidence

    def _show_summary(self) -> None:
        if self.case:
            self._summary.update(
                Flow(partial(summary, self.case, self._position, self._correction, self._wording))
            )
