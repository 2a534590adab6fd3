"""What a question's stem says of its choices. All input is `normalize`d text."""

import re

# 宋代の中国について述べた文として正しいものを選べ
_SCOPE = re.compile(
    "(?:^|[、。])([^、。]{1,30}?)(?:について|に関して|に関する|にかんして)(?=述べ|説明|の|記述|、|。|$)"
)
_POINTER = re.compile("下線部|空欄|^(?:これ|それ|次|以下)")  # these name nothing by themselves


def scope_of(stem: str) -> str:
    """The subject, period or place of which each choice must hold: 宋代の中国. Empty if the stem names none."""
    scopes = [scope for scope in _SCOPE.findall(stem) if not _POINTER.search(scope)]
    return scopes[-1] if scopes else ""
