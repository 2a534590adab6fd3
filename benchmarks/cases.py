"""Claims on small files whose facts sit in tables, lists and markup. Prints the figures and the wrong rows.

python benchmarks/cases.py CASES [--engine NAME]

CASES holds the folders files/ and documents/, each with a claims.jsonl whose rows name a file beside it.
"""

import argparse
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tables import print_table

from fv import Engine, Index, Result, Validator, Verdict
from fv.corpus.files import read_jsonl
from fv.tasks.metrics import macro_f1

ACCEPTED = {
    "Y": {Verdict.SUPPORTED},
    "C": {Verdict.CONTRADICTED},
    "U": {Verdict.UNKNOWN},
    "N": {Verdict.CONTRADICTED, Verdict.UNKNOWN},
    "not-C": {Verdict.SUPPORTED, Verdict.UNKNOWN},
}

Checked = tuple[dict[str, Any], Result]


def checked(folder: Path, engine: Engine) -> Iterator[Checked]:
    """Each claim is checked against an index of its own file alone."""
    by_file = defaultdict(list)
    for _, row in read_jsonl(folder / "claims.jsonl"):
        by_file[row["file"]].append(row)
    with tempfile.TemporaryDirectory() as scratch:
        index = Index(Path(scratch) / "index")
        validator = Validator(index, engine=engine)
        for name, rows in by_file.items():
            index.add([folder / name])
            yield from zip(rows, validator.check_many([row["t2"] for row in rows]), strict=True)
            index.remove([folder / name])


def print_wrong(wrong: list[Checked]) -> None:
    print_table(
        ("Row", "Kind", "Label", "Verdict", "Claim", "Best evidence"),
        ((row["id"], row["kind"], row["label"], one.verdict, row["t2"], evidence(one)) for row, one in wrong),
    )


def evidence(result: Result) -> str:
    return "".join(f"{best.lead} {best.text}".strip() for best in result.evidence[:1])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path)
    parser.add_argument("--engine", type=Engine, default=Engine.FULL)
    arguments = parser.parse_args()

    files = list(checked(arguments.cases / "files", arguments.engine))
    wrong = [(row, result) for row, result in files if result.verdict not in ACCEPTED[row["label"]]]
    print(f"files: {len(files) - len(wrong)} of {len(files)} right ({1 - len(wrong) / len(files):.1%})\n")
    print_wrong(wrong)

    documents = list(checked(arguments.cases / "documents", arguments.engine))
    truths = [row["label"] == "Y" for row, _ in documents]
    supported = [result.verdict is Verdict.SUPPORTED for _, result in documents]
    of_false = [said for truth, said in zip(truths, supported, strict=True) if not truth]
    print(
        f"documents: Y/N macro-F1 {macro_f1(truths, supported):.3f}; "
        f"{sum(of_false)} of {len(of_false)} false claims supported ({sum(of_false) / len(of_false):.1%})\n"
    )
    print_wrong([one for one, truth, said in zip(documents, truths, supported, strict=True) if truth != said])


if __name__ == "__main__":
    main()
