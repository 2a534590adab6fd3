"""One spelling for text that can be written in many ways, and the way back to the text as written."""

import functools
import math
import re
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher

from fv.language.notation import plain_numbers, without_marks

Span = tuple[int, int]
KANJI = re.compile("[一-鿿]")  # 漢

_OLD_AND_NEW_KANJI = (
    "亞亜惡悪壓圧圍囲爲為醫医壹壱稻稲飮飲隱隠營営榮栄衞衛驛駅圓円緣縁鹽塩奧奥應応橫横歐欧毆殴黃黄溫温穩穏"
    "假仮價価畫画會会壞壊懷懐繪絵擴拡殼殻覺覚學学嶽岳樂楽渴渇勸勧卷巻寬寛歡歓罐缶觀観關関陷陥巖巌顏顔歸帰"
    "氣気龜亀僞偽戲戯犧犠舊旧據拠擧挙虛虚峽峡挾挟狹狭鄕郷曉暁區区驅駆勳勲薰薫徑径惠恵揭掲溪渓經経繼継莖茎"
    "螢蛍輕軽鷄鶏藝芸擊撃缺欠儉倹劍剣圈圏檢検權権獻献硏研縣県險険顯顕驗験嚴厳效効廣広恆恒鑛鉱號号國国黑黒"
    "濟済碎砕齋斎劑剤櫻桜雜雑參参慘惨棧桟蠶蚕贊賛殘残絲糸齒歯兒児辭辞濕湿實実舍舎寫写釋釈壽寿收収從従澁渋"
    "獸獣縱縦肅粛處処緖緒敍叙奬奨將将涉渉燒焼稱称證証乘乗剩剰壤壌孃嬢條条淨浄狀状疊畳讓譲釀醸囑嘱觸触寢寝"
    "愼慎眞真盡尽圖図粹粋醉酔隨随髓髄數数樞枢瀨瀬聲声靜静齊斉攝摂竊窃專専戰戦淺浅潛潜纖繊踐践錢銭禪禅曾曽"
    "雙双壯壮搜捜插挿巢巣爭争總総莊荘裝装騷騒增増藏蔵臟臓卽即屬属續続墮堕體体對対帶帯滯滞臺台瀧滝擇択澤沢"
    "單単擔担膽胆團団彈弾斷断癡痴遲遅晝昼蟲虫鑄鋳廳庁徵徴聽聴敕勅鎭鎮遞逓鐵鉄轉転點点傳伝黨党盜盗燈灯當当"
    "鬭闘德徳獨独讀読屆届繩縄貳弐惱悩腦脳霸覇廢廃拜拝賣売麥麦發発髮髪拔抜晚晩蠻蛮祕秘濱浜甁瓶拂払佛仏倂併"
    "竝並變変邊辺邉辺辨弁瓣弁辯弁舖舗步歩穗穂寶宝豐豊沒没飜翻每毎萬万滿満默黙彌弥譯訳藥薬豫予餘余與与譽誉"
    "搖揺樣様謠謡來来賴頼亂乱覽覧龍竜兩両獵猟綠緑壘塁淚涙勵励禮礼隸隷靈霊齡齢曆暦歷歴戀恋鍊錬爐炉勞労郞郎"
    "樓楼錄録灣湾髙高﨑崎嶋島𠮷吉靑青淸清敎教內内戶戸吳呉歲歳產産稅税說説絕絶兔兎祿禄"
    # Variants, mostly in names, and the forms that differ between editions of JIS
    "閒間嵜崎嶌島峯峰舘館冨富渕淵萠萌邨村濵浜桒桑栁柳𡈽土亙亘堯尭遙遥槇槙禱祷俱倶剝剥𠮟叱塡填頰頬鷗鴎摑掴"
    "噓嘘醬醤麴麹蠟蝋繫繋顚顛瀆涜焰焔簞箪蟬蝉萊莱蔣蒋驒騨軀躯俠侠吞呑屛屏搔掻"
    # Radicals that PDFs put in place of whole kanji, and that NFKC does not fold
    "⺠民⻄西⻃西⻑長⻘青⻝食⻣骨⻤鬼⻨麦⻩黄⻫斉⻭歯⻯竜⻲亀⻱亀⻁虎⻆角⻗雨⻊足⻡首⺝月⺜日⺮竹⺽臼⺒巳⺎兀"
)
_NEW_KANJI = dict(zip(_OLD_AND_NEW_KANJI[::2], _OLD_AND_NEW_KANJI[1::2], strict=True))
_OLD_KANJI = re.compile(f"[{''.join(_NEW_KANJI)}]")
# NUL, a lone surrogate, a zero-width space, a variation selector: nothing to read, and they break analysers.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b-\u200f\u2060\ufe00-\ufe0f\ufeff\ud800-\udfff\U000e0100-\U000e01ef]"
)
_SPACING_MARKS = re.compile(" ([\u3099\u309a])")  # what NFKC makes of か゛
_SPACE = re.compile(r"\s+")
_COMMA = re.compile(r",(?!(?<=\d,)\d{3}(?!\d)) ?")  # 京都,奈良 but not 25,000
_FULL_STOP = re.compile(r"(?<=[^\x00-\x7f.]|\))\.(?![.\d])")  # 開いた. but not 3.5
_READING = re.compile(r"(?<=[一-鿿々』」])\([ぁ-ゖー・ ]+\)")  # 執権(しっけん)
_RUN = re.compile(r"([^\w\s]|ー)\1{3,}")  # 〜〜〜〜〜
_CLUSTER = re.compile(".[\u3099-\u309cﾞﾟ]?", re.DOTALL)  # ｶﾞ
_JAPANESE = re.compile("[ぁ-ヺ一-鿿]")

