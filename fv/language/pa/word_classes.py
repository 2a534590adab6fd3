"""Closed classes of words that decide what a sentence commits its writer to. All in normalized form."""

from fv.language.pa.structures import Mood, Quantifier
from fv.language.text import word_set

# Predicates that govern a clause. The first two lists start from Shibata and Kurohashi's.
AFFIRMING = word_set("事実 本当 真実 誠 真 確か 明らか 確実 明白 正しい 史実")
NEGATING = word_set(
    "嘘 誤り 考え違い 間違い 偽り 空言 作り事 虚偽 思い違い 勘違い 錯覚 誤解 誤認 作り話 出鱈目 うそ 捏造 "
    "誤報"
)
# Their clause holds even when they are negated: 来たことを知らない.
FACTIVE = word_set(
    "知る 気付く 分かる 判明 悔やむ 後悔 悔いる 喜ぶ 驚く 嘆く 悲しむ 思い出す 覚える 忘れる 悟る 有名 "
    "名高い 残念 感謝"
)
# Their clause holds when they do: 渡ることに成功した, 走るのを見た.
IMPLICATIVE = word_set(
    "成功 実現 達成 果たす 遂げる 見る 見掛ける 目撃 眺める 見守る 証明 確認 発見 立証 続ける 始める 開始 "
    "手伝う 楽しむ 終える"
)
# Their clause fails when they hold: 渡ることに失敗した.
PREVENTING = word_set("失敗 断念 諦める 怠る 免れる 阻止 阻む 防ぐ")
# Neither a clause nor a verbal noun under one of these took place, as far as the sentence says.
NON_FACTIVE = PREVENTING | word_set(
    "言う 述べる 語る 主張 唱える 信じる 思う 考える 疑う 否定 否認 推測 推定 想像 想定 仮定 予想 予言 "
    "期待 望む 願う 希望 祈る 祈願 夢見る 求める 要求 要請 請う 頼む 依頼 命じる 命令 指示 勧める 促す "
    "迫る 提案 進言 計画 企てる 企図 図る 謀る 企む 試みる 目指す 狙う 予定 検討 準備 決意 決める 決定 "
    "約束 誓う 恐れる 懸念 拒む 拒否 拒絶 断る 反対 禁じる 禁止 中止 延期 見送る 避ける 許す 許可 "
    "義務付ける 義務づける 必要 装う 備える 未遂"
)
# Nouns whose clause says what they consist of, and need not be true: 大陸へ渡った説.
CONTENT_NOUNS = NEGATING | word_set(
    "説 俗説 異説 学説 仮説 通説 伝説 伝承 言い伝え 噂 風説 話 逸話 見方 見解 意見 考え 主張 疑い 疑惑 "
    "容疑 可能性 恐れ 見込み 夢 計画 予定 構想 方針 案 意図 意向 意志 意思 目的 希望 願い 約束 命令 命 "
    "必要 義務 権利 機会 振り 気 準備 試み"
)
# Nouns that fill no case of the clause before them.
OUTER_NOUNS = CONTENT_NOUNS | word_set(
    "時 際 頃 後 前 間 途中 最中 直後 直前 以前 以後 以来 結果 末 上 一方 他 内 為 事 事実 理由 原因 "
    "切っ掛け 契機 功績 功 武功 戦功 罪 様子 侭 まま うち 度 通り 代わり"
)
TIME_NOUNS = word_set(
    "時 際 頃 後 前 間 直後 直前 以前 以後 以来 当時 昨日 今日 明日 昨年 去年 今年 来年 朝 昼 夜 晩年"
)
PLACE_NOUNS = word_set("上 中 なか 内部 下 前 後ろ 横 側 傍 隣 近く 外 周り")
LIGHT_VERBS = word_set("為る 行う 実施 実行 遣る 断行")
EXISTENTIAL = word_set("居る 有る 無い 存在")
RECIPROCAL = word_set(
    "戦う 争う 会う 出会う 結婚 離婚 婚約 同盟 結ぶ 対立 交戦 対戦 衝突 和睦 講和 和解 会談 会見 交渉 "
    "協力 連携 提携 合併 合流 交流 貿易 喧嘩 別れる 似る 並ぶ 同じ 等しい 異なる 違う 接する 隣接 握手 "
    "締結"
)
# Predicates whose amount is the whole of what they say: 5万人に達した.
AMOUNTING = word_set("達する 上る 及ぶ 数える 成る 有る 居る 占める")

