"""One request to an OpenAI-compatible chat server."""

from typing import Any

import httpx2
import openai

from fv.errors import InputError, LlmError
from fv.settings import LlmSettings

_RETRIES = 2  # by the client, after a time-out, a lost connection, a 429 or a 5xx. It heeds Retry-After
_MOST_TOKENS = 4096  # an answer takes about 50, but some models think first
_HEADERS = {"accept", "accept-encoding", "content-length", "content-type", "host", "user-agent"}


class Chat:
    def __init__(self, settings: LlmSettings) -> None:
        self._settings = settings
        self._sampling: dict[str, Any] = {"temperature": 0}
        try:
            url = httpx2.URL(settings.url)
        except httpx2.InvalidURL:
            raise InputError("llm_url has no valid host or port") from None
        # A redirect would take the text elsewhere, and a proxy could read all that is not encrypted.
        http = httpx2.Client(
            follow_redirects=False,
            trust_env=url.scheme == "https",
            event_hooks={"request": [self._set_headers]},
        )
        self._client = openai.OpenAI(
            base_url=url,
            api_key="unused",
            timeout=settings.timeout,
            max_retries=_RETRIES,
            http_client=http,
        )

    def complete(self, system: str, user: str, schema: dict[str, Any]) -> bytes:
        """The body of the server's reply."""
        sampling = self._sampling
        body = {
            "model": self._settings.model,
            "messages": [{"role": "system", "content": system}, {"role": "user", "content": user}],
            "response_format": {
                "type": "json_schema",
                "json_schema": {"name": "answer", "strict": True, "schema": schema},
            },
            "max_completion_tokens": _MOST_TOKENS,
        }
        try:
            return self._client.post(
                "/chat/completions", body=body | sampling, cast_to=httpx2.Response
            ).content
        except openai.APIError as error:
            if sampling and error.param == "temperature":  # OpenAI's reasoning models refuse any
                self._sampling = {}
                return self.complete(system, user, schema)
            raise LlmError(self._cause(error)) from None

    def _set_headers(self, request: httpx2.Request) -> None:
        """The client adds what it finds in OPENAI_* variables, which were meant for another server."""
        for name in set(request.headers) - _HEADERS:
            del request.headers[name]
        if self._settings.key:
            request.headers["authorization"] = f"Bearer {self._settings.key}"

    def _cause(self, error: openai.APIError) -> str:
        if isinstance(error, openai.APITimeoutError):
            return f"the language model did not answer within {self._settings.timeout:g} s (llm_timeout)"
        if isinstance(error, openai.AuthenticationError | openai.PermissionDeniedError):
            # Its own words may quote a part of the key.
            return f"the language model's server refused the key (HTTP {error.status_code}): check FV_LLM_KEY"
        if isinstance(error, openai.APIStatusError):
            said = error.body.get("message", error.body) if isinstance(error.body, dict) else error.body
            cause = f"the language model's server answered HTTP {error.status_code}: {said or 'no reason'}"
        else:
            cause = f"the language model's server (llm_url) cannot be reached: {error.__cause__}"
        key = self._settings.key
        return " ".join((cause.replace(key, "***") if key else cause).split())[:300]
