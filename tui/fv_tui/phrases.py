"""The interface's own words, in English and Japanese."""

from fv.render.wording import Localized
from fv.settings import Engine

# Panes
CHECK = Localized("Check", "検証")
PAIR = Localized("Pair", "文ペア")
FILE = Localized("File", "ファイル")
HISTORY = Localized("History", "履歴")
CLAIM = Localized("Claim", "主張")
TEXT = Localized("Text", "テキスト")
CLAIM_PLACEHOLDER = Localized("Type or paste a claim, then press Enter", "主張を入力するか貼り付けて Enter")
TEXT_PLACEHOLDER = Localized("The text to judge the claim by", "判定の根拠にするテキスト")
CHECK_HINT = Localized(
    "State a claim in Japanese to learn whether your books support it, contradict it or say nothing. "
    "Paste several lines to check each sentence.",
    "主張を入力すると、資料がそれを支持するか、矛盾するか、何も述べていないかを調べます。"
    "複数行を貼り付けると、一文ずつ検証します。",
)
PAIR_HINT = Localized(
    "Judge a claim by one text. This needs no index.",
    "一つのテキストだけで主張を判定します。索引は要りません。",
)
FILE_HINT = Localized(
    "Press Ctrl+O to open a claims file, a document, an exam paper or a run.",
    "Ctrl+O で主張のファイル、文書、試験問題、実行結果を開きます。",
)
HISTORY_HINT = Localized("The claims that you check are listed here.", "検証した主張がここに並びます。")
NO_MATCH = Localized("No row fits this filter.", "条件に合う行はありません。")
PASTED = Localized("Pasted text", "貼り付けたテキスト")
ALL = Localized("all", "すべて")
BARE_N = Localized("N", "N")
UNCHECKED = Localized("not checked", "未検証")
ANSWERED = Localized("answered", "解答")
GUESSED = Localized("guessed", "推測")
UNREAD = Localized("no answer", "解答なし")
FLAWED = Localized("! to review", "! 要確認")
AS_PAPER = Localized("exam paper · F7 reads it as a document", "試験問題 · F7 で文書として読む")
DISAGREEING = Localized("≠ gold", "≠ 正解")

# A result
EVIDENCE = Localized("Evidence", "根拠")
PASSAGE = Localized("Passage", "本文")
STRUCTURES = Localized("PA structures", "述語項構造")
TRIPLES = Localized("Triples", "係り受け三つ組")
SOURCE = Localized("Source", "資料")
RELATION = Localized("Relation", "関係")
SIMILARITY = Localized("Similarity", "類似度")
TOWARDS = Localized("For (+) and against (-) ", "判定への寄与：")
EACH_FEATURE = Localized("Each feature, measured from its usual value", "素性ごとの寄与（平均的な値との差）")
OTHER_FEATURES = Localized("{} more gave 0.00", "ほか {} 件は 0.00")
NOT_COMPUTED = Localized("The engine gave none for this evidence.", "この根拠については出力がありません。")
GOLD = Localized("gold: {}", "正解：{}")
GOLD_DIFFERS = Localized("disagrees with gold: {}", "正解（{}）と不一致")
RUN_LABEL = Localized("run: {}", "実行結果：{}")
CORRECTED = Localized("your correction: {}", "訂正済み：{}")
ERROR = Localized("error", "失敗")
SKIPPED = Localized("Not checked: {}", "検証の対象外：{}")
NOT_CHECKED = Localized("Not checked. Enter checks it.", "未検証です。Enter で検証します。")
ONLY_LABEL = Localized(
    "The run holds no analysis. Enter checks this claim now.",
    "実行結果に解析は含まれません。Enter で検証します。",
)
NEEDS_CLAIMS = Localized(
    "The run lacks part of this row. Open it together with its claims file.",
    "実行結果にはこの行の一部しかありません。主張のファイルと一緒に開いてください。",
)

# Work
LOADING = Localized("Loading models", "モデルを読み込み中")
CHECKING = Localized("Checking", "検証中")
OPENING = Localized("Opening", "読み込み中")
SAVING = Localized("Saving", "保存中")
INDEXING = Localized("Indexing", "索引を作成中")
CANCEL_HINT = Localized("Esc cancels", "Esc で中止")
CANCELLED = Localized("Cancelled: {}", "中止しました：{}")
STATE = Localized("engine {engine} · index {index}", "エンジン {engine} · 索引 {index}")
GONE = Localized("files not found: {:,} (Ctrl+L)", "見つからないファイル {:,} 件（Ctrl+L）")
NO_INDEX = Localized("none", "なし")
DEFAULT = Localized("default", "既定")
EXAMPLE = Localized("example", "サンプル")

