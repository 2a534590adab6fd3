"""Averages adapters of which one was trained from the other. The mean errs less than either.

python -m recipes.adapter.averaging OUT ADAPTER...
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from fv.entailment.reader.adapter import Adapter
from recipes.adapter.storage import write_adapter


def write_average(paths: Sequence[Path], target: Path) -> None:
    adapters = [Adapter(path).tensors() for path in paths]
    means = {name: np.mean([one[name] for one in adapters], axis=0) for name in adapters[0]}
    write_adapter(means, target)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("out", type=Path)
    parser.add_argument("adapters", type=Path, nargs="+")
    arguments = parser.parse_args()
    write_average(arguments.adapters, arguments.out)


if __name__ == "__main__":
    main()
