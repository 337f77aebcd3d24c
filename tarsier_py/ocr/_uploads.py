"""A tile as a file that is small enough to send."""

import io

from PIL import Image

from tarsier_py._base.images import png_bytes

MAX_BYTES = 4_000_000  # below every provider's limit, also as base64


def upload_bytes(tile: Image.Image) -> bytes:
    """PNG keeps text sharp, but a photograph only fits as JPEG."""
    data = png_bytes(tile)
    for quality in (92, 75, 50, 20):
        if len(data) <= MAX_BYTES:
            break
        buffer = io.BytesIO()
        tile.save(buffer, "JPEG", quality=quality)
        data = buffer.getvalue()
    return data
