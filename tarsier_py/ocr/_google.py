"""Google Cloud Vision."""

from collections.abc import Iterator, Sequence
from typing import Any

from PIL import Image

from tarsier_py._base.extras import require
from tarsier_py._base.geometry import Box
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

    def __init__(self, credentials: Credentials = None, *, endpoint: str | None = None, timeout_s: float = 90) -> None:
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
        reply = type(replies[0]).pb(replies[0])  # the SDK's wrapper is slow over thousands of symbols
        blocks = (block for page in reply.full_text_annotation.pages for block in page.blocks)
        words = [_joined(run) for block in blocks for each in block.paragraphs for run in _runs(each.words)]
        # The flat list has no breaks, and its first entry is the whole text.
        return words or [Word(each.description, _box(each.bounding_poly)) for each in reply.text_annotations[1:]]


def _runs(pieces: Sequence[Any]) -> Iterator[list[Any]]:
    """Google makes a word of each punctuation mark, and says by a break where there really is a space."""
    run: list[Any] = []
    for piece in pieces:
        if not piece.symbols:
            continue
        if run and (_has_break(run[-1].symbols[-1], before=False) or _has_break(piece.symbols[0], before=True)):
            yield run
            run = []
        run.append(piece)
    if run:
        yield run


def _has_break(symbol: Any, *, before: bool) -> bool:
    return bool(symbol.property.HasField("detected_break") and symbol.property.detected_break.is_prefix == before)


def _joined(run: Sequence[Any]) -> Word:
    text = "".join(symbol.text for piece in run for symbol in piece.symbols)
    return Word(text, _box(*(piece.bounding_box for piece in run)))


def _box(*outlines: Any) -> Box:
    return box_around((corner.x, corner.y) for outline in outlines for corner in outline.vertices)
