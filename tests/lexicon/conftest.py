import pytest

from fv.lexicon import Lexicon


@pytest.fixture(scope="session")
def lexicon(tmp_path_factory):
    """The shipped tables alone."""
    return Lexicon.open(tmp_path_factory.mktemp("no-entries"))
