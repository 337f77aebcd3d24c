"""Pictures in any ordinary format, as upright RGB."""

import io
import os
import struct
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeAlias, cast

from PIL import Image, ImageOps, ImageStat, UnidentifiedImageError

from tarsier_py._base.errors import TarsierError

ImageSource: TypeAlias = bytes | str | os.PathLike[str] | Image.Image

MAX_PIXELS = 320_000_000  # a page of 1280 x 60,000 px at device scale 2 has 307 million
# Not all that Pillow knows: it hands EPS, for one, to an outside program.
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "AVIF", "PPM", "JPEG2000")
_CURE = "Give a whole PNG, JPEG, WebP, GIF, BMP or TIFF picture."
_limit_lock = threading.Lock()


def load_image(source: ImageSource) -> Image.Image:
    """The picture as a viewer shows it. A PIL image that is given is never changed."""
    name = repr(os.fspath(source)[:200]) if isinstance(source, str | os.PathLike) else "the image"
    try:
        with _our_pixel_limit():
            image = _decode(source, name)
        return _to_rgb(ImageOps.exif_transpose(image) or image if _is_turned(image) else image)
    except UnidentifiedImageError:
        raise TarsierError(f"Cannot read {name}: it is empty or not a picture. {_CURE}") from None
    except (OSError, ValueError, SyntaxError, EOFError, struct.error) as error:
        if reason := getattr(error, "strerror", None):
            raise TarsierError(f"Cannot open {name}: {reason}. Check the path.") from None
        raise TarsierError(f"Cannot read {name}: it is damaged ({error}). {_CURE}") from None


def png_bytes(image: Image.Image) -> bytes:
    buffer = io.BytesIO()
    image.save(buffer, "PNG", compress_level=1)
    return buffer.getvalue()


def crop(image: Image.Image, box: tuple[int, int, int, int]) -> Image.Image:
    """Like `image.crop`, which warns of or refuses a part as large as a tall screenshot."""
    part = Image.new(image.mode, (box[2] - box[0], box[3] - box[1]))
    part.paste(image, (-box[0], -box[1]))
    return part


@contextmanager
def _our_pixel_limit() -> Iterator[None]:
    """Pillow's limit is global and refuses a tall screenshot, so it is lifted while `_decode` applies ours."""
    with _limit_lock:
        before, Image.MAX_IMAGE_PIXELS = Image.MAX_IMAGE_PIXELS, None
        try:
            yield
        finally:
            Image.MAX_IMAGE_PIXELS = before


def _decode(source: ImageSource, name: str) -> Image.Image:
    if isinstance(source, Image.Image):
        return _load(source, name)
    if not isinstance(source, bytes | bytearray | memoryview | str | os.PathLike):
        raise TarsierError(f"An image is bytes, a path or a PIL image, not {type(source).__name__}.")
    Image.init()
    formats = [known for known in _FORMATS if known in Image.OPEN]
    with Path(source).open("rb") if isinstance(source, str | os.PathLike) else io.BytesIO(source) as file:
        return _load(Image.open(file, formats=formats), name)


def _load(image: Image.Image, name: str) -> Image.Image:
    if not 0 < image.width * image.height <= MAX_PIXELS:
        raise TarsierError(
            f"Cannot read {name}: it is {image.width} x {image.height} px. Give one of 1 to {MAX_PIXELS:,} pixels."
        )
    image.load()
    return image


def _is_turned(image: Image.Image) -> bool:
    orientation = 0x0112
    return bool(image.getexif().get(orientation, 1) != 1)


def _to_rgb(image: Image.Image) -> Image.Image:
    if image.mode.startswith(("I", "F")):
        return _to_eight_bits(image).convert("RGB")
    if image.has_transparency_data:
        return _flatten(image if image.mode == "RGBA" else image.convert("RGBA"))
    return image if image.mode == "RGB" else image.convert("RGB")


def _to_eight_bits(image: Image.Image) -> Image.Image:
    """Pillow's own conversion clips at 255, which turns nearly all of a 16-bit picture white."""
    levels = image.convert("F")
    factor = 255 / (cast(float, levels.getextrema()[1]) or 1)
    return levels.point(lambda level: level * factor).convert("L")


def _flatten(image: Image.Image) -> Image.Image:
    """Put light ink on black and dark ink on white."""
    alpha = image.getchannel("A")
    if alpha.getextrema() == (255, 255):
        return image.convert("RGB")
    ink = ImageStat.Stat(image.convert("L"), alpha)
    # Where most of the picture is covered, the light pixels are its paper and not its ink.
    light = 0 < ink.count[0] < image.width * image.height / 2 and ink.mean[0] > 190
    flat = Image.new("RGB", image.size, "black" if light else "white")
    flat.paste(image, mask=alpha)
    return flat
