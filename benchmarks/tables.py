"""Markdown tables, ready for the docs."""

from collections.abc import Iterable, Sequence


def print_table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Each row is printed as it comes, since measuring one can take minutes."""
    print("|", " | ".join(heads), "|\n" + "|---" * len(heads) + "|", flush=True)
    for row in rows:
        print("|", " | ".join(row), "|", flush=True)
    print(flush=True)
