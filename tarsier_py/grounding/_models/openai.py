"""A model behind an OpenAI-compatible endpoint."""

import base64
import os
from functools import cached_property
from typing import Any

from PIL.Image import Image

from tarsier_py._errors import TarsierError, check_timeout
from tarsier_py._extras import require
from tarsier_py._images import png_bytes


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
        return client(base_url=self._base_url, api_key=self._api_key or "none", timeout=self._timeout_s)

    def ask(self, prompt: str, image: Image) -> str:
        url = f"data:image/png;base64,{base64.b64encode(png_bytes(image)).decode()}"
        content = [{"type": "image_url", "image_url": {"url": url}}, {"type": "text", "text": prompt}]
        client = self._client
        try:
            answer = client.chat.completions.create(
                model=self._name, messages=[{"role": "user", "content": content}], **self._options
            )
            return str(answer.choices[0].message.content or "") if answer.choices else ""
        except (require("openai", "openai").OpenAIError, AttributeError, ValueError) as error:
            raise TarsierError(
                f"{self._name} at {client.base_url} did not answer ({str(error)[:300]}). "
                "Check the address, the key and the model's name."
            ) from error
