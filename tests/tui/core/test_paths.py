import pytest

from fv_tui.core.paths import completion, typed_path


@pytest.mark.parametrize("typed", ["{}/my books", " '{}/my books' ", '"{}/my books"', r"{}/my\ books"])
def test_a_typed_or_dropped_path(tmp_path, typed):
    (tmp_path / "my books").mkdir()
    assert typed_path(typed.format(tmp_path)) == tmp_path / "my books"


def test_completion(tmp_path):
    (tmp_path / "教科書").mkdir()
    (tmp_path / "a\x1b[2J").touch()
    assert completion(f"{tmp_path}/教") == f"{tmp_path}/教科書/"
    assert completion(f"{tmp_path}/a") is None
    assert completion(f"{tmp_path}/none/a") is None
