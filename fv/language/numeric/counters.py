"""Counters (助数詞) and units, each under the name that it shares with those that mean the same."""

# Written form: (counter, how many of that counter one of these is)
_SCALES: dict[str, dict[str, float]] = {
    "人": {"人": 1, "名": 1},
    "回": {"回": 1, "たび": 1, "遍": 1},
    "歳": {"歳": 1, "才": 1},
    "個": {"個": 1, "つ": 1},
    "条": {"条": 1, "箇条": 1},
    "国": {"国": 1, "箇国": 1},
    "箇所": {"箇所": 1},
    "種": {"種": 1, "種類": 1},
    "%": {"%": 1, "パーセント": 1, "割": 10},
    "年": {"年": 1, "箇年": 1, "箇月": 1 / 12, "週": 7 / 365, "日": 1 / 365, "晩": 1 / 365, "世紀": 100}
    | {"時間": 1 / 8760, "分": 1 / 525600, "秒": 1 / 31536000},
    "m": {"センチ": 0.01},
    "g": {"トン": 10**6, "t": 10**6},
    "m2": {"ha": 10**4, "ヘクタール": 10**4},
    "L": {"cc": 0.001},
    "°C": {"°C": 1, "度C": 1},
    "dB": {"デシベル": 1},
    **{prefix: {prefix: scale} for prefix, scale in (("キロ", 1e3), ("ミリ", 1e-3), ("ギガ", 1e9))},
    **{f"{day}曜日": {f"{day}曜日": 1, f"{day}曜": 1} for day in "日月火水木金土"},  # 第3月曜日
    "円": {"円": 1, "銭": 0.01},
    "石": {"石": 1, "斗": 0.1, "升": 0.01},
    "尺": {"丈": 10, "尺": 1, "寸": 0.1},
}
_THINGS = (
    "匹頭羽台本枚冊巻隻艘軒棟基体点件通首句篇編曲部章帖戸校社寺藩県郡州市町村"
    "錠泊組騎機門挺杯着足発票席階層段面代次号期等級位番"
)
_MEASURES = "倍両貫文俵坪畝反里畳度°"
_LONGER = "議席 世帯 世代 師団 ドル ポンド ユーロ 町歩 営業日 四半期 ポイント"
# Metric units take any prefix, as symbols (mg) or in words (ミリグラム).
_METRIC = {"m": "メートル", "g": "グラム", "L": "リットル", "W": "ワット", "Wh": "ワット時", "V": "ボルト"}
_METRIC |= {
    "A": "アンペア",
    "Ah": "アンペア時",
    "Hz": "ヘルツ",
    "Pa": "パスカル",
    "J": "ジュール",
    "Ω": "オーム",
}
_METRIC |= {"cal": "カロリー", "Sv": "シーベルト", "B": "バイト", "bit": "ビット", "bps": "bps"}
_PREFIXES = {("n", "ナノ"): 1e-9, ("μ", "マイクロ"): 1e-6, ("m", "ミリ"): 1e-3, ("c", "センチ"): 1e-2}
_PREFIXES |= {("d", "デシ"): 0.1, ("", ""): 1, ("h", "ヘクト"): 100, ("k", "キロ"): 1e3, ("K", "キロ"): 1e3}
_PREFIXES |= {("M", "メガ"): 1e6, ("G", "ギガ"): 1e9, ("T", "テラ"): 1e12}


def _metric() -> dict[str, tuple[str, float]]:
    units: dict[str, tuple[str, float]] = {}
    for (letter, prefix), scale in _PREFIXES.items():
        for symbol, word in _METRIC.items():
            units[letter + symbol] = units[prefix + word] = symbol, scale
        units[f"{letter}l"] = "L", scale
        units[f"{letter}m2"] = units[f"平方{prefix}メートル"] = "m2", scale**2
        units[f"{letter}m3"] = units[f"立方{prefix}メートル"] = "L", 1000 * scale**3
    return units | {"dB": ("dB", 1)}  # no tenth of a byte


COUNTERS = _metric() | {name: (name, 1) for name in (*_THINGS, *_MEASURES, *_LONGER.split())}
COUNTERS |= {name: (counter, scale) for counter, scales in _SCALES.items() for name, scale in scales.items()}
# What each of these may stand for: 5キロ is 5km or 5kg.
AMBIGUOUS = {"キロ": {"m", "g"}, "ミリ": {"m", "g", "L"}, "ギガ": {"B", "bps"}, "度": {"回", "°C", "°"}}
# What is often below zero.
SIGNED = frozenset({"", "円", "ドル", "ユーロ", "%", "ポイント", "°C", "度", "V", "dB"})
# What is counted in whole numbers: more than 3 is at least 4.
DISCRETE = frozenset({"人", "回", "個", "条", "国", "箇所", "種", *_THINGS})
# These count positions even without 第 or 目: 3代将軍.
ORDINAL = frozenset("代次号位番")
TIME = "年"