# Dialogs
OK = Localized("OK", "OK")
CANCEL = Localized("Cancel", "キャンセル")
WELCOME = Localized("Welcome to fv", "fv へようこそ")
WELCOME_TEXT = Localized(
    "fv checks claims against your own books. There is no index of them at {} yet.",
    "fv は、お手持ちの資料に照らして主張を検証します。{} には、まだ資料の索引がありません。",
)
NOT_NOW = Localized("Not now", "あとで")
INDEX_IN_USE = Localized("In use: {}", "使用中の索引：{}")
NOT_FOUND = Localized("Not found: {}", "見つかりません：{}")
STILL_EVIDENCE = Localized(
    "Their text is still evidence. Index the new place, or take it out with `fv index --remove PATH`.",
    "その本文は今も根拠に使われます。移動先を索引に加えるか、`fv index --remove PATH` で除いてください。",
)
INDEX_FIELD = Localized(
    "An index's folder, or http://host:9200/name", "索引のフォルダ、または http://host:9200/name"
)
NO_INDEX_THERE = Localized(
    "There is no index at {}. Make one there?", "{} に索引はありません。ここに作成しますか。"
)
BOOKS_FIELD = Localized("A folder or file of books", "資料のフォルダまたはファイル")
BOOKS_GO_TO = Localized("They go into the index at {}", "追加先の索引：{}")
STILL_INDEXING = Localized(
    "Wait for the indexing to end, or cancel it.", "索引の作成を待つか、中止してください。"
)
INDEXED = Localized("Indexing has ended", "索引の作成が終わりました")
CHANGES = Localized(
    "Documents: {:,} added, {:,} updated, {:,} removed, {:,} unchanged.",
    "文書：追加 {:,}、更新 {:,}、削除 {:,}、変更なし {:,}",
)
NOT_READ = Localized("Not read: {}", "読み込み失敗：{}")
PASSED_OVER = Localized(
    "Passed over (unknown format, or fv's own output): {}", "対象外の形式か fv の出力：{}"
)
REMOVED = Localized("Removed: {}", "削除：{}")
MOVED = Localized("Moved: {} → {}", "移動：{} → {}")
AND_MORE = Localized("… and {:,} more", "…ほか {:,} 件")
FILE_FIELD = Localized(
    "A claims file, a document, an exam paper or a run", "主張のファイル、文書、試験問題、または実行結果"
)
GOLD_FIELD = Localized(
    "A paper's key, or a run's claims file (optional)",
    "試験問題の正解、または実行結果の元のファイル（省略可）",
)
RIGHT_VERDICT = Localized("Which verdict is right?", "正しい判定はどれですか")
WITHDRAW = Localized("Withdraw the correction", "訂正を取り消す")
NOTHING_TO_CORRECT = Localized("Check or select a claim first.", "先に主張を検証するか選択してください。")
NO_FEATURES = Localized("No SVM judged the selected evidence.", "選択中の根拠は SVM で判定されていません。")
NO_CORRECTIONS = Localized("There are no corrections yet.", "訂正はまだありません。")
EXPORT_FIELD = Localized("A JSONL file for `fv train`", "`fv train` に渡す JSONL ファイル")
EXISTS = Localized("{} exists. Replace it?", "{} はすでにあります。置き換えますか。")
EXPORTED = Localized(
    "Corrections written to {path}: {count:,}", "訂正 {count:,} 件を {path} に書き出しました"
)
CLEAR_QUESTION = Localized("Clear the history? Corrections are kept.", "履歴を消去しますか。訂正は残ります。")
SEARCH_COMMANDS = Localized("Search for a command…", "コマンドを検索…")
ENGINES = {
    Engine.FULL: Localized(
        "the SVM with the neural reader (a download)", "SVM とニューラルモデル（要ダウンロード）"
    ),
    Engine.SYMBOLIC: Localized("the SVM without the neural reader", "ニューラルモデルなしの SVM"),
    Engine.PA: Localized("Kyoto: PA matching", "京都大：述語項構造の照合"),
    Engine.SVM: Localized("Kyoto: SVM", "京都大：SVM"),
    Engine.TWO_STAGE: Localized("Kyoto: PA matching, then the SVM", "京都大：照合と SVM の二段階"),
    Engine.TRIPLES: Localized("Shibaura: triple alignment", "芝浦工大：三つ組の対応づけ"),
    Engine.LLM: Localized("full, then your language model", "full の後に設定した言語モデル"),
}
