"""Verbs of historical prose that can stand for each other with the same cases.

They are not drawn from the lexicon: its synonyms ignore sense and case, and a model trained on them would
learn that the lexicon knows every paraphrase.
"""

from fv.tasks.synthesis.verbs import Verb

# Each group, after the particle that must be in the clause for the verbs to mean the same.
_SYNONYMS = """
    . 死去する 亡くなる 没する 死没する 死ぬ | . 生まれ-る 誕生する 出生する | . 自害する 自刃する 自殺する
    . 戦死する 討死する 討ち死にする | . 降伏する 投降する | . 挙兵する 蜂起する | . 隠居する 隠退する
    を 建立する 建て-る 創建する | を 殺害する 殺す | を 著す 執筆する 著述する
    を 継ぐ 継承する 相続する 受け継ぐ | を 辞任する 辞する 辞め-る 辞職する | を 設立する 創設する 創立する
    を 名乗る 称する | を 攻め-る 攻撃する | を 破る 撃破する 打ち破る | を 開始する 始め-る
    を 設置する 設け-る | を 得-る 獲得する | を 与え-る 授け-る | を 刊行する 出版する
    を 訪れ-る 訪問する | を 行う 実施する | を 補佐する 助け-る | を 譲る 譲り渡す
    を 支配する 治め-る 統治する | に 就任する 就く | に 任命する 任じ-る 補任する
    に 敗れ-る 敗北する 負け-る | に 勝利する 勝つ | に 参加する 加わる | に 移る 移り住む
    に 戻る 帰る 帰還する | に 仕え-る 出仕する | に 昇進する 昇る | に 配流する 流す | に 葬る 埋葬する
    に 赴く 向かう | に 従う 付き従う | に 師事する 弟子入りする | に 反対する 反発する
    に 貢献する 寄与する | に 属する 所属する | と 改名する 改め-る | と 対立する 争う | と 戦う 交戦する
    と 称する 名乗る 号する
"""
_ANTONYMS = """
    に 勝利する 敗北する | に 勝つ 敗れ-る | に 成功する 失敗する | に 賛成する 反対する | に 従う 背く
    に 味方する 敵対する | に 協力する 敵対する | を 許可する 禁止する
    を 設置する 廃止する | を 開始する 中止する | を 支持する 批判する | を 保護する 弾圧する
    を 設立する 解散する | を 攻め-る 守る | を 攻撃する 救援する | を 殺害する 救出する
    を 卒業する 中退する | を 再興する 廃止する | と 対立する 協力する | と 戦う 和睦する
    を 助け-る 裏切る | を 受賞する 辞退する
"""


def _verbs(entries: str) -> frozenset[Verb]:
    return frozenset(map(Verb.written, entries.split()))


def _table(groups: str) -> dict[Verb, list[tuple[str, Verb]]]:
    table: dict[Verb, list[tuple[str, Verb]]] = {}
    for group in groups.strip().replace("\n", "|").split("|"):
        particle, *entries = group.split()
        verbs = [Verb.written(entry) for entry in entries]
        for verb in verbs:
            table.setdefault(verb, []).extend(
                (particle.strip("."), other) for other in verbs if other != verb
            )
    return table


SYNONYMS = _table(_SYNONYMS)
ANTONYMS = _table(_ANTONYMS)

# What one agent does to a thing, once: another agent contradicts it, and the passive reads well.
ACHIEVEMENTS = _verbs("""
    建立する 建て-る 創建する 築く 開く 設立する 創設する 創立する 創刊する 著す 執筆する 編纂する 撰する
    刊行する 出版する 制定する 殺害する 殺す 暗殺する 滅ぼす 討つ 討ち取る 破る 撃破する 再興する 再建する
    造営する 完成する
""")
# Further verbs whose passive reads well.
TRANSITIVES = ACHIEVEMENTS | _verbs("""
    派遣する 追放する 攻撃する 攻め-る 包囲する 攻略する 設置する 設け-る 提出する 発表する 登用する
    擁立する 結成する 建設する 描く 編集する 制作する 鎮圧する 捕らえ-る 招く 制圧する 開設する 築城する
    継承する 受け継ぐ 相続する 平定する 討伐する 保護する 支援する 補佐する 支配する 統治する 翻訳する
    組織する 開催する 占領する 寄進する
""")
# What befalls a person once, so that another place contradicts it.
LIFE_EVENTS = _verbs("""
    生まれ-る 誕生する 出生する 死去する 亡くなる 没する 死没する 死ぬ 病死する 病没する 戦死する 討死する
    討ち死にする 自害する 自刃する 自殺する 切腹する 薨去する 崩御する 入寂する 示寂する 逝去する 卒去する
    卒する 薨する 去る 薨じ-る 遷化する 死亡する 葬る 埋葬する 処刑する 元服する 即位する 出家する 終え-る
    閉じ-る 遂げ-る
""")
# What two people do together, so that they may change places.
MUTUAL = _verbs("""
    会う 出会う 面会する 謁見する 拝謁する 協力する 対抗する 敵対する 接近する 嫁ぐ 同行する 味方する 与する
""")
# Verbs whose synonyms serve in the passive too.
PASSIVE_IDIOMS = _verbs("任命する 任じ-る 補任する 与え-る 授け-る 配流する 流す 葬る 埋葬する")
