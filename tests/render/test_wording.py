import pytest

from fv.corpus.checkable import Skip
from fv.errors import InputError
from fv.render.wording import Language, Wording, choose_language
from fv.result import Evidence, Reason, ReasonKind, Relation, Status, Verdict


def test_reason_and_citation(result):
    english, japanese = Wording("en"), Wording("ja")
    assert english.reason(result.reasons[0]) == "the claim says 1192年, the source says 1185年"
    assert japanese.reason(result.reasons[0]) == "主張は「1192年」、資料は「1185年」です"
    assert english.citation(result.evidence[0]) == "日本史 > 鎌倉幕府 (history.pdf, p. 12)"
    assert japanese.citation(Evidence("", "a.jsonl", "7", "唐", line=3)) == "唐 (a.jsonl, 7, 3行目)"
    assert english.citation(Evidence("唐に渡った。")) == ""


@pytest.mark.parametrize("language", Language)
def test_everything_has_words_of_its_own(language):
    wording = Wording(language)
    for say, names in (
        (wording.verdict, Verdict),
        (wording.status, Status),
        (wording.relation, Relation),
        (wording.skip, Skip),
    ):
        assert len(set(map(say, names))) == len(names)
    assert len({wording.reason(Reason(kind)) for kind in ReasonKind}) == len(ReasonKind)
    assert all("{0}" in wording.reason(Reason(kind, claim="{0}", text="{1}")) for kind in ReasonKind)


@pytest.mark.parametrize(
    ("environment", "language"),
    [
        ({"LANG": "ja_JP.UTF-8"}, "ja"),
        ({"LANG": "ja_JP.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "fr_FR.UTF-8"}, "en"),
        ({"LANG": "en_US.UTF-8", "FV_LANGUAGE": "JA"}, "ja"),
    ],
)
def test_language_by_setting_then_locale(monkeypatch, environment, language):
    for name in ("FV_LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, environment.get(name, ""))
    assert choose_language() == language


def test_an_unknown_language_is_refused():
    with pytest.raises(InputError, match="choose from en, ja"):
        Wording("jp")
