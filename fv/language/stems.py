"""What a question's stem says of its choices. All input is `normalize`d text."""

import re

# 宋代の中国について述べた文, 享保の改革で実施された政策として正しいもの
_SCOPE = re.compile(
    "(?:^|(?<=[、。]))(?:次の[^、。]{1,8}?は)?([^、。]{1,40}?)"
    "(?:(?:について|に関して|に関する|にかんして)(?=述べ|説明|の|記述|文|次|正し|誤|、|。|$)"
    "|として、?(?=最も|正し|誤|適|不適|間違|ふさわし|[あ当]てはま))"
)
# 豊臣秀吉が行ったこと and 宋代の出来事 say no more than 豊臣秀吉 and 宋代.
_EMPTY_TAIL = re.compile(
    "(?:が(?:行|おこな)った|に[起お](?:こっ|き)た|における|の|を(?:述べ|説明し)た)"
    "(?:こと|出来事|できごと|事柄|政策|説明文?|記述|文|内容|[事業]績|もの)$"
)
# These name nothing by themselves.
_POINTER = re.compile(
    "[下傍]線|空欄|組み?合わ?せ|順に|^(?:[こそ][のれ]|次の|以下|文章?中|(?:文|説明|記述|もの)$)"
)


def scope_of(stem: str) -> str:
    """The subject, period or place of which each choice must hold: 宋代の中国. Empty if none is named."""
    scopes = [_EMPTY_TAIL.sub("", scope) for scope in _SCOPE.findall(stem) if not _POINTER.search(scope)]
    return scopes[-1] if scopes else ""
