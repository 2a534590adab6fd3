import pytest

from fv.entailment.reader.adapter import Adapter
from fv.entailment.reader.cache import prepared
from fv.entailment.reader.model import download


@pytest.fixture(scope="session")
def published():
    return download()


@pytest.fixture(scope="session")
def built():
    return prepared(None, Adapter())
