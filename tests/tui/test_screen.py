"""What a fixed result looks like."""

from dataclasses import replace

import pytest

from fv.result import Reason, ReasonKind, Verdict
from fv_tui.core.cases import ClaimCase
from fv_tui.core.notebook import Notebook


@pytest.mark.parametrize("language", ["en", "ja"])
async def test_each_view_on_a_small_screen(start, result, snapshot, monkeypatch, language):
    monkeypatch.setenv("FV_LANGUAGE", language)
    async with start() as user:
        screens = [user.screen]
        await user.is_shown(ClaimCase(result.claim, result=result))
        for _ in range(4):
            screens.append(user.screen)
            await user.press("ctrl+t")
            await user.rests()
        snapshot(f"small_{language}", "\n".join(screens))


async def test_a_large_screen_shows_every_view(start, result, snapshot):
    async with start(size=(120, 42)) as user:
        await user.is_shown(ClaimCase(result.claim, result=result, index="books"))
        snapshot("large", user.screen)


async def test_a_list_is_filtered_and_stepped_through(start, result, snapshot):
    cases = [
        ClaimCase("頼朝は守護を置いた。", id="1", gold="Y", run_label="Y", run_confidence=0.8),
        ClaimCase(result.claim, id="2", gold="Y", result=result),
        ClaimCase("頼朝は鷹狩りを好んだ。", id="3", gold="Y", run_label="N", run_confidence=0.7),
        ClaimCase("", id="4", problem="claims.csv:5: t2 is missing or empty"),
    ]
    async with start() as user:
        user.main.show_file("claims.csv", cases)
        await user.rests()
        await user.press("down")
        await user.rests()
        snapshot("file", user.screen)
        await user.press("left")
        await user.until(lambda: "守護を置いた" not in user.screen)
        assert user.main.pane.case is cases[1]
        await user.click("CaseList", offset=(10, 1))
        await user.sees("run: N", "disagrees with gold: Y")


async def test_evidence_and_views_are_chosen_by_key_or_mouse(start, result):
    async with start() as user:
        await user.is_shown(ClaimCase(result.claim, result=result))
        await user.press("tab", "down")
        await user.sees("> 1185年には")
        await user.click("#evidence", offset=(10, 1))
        await user.sees("> 1192年")
        await user.click("#views", offset=(12, 0))
        await user.sees("= synonym")
        await user.press("right")
        await user.sees("Similarity")


async def test_a_long_result_can_all_be_reached_on_a_small_screen(start, result):
    async with start() as user:
        await user.is_shown(ClaimCase(result.claim, result=replace(result, reasons=result.reasons * 12)))
        await user.press("ctrl+t")
        await user.sees("Relation", "? missing")
        assert "CONTRADICTED" not in user.screen
        await user.press("pageup")
        await user.sees("CONTRADICTED")


async def test_markup_and_escapes_stay_text_everywhere(start, result):
    odd = "[/b][@click=app.quit]\x1b[2J"
    shown = odd.replace("\x1b", r"\x1b")
    evidence = replace(result.evidence[0], text=odd, title=odd, before=(odd,), links=())
    result = replace(result, claim=odd, evidence=(evidence,), reasons=(Reason(ReasonKind.MISSING, 0, odd),))
    async with start(size=(120, 42)) as user:
        await user.paste(odd)
        await user.sees(shown)
        user.main.show_file(odd, [ClaimCase(odd, id=odd, result=result)])
        user.main.status.tell(odd)
        await user.until(lambda: user.screen.count(shown) == 10)
        assert "\x1b" not in user.screen
        await user.press("ctrl+r")
        await user.sees("Which verdict")
        assert "\x1b" not in user.screen


async def test_a_long_claim_is_all_on_screen(start):
    claim = "".join(chr(0x4E00 + number) + "a" * (number % 3 == 0) for number in range(80))
    async with start() as user:
        await user.paste(claim)
        await user.rests()
        assert claim in "".join(line.strip("│ ") for line in user.screen.splitlines())


async def test_the_palette_runs_commands_and_the_theme_is_remembered(start):
    async with start() as user:
        await user.press("ctrl+p", *"light")
        await user.until(lambda: "Light or dark" in user.screen and "Judge a pair" not in user.screen)
        await user.rests()
        await user.press("enter")
        await user.until(lambda: not user.app.current_theme.dark)
    async with start() as user:
        assert not user.app.current_theme.dark
        await user.press("f1")
        await user.sees("Ctrl+O  Open a file or a run")


async def test_a_correction_outlasts_the_session_and_is_exported(start, result, tmp_path):
    Notebook().remember(ClaimCase(result.claim, result=result))
    async with start() as user:
        await user.press("f5")
        await user.sees("CONTRADICTED")
        await user.press("ctrl+r", "end", "enter", "ctrl+q")
    assert Notebook().corrections() == {("", result.claim, ""): Verdict.UNKNOWN}

    path = tmp_path / "out.jsonl"
    path.write_text("mine")
    async with start() as user:
        await user.press("f5")
        await user.sees("your correction: ? unknown")
        for keys, is_kept in [(["enter"], True), (["down", "enter"], False)]:
            await user.press("ctrl+s")
            await user.enter(path)
            await user.sees("Cancel", "it?")
            await user.press(*keys)
            await (user.rests() if is_kept else user.sees("Corrections written"))
            assert (path.read_text(encoding="utf-8") == "mine") is is_kept


async def test_a_correction_that_cannot_be_saved_is_not_shown_as_saved(start, result):
    async with start() as user:
        await user.is_shown(ClaimCase(result.claim, result=result))
        Notebook().path.write_bytes(b"damaged" * 100)
        await user.press("ctrl+r", "enter")
        await user.sees("database")
        assert not user.app.session.corrections
