import pytest

from fv import example_dir
from fv.exams.reading import read_paper


@pytest.fixture(scope="session")
def paper():
    return read_paper(example_dir() / "exam.txt")
