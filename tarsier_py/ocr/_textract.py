"""Amazon Textract."""

import os
from typing import Any

from PIL import Image

from tarsier_py._base.extras import require
from tarsier_py._base.geometry import Box
from tarsier_py.ocr._credentials import Credentials, CredentialsError, connect, read_credentials
from tarsier_py.ocr._engine import Engine
from tarsier_py.ocr._failures import ServiceError
from tarsier_py.ocr._tiles import Limits
from tarsier_py.ocr._uploads import upload_bytes
from tarsier_py.ocr._words import Word

_SETTINGS = {"aws_access_key_id", "aws_secret_access_key", "aws_session_token", "region_name", "profile_name"}
_CURE = "Give aws_access_key_id, aws_secret_access_key and region_name, or set up AWS's usual environment."
# Textract sends all of these as HTTP 400 or 500.
_HTTP_STATUS = {
    "AccessDeniedException": 403,
    "ExpiredTokenException": 401,
    "InvalidSignatureException": 401,
    "UnrecognizedClientException": 401,
    "ProvisionedThroughputExceededException": 429,
    "ThrottlingException": 429,
    "InternalServerError": 500,
}


class AmazonTextractOCRService(Engine):
    """Reads with Amazon Textract. Needs the `textract` extra."""

    _limits = Limits(width=2_600, height=2_000, scale=2)  # it reads no text under 15 px

    def __init__(self, credentials: Credentials = None, *, endpoint: str | None = None, timeout_s: float = 90) -> None:
        super().__init__("textract", timeout_s)
        given = read_credentials(credentials)
        if not given.keys() <= {*_SETTINGS, "endpoint"}:  # else a typo would fall back to another account
            raise CredentialsError(f"The credentials for Amazon Textract have a field that it does not know. {_CURE}")
        self._credentials = {name: given[name] for name in _SETTINGS & given.keys()}
        self._credentials.setdefault("region_name", os.environ.get("AWS_REGION"))
        boto3 = require("boto3", "textract")
        config = require("botocore.config", "textract").Config(
            connect_timeout=timeout_s, read_timeout=timeout_s, retries={"mode": "standard", "total_max_attempts": 1}
        )
        options = {"endpoint_url": endpoint or given.get("endpoint"), "config": config}
        self.client = connect(
            lambda: boto3.Session(**self._credentials).client("textract", **options), "Amazon Textract", _CURE
        )

    def _recognise(self, tile: Image.Image) -> list[Word]:
        try:
            reply = self.client.detect_document_text(Document={"Bytes": upload_bytes(tile)})
        except self.client.exceptions.ClientError as error:
            details = error.response["ResponseMetadata"]
            status = _HTTP_STATUS.get(error.response["Error"].get("Code"), details["HTTPStatusCode"])
            # A complaint about the signature goes on to quote the request, with its session token.
            raise ServiceError(status, str(error).partition("\n")[0], details) from None
        if "Blocks" not in reply:
            raise ServiceError(400, "the reply holds no result")
        return [_to_word(block, *tile.size) for block in reply["Blocks"] if block["BlockType"] == "WORD"]


def _to_word(block: Any, width: int, height: int) -> Word:
    share = block["Geometry"]["BoundingBox"]
    left, top = share["Left"] * width, share["Top"] * height
    box = Box(left, top, left + share["Width"] * width, top + share["Height"] * height)
    return Word(block["Text"], box, block.get("Confidence", 100) / 100)
