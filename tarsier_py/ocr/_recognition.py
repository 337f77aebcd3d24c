"""The one way in which the library reads a picture, whoever wrote the engine."""

from PIL import Image

from tarsier_py._base.images import load_image, png_bytes
from tarsier_py.ocr._annotations import from_annotations
from tarsier_py.ocr._engine import Engine
from tarsier_py.ocr._service import DummyOCRService, OCRService
from tarsier_py.ocr._tiles import Limits, read_tiles
from tarsier_py.ocr._words import Word

# An engine written for Tarsier expects a whole screenshot, so only a huge one is cut up.
_OWN_ENGINE = Limits(width=8_000, height=16_000, min_side=1)


def read_words(service: OCRService, image: Image.Image) -> list[Word]:
    """The words of a picture of any size, in its pixels. Blocks, and may be called from several threads."""
    annotate = getattr(service.annotate, "__func__", None)  # a subclass of a built-in engine may have its own
    if annotate is DummyOCRService.annotate:
        return []
    if image.mode != "RGB":
        image = load_image(image)
    if isinstance(service, Engine) and annotate is Engine.annotate:
        return service._read(image)

    def recognise(tile: Image.Image) -> list[Word]:
        return from_annotations(service.annotate(png_bytes(tile)), type(service).__name__)

    return read_tiles(service, image, _OWN_ENGINE, recognise)
