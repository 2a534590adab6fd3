"""Every command, once: the keys, the footer, the palette and the help all come from here."""

from collections.abc import Iterator
from typing import NamedTuple

from textual.binding import Binding
from textual.content import Content

from fv.render.wording import Localized, Wording
from fv_tui.views.details import legend
from fv_tui.views.flow import NOTHING, plain, wrap


class Command(NamedTuple):
    key: str
    action: str
    title: Localized
    short: Localized | None = None  # in the footer


HELP = Command("f1", "help", Localized("Keys and marks", "キーと印の説明"), Localized("Help", "ヘルプ"))
OPEN = Command(
    "ctrl+o", "open", Localized("Open a file or a run", "ファイルや実行結果を開く"), Localized("Open", "開く")
)
EXPORT = Command("ctrl+s", "export", Localized("Export the corrections", "訂正を書き出す"))
ENGINE = Command(
    "ctrl+g",
    "engine",
    Localized("Switch the engine", "エンジンを切り替える"),
    Localized("Engine", "エンジン"),
)
INDEX = Command(
    "ctrl+l", "index", Localized("Switch the index", "索引を切り替える"), Localized("Index", "索引")
)
ADD_BOOKS = Command(
    "ctrl+n", "add_books", Localized("Index a folder or file", "フォルダやファイルを索引に加える")
)
OTHER_INDEX = Command("", "other_index", Localized("Use another index", "別の索引を使う"))
EXAMPLE = Command("", "example", Localized("Open the example textbook", "サンプルの教科書を開く"))
CLEAR_HISTORY = Command("", "clear_history", Localized("Clear the history", "履歴を消去する"))
FEATURES = Command("f6", "features", Localized("What the SVM's features gave", "SVM の素性の寄与"))
PALETTE = Command(
    "ctrl+p",
    "app.command_palette",
    Localized("All commands", "コマンド一覧"),
    Localized("Commands", "コマンド"),
)

# No plain letters: an IME would swallow them.
COMMANDS = (
    HELP,
    Command("f2", "pane('check')", Localized("Check a claim", "主張を検証する")),
    Command("f3", "pane('pair')", Localized("Judge a pair", "文ペアを判定する")),
    Command("f4", "pane('file')", Localized("Step through the open file", "開いたファイルを順に見る")),
    Command("f5", "pane('history')", Localized("Browse the history", "履歴を見る")),
    Command("ctrl+t", "next_detail", Localized("Next view of the evidence", "根拠の表示を切り替える")),
    FEATURES,
    OPEN,
    Command(
        "f7",
        "read_otherwise",
        Localized("Read as a paper or as a document", "試験問題と文書の読み方を切り替える"),
    ),
    Command("ctrl+f", "next_filter", Localized("Next filter of the list", "一覧の絞り込みを切り替える")),
    Command(
        "ctrl+r", "correct", Localized("Correct the verdict", "判定を訂正する"), Localized("Correct", "訂正")
    ),
    EXPORT,
    ENGINE,
    INDEX,
    ADD_BOOKS,
    OTHER_INDEX,
    EXAMPLE,
    CLEAR_HISTORY,
    Command("f9", "switch_theme", Localized("Light or dark", "明暗のテーマを切り替える")),
    Command("escape", "cancel", Localized("Cancel the work in progress", "実行中の処理を中止する")),
    PALETTE,
    Command("ctrl+q", "app.quit", Localized("Quit", "終了する"), Localized("Quit", "終了")),
)
_MOVING = {
    "Enter": Localized("Check the claim or the selected row", "主張や選択中の行を検証する"),
    "Tab": Localized("Go to the next part of the screen", "画面の次の部分へ移る"),
    "↑ ↓": Localized("Select a row or a piece of evidence; scroll", "行や根拠を選ぶ、スクロールする"),
    "PgDn": Localized(
        "Scroll the result or the list (PgUp goes back)", "結果や一覧をスクロールする（PgUp で戻る）"
    ),
    "← →": Localized("Change the list's filter or the evidence's view", "絞り込みや根拠の表示を変える"),
}
_MARKS = Localized("Marks", "印")
_WEAK = Localized(
    "A sign in brackets, as (×), is a weak verdict", "(×) のような括弧つきの印は、確信度の低い判定"
)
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
    yield from wrap(plain(wording.say(_WEAK)), width, _key(""))
    yield NOTHING
    titles = _MOVING | {command.key.title(): command.title for command in COMMANDS if command.key}
    for key, title in titles.items():
        yield from wrap(plain(wording.say(title)), width, _key(key))


def _key(name: str) -> Content:
    return plain(name, "bold $text-accent").truncate(_KEY_WIDTH, pad=True)
