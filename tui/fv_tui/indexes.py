"""Opening, switching and adding to the index."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from fv import settings
from fv.render.wording import Wording
from fv_tui import commands, phrases
from fv_tui.core.paths import typed_path
from fv_tui.core.session import TuiSession, open_example, open_index
from fv_tui.views.flow import paragraphs
from fv_tui.widgets.dialogs import Form, Menu, Notice, ask, confirmation
from fv_tui.widgets.status import Job, StatusLine, Work

if TYPE_CHECKING:
    from fv.validation.index import Changes, Index

EXAMPLE_CLAIM = "御成敗式目は、1221年に北条泰時によって定められた。"

_LISTED = 50  # files of a kind; more are counted
_LISTED_MISSING = 2  # more would not fit above the menu of a small screen


class Indexes:
    def __init__(
        self,
        session: TuiSession,
        status: StatusLine,
        wording: Wording,
        switched: Callable[[], None],
        suggest: Callable[[str], None],
    ) -> None:
        """`switched` is told of each new index, and `suggest` is given a claim to try on the example."""
        self._session, self._status, self._wording = session, status, wording
        self._switched, self._suggest = switched, suggest
        self._say = wording.say

    def open_first(self) -> None:
        self._status.start("first index", phrases.OPENING, self._open_first, cancellable=False)

    def offer(self) -> None:
        index, say = self._session.index, self._say
        notes = [say(phrases.INDEX_IN_USE).format(index.location)] if index else []
        if missing := [say(phrases.NOT_FOUND).format(path) for path in self._session.missing]:
            notes += [*self._some(missing, _LISTED_MISSING), say(phrases.STILL_EVIDENCE)]
        options = self._options(commands.OTHER_INDEX, commands.ADD_BOOKS, commands.EXAMPLE)
        ask(self._status, Menu(say(commands.INDEX.title), options, *notes), self._status.screen.run_action)

    def open_example(self) -> None:
        self._start(self._open_example)

    def switch(self) -> None:
        form = Form(self._say(commands.OTHER_INDEX.title), [self._say(phrases.INDEX_FIELD)], self._wording)
        ask(self._status, form, lambda typed: self._start(partial(self._switch, typed[0])))

    def add_books(self) -> None:
        self._start(partial(self._ask_for_books, self._session.own_location))

    def _start(self, work: Work) -> None:
        if self._status.is_doing("indexing"):
            self._status.tell(self._say(phrases.STILL_INDEXING))
        else:
            self._status.start("index", phrases.OPENING, work)

    async def _open_first(self, job: Job) -> None:
        try:
            index = await self._session.index_lane.call(open_index, self._session.own_location)
            # Even if it is missing or down: that may change.
            self._session.use_index(index, self._name(index))
        finally:
            self._session.has_started.set()
        if await self._session.index_lane.call(index.exists):
            await self._find_missing(index)
        else:
            welcome = self._say(phrases.WELCOME_TEXT).format(index.location)
            options = self._options(commands.EXAMPLE, commands.ADD_BOOKS, commands.OTHER_INDEX)
            menu = Menu(self._say(phrases.WELCOME), options | {"": self._say(phrases.NOT_NOW)}, welcome)
            ask(self._status, menu, self._status.screen.run_action)

    async def _open_example(self, job: Job) -> None:
        index = await self._session.index_lane.call(open_example, job.progress)
        self._use(index, self._say(phrases.EXAMPLE))
        self._suggest(EXAMPLE_CLAIM)

    async def _switch(self, typed: str, job: Job) -> None:
        location = typed if "://" in typed else str(typed_path(typed))
        index = await self._session.index_lane.call(open_index, location)
        if await self._session.index_lane.call(index.exists):
            self._session.own_location = location
            self._use(index)
            return
        question = self._say(phrases.NO_INDEX_THERE).format(index.location)
        dialog = confirmation(self._say(commands.OTHER_INDEX.title), question, self._wording)
        ask(self._status, dialog, lambda _: self._start(partial(self._ask_for_books, location)))

    async def _ask_for_books(self, location: str | None, job: Job) -> None:
        index = await self._session.index_lane.call(open_index, location)
        note = self._say(phrases.BOOKS_GO_TO).format(index.location)
        form = Form(
            self._say(commands.ADD_BOOKS.title), [self._say(phrases.BOOKS_FIELD)], self._wording, note
        )

        async def add(books: str, job: Job) -> None:
            changes = await self._session.index_lane.call(index.add, typed_path(books), job.progress)
            if await self._session.index_lane.call(index.exists):
                self._session.own_location = location
                self._use(index)
            report = paragraphs(*self._report(changes))
            self._status.app.push_screen(Notice(self._say(phrases.INDEXED), report, self._wording))

        ask(
            self._status,
            form,
            lambda typed: self._status.start("indexing", phrases.INDEXING, partial(add, typed[0])),
        )

    def _use(self, index: "Index", name: str = "") -> None:
        self._session.use_index(index, name or self._name(index))
        self._switched()
        self._status.start(
            "missing", phrases.OPENING, lambda job: self._find_missing(index), cancellable=False
        )

    async def _find_missing(self, index: "Index") -> None:
        missing = await self._session.index_lane.call(index.missing)
        if index is self._session.index:
            self._session.missing = missing

    def _name(self, index: "Index") -> str:
        location = Path(index.location)
        return self._say(phrases.DEFAULT) if location == settings.data_dir() / "index" else location.name

    def _options(self, *offered: commands.Command) -> dict[str, str]:
        return {command.action: self._say(command.title) for command in offered}

    def _report(self, changes: "Changes") -> Iterator[str]:
        say = self._say
        yield say(phrases.CHANGES).format(
            changes.added, changes.updated, len(changes.removed), changes.unchanged
        )
        yield from map(say(phrases.NOT_READ).format, changes.failed)
        yield from changes.warnings
        yield from self._some([say(phrases.PASSED_OVER).format(path) for path in changes.passed_over])
        yield from self._some([say(phrases.MOVED).format(*paths) for paths in changes.moved])
        removed = dict.fromkeys(document.path for document in changes.removed)
        yield from self._some([say(phrases.REMOVED).format(path) for path in removed])

    def _some(self, lines: Sequence[str], most: int = _LISTED) -> Iterator[str]:
        yield from lines[:most]
        if len(lines) > most:
            yield self._say(phrases.AND_MORE).format(len(lines) - most)
