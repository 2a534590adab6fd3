"""Events that open or close something, and so happen to it once. Their keys let 没した meet 死去した."""

import re

BIRTH, DEATH = "<birth>", "<death>"
ACCESSION, ABDICATION = "<accession>", "<abdication>"
START, END = "<start>", "<end>"

CUES = {
    BIRTH: re.compile("生まれ|誕生|出生|生誕"),
    DEATH: re.compile(
        "[没歿](?:し|す|。|\\))|[死病戦]没|死去|死亡|死ん|[病戦敗急]死|亡くな|世を去|崩御|[薨逝卒]去|入[滅寂]"
        "|自[害殺刃]|切腹|暗殺|処刑|命を[絶落]"
    ),
    ACCESSION: re.compile("即位|践祚|位に[つ就即]"),
    ABDICATION: re.compile("[退譲]位|位を[譲退]"),
    START: re.compile(
        "始ま|始め|はじま|開始|[起興お]こ[っるり]|起き[たて]|勃発|成立|発足|結成|創[立設建始刊業]|設[立置け]"
        "|建[立国]|開[山設業校館通府基]|幕府[をがは][^、。]{0,16}開[いきくか]"
    ),
    END: re.compile("滅[亡びぼん]|終[わえ結了戦]|完[了成]|廃[止さし]|解[散体]"),
    "<promulgation>": re.compile("制定|[公発]布"),
    "<enforcement>": re.compile("施行|発効"),
    "<signing>": re.compile("調印|締結"),
}
PHASES = frozenset(CUES)
OPENINGS = frozenset({BIRTH, ACCESSION, START})
CLOSINGS = frozenset({DEATH, ABDICATION, END})
