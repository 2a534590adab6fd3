"""The library's rate on one file, with loading left out as the peer leaves it out. Prints one JSON object.

python benchmarks/library.py ENGINE FILE [INDEX]
"""

import json
import sys
import time

import fv
from fv.tasks.rows import read_rows


def main(engine: str, file: str, index: str | None = None) -> None:
    rows = read_rows(file)
    validator = fv.Validator(index, engine)
    validator.load(len(rows))
    start = time.perf_counter()
    if index:
        results = validator.check_many(row.t2 for row in rows)
    else:
        results = validator.judge_many((row.t1, row.t2) for row in rows)
    rate = len(rows) / (time.perf_counter() - start)
    print(json.dumps({"per_second": rate, "verdicts": [result.verdict for result in results]}))


if __name__ == "__main__":
    main(*sys.argv[1:])
