"""Where a server's index is, and how to sign in. The credentials are kept apart from all that is shown."""

import base64
import os
import re
from dataclasses import dataclass, field
from urllib.parse import unquote, urlsplit

from fv_index.errors import StoreError

# A URL, even a mistyped one, must not become a folder's name: htp://host, user:secret@host, host:9200/name
_URL_LIKE = re.compile(r"\s*(?:[A-Za-z][\w+.-]+:/|[^/\\:]+:[^/\\].*@|[\w.-]{2,}:\d+(?:/|$))")
_INDEX_NAME = re.compile(r"[^\W_A-Z][^A-Z\s\\/*?\"<>|,#:%]{0,59}")  # history-2, 日本史
_FORM = "a server's index is named like http://host:9200/name"


@dataclass(frozen=True, slots=True)
class Address:
    server: str
    index: str
    authorization: str | None = field(repr=False)
    ca_certificate: str | None

    def __str__(self) -> str:
        return f"{self.server}/{self.index}"


def is_url(location: str) -> bool:
    return _URL_LIKE.match(location) is not None


def parse_address(url: str) -> Address:
    """No message quotes the URL: where it is malformed, any part of it may be the password."""
    scheme, _, rest = url.strip().partition("://")
    # Split at the last @, since people do not escape the / and # in a password.
    user_info, _, rest = rest.rpartition("@")
    try:
        parts = urlsplit(f"{scheme}://{rest}")
        port = parts.port or {"http": 80, "https": 443}[parts.scheme]
    except (KeyError, ValueError):
        raise StoreError(_FORM) from None
    prefix, _, index = parts.path.rstrip("/").rpartition("/")
    index = unquote(index)
    if (
        parts.scheme not in ("http", "https")
        or not parts.hostname
        or not index
        or parts.query
        or parts.fragment
    ):
        raise StoreError(_FORM)
    if not _INDEX_NAME.fullmatch(index):
        raise StoreError("an index's name on a server is up to 60 lower-case letters, digits, - and _")
    host = f"[{parts.hostname}]" if ":" in parts.hostname else parts.hostname
    server = f"{parts.scheme}://{host}:{port}{prefix}"
    return Address(server, index, _authorization(user_info), os.environ.get("FV_CA_CERT") or None)


def _authorization(user_info: str) -> str | None:
    user, _, password = map(unquote, user_info.partition(":"))
    if not user_info and (key := os.environ.get("FV_API_KEY", "").strip()):
        if not (key.isascii() and key.isprintable()):
            raise StoreError("FV_API_KEY is not an encoded API key")
        return f"ApiKey {key}"
    user = user or os.environ.get("FV_USERNAME") or "elastic"
    password = password or os.environ.get("FV_PASSWORD", "")
    return "Basic " + base64.b64encode(os.fsencode(f"{user}:{password}")).decode() if password else None
