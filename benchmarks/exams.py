"""The share of exam questions answered right, over all and by form. Prints Markdown tables.

python benchmarks/exams.py PAPERS --index INDEX [--engine NAME]

PAPERS is a folder of typed papers (*.txt) and answers.jsonl, with `paper`, `number` and `answer`.
"""

import argparse
from collections import defaultdict
from pathlib import Path

from tables import print_table

from fv import Validator
from fv.exams.answers import answer_paper
from fv.exams.keys import read_key
from fv.exams.reading import read_paper
from fv.exams.vetting import mark
from fv.tasks import metrics


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("papers", type=Path)
    parser.add_argument("--index", required=True)
    parser.add_argument("--engine")
    arguments = parser.parse_args()

    validator = Validator(arguments.index, arguments.engine)
    forms: dict[str, list[bool]] = defaultdict(list)
    sureness: dict[str, list[bool]] = defaultdict(list)
    for path in sorted(arguments.papers.glob("*.txt")):
        paper = read_paper(path)
        key = read_key(arguments.papers / "answers.jsonl", paper.questions, path.name)
        for one in mark(answer_paper(paper, validator), key):
            for group in ("all", one.answer.question.form or "not read"):
                forms[group].append(bool(one.is_right))
            if one.answer.choice is not None:
                sureness["a guess" if one.answer.is_guess else "an answer"].append(bool(one.is_right))
    for title, groups in (("Form", forms), ("Shown as", sureness)):
        rows = [[name, *cells(marks)] for name, marks in sorted(groups.items())]
        print_table([title, "Right", "Share (95% interval)"], rows)
    print(validator.signature)


def cells(marks: list[bool]) -> list[str]:
    share = metrics.bootstrap(metrics.mean, marks)
    return [f"{sum(marks)} of {len(marks)}", f"{share.value:.2f} ({share.low:.2f}–{share.high:.2f})"]


if __name__ == "__main__":
    main()
