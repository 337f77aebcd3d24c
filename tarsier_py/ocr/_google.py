"""Google Cloud Vision."""

from typing import Any

from PIL import Image

from tarsier_py._extras import require
from tarsier_py.ocr._credentials import Credentials, connect, read_credentials
from tarsier_py.ocr._engine import Engine
from tarsier_py.ocr._failures import ServiceError
from tarsier_py.ocr._tiles import Limits
from tarsier_py.ocr._uploads import upload_bytes
from tarsier_py.ocr._words import Word, box_around

_CURE = 'Give a service account\'s JSON or {"api_key": ...}, or set GOOGLE_APPLICATION_CREDENTIALS.'
_HTTP_STATUS = {4: 504, 7: 403, 8: 429, 13: 500, 14: 503, 16: 401}  # by gRPC code


class GoogleVisionOCRService(Engine):
    """Reads with Google Cloud Vision. Needs the `google` extra."""

    _limits = Limits(width=4_000, height=4_000)

    def __init__(self, credentials: Credentials = None, *, endpoint: str | None = None, timeout_s: float = 60) -> None:
        super().__init__("google", timeout_s)
        self._credentials = read_credentials(credentials)
        endpoint = endpoint or self._credentials.get("endpoint")
        self._credentials.pop("endpoint", None)
        client_type = require("google.cloud.vision", "google").ImageAnnotatorClient
        self.client = connect(lambda: self._make_client(client_type, endpoint), "Google Cloud Vision", _CURE)

    def _make_client(self, client_type: Any, endpoint: str | None) -> Any:
        # REST, because gRPC logs to the console and does not survive the fork that starts a browser.
        options = {"api_endpoint": endpoint.rstrip("/")} if endpoint else {}
        if "api_key" in self._credentials:
            if not self._credentials["api_key"]:
                raise ValueError
            return client_type(transport="rest", client_options={**options, "api_key": self._credentials["api_key"]})
        if self._credentials:
            return client_type.from_service_account_info(self._credentials, transport="rest", client_options=options)
        return client_type(transport="rest", client_options=options)

    def _recognise(self, tile: Image.Image) -> list[Word]:
        request = {"image": {"content": upload_bytes(tile)}, "features": [{"type_": "TEXT_DETECTION"}]}
        replies = self.client.batch_annotate_images(requests=[request], retry=None, timeout=self.timeout_s).responses
        if not replies:
            raise ServiceError(502, "the reply holds no result")
        if (error := replies[0].error).code:  # arrives with HTTP 200
            raise ServiceError(_HTTP_STATUS.get(error.code, 400), f"code {error.code}: {error.message}")
        return [
            Word(word.description, box_around((corner.x, corner.y) for corner in word.bounding_poly.vertices))
            for word in replies[0].text_annotations[1:]  # the first is the whole text
        ]
