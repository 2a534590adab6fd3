"""The verdict, the ranked evidence, and the details of the evidence that is selected."""

from functools import partial
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalGroup, VerticalScroll
from textual.widgets import OptionList, Static

from fv.render.endings import with_endings
from fv.render.wording import Wording
from fv.result import Evidence, Result, Verdict
from fv_tui import phrases
from fv_tui.core.cases import ClaimCase
from fv_tui.views import details
from fv_tui.views.features import features
from fv_tui.views.flow import Flow, paragraphs
from fv_tui.views.styles import COLOURS
from fv_tui.views.summary import evidence_lines, summary
from fv_tui.widgets.choices import Choices

_DETAILS = {
    "passage": (phrases.PASSAGE, details.passage),
    "structures": (phrases.STRUCTURES, details.structures),
    "triples": (phrases.TRIPLES, details.triples),
    "features": (phrases.FEATURES, features),
}


class ResultView(VerticalScroll, can_focus=False):
    """One page that scrolls. A large screen shows the four details at once, a small one the current one."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "screen.next_detail(-1)", show=False, priority=True),
        Binding("right", "screen.next_detail(1)", show=False, priority=True),
    ]

    def __init__(self, wording: Wording) -> None:
        super().__init__()
        self.case: ClaimCase | None = None
        self._wording = wording
        self._result: Result | None = None
        self._correction: Verdict | None = None
        self._summary = Static(id="summary")
        self._evidence = OptionList(id="evidence")
        self._analysis = VerticalGroup(id="analysis")
        self._analysis.can_focus = True
        self._views = Choices([wording.say(title) for title, _ in _DETAILS.values()], id="views")
        self._details = {name: Static(id=name, classes="detail") for name in _DETAILS}

    def compose(self) -> ComposeResult:
        self._evidence.border_subtitle = details.legend(self._wording)
        for name, (title, _) in _DETAILS.items():
            self._details[name].border_title = self._wording.say(title)
        passage, structures, triples, weights = self._details.values()
        passage.add_class("-current")
        yield self._summary
        yield self._evidence
        with self._analysis:
            yield self._views
            yield VerticalGroup(passage, structures, triples, id="comparison")
            yield VerticalGroup(weights, id="weights")

    def show_hint(self, hint: str) -> None:
        self.case = self._result = None
        self._set_look("-hint", has_evidence=False)
        self._summary.update(paragraphs(hint))

    def show(self, case: ClaimCase, correction: Verdict | None) -> None:
        """The selected evidence stays selected for as long as the result is the same."""
        result = None if case.is_waiting else case.result
        is_new = result is not self._result
        self.case, self._result, self._correction = case, result, correction
        look = f"-{COLOURS[result.verdict]}" if result else ""
        self._set_look(look, has_evidence=bool(result and result.evidence))
        if is_new:
            self.scroll_home(animate=False)
        if is_new and result and result.evidence:
            self._evidence.set_options(
                Flow(partial(evidence_lines, number, evidence, self._wording))
                for number, evidence in enumerate(result.evidence, 1)
            )
            self._evidence.border_title = f"{self._wording.say(phrases.EVIDENCE)} ({len(result.evidence)})"
            with self.prevent(OptionList.OptionHighlighted):
                self._evidence.highlighted = 0
            self._show_details()
        self._show_summary()

    def step_detail(self, by: int) -> None:
        self._views.step(by)

    @on(Choices.Chosen)
    def _switch_detail(self, event: Choices.Chosen) -> None:
        event.stop()
        for position, detail in enumerate(self._details.values()):
            detail.set_class(position == self._views.current, "-current")
        self.call_after_refresh(self._reveal_detail)

    def _reveal_detail(self) -> None:
        """Scroll no further than it takes, and never past the detail's heading."""
        detail = self._analysis if self._views.display else self.query_one(".detail.-current")
        top = detail.region.y - self.region.y + self.scroll_offset.y
        self.scroll_to(y=min(top, top + detail.region.height - self.size.height), animate=False)

    @on(OptionList.OptionHighlighted)
    def _select_evidence(self) -> None:
        self._show_summary()
        self._show_details()

    @property
    def _selected(self) -> Evidence | None:
        if not (self._result and self._result.evidence):
            return None
        return with_endings(self._result).evidence[self._evidence.highlighted or 0]

    def _set_look(self, look: str, *, has_evidence: bool) -> None:
        """Not as a class of this widget: restyling all that it holds would take longer than drawing it."""
        self._summary.set_classes(look)
        self._evidence.display = self._analysis.display = has_evidence

    def _show_summary(self) -> None:
        if self.case:
            self._summary.update(
                Flow(partial(summary, self.case, self._selected, self._correction, self._wording))
            )

    def _show_details(self) -> None:
        if evidence := self._selected:
            for name, (_, view) in _DETAILS.items():
                self._details[name].update(Flow(partial(view, evidence, self._wording)))
