import asyncio
import inspect
import os
import shutil
import time
from contextlib import asynccontextmanager
from dataclasses import replace
from pathlib import Path

import pytest
from textual.events import Paste

from fv import settings
from fv.result import (
    Evidence,
    Link,
    Reason,
    ReasonKind,
    Relation,
    Result,
    Status,
    StructureMatch,
    TripleMatch,
    Verdict,
)
from fv.validation.index import Index
from fv_tui.app import FvApp
from fv_tui.core.notebook import Notebook
from fv_tui.core.opening import Opened
from fv_tui.core.session import TuiSession

SNAPSHOTS = Path(__file__).parent / "snapshots"


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """Run the tests that are coroutines."""
    if not inspect.iscoroutinefunction(pyfuncitem.obj):
        return None
    names = inspect.signature(pyfuncitem.obj).parameters
    asyncio.run(pyfuncitem.obj(**{name: pyfuncitem.funcargs[name] for name in names}))
    return True


class User:
    """Presses keys and reads the screen."""

    def __init__(self, pilot):
        self.pilot, self.app, self.main = pilot, pilot.app, pilot.app.main
        self.press, self.click = pilot.press, pilot.click

    @property
    def screen(self):
        return "".join(f"{strip.text.rstrip()}\n" for strip in self.app.screen._compositor.render_strips())

    async def until(self, condition, seconds=60):
        deadline = time.monotonic() + seconds
        while not condition():
            assert time.monotonic() < deadline, self.screen
            await asyncio.sleep(0.05)

    async def sees(self, *texts):
        await self.until(lambda: all(text in self.screen for text in texts))

    async def rests(self):
        await self.pilot.pause()
        await self.until(lambda: not self.app.workers)
        await self.pilot.pause()

    async def paste(self, text):
        self.app.post_message(Paste(str(text)))
        await self.pilot.pause()

    async def enter(self, text):
        await self.paste(text)
        await self.press("enter")

    async def opens(self, title, cases, questions=()):
        self.main.show_file(title, Opened(cases, questions=questions))
        await self.rests()

    async def is_shown(self, case):
        self.main.pane.case = case
        self.main.pane.redraw()
        await self.rests()


@pytest.fixture(scope="session")
def textbook(tmp_path_factory):
    index = Index(tmp_path_factory.mktemp("tui") / "books")
    index.add(settings.example_dir() / "textbook.md")
    return index.location


@pytest.fixture
def start(textbook, monkeypatch):
    """The running application. Models load when a claim needs them, unless `preload` is set."""

    async def skip(self):
        pass

    @asynccontextmanager
    async def running(index=textbook, engine="symbolic", size=(80, 24), preload=False, **options):
        if not preload:
            monkeypatch.setattr(TuiSession, "load", skip)
        app = FvApp(index, engine, **options)
        async with app.run_test(size=size, notifications=True) as pilot:
            user = User(pilot)
            await user.until(app.session.has_started.is_set)
            if not preload:
                await user.rests()
            yield user
        app.session.close()

    return running


@pytest.fixture
def snapshot():
    """Compare a screen with the stored one. FV_UPDATE_SNAPSHOTS=1 stores it."""

    def compare(name, screen):
        path = SNAPSHOTS / f"{name}.txt"
        if os.environ.get("FV_UPDATE_SNAPSHOTS"):
            path.write_text(screen, encoding="utf-8")
        assert screen == path.read_text(encoding="utf-8")

    return compare


@pytest.fixture
def result():
    """Fixed, so that no snapshot depends on fitted weights."""
    claim = "源頼朝は、1185年に鎌倉で征夷大将軍に任命された。"
    text = "1192年、頼朝は朝廷から征夷大将軍に任じられた。"

    def link(status, relation, ours, theirs, case=""):
        spans = [
            (whole.find(part), whole.find(part) + len(part))
            for whole, part in [(claim, ours), (text, theirs)]
        ]
        return Link(status, relation, ours, spans[0], theirs, spans[1] if theirs else None, case)

    verb = link(Status.MATCHED, Relation.SYNONYM, "任命された", "任じられた")
    date = link(Status.CONFLICTING, Relation.DATE, "1185年", "1192年", "時間")
    arguments = (
        link(Status.MATCHED, Relation.SAME, "源頼朝", "頼朝", "ヲ"),
        link(Status.MATCHED, Relation.SAME, "征夷大将軍", "征夷大将軍", "ニ"),
        date,
        link(Status.MISSING, Relation.NONE, "鎌倉", "", "デ"),
    )
    place = {"source": "history.pdf", "document": "history.pdf", "title": "日本史", "heading": "鎌倉幕府"}
    best = Evidence(
        text,
        **place,
        page=12,
        before=("奥州藤原氏は1189年に滅んだ。",),
        after=(
            "こうして、東国を足場とする武士の政権は名実ともに整い、以後およそ140年にわたって続くことになった。",
        ),
        verdict=Verdict.CONTRADICTED,
        links=(verb, *arguments),
        structures=(StructureMatch(verb, arguments),),
        triples=(
            TripleMatch(("征夷大将軍", "に", "任命"), ("征夷大将軍", "に", "任じる"), 0.9),
            TripleMatch(("鎌倉", "で", "任命"), None, 0.0),
        ),
        contributions={
            "date_conflict": 1.5,
            "term_matched": 0.4,
            "reader_entailment": -0.3,
            "pa_entails": 0.0,
        },
    )
    second = Evidence("1185年には、国ごとに守護が置かれた。", **place, page=11)
    reason = Reason(ReasonKind.DATE, 0, date.claim, date.claim_span, date.text, date.text_span)
    probabilities = dict(zip(Verdict, (0.03, 0.91, 0.06), strict=True))
    found = Result(claim, Verdict.CONTRADICTED, 0.91, probabilities, (best, second), (reason,), {}, "full")
    return replace(found, correction=claim.replace("1185", "1192"))


@pytest.fixture
def released_notebook():
    """Three results, a correction and a theme, as the first release saved them."""
    path = Notebook().path
    path.parent.mkdir(parents=True, exist_ok=True)
    return shutil.copy(Path(__file__).parent / "notebook-format-1.sqlite", path)
