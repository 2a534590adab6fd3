"""Training on a user's own labelled files."""

from collections.abc import Iterable
from pathlib import Path

from fv import settings
from fv.errors import InputError
from fv.settings import Engine
from fv.tasks.outputs import check_output
from fv.tasks.rows import Row, read_rows
from fv.training.instances import Dataset, with_reversals
from fv.training.scores import Score
from fv.training.trainer import Trainer
from fv.validation.index import Index
from fv.validation.limits import check_claim, check_text


def train(
    files: Iterable[str | Path],
    output: str | Path,
    index: Index | str | Path | None = None,
    engine: str | None = None,
) -> list[Score]:
    """Adapt the present weights to the files, save them as a new file, and return their scores."""
    paths, opened = list(map(Path, files)), index if isinstance(index, Index) else Index(index)
    check_output(Path(output), paths, overwrite=False, index=opened)
    trainer = Trainer(with_reader=settings.choose_engine(engine).local is Engine.FULL)
    model, scores = trainer.train(read_datasets(paths, opened))
    model.save(Path(output))
    return scores


def read_datasets(files: Iterable[Path], index: Index | str | Path | None) -> list[Dataset]:
    """Every row is checked before any work begins. A file that lies among the books is no evidence."""
    files = list(files)
    opened = (index if isinstance(index, Index) else Index(index)).without(files)
    return [
        Dataset(path.name, list(with_reversals(_checked(row, path) for row in read_rows(path))), opened)
        for path in files
    ]


def _checked(row: Row, path: Path) -> Row:
    try:
        if not row.label:
            raise InputError("it has no label")
        check_claim(row.t2)
        if row.t1:
            check_text(row.t1)
    except InputError as error:
        raise InputError(f"{path}:{row.line}: row {row.id}: {error}") from None
    return row
