"""Time, memory and search time of an index as its corpus grows. Linux only, as memory is read from /proc.

    python benchmarks/scale.py corpus.jsonl.gz claims.jsonl [--index DIR|URL] [--scales 0.1 1 10]

A scale below 1 takes that share of the documents. One above 1 repeats them under new ids, which adds no
new words. Memory is the peak PSS of `fv index` and its workers together; a server's own is not counted.
"""

import argparse
import json
import math
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from fv.corpus.files import read_jsonl
from fv.language.text import normalize
from fv.lexicon import Lexicon
from fv.retrieval.query import SearchTerms
from fv.retrieval.search import HITS
from fv.validation.index import Index, Query

FV = [sys.executable, "-c", "from fv.cli import main; main()"]
COLUMNS = [
    "scale",
    "sentences",
    "index s",
    "CPU s",
    "peak MB",
    "again s",
    "stored MB",
    "search ms",
    "ranges ms",
]


def write_corpus(source: Path, scale: float, target: Path) -> None:
    with target.open("w", encoding="utf-8") as stream:
        for number, (_, row) in enumerate(read_jsonl(source)):
            for copy in range(math.floor((number + 1) * scale) - math.floor(number * scale)):
                print(json.dumps(row | {"id": f"{number}-{copy}"}, ensure_ascii=False), file=stream)


def memory(pid: int) -> int:
    """Bytes held by a process and its descendants, with shared pages counted once."""
    with suppress(OSError, StopIteration):  # it has just ended
        lines = Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()
        own = next(int(line.split()[1]) * 1024 for line in lines if line.startswith("Pss:"))
        lists = Path(f"/proc/{pid}/task").glob("*/children")
        return own + sum(memory(int(child)) for path in lists for child in path.read_text().split())
    return 0


def peak_memory(process: subprocess.Popen[bytes]) -> int:
    """Waits for the process, and samples its memory and that of its workers meanwhile."""
    peak = 0
    while process.poll() is None:
        peak = max(peak, memory(process.pid))
        with suppress(subprocess.TimeoutExpired):
            process.wait(0.2)
    return peak


def run_index(corpus: Path, location: str) -> tuple[float, float, int]:
    """Seconds, CPU seconds and peak bytes."""
    start, cpu = time.perf_counter(), children_cpu()
    # In the environment, as a URL may hold a password.
    with subprocess.Popen([*FV, "index", str(corpus)], env=os.environ | {"FV_INDEX": location}) as process:
        peak = peak_memory(process)
    if process.returncode:
        sys.exit(process.returncode)
    return time.perf_counter() - start, children_cpu() - cpu, peak


def children_cpu() -> float:
    times = os.times()
    return times.children_user + times.children_system


def time_reading(index: Index, queries: list[Query]) -> list[float]:
    """Milliseconds a claim for its search and for its hits' neighbours: the median of three passes."""
    passes = []
    with index.snapshot() as snapshot:
        for _ in range(3):
            start = time.perf_counter()
            found = snapshot.search(queries, HITS)
            searched = time.perf_counter()
            snapshot.sentences(
                (hit.key, hit.position - 1, hit.position + 2) for hits in found for hit in hits[:10]
            )
            passes.append((searched - start, time.perf_counter() - searched))
    return [1000 * statistics.median(seconds) / len(queries) for seconds in zip(*passes, strict=True)]


def measure(corpus: Path, scale: float, base: str | None, queries: list[Query]) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        location = f"{base or Path(folder, 'index')}-{scale:g}x"
        index, scaled = Index(location), Path(folder, "corpus.jsonl")
        if index.exists():
            sys.exit(f"{index.location} exists already: name another with --index")
        write_corpus(corpus, scale, scaled)
        seconds, cpu, peak = run_index(scaled, location)
        again, _, _ = run_index(scaled, location)
        stats = index.stats()
        figures = [seconds, cpu, peak / 1e6, again, stats.size / 1e6, *time_reading(index, queries)]
    return [f"{scale:g}", f"{stats.sentences:,}", *(f"{figure:,.1f}" for figure in figures)]


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("corpus", type=Path, help="JSON lines with title and text")
    parser.add_argument("claims", type=Path, help="JSON lines with t2")
    parser.add_argument("--index", help="make and keep INDEX-1x and so on, instead of temporary folders")
    parser.add_argument("--scales", type=float, nargs="+", default=[0.1, 1, 10])
    arguments = parser.parse_args()
    lexicon = Lexicon.open()
    claims = [normalize(row["t2"]) for _, row in read_jsonl(arguments.claims)]
    queries = [SearchTerms(claim, lexicon).query() for claim in claims]
    print("|", " | ".join(COLUMNS), "|\n" + "|---" * len(COLUMNS) + "|", flush=True)
    for scale in arguments.scales:
        print("|", " | ".join(measure(arguments.corpus, scale, arguments.index, queries)), "|", flush=True)


if __name__ == "__main__":
    main()
