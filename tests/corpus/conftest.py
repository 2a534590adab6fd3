import pytest

from fv.corpus import read_documents


@pytest.fixture
def write(tmp_path):
    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


@pytest.fixture
def read(write):
    """The only document of a file with this content."""

    def read(name, content):
        (document,) = read_documents(write(name, content))
        return document

    return read


@pytest.fixture
def texts(read):
    return lambda name, content: [sentence.text for sentence in read(name, content).sentences]


@pytest.fixture
def statements(read):
    return lambda name, content: [sentence.statement for sentence in read(name, content).sentences]
