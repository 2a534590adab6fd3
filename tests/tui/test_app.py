"""The application with the real validator, on the example textbook."""

import sys
import threading

import pytest

from fv import settings
from fv.result import Verdict
from fv.validation.index import Index
from fv.validation.validator import Validator
from fv_tui.core.notebook import Notebook

TRUE = "紫式部は『源氏物語』を著した。"
FALSE = "平清盛は1267年に武士として初めて太政大臣となった。"


@pytest.fixture
def gate(monkeypatch):
    """Holds the validator back until it is set."""
    gate = threading.Event()
    check_many = Validator.check_many

    def held(self, claims):
        gate.wait(60)
        return check_many(self, claims)

    monkeypatch.setattr(Validator, "check_many", held)
    yield gate
    gate.set()


async def test_claims_are_checked_and_remembered(start):
    async with start(preload=True) as user:
        await user.enter(TRUE)
        await user.sees("SUPPORTED", "textbook.md")
        await user.enter(FALSE)
        await user.sees("CONTRADICTED", "1167年")
        await user.enter("not Japanese")
        await user.sees("! the claim is not Japanese")
        await user.press("f5")
        await user.sees("all 2")
        await user.press("down")
        await user.sees("SUPPORTED", TRUE)


async def test_a_pair_needs_no_index_and_follows_the_engine(start, tmp_path):
    async with start(tmp_path / "none") as user:
        await user.press("escape", "f3")
        await user.enter("太郎は駅前で本を買った。")
        await user.enter("太郎は本を買った。")
        await user.sees("SUPPORTED")
        await user.press("ctrl+g", "down", "enter")
        await user.sees("engine pa", "SUPPORTED")
        assert user.main.pane.case.result.engine == "pa"


async def test_an_older_answer_never_replaces_a_newer_one(start, gate):
    async with start() as user:
        await user.enter(TRUE)
        await user.enter(FALSE)
        gate.set()
        await user.rests()
        assert user.main.result_view.case.result.claim == FALSE
    assert [case.claim for case in Notebook().history()] == [FALSE]


async def test_escape_cancels_a_check(start, gate):
    async with start() as user:
        await user.enter(TRUE)
        await user.sees("Esc cancels")
        await user.press("escape")
        gate.set()
        await user.sees("Not checked")
    assert Notebook().history() == []


async def test_pasted_lines_are_checked_and_a_cancelled_list_goes_on(start, gate):
    async with start() as user:
        await user.enter(f"{TRUE}\r{FALSE}")
        await user.sees("Pasted text", "Esc cancels")
        await user.press("escape")
        gate.set()
        await user.rests()
        assert "supported 0" in user.screen
        await user.press("enter")
        await user.sees("contradicted 1", "supported 1")


async def test_a_file_is_compared_with_its_gold_labels(start, tmp_path):
    path = tmp_path / "claims.csv"
    path.write_text(f"t2,label\n{TRUE},Y\n{FALSE},Y\nEnglish,Y\n", encoding="utf-8")
    async with start() as user:
        await user.press("ctrl+o")
        await user.enter(tmp_path / "none.csv")
        await user.sees("none.csv")
        await user.press("ctrl+o")
        await user.enter(path)
        await user.sees("≠ gold 1", "! error")
        await user.press("left")
        await user.sees("disagrees with gold")
        assert user.main.pane.case.result.verdict is Verdict.CONTRADICTED


async def test_a_first_start_opens_the_example_and_books_do_not_go_into_it(start, tmp_path):
    (tmp_path / "books").mkdir()
    (tmp_path / "books" / "cats.txt").write_text("三毛猫のタマは1998年に札幌で生まれた。", encoding="utf-8")
    (tmp_path / "books" / "cover.png").touch()
    async with start(None) as user:
        await user.sees("Welcome")
        await user.press("enter")
        await user.sees("index example", "Evidence", "textbook.md")
        example = user.app.session.index
        await user.press("ctrl+n")
        await user.sees("They go into")
        await user.enter(tmp_path / "books")
        await user.sees("1 added", "Passed over")
        await user.press("enter")
        await user.enter("三毛猫のタマは札幌で生まれた。")
        await user.sees("cats.txt")
    assert example.stats().documents == Index(settings.default_index()).stats().documents == 1


async def test_switching_the_index_checks_the_claim_again(start, textbook, tmp_path):
    async with start(tmp_path / "none") as user:
        await user.press("escape")
        await user.enter(TRUE)
        await user.sees("! ", "index none")
        assert "no index" in user.main.pane.case.problem
        await user.press("ctrl+l", "enter")
        await user.sees("http://host")
        await user.enter(textbook)
        await user.sees("SUPPORTED", "index books")


async def test_cancelled_indexing_adds_nothing(start, tmp_path, monkeypatch):
    gate, add = threading.Event(), Index.add
    monkeypatch.setattr(Index, "add", lambda *arguments: gate.wait(60) and add(*arguments))
    async with start(tmp_path / "new") as user:
        await user.press("down", "enter")
        await user.sees("They go into")
        await user.enter(settings.example_dir() / "textbook.md")
        await user.sees("Indexing")
        await user.press("escape")
        gate.set()
        await user.app.session.index_lane.call(int)
    assert not Index(tmp_path / "new").exists()


async def test_a_download_is_shown_and_does_not_hold_up_another_engine(start, monkeypatch):
    gate = threading.Event()

    def download(self):
        if self.engine == "full":
            print("\rmodel.safetensors: 12%\x1b[A", end="", file=sys.stderr)
            gate.wait(60)

    monkeypatch.setattr(Validator, "load", download)
    async with start(engine="full", preload=True) as user:
        await user.sees("Loading models…  model.safetensors: 12%")
        await user.enter(TRUE)
        await user.press("ctrl+g", "down", "enter")
        await user.sees("SUPPORTED")
        gate.set()


async def test_a_model_that_cannot_load_is_a_message(start, tmp_path):
    async with start(model=tmp_path / "none.json", preload=True) as user:
        await user.sees("json")
        await user.enter(TRUE)
        await user.until(lambda: user.main.pane.case and "none.json" in user.main.pane.case.problem)
        assert user.app.is_running


async def test_a_paper_is_answered_and_can_be_read_as_a_document(start):
    async with start() as user:
        await user.enter(f"問１　正しいものを一つ選べ。\r① {FALSE}\r② {TRUE}")
        await user.sees("all 1 ", "→ ②")
        await user.press("f7")
        await user.sees("all 3 ", "not checked 1")
        await user.press("f7")
        await user.sees("all 1 ")


async def test_indexed_files_that_are_gone_are_named(start, tmp_path):
    book = tmp_path / "gone.txt"
    book.write_text(TRUE, encoding="utf-8")
    Index(tmp_path / "index").add(book)
    book.unlink()
    async with start(tmp_path / "index") as user:
        await user.sees("files not found: 1")
        await user.press("ctrl+l")
        await user.sees("Not found:", "still evidence", "Open the example")
        assert str(book) in "".join(line.strip("│╭╮╰╯─ ") for line in user.screen.splitlines())
