import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _own_folders(tmp_path_factory, monkeypatch):
    """Keep the developer's settings and data out of the tests. The cache is shared: it holds the reader."""
    folder = tmp_path_factory.mktemp("home")
    for name in ("INDEX", "ENGINE", "MODEL"):
        monkeypatch.delenv(f"FV_{name}", raising=False)
    (folder / "config.toml").touch()
    monkeypatch.setenv("FV_CONFIG", str(folder / "config.toml"))
    monkeypatch.setenv("FV_DATA_DIR", str(folder / "data"))
    monkeypatch.setenv("FV_LANGUAGE", "en")