_V_SOUNDS = {"ヴァ": "バ", "ヴィ": "ビ", "ヴェ": "ベ", "ヴォ": "ボ", "ヴュ": "ビュ", "ヴ": "ブ"}
_V_SOUND = re.compile("|".join(_V_SOUNDS))
_KANA_VARIANTS = str.maketrans("ァィゥェォヂヅヰヱヶヵ", "アイウエオジズイエケカ", "・=゠ー ")


def normalize(text: str) -> str:
    """The form that every analyser reads: NFKC, 、。, new-form kanji, no readings or note marks."""
    text = without_marks(_INVISIBLE.sub("", text))
    if " " in text:
        text = unicodedata.normalize("NFC", _SPACING_MARKS.sub(r"\1", text))
    text = _OLD_KANJI.sub(lambda old: _NEW_KANJI[old[0]], _SPACE.sub(" ", text))
    if "(" in text:
        text = _READING.sub("", text)
    text = _RUN.sub(lambda run: run[0][:3], text)
    if "," in text:
        text = _COMMA.sub("、", text)
    if "." in text:
        text = _FULL_STOP.sub("。", text)
    return plain_numbers(text.strip())


@functools.lru_cache(maxsize=1 << 14)
def fold(word: str) -> str:
    """A key shared by the spellings of one word, such as ヴェルサイユ and ベルサイユ."""
    return _V_SOUND.sub(lambda v: _V_SOUNDS[v[0]], word).translate(_KANA_VARIANTS).lower() or word


def is_japanese(text: str) -> bool:
    return _JAPANESE.search(normalize(text)) is not None


def word_set(listed: str) -> frozenset[str]:
    """A word list from one string with spaces, which is easier to read and to keep."""
    return frozenset(listed.split())


def overlaps(span: Span, others: Iterable[Span]) -> bool:
    return any(span[0] < end and start < span[1] for start, end in others)


def written_span(written: str, span: Span, analysed: str | None = None) -> Span:
    """Where a span of `analysed`, which is `normalize(written)` unless given, lies in `written`."""
    starts, ends = _offsets(written, normalize(written) if analysed is None else analysed)
    start, end = span
    return (starts[start], ends[end - 1]) if start < end else (0, 0)


@functools.lru_cache(maxsize=256)
def _offsets(written: str, analysed: str) -> tuple[Sequence[int], Sequence[int]]:
    """For each analysed character, where its written form starts and ends."""
    if written == analysed:
        return range(len(written)), range(1, len(written) + 1)
    starts: list[int] = []
    ends: list[int] = []
    # Like for like, so that a run of full-width digits cannot be aligned with digits elsewhere.
    clusters = list(_CLUSTER.finditer(written))
    edges = [*(cluster.start() for cluster in clusters), len(written)]
    letters = [normalize(cluster[0]).replace(".", "。") or cluster[0] for cluster in clusters]
    matcher = SequenceMatcher(None, list(analysed.replace(".", "。")), letters, autojunk=False)
    for _, i, i_end, j, j_end in matcher.get_opcodes():
        size, written_size = i_end - i, j_end - j
        starts += [edges[j + k * written_size // size] for k in range(size)]
        ends += [edges[j + math.ceil((k + 1) * written_size / size)] for k in range(size)]
    return starts, ends
