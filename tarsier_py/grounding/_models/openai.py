"""A model behind an OpenAI-compatible endpoint."""

import base64
import os
from functools import cached_property, partial
from typing import Any

from PIL.Image import Image

from tarsier_py._base.errors import TarsierError, check_timeout
from tarsier_py._base.extras import require
from tarsier_py._base.images import png_bytes
from tarsier_py.ocr._attempts import outcome_within


class OpenAIModel:
    """`base_url` and `api_key` default to OPENAI_BASE_URL and OPENAI_API_KEY. `options` go into each request."""

    def __init__(
        self,
        name: str,
        *,
        base_url: str | None = None,
        api_key: str | None = None,
        timeout_s: float = 120,
        **options: Any,
    ) -> None:
        check_timeout(timeout_s)
        self._name, self._timeout_s, self._options = name, timeout_s, options
        self._base_url = base_url or os.environ.get("OPENAI_BASE_URL")
        self._api_key = api_key or os.environ.get("OPENAI_API_KEY")
        if not self._api_key and not self._base_url:
            raise TarsierError("Pass api_key or set OPENAI_API_KEY, or pass the base_url of a server that needs none.")

    @cached_property
    def _client(self) -> Any:
        client = require("openai", "openai").OpenAI
        # Its own retries would each get the whole timeout, and a reply that trickles in would never run out of it.
        return client(base_url=self._base_url, api_key=self._api_key or "none", timeout=self._timeout_s, max_retries=0)

    def ask(self, prompt: str, image: Image) -> str:
        url = f"data:image/png;base64,{base64.b64encode(png_bytes(image)).decode()}"
        content = [{"type": "image_url", "image_url": {"url": url}}, {"type": "text", "text": prompt}]
        # Looked up here, so that the SDK's slow first import does not count as waiting.
        create = self._client.chat.completions.create
        request = partial(create, model=self._name, messages=[{"role": "user", "content": content}], **self._options)
        outcome = outcome_within(self._timeout_s, lambda: self._text_of(request()))
        if isinstance(outcome, str):
            return outcome
        sdk = require("openai", "openai")
        if outcome is None or isinstance(outcome, sdk.APITimeoutError):
            raise TarsierError(
                f"{self._name} gave no answer in {self._timeout_s:g} s. Check the server, or raise timeout_s."
            )
        if isinstance(outcome, sdk.OpenAIError | AttributeError | ValueError):
            raise self._failure(outcome) from outcome
        raise outcome

    def _text_of(self, answer: Any) -> str:
        choice = answer.choices[0] if answer.choices else None
        # A gateway that has already sent its 200 can report a failure only in the body.
        if error := getattr(answer, "error", None) or getattr(choice, "error", None):
            raise self._failure(error.get("message", error) if isinstance(error, dict) else error)
        if choice is None or choice.finish_reason == "error":
            raise self._failure("the reply holds no choices" if choice is None else "the reply ends in an error")
        # Half of a number would name another element.
        if choice.finish_reason == "length":
            raise TarsierError(
                f"The reply of {self._name} was cut off at its limit of tokens. "
                "Pass a higher max_tokens or max_completion_tokens, or raise the server's limit."
            )
        return str(choice.message.content or "")

    def _failure(self, cause: object) -> TarsierError:
        return TarsierError(
            f"{self._name} at {self._client.base_url} did not answer ({str(cause)[:300]}). "
            "Check the address, the key and the model's name."
        )
