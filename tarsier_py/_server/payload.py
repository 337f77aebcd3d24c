"""From the body of a request to a picture."""

import base64
import binascii
import io
import json
import re
import warnings

from PIL import Image

from tarsier_py._base.errors import TarsierError
from tarsier_py._base.images import load_image

MOST_BODY_BYTES = 32 * 2**20
MOST_PIXELS = 40_000_000
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")


class BadRequestError(TarsierError):
    def __init__(self, status: int, cause: str) -> None:
        super().__init__(cause)
        self.status = status


def checked_bytes(body: bytes) -> bytes:
    """The picture's file. Only its header is read, so that a bad request is refused without waiting its turn."""
    data = _decoded(_field(body))
    too_large = BadRequestError(413, f"The image has more than {MOST_PIXELS:,} pixels. Send it in parts.")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=_FORMATS) as header:
            pixels = header.width * header.height
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise BadRequestError(400, f"base64_image is not an image. Send one of {', '.join(_FORMATS)}.") from None
    if pixels > MOST_PIXELS:
        raise too_large
    return data


def picture_of(data: bytes) -> Image.Image:
    try:
        return load_image(data)
    except TarsierError as error:
        raise BadRequestError(400, str(error)) from None


def _field(body: bytes) -> str:
    try:
        text = json.loads(body)["base64_image"]
    except (ValueError, KeyError, TypeError, RecursionError):
        text = None
    if not isinstance(text, str):
        raise BadRequestError(422, 'The body must be JSON of the form {"base64_image": "..."}.')
    return text


def _decoded(text: str) -> bytes:
    bare = "".join(re.sub(r"^\s*data:[^,]{0,200},", "", text).split()).rstrip("=")
    try:
        return base64.b64decode(bare + "=" * (-len(bare) % 4), altchars=b"-_", validate=True)
    except (binascii.Error, ValueError):
        raise BadRequestError(400, "base64_image is not valid base64. Encode the bytes of the image file.") from None
