import pytest

from fv.corpus.checkable import source_documents
from fv.corpus.checkable.sources import MAX_SOURCES
from fv.errors import InputError

TEXT = "寺が建った。"


@pytest.mark.parametrize(
    ("sources", "ids"),
    [
        (TEXT, ["1"]),
        ({"id": 0, "text": TEXT}, ["0"]),
        (iter([TEXT, {"id": "faq", "text": TEXT, "score": 0.5}, {"text": TEXT}]), ["1", "faq", "3"]),
        ([], []),
    ],
)
def test_ids(sources, ids):
    assert [(one.id, one.sentences[0].text) for one in source_documents(sources)] == [
        (id, TEXT) for id in ids
    ]


@pytest.mark.parametrize(
    ("sources", "problem"),
    [
        (3, "source 1: give a string"),
        (TEXT.encode(), "source 1: give a string"),
        ([TEXT, None], "source 2: give a string"),
        ({"faq": TEXT}, 'as its "text"'),
        ([{"id": [], "text": TEXT}], "must be strings"),
        ([TEXT, {"id": 1, "text": TEXT}], "an earlier source has the id '1'"),
        (["寺" * (MAX_SOURCES + 1)], "limit"),
    ],
    ids=range(7),
)
def test_refusals(sources, problem):
    with pytest.raises(InputError, match=problem):
        source_documents(sources)
