"""A question's stem, made ready for the forms."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from fv.exams import instructions
from fv.exams.labels import narrow
from fv.exams.paper import ExamQuestion
from fv.exams.passages import UNDERLINE, find_underline
from fv.language.sentences import split_sentences
from fv.language.text import normalize

# (2点), 解答番号は 3 。 and the box for the answer, after the stem's last full stop
_ASIDE = re.compile(
    r"[(\[【] *各?\d+ *点[^()]{0,10}?[)\]】]|解答番号は?[^。\n]*。?"
    r"|(?<=[。.?]) *[(\[【] *\d* *[)\]】] *$|(?<=。) *\d+$",
    re.M,
)
# How to write the answer down: ただし、同じ記号は使わないこと。
_ANSWER_SHEET = re.compile(
    "解答欄|解答用紙|マーク[しせす]|^(?:ただし|なお).*(?:記号|番号|選|解答)|^[記番]号で"
)
# 次の文は宋について述べたものである。
_ANNOUNCES = re.compile("[^。]*に(?:ついて|関して|関する)[^。]{0,20}。")
# 天武天皇に関して、この天皇が
_TAKEN_UP = re.compile("([^、。]+)に(?:関して|ついて|関連して)、(?:この|その)[一-鿿]{1,4}?(?=[がのはをにで])")


class Stem(NamedTuple):
    asking: str  # the sentences that ask, `narrow`ed, with the underlined words in place of 下線部
    told: str  # its other sentences, `narrow`ed: a passage with blanks, or a description
    wrong: bool  # it asks for the wrong choice

    @property
    def context(self) -> str:
        """For a `Claim`, whose subject, period and place it gives."""
        about = self.told if _ANNOUNCES.fullmatch(self.told) else ""
        return _TAKEN_UP.sub(r"\1", normalize(about + self.asking))


def read_stem(question: ExamQuestion, underlined: Sequence[str] = ()) -> Stem:
    sentences = split_sentences(_ASIDE.sub("", narrow(question.stem)))
    asking = [one for one in sentences if instructions.asks(one)]
    told = "".join(one for one in sentences if one not in asking and not _ANSWER_SHEET.search(one))
    asking = [one for one in asking if not instructions.introduces(one)] or asking
    leads = [narrow(lead) for lead in reversed(question.leads)]

    def resolved(found: re.Match[str]) -> str:
        places = (find_underline(found["tag"], one, underlined) for one in (told, *leads) if found["tag"])
        marked = next((words for _, words in filter(None, places)), "")
        return (
            found["quoted"] or marked or ("下線部" if found["tag"] or len(underlined) != 1 else underlined[0])
        )

    # A stem such as 鎌倉幕府について leaves the instruction to its part's lead.
    announced = [
        one for lead in leads[:1] for one in split_sentences(lead) if instructions.offers_choices(one)
    ]
    polarities = map(instructions.asks_for_wrong, ["".join(asking) or told, *announced])
    wrong = next((one for one in polarities if one is not None), False)
    if not asking:
        return Stem(UNDERLINE.sub(resolved, told), "", wrong)
    return Stem(UNDERLINE.sub(resolved, "".join(asking)), told, wrong)
