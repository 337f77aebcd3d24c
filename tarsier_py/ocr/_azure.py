"""Azure AI Vision Image Analysis."""

import os
from typing import Any

from PIL import Image

from tarsier_py._base.extras import require
from tarsier_py.ocr._credentials import Credentials, CredentialsError, connect, read_credentials
from tarsier_py.ocr._engine import Engine
from tarsier_py.ocr._failures import ServiceError
from tarsier_py.ocr._tiles import Limits
from tarsier_py.ocr._uploads import upload_bytes
from tarsier_py.ocr._words import Word, box_around

_CURE = 'Give {"endpoint": "https://...", "key": ...}, or set VISION_ENDPOINT and VISION_KEY.'


class MicrosoftAzureOCRService(Engine):
    """Reads with Azure AI Vision. Needs the `azure` extra."""

    _limits = Limits(width=4_000, height=4_000)

    def __init__(self, credentials: Credentials = None, *, endpoint: str | None = None, timeout_s: float = 90) -> None:
        super().__init__("microsoft", timeout_s)
        given = read_credentials(credentials) or {
            "endpoint": os.environ.get("VISION_ENDPOINT", "").strip(),
            "key": os.environ.get("VISION_KEY", "").strip(),
        }
        self._key = given.get("key")
        address = str(endpoint or given.get("endpoint")).rstrip("/")
        if not self._key or not address.startswith(("https://", "http://")):
            raise CredentialsError(f"The credentials for Azure AI Vision lack a key or an endpoint's URL. {_CURE}")
        client_type = require("azure.ai.vision.imageanalysis", "azure").ImageAnalysisClient
        key_type = require("azure.core.credentials", "azure").AzureKeyCredential
        self.client = connect(
            lambda: client_type(address, key_type(self._key), retry_total=0), "Azure AI Vision", _CURE
        )

    def _recognise(self, tile: Image.Image) -> list[Word]:
        result = self.client.analyze(
            image_data=upload_bytes(tile),
            visual_features=["read"],
            connection_timeout=self.timeout_s,
            read_timeout=self.timeout_s,
        )
        if result.read is None:  # a picture without text still has a result, with no blocks
            raise ServiceError(400, f"the reply holds no result: {result.get('error', 'no reason given')}")
        return [_to_word(word) for block in result.read.blocks for line in block.lines for word in line.words]


def _to_word(word: Any) -> Word:
    return Word(word.text, box_around((corner.x, corner.y) for corner in word.bounding_polygon), word.confidence)
