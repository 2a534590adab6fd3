"""Opening, switching and adding to the index."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from fv_tui import commands, phrases
from fv_tui.core.paths import typed_path
from fv_tui.core.session import open_example, open_index
from fv_tui.views.flow import paragraphs
from fv_tui.widgets.dialogs import Form, Menu, Notice, confirmation
from fv_tui.widgets.status import Job, Work

if TYPE_CHECKING:
    from fv.validation.index import Changes, Index
    from fv_tui.screen import MainScreen

EXAMPLE_CLAIM = "源頼朝は、1185年に征夷大将軍に任じられた。"

_LISTED = 50  # files of a kind; more are counted


class Indexes:
    def __init__(self, screen: "MainScreen") -> None:
        self._screen = screen
        self._session, self._status, self._wording = screen.session, screen.status, screen.wording
        self._say = screen.wording.say

    def open_first(self) -> None:
        self._status.start("first index", phrases.OPENING, self._open_first, cancellable=False)

    def offer(self, *, is_first: bool = False) -> None:
        offered = [commands.EXAMPLE, commands.ADD_BOOKS, commands.OTHER_INDEX]
        options = {one.action: self._say(one.title) for one in (offered if is_first else offered[::-1])}
        if is_first:
            options[""] = self._say(phrases.NOT_NOW)
            menu = Menu(self._say(phrases.WELCOME), options, self._say(phrases.WELCOME_TEXT))
        else:
            index = self._session.index
            where = index.location if index else self._say(phrases.NO_INDEX)
            menu = Menu(
                self._say(commands.INDEX.title), options, self._say(phrases.INDEX_IN_USE).format(where)
            )
        self._screen.ask(menu, self._screen.run_action)

    def open_example(self) -> None:
        self._start(self._open_example)

    def switch(self) -> None:
        form = Form(self._say(commands.OTHER_INDEX.title), [self._say(phrases.INDEX_FIELD)], self._wording)
        self._screen.ask(form, lambda typed: self._start(partial(self._switch, typed[0])))

    def add_books(self) -> None:
        self._start(partial(self._ask_for_books, self._session.own_location))

    def _start(self, work: Work) -> None:
        if self._status.is_doing("indexing"):
            self._status.tell(self._say(phrases.STILL_INDEXING))
        else:
            self._status.start("index", phrases.OPENING, work)

    async def _open_first(self, job: Job) -> None:
        try:
            index, exists = await self._session.index_lane.call(open_index, self._session.own_location)
            if exists:
                self._session.use_index(index)
            else:
                self.offer(is_first=True)
        finally:
            self._session.has_started.set()

    async def _open_example(self, job: Job) -> None:
        index = await self._session.index_lane.call(open_example, job.progress)
        self._use(index, self._say(phrases.EXAMPLE))
        self._screen.suggest(EXAMPLE_CLAIM)

    async def _switch(self, typed: str, job: Job) -> None:
        location = typed if "://" in typed else str(typed_path(typed))
        index, exists = await self._session.index_lane.call(open_index, location)
        if exists:
            self._session.own_location = location
            self._use(index)
            return
        question = self._say(phrases.NO_INDEX_THERE).format(index.location)
        dialog = confirmation(self._say(commands.OTHER_INDEX.title), question, self._wording)
        self._screen.ask(dialog, lambda _: self._start(partial(self._ask_for_books, location)))

    async def _ask_for_books(self, location: str | None, job: Job) -> None:
        index, _ = await self._session.index_lane.call(open_index, location)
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
            self._screen.app.push_screen(Notice(self._say(phrases.INDEXED), report, self._wording))

        self._screen.ask(
            form, lambda typed: self._status.start("indexing", phrases.INDEXING, partial(add, typed[0]))
        )

    def _use(self, index: "Index", name: str = "") -> None:
        self._session.use_index(index, name)
        self._screen.reconsider(pairs_too=False)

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

    def _some(self, lines: Sequence[str]) -> Iterator[str]:
        yield from lines[:_LISTED]
        if len(lines) > _LISTED:
            yield self._say(phrases.AND_MORE).format(len(lines) - _LISTED)
