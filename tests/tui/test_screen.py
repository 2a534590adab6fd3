"""What a fixed result looks like."""

from dataclasses import replace

import pytest

from fv.result import Evidence, Reason, ReasonKind, Result, Verdict
from fv_tui.core.cases import ClaimCase
from fv_tui.core.notebook import Notebook
from fv_tui.core.opening import open_text


@pytest.mark.parametrize("language", ["en", "ja"])
async def test_each_view_on_a_small_screen(start, result, snapshot, monkeypatch, language):
    monkeypatch.setenv("FV_LANGUAGE", language)
    async with start() as user:
        screens = [user.screen]
        await user.is_shown(ClaimCase(result.claim, result=result))
        for _ in range(3):
            screens.append(user.screen)
            await user.press("ctrl+t")
            await user.rests()
        await user.press("f6")
        await user.rests()
        screens.append(user.screen)
        snapshot(f"small_{language}", "\n".join(screens))


async def test_a_large_screen_shows_every_view_but_the_features(start, result, snapshot):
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
        await user.opens("claims.csv", cases)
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


async def test_a_list_tells_weak_partial_undecided_and_skipped_rows_apart(start, result, snapshot):
    unknown = replace(result, verdict=Verdict.UNKNOWN, correction="")
    results = [
        replace(result, confidence=0.6, probabilities=dict(zip(Verdict, (0.3, 0.6, 0.1), strict=True))),
        replace(unknown, partly_supported=True, reasons=(Reason(ReasonKind.MISSING, 0, "鎌倉", (11, 13)),)),
        replace(unknown, confidence=0.07, reasons=(Reason(ReasonKind.UNDECIDED, 0),)),
    ]
    cases = [
        *(ClaimCase(one.claim, result=one) for one in results),
        ClaimCase("なぜか。", skipped="question"),
    ]
    async with start() as user:
        await user.opens("essay.md", cases)
        screens = []
        for _ in cases:
            screens.append(user.screen)
            await user.press("down")
            await user.rests()
        snapshot("grades", "\n".join(screens))


async def test_a_long_claim_and_its_whole_sentence_fit_under_a_list(start, result):
    claim, text = result.claim + "あ" * 60 + "。", "い" * 125 + "。"
    evidence = Evidence(text, "history.pdf", lead="年表", verdict=result.verdict)
    result = replace(
        result,
        claim=claim,
        correction=claim.replace("1185", "1192"),
        evidence=(evidence,) * 5,
        reasons=(replace(result.reasons[0], text_span=None),) * 2,
    )
    async with start() as user:
        await user.opens("long.md", [ClaimCase(claim, context="う" * 200, result=result) for _ in range(9)])
        shown = "".join(line.strip("▌│▁▂▃▄▅▆▇ ") for line in user.screen.splitlines())
        for part in (
            "CONTRADICTED",
            claim,
            "source says 1192年",
            "は、1192年に鎌倉",
            f"年表 › {text}",
            "history.pdf",
        ):
            assert part in shown, user.screen


async def test_the_selected_evidence_is_scrolled_to_and_shown_whole(start, result):
    further = tuple(Evidence("あ" * 50 + f"第{number}文。") for number in range(2, 21))
    async with start() as user:
        await user.is_shown(
            ClaimCase(result.claim, result=replace(result, evidence=result.evidence[:1] + further))
        )
        await user.press("tab", "end")
        await user.sees("[20]", "第20文。")
        await user.press("home")
        await user.sees("CONTRADICTED")


async def test_a_paper_is_shown_by_question(start, result, snapshot):
    paper = open_text(
        "問１　誤っているものを一つ選べ。\n① 頼朝は守護を置いた。\n② 頼朝は1185年に将軍となった。\n"
        "問２　右の地図中のＡの都市はどれか。\n① 鎌倉\n② 京都"
    )
    first = paper.questions[0]
    first.key = 0
    for case, verdict in zip(first.cases, Verdict, strict=False):
        probabilities = dict.fromkeys(Verdict, 0.05) | {verdict: 0.9}
        case.result = Result(case.claim, verdict, 0.9, probabilities, result.evidence[1:])
    async with start() as user:
        await user.opens("paper.txt", paper.cases, paper.questions)
        await user.press("down", "up")
        await user.rests()
        # The answer's confidence is worked out from the results, by rules that are tested elsewhere.
        snapshot("paper", user.screen.replace(f"{first.marked.answer.confidence:.2f}", "0.xx"))
        await user.press("down", "down")
        await user.sees("CONTRADICTED")
        await user.press("right", "right", "right")
        await user.sees("no answer: it needs a figure")


async def test_a_released_history_is_shown(start, released_notebook):
    async with start() as user:
        await user.press("f5")
        await user.sees("all 3", "SUPPORTED", "太郎は駅前で本を買った。")
        await user.press("down")
        await user.sees("your correction: ○ supported")
        await user.press("down")
        await user.sees("the claim says 1185年, the source says 1192年")
        await user.press("f6")
        await user.sees("Each feature")


async def test_markup_and_escapes_stay_text_everywhere(start, result):
    odd = "[/b][@click=app.quit]\x1b[2J"
    shown = odd.replace("\x1b", r"\x1b")
    evidence = replace(result.evidence[0], text=odd, title=odd, before=(odd,), links=())
    result = replace(
        result, claim=odd, correction="", evidence=(evidence,), reasons=(Reason(ReasonKind.MISSING, 0, odd),)
    )
    async with start(size=(120, 42)) as user:
        await user.paste(odd)
        await user.sees(shown)
        await user.opens(odd, [ClaimCase(odd, id=odd, result=result)])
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
