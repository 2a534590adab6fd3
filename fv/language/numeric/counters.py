"""Counters (助数詞) and units, each under the name that it shares with those that mean the same."""

# Written form: (counter, how many of that counter one of these is)
_SCALES: dict[str, dict[str, float]] = {
    "人": {"人": 1, "名": 1},
    "回": {"回": 1, "度": 1, "たび": 1, "遍": 1},
    "歳": {"歳": 1, "才": 1},
    "個": {"個": 1, "つ": 1},
    "条": {"条": 1, "箇条": 1},
    "国": {"国": 1, "箇国": 1},
    "箇所": {"箇所": 1},
    "種": {"種": 1, "種類": 1},
    "%": {"%": 1, "パーセント": 1, "割": 10},
    "年": {"年": 1, "箇年": 1, "箇月": 1 / 12, "週": 7 / 365, "日": 1 / 365, "晩": 1 / 365, "世紀": 100}
    | {"時間": 1 / 8760, "分": 1 / 525600, "秒": 1 / 31536000},
    "m": {"m": 1, "メートル": 1, "km": 1000, "キロメートル": 1000, "cm": 0.01, "センチメートル": 0.01}
    | {"センチ": 0.01, "mm": 0.001, "ミリメートル": 0.001},
    "g": {"g": 1, "グラム": 1, "kg": 1000, "キログラム": 1000, "トン": 10**6},
    "m2": {
        "m2": 1,
        "平方メートル": 1,
        "ha": 10**4,
        "ヘクタール": 10**4,
        "km2": 10**6,
        "平方キロメートル": 10**6,
    },
    "キロ": {"キロ": 1000},  # metres or grams
    "円": {"円": 1, "銭": 0.01},
    "石": {"石": 1, "斗": 0.1, "升": 0.01},
    "尺": {"丈": 10, "尺": 1, "寸": 0.1},
}
_THINGS = (
    "匹頭羽台本枚冊巻隻艘軒棟基体点件通首句篇編曲部章帖戸校社寺藩県郡州市町村"
    "組騎機門挺杯着足発票席階層段面代次号期等級位番"
)
_MEASURES = "倍両貫文俵坪畝反里畳"

COUNTERS = {name: (counter, scale) for counter, scales in _SCALES.items() for name, scale in scales.items()}
COUNTERS |= {name: (name, 1) for name in (*_THINGS, *_MEASURES)}
COUNTERS |= {name: (name, 1) for name in ("議席", "世帯", "世代", "師団", "ドル", "ポンド", "°C", "町歩")}
# What is counted in whole numbers: more than 3 is at least 4.
DISCRETE = frozenset({"人", "回", "個", "条", "国", "箇所", "種", *_THINGS})
# These count positions even without 第 or 目: 3代将軍.
ORDINAL = frozenset("代次号位番")
TIME = "年"
