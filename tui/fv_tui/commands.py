"""Every command, once: the keys, the footer, the palette and the help all come from here."""

from collections.abc import Iterator
from typing import NamedTuple

from textual.binding import Binding
from textual.content import Content

from fv.render.wording import Phrase, Wording
from fv_tui.views.details import legend
from fv_tui.views.flow import NOTHING, plain, wrap


class Command(NamedTuple):
    key: str
    action: str
    title: Phrase
    short: Phrase | None = None  # in the footer


HELP = Command("f1", "help", Phrase("Keys and marks", "キーと印の説明"), Phrase("Help", "ヘルプ"))
OPEN = Command(
    "ctrl+o", "open", Phrase("Open a file or a run", "ファイルや実行結果を開く"), Phrase("Open", "開く")
)
EXPORT = Command("ctrl+s", "export", Phrase("Export the corrections", "訂正を書き出す"))
ENGINE = Command(
    "ctrl+g", "engine", Phrase("Switch the engine", "エンジンを切り替える"), Phrase("Engine", "エンジン")
)
INDEX = Command("ctrl+l", "index", Phrase("Switch the index", "索引を切り替える"), Phrase("Index", "索引"))
ADD_BOOKS = Command(
    "ctrl+n", "add_books", Phrase("Index a folder or file", "フォルダやファイルを索引に加える")
)
OTHER_INDEX = Command("", "other_index", Phrase("Use another index", "別の索引を使う"))
EXAMPLE = Command("", "example", Phrase("Open the example textbook", "サンプルの教科書を開く"))
CLEAR_HISTORY = Command("", "clear_history", Phrase("Clear the history", "履歴を消去する"))
PALETTE = Command(
    "ctrl+p", "app.command_palette", Phrase("All commands", "コマンド一覧"), Phrase("Commands", "コマンド")
)

# No plain letters: an IME would swallow them.
COMMANDS = (
    HELP,
    Command("f2", "pane('check')", Phrase("Check a claim", "主張を検証する")),
    Command("f3", "pane('pair')", Phrase("Judge a pair", "文ペアを判定する")),
    Command("f4", "pane('file')", Phrase("Step through the open file", "開いたファイルを順に見る")),
    Command("f5", "pane('history')", Phrase("Browse the history", "履歴を見る")),
    Command("ctrl+t", "next_detail", Phrase("Next view of the evidence", "根拠の表示を切り替える")),
    OPEN,
    Command("ctrl+f", "next_filter", Phrase("Next filter of the list", "一覧の絞り込みを切り替える")),
    Command("ctrl+r", "correct", Phrase("Correct the verdict", "判定を訂正する"), Phrase("Correct", "訂正")),
    EXPORT,
    ENGINE,
    INDEX,
    ADD_BOOKS,
    OTHER_INDEX,
    EXAMPLE,
    CLEAR_HISTORY,
    Command("f9", "switch_theme", Phrase("Light or dark", "明暗のテーマを切り替える")),
    Command("escape", "cancel", Phrase("Cancel the work in progress", "実行中の処理を中止する")),
    PALETTE,
    Command("ctrl+q", "app.quit", Phrase("Quit", "終了する"), Phrase("Quit", "終了")),
)
_MOVING = {
    "Enter": Phrase("Check the claim or the selected row", "主張や選択中の行を検証する"),
    "Tab": Phrase("Go to the next part of the screen", "画面の次の部分へ移る"),
    "↑ ↓": Phrase("Select a row or a piece of evidence; scroll", "行や根拠を選ぶ、スクロールする"),
    "PgDn": Phrase(
        "Scroll the result or the list (PgUp goes back)", "結果や一覧をスクロールする（PgUp で戻る）"
    ),
    "← →": Phrase("Change the list's filter or the evidence's view", "絞り込みや根拠の表示を変える"),
}
_MARKS = Phrase("Marks", "印")
_KEY_WIDTH = 8


def bindings(wording: Wording) -> list[Binding]:
    paging = [
        Binding("pageup", "page(-1)", show=False, priority=True),
        Binding("pagedown", "page(1)", show=False, priority=True),
    ]
    return paging + [
        Binding(
            command.key,
            command.action,
            wording.say(command.short or command.title),
            show=bool(command.short) and command is not PALETTE,  # the footer has its own place for that
            tooltip=wording.say(command.title),
            priority=True,
        )
        for command in COMMANDS
        if command.key
    ]


def help_lines(wording: Wording, width: int) -> Iterator[Content]:
    yield from wrap(legend(wording), width, _key(wording.say(_MARKS)))
    yield NOTHING
    titles = _MOVING | {command.key.title(): command.title for command in COMMANDS if command.key}
    for key, title in titles.items():
        yield from wrap(plain(wording.say(title)), width, _key(key))


def _key(name: str) -> Content:
    return plain(name, "bold $text-accent").truncate(_KEY_WIDTH, pad=True)
