"""fv's own outputs. They quote the claims that were checked, true or false, so they are never evidence."""

import re
from collections.abc import Iterable
from pathlib import Path

from fv.corpus.files import read_head, suffix
from fv.errors import InputError

_HEAD = 1 << 15  # bytes; the longest claim and its text come before the verdict
_BINARY = (".pdf", ".docx", ".xlsx", ".pptx", ".epub")
_VERDICT = "(?:supported|contradicted|unknown)"
_CONFIDENCE = r"(?:confidence|確信度)\ [01]\.\d\d"
_OUTPUT = re.compile(
    rf"""\A\s*(?:
      <!doctype\ html>.{{0,300}}<meta\ name="generator"\ content="fv\ report">   # a report
    | (?=[\[{{])(?=.*?"verdict":\s*"{_VERDICT}")
      (?=.*?"(?:confidence|score)":\s*[\d.])                                  # results as JSON
    | \{{"format":\ \d+,\ "task":[^\n]*"signature":                            # OUT.signature
    | (?:\S+\ [YNFRBCI]\ [01]\.\d{{6}}\s*){{1,20}}+(?:\Z|\S+\ [YNFRBCI]\ [01]\.)  # a RITE run
    | [○×?]\ (?:{_VERDICT}|支持|矛盾|不明)(?:\ \([a-z\ ]+\)|（\w+）)?             # what the terminal showed
      \ \ (?:{_CONFIDENCE}|the\ evidence\ points|根拠が割れ|by\ (?:the\ language|a\ rule)|言語モデル)
    | [^\n]{{1,60}}\ \ (?:(?:a\ guess\ \(|推測\ \()?{_CONFIDENCE}|no\ answer:|解答なし：)  # of fv exam
    )""",
    re.VERBOSE | re.DOTALL | re.IGNORECASE,
)
_RUN_COLUMNS = {"claim", "verdict", "confidence", "signature"}


def is_own_output(path: Path) -> bool:
    """Whether the file is a report, a run, a run's signature or results, under whatever name."""
    if suffix(path) in _BINARY or not path.is_file():
        return False
    try:
        head = read_head(path, _HEAD)
    except InputError:
        return False  # whoever reads the file says what is wrong with it
    # PowerShell redirects output as UTF-16.
    text = head.decode("utf-16" if head.startswith(b"\xff\xfe") else "utf-8-sig", "ignore")
    return _OUTPUT.match(text) is not None or is_run_header(re.split("[,;\t]", text.partition("\n")[0]))


def is_run_header(cells: Iterable[str]) -> bool:
    return {cell.strip('" \r') for cell in cells} >= _RUN_COLUMNS
