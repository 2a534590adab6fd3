"""Speed through every interface, beside the peer in the same run. Prints Markdown tables. Linux only.

    PYTHONPATH=. python benchmarks/speed.py DATA --peers PEERS.PY [--server URL] [--corpora NAME ...]

Every measurement is a new process with an empty cache, but for the reader. Rates leave out loading, except
those of whole commands. Memory is the peak PSS of a process and its workers together, sampled twice a second.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
import uuid
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from scale import peak_memory, run_index
from tables import print_table

import fv
import tui
from fv import settings
from fv.corpus import read_documents
from fv.corpus.files import read_jsonl
from fv.entailment.reader import Reader
from fv.tasks.rows import read_rows
from recipes.examples import contrast_sets
from recipes.rows import balanced_rows

FV = [sys.executable, "-m", "fv"]
LIBRARY = [sys.executable, str(Path(__file__).with_name("library.py"))]
CLAIMS, PAIRS, TUI_CLAIMS = 200, 500, 30


class Ran(NamedTuple):
    output: str
    seconds: float
    megabytes: float

    @property
    def report(self) -> Any:
        return json.loads(self.output)


@dataclass(frozen=True)
class Bench:
    data: Path
    peers: Path
    folder: Path

    def new_cache(self) -> None:
        cache = Path(tempfile.mkdtemp(dir=self.folder))
        (cache / "reader").symlink_to((settings.cache_dir() / "reader").resolve())
        os.environ["FV_CACHE_DIR"] = str(cache)

    def run(self, *command: object) -> Ran:
        self.new_cache()
        start = time.perf_counter()
        output = self.folder / "stdout"
        with output.open("wb") as file, subprocess.Popen(list(map(str, command)), stdout=file) as process:
            peak = peak_memory(process)
        if process.returncode:
            sys.exit(f"{command} failed")
        return Ran(output.read_text(encoding="utf-8"), time.perf_counter() - start, peak.total / 1e6)

    def peer(self, file: Path, *options: object) -> Ran:
        return self.run(sys.executable, self.peers, "nli", file, *options)

    def write(self, name: str, rows: Sequence[dict[str, Any]]) -> Path:
        path = self.folder / f"{name}.jsonl"
        path.write_text("".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows), encoding="utf-8")
        return path

    def files(self, name: str) -> tuple[Path, Path]:
        """A corpus and its claims, as JSON lines, which the peer reads too."""
        if name == "history":
            return self.data / name / "corpus.jsonl.gz", self.data / name / "claims.dev.jsonl"
        if name == "example":
            (book,) = read_documents(fv.example_dir() / "textbook.md")
            text = "\n".join(sentence.text for sentence in book.sentences)
            corpus = self.write("textbook", [{"id": "1", "title": book.title, "text": text}])
            claims = [(row.t2, row.label) for row in read_rows(fv.example_dir() / "claims.xml")]
        else:
            corpus = self.data / name / "corpus.jsonl.gz"
            sets = (
                one for one in contrast_sets(self.data / "contrast" / "dev.jsonl.gz") if one.source == name
            )
            claims = [(row.t2, row.label) for row in balanced_rows(sets, as_pairs=False, others="C")][:CLAIMS]
        return corpus, self.write(
            name, [{"id": str(i), "t2": t2, "label": label} for i, (t2, label) in enumerate(claims)]
        )


def row(measure: str, ours: float, peer: float | None = None, *, is_cost: bool = False) -> list[str]:
    if peer is None:
        return [measure, f"{ours:,.2f}", "", ""]
    return [measure, f"{ours:,.2f}", f"{peer:,.2f}", f"{peer / ours if is_cost else ours / peer:.1f}x"]


def corpus_rows(bench: Bench, name: str, server: str | None) -> Iterator[list[str]]:
    corpus, claims = bench.files(name)
    texts = [one.t2 for one in read_rows(claims)]
    peer = bench.peer(claims, "--corpus", corpus)
    rate, index = peer.report["per_second"], str(bench.folder / f"{name}.index")
    seconds, _, peak = run_index(corpus, index)
    yield row("`fv index`, whole command, s", seconds, peer.report["index_seconds"], is_cost=True)
    yield row("`fv index`, peak MB", peak.total / 1e6)
    full = bench.run(*LIBRARY, "full", claims, index).report
    yield row("library, `full`, claims/s", full["per_second"], rate)
    yield row(
        "library, `symbolic`, claims/s",
        bench.run(*LIBRARY, "symbolic", claims, index).report["per_second"],
        rate,
    )
    batch = bench.run(*FV, "run", "fv", claims, "--index", index)
    yield row("`fv run fv`, whole command, claims/s", len(texts) / batch.seconds, rate)
    yield row("`fv run fv`, peak MB", batch.megabytes, peer.megabytes, is_cost=True)
    shared = bench.run(*FV, "run", "fv", claims, "--index", index, "--engine", "symbolic")
    yield row("`fv run fv --engine symbolic`, whole command, claims/s", len(texts) / shared.seconds, rate)
    yield row("`fv run fv --engine symbolic`, peak MB", shared.megabytes, peer.megabytes, is_cost=True)
    one = bench.run(*FV, "check", texts[0], "--index", index).seconds
    theirs = bench.peer(claims, "--corpus", corpus, "--limit", 1).seconds if name == "example" else None
    yield row("one `fv check` from a cold process, s", one, theirs, is_cost=True)
    bench.new_cache()
    timings = tui.measure(index, "full", texts[:TUI_CLAIMS])
    p95 = statistics.quantiles(timings.claims, n=20, method="inclusive")[-1]
    yield row("TUI, first drawing, s", timings.first_draw)
    yield row("TUI, a claim, p95, s", p95)
    yield row("TUI, that p95 over the batch time a claim", p95 * full["per_second"])
    if server:
        url = f"{server.rstrip('/')}/fv-benchmark-{uuid.uuid4().hex[:8]}"
        yield row(
            "server: `fv index`, s", run_index(corpus, url)[0], peer.report["index_seconds"], is_cost=True
        )
        remote = bench.run(*LIBRARY, "full", claims, url).report
        yield row("server: library, `full`, claims/s", remote["per_second"], rate)
        same = [a == b for a, b in zip(full["verdicts"], remote["verdicts"], strict=True)]
        yield row("server: share of verdicts equal to the folder's", statistics.mean(same))


def other_rows(bench: Bench) -> Iterator[list[str]]:
    rows = [one for _, one in read_jsonl(bench.data / "pairs" / "jsick.dev.jsonl")]
    pairs = bench.write("pairs", rows[:: len(rows) // PAIRS][:PAIRS])
    rate = bench.peer(pairs).report["per_second"]
    for engine in ("full", "symbolic"):
        yield row(
            f"library, `{engine}`, JSICK pairs/s",
            bench.run(*LIBRARY, engine, pairs).report["per_second"],
            rate,
        )
    yield row("`fv run bc`, whole command, pairs/s", PAIRS / bench.run(*FV, "run", "bc", pairs).seconds, rate)
    one = bench.run(*FV, "judge", rows[0]["t1"], rows[0]["t2"]).seconds
    yield row(
        "one `fv judge` from a cold process, s", one, bench.peer(pairs, "--limit", 1).seconds, is_cost=True
    )
    essay = [fv.example_dir() / "essay.md", "--corpus", fv.example_dir() / "textbook.md"]
    report = bench.folder / "report.html"
    yield row(
        "`fv check --file --corpus --report`, the example essay, s",
        bench.run(*FV, "check", "--report", report, "--file", *essay).seconds,
    )
    yield row("`fv --help`, s", bench.run(*FV, "--help").seconds)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("data", type=Path)
    parser.add_argument("--peers", type=Path, required=True)
    parser.add_argument("--server", help="also measure here; indexes named fv-benchmark-… are left on it")
    names = ["example", "jaquad", "history"]
    parser.add_argument("--corpora", nargs="*", choices=names, default=names)
    arguments = parser.parse_args()
    Reader()  # downloads and builds it, if need be
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(arguments.data, arguments.peers, Path(folder))
        for name in arguments.corpora:
            print_table([name, "fv", "Peer", "Gain"], corpus_rows(bench, name, arguments.server))
        print_table(["pairs and commands", "fv", "Peer", "Gain"], other_rows(bench))


if __name__ == "__main__":
    main()