# Verbs that take no object and whose form does not show it, as -aru and -reru do.
_INTRANSITIVE = word_set(
    "行く 来る 歩く 走る 泳ぐ 飛ぶ 跳ねる 駆ける 這う 進む 動く 戻る 帰る 出る 入る 着く 逃げる 乗る "
    "下りる 上る 落ちる 滑る 転ぶ 立つ 建つ 並ぶ 寝る 眠る 起きる 起こる 休む 住む 暮らす 生きる 死ぬ "
    "滅ぶ 滅びる 育つ 泣く 鳴く 笑う 微笑む 怒る 叫ぶ 騒ぐ 喋る 黙る 遊ぶ 働く 踊る 戦う 勝つ 負ける 咲く "
    "降る 光る 燃える 消える 増える 減る 残る 続く 届く 沈む 浮く 浮かぶ 焼ける 解ける 溶ける 空く 付く "
    "就く 有る 居る 出来る 近付く 寄る 没する 寝そべる しゃがむ 佇む 急ぐ 転じる"
)
_TRANSITIVE = word_set(
    "入れる 忘れる 恐れる 連れる 触れる 呉れる 遣る 張る 割る 刈る 語る 配る 縛る 飾る 図る 祭る 断る"
)
_ARU_AND_RERU = tuple(f"{kana}る" for kana in "かがさざただなはばまらわれ")  # 始まる, 倒れる
_INTRANSITIVE_ENDINGS = (*_ARU_AND_RERU, "回る", "座る", "渡る", "当たる")

QUANTIFIERS = {
    word: quantifier
    for quantifier, words in {
        Quantifier.ALL: "全て 全部 全員 皆 あらゆる どの どんな 各々 其々 いずれ どちら 両方 一切 悉く",
        Quantifier.MOST: "殆ど 大半 大部分 大抵 大多数",
        Quantifier.MANY: "多く 多い 沢山 大勢 多数 数多く 大量",
        Quantifier.SOME: "幾つ 幾ら 一部 数人 何人 何匹 何本 何冊 何台 何枚 何個 何頭 何羽 若干 複数 少し",
        Quantifier.FEW: "少数 僅か",
    }.items()
    for word in words.split()
}
_DOUBTING = word_set(
    "ひょっと ひょっとしたら ひょっとすると ひょっとして 若しか もしかしたら もしかすると もしかして 恐らく "
    "多分 きっと どうやら 危うく"
)
_CITING = word_set("一説 伝説 噂 俗説 伝承")
MODAL_ADVERBS = dict.fromkeys(_DOUBTING, Mood.POSSIBLE) | dict.fromkeys(_CITING, Mood.REPORTED)
# They join or stress sentences, and add nothing to check.
DISCOURSE_WORDS = word_set(
    "又 更に 然し 猶 唯 即ち 一方 軈て そこ 其の 此の 彼の 或る あの とある 勿論 無論 確か 実 実際 本当 "
    "明らか 元々 既に 未だ もう 遂に 結局 若し 仮に 特に 必ず 必ずしも 決して 全く 全然 矢張り 正に 共 "
    "所謂 幸い 残念"
)
# A 偽の金 is no 金, and a 元大統領 no 大統領.
PRIVATIVE = word_set("偽 偽物 架空 自称 元 前 旧 次期 副 準 非 不 未 無 反 模造 玩具 将来 幻 候補 殆ど ほぼ")


def is_intransitive(verb: str) -> bool:
    return verb in _INTRANSITIVE or (verb.endswith(_INTRANSITIVE_ENDINGS) and verb not in _TRANSITIVE)
