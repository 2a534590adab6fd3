from fv import Index, Validator
from fv_tui.core.opening import open_file
from fv_tui.core.session import _decide


def test_an_opened_file_is_not_its_own_evidence(tmp_path):
    essay = tmp_path / "essay.txt"
    essay.write_text("鑑真は710年に唐招提寺を開いた。", encoding="utf-8")
    index = Index(tmp_path / "index")
    index.add(essay)
    (result,) = _decide(Validator(engine="symbolic"), index, open_file(essay).cases)
    assert (result.verdict, result.evidence) == ("unknown", ())
