import pytest

from fv.language.text import normalize
from fv.lexicon import Lexicon
from fv.matching.alignment import Alignment
from fv.matching.premise import Premise


@pytest.fixture(scope="session")
def lexicon(tmp_path_factory):
    return Lexicon.open(tmp_path_factory.mktemp("lexicon"))


@pytest.fixture(scope="session")
def align(lexicon):
    def align(text, claim, facts=(), **context):
        return Alignment(Premise(normalize(text), **context), normalize(claim), lexicon.with_facts(facts))

    return align
