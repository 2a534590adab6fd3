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
from typing import NamedTuple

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
    "without mapped files",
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


class Memory(NamedTuple):
    """In bytes. The system can take back the pages of mapped files, which are not in `allocated`."""

    total: int = 0
    allocated: int = 0


def memory(pid: int) -> Memory:
    """Of a process and its descendants, with shared pages counted once."""
    with suppress(OSError, KeyError):  # it has just ended
        lines = map(str.split, Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()[1:])
        sizes = {name: int(size) * 1024 for name, size, _ in lines}
        lists = Path(f"/proc/{pid}/task").glob("*/children")
        children = (memory(int(child)) for path in lists for child in path.read_text().split())
        return Memory(*map(sum, zip((sizes["Pss:"], sizes["Pss_Anon:"]), *children, strict=True)))
    return Memory()


def peak_memory(process: subprocess.Popen[bytes]) -> Memory:
    """Waits for the process, and samples its memory and that of its workers meanwhile."""
    peak = Memory()
    while process.poll() is None:
        peak = Memory(*map(max, peak, memory(process.pid)))
        with suppress(subprocess.TimeoutExpired):
            process.wait(0.2)
    return peak


def run_index(corpus: Path, location: str) -> tuple[float, float, Memory]:
    """Seconds, CPU seconds and peak memory."""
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
        figures = [seconds, cpu, peak.total / 1e6, peak.allocated / 1e6, again, stats.size / 1e6]
        figures += time_reading(index, queries)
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
