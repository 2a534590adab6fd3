import base64

import pytest

from fv_index import StoreError, open_store
from fv_index.address import is_url, parse_address


@pytest.fixture(autouse=True)
def _no_credentials(monkeypatch):
    for name in ("FV_API_KEY", "FV_USERNAME", "FV_PASSWORD"):
        monkeypatch.delenv(name, raising=False)


def basic(pair):
    return "Basic " + base64.b64encode(pair.encode()).decode()


@pytest.mark.parametrize(
    ("url", "shown", "authorization"),
    [
        ("http://localhost:9200/books", "http://localhost:9200/books", None),
        ("https://localhost/search/日本史/", "https://localhost:443/search/日本史", None),
        ("http://[::1]:9200/books", "http://[::1]:9200/books", None),
        ("http://me:hush%21@localhost:9200/books", "http://localhost:9200/books", basic("me:hush!")),
        ("http://me:hush/#?@:x@localhost:9200/books", "http://localhost:9200/books", basic("me:hush/#?@:x")),
    ],
)
def test_parses(url, shown, authorization):
    address = parse_address(url)
    assert (str(address), address.authorization) == (shown, authorization)
    assert "Basic" not in repr(address)


@pytest.mark.parametrize(
    "url",
    [
        "http://me:hush@localhost:9200",
        "http://me:hush/books",
        "htp://me:hush@localhost:9200/books",
        "http:/me:hush@localhost:9200/books",
        "me:hush@localhost:9200/books",
        "localhost:9200/books",
        "http://localhost:9200/books?api_key=hush",
        "http://me:hush@localhost:9200/Books",
        "http://localhost:9200/*",
        "http://localhost:9200/a,b",
        "http://localhost:9200/_all",
    ],
)
def test_refuses_a_malformed_url_without_quoting_it(url):
    with pytest.raises(StoreError) as refusal:
        open_store(url)
    assert "hush" not in str(refusal.value)


@pytest.mark.parametrize("folder", ["index", "/srv/me@home/index", "C:\\me@home\\index", "C:/index", "./a:1"])
def test_folders_are_not_urls(folder):
    assert not is_url(folder)


def test_credentials_from_the_environment(monkeypatch):
    monkeypatch.setenv("FV_PASSWORD", "hush")
    assert parse_address("http://localhost/books").authorization == basic("elastic:hush")
    assert parse_address("http://me@localhost/books").authorization == basic("me:hush")
    monkeypatch.setenv("FV_API_KEY", "a2V5\n")
    assert parse_address("http://localhost/books").authorization == "ApiKey a2V5"
