"""Fits a picture into a YOLO model's input, and takes boxes back out."""

from dataclasses import dataclass
from typing import Any

from PIL.Image import Image

from tarsier_py._base.errors import TarsierError
from tarsier_py._base.extras import require

_GREY = 114
# Tiles overlap, so smaller ones would cover next to nothing.
SMALLEST_TILE_PX = 320


@dataclass(frozen=True)
class Letterbox:
    """Each size is a width and a height."""

    source: tuple[int, int]
    scaled: tuple[int, int]
    padded: tuple[int, int]

    @classmethod
    def fitting(cls, source: tuple[int, int], room: tuple[int, int], stride: int | None = None) -> "Letterbox":
        """With a `stride`, the model takes any multiple of it, so padding stops at the nearest one."""
        scale = min(room[0] / source[0], room[1] / source[1])
        width, height = (max(1, round(side * scale)) for side in source)
        return cls(source, (width, height), (width + -width % stride, height + -height % stride) if stride else room)

    @property
    def corner(self) -> tuple[int, int]:
        return (self.padded[0] - self.scaled[0]) // 2, (self.padded[1] - self.scaled[1]) // 2

    def batch(self, scaled: Any) -> Any:
        """A model's input, from RGB pixels that are already of the `scaled` size."""
        numpy = require("numpy", "local")
        (left, top), (width, height) = self.corner, self.scaled
        batch = numpy.full((1, 3, self.padded[1], self.padded[0]), _GREY, numpy.float32)
        batch[0, :, top : top + height, left : left + width] = numpy.asarray(scaled).transpose(2, 0, 1)
        return batch / 255

    def undo(self, corners: Any) -> Any:
        """Rows of left, top, right and bottom, from the model's pixels to the picture's."""
        return ((corners - self.corner * 2) * (self.source * 2) / (self.scaled * 2)).clip(0, self.source * 2)


def linearly_resized(image: Image, size: tuple[int, int]) -> Any:
    """Ultralytics' models learn from OpenCV's resizing. Pillow's blurs as it shrinks, and so changes the scores."""
    return require("cv2", "local").resize(require("numpy", "local").asarray(image.convert("RGB")), size)


def check_settings(size_px: int | None, iou: float) -> None:
    if size_px is not None and (not isinstance(size_px, int) or size_px <= 0 or size_px % 32):
        raise TarsierError(f"size_px must be a multiple of 32, such as 640, not {size_px!r}.")
    if not isinstance(iou, int | float) or not 0 <= iou <= 1:
        raise TarsierError(f"iou must lie between 0 and 1, not {iou!r}.")
