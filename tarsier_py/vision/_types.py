"""What a screen parser is made of, and what it gives."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple, Protocol, runtime_checkable

from PIL.Image import Image

from tarsier_py._base.errors import TarsierError
from tarsier_py._base.geometry import Box
from tarsier_py._base.images import ImageSource, png_bytes
from tarsier_py._layout.layout import Layout
from tarsier_py._layout.words import Loose, grouped
from tarsier_py._marks.drawing import draw_marks
from tarsier_py._marks.placement import Marked
from tarsier_py._marks.style import DEFAULT_STYLE
from tarsier_py._tree.content import Mark
from tarsier_py._tree.outline import Note

# Labels grow with a picture from this width on, so that they stay legible when a model shrinks it.
_LABEL_SCALE_FROM_PX = 1600


class UnparsedPictureError(TarsierError):
    """A parser failed on one picture, and may still manage others."""


class Detection(NamedTuple):
    box: Box
    """In pixels of the picture that the detector was given."""
    score: float


class Detector(Protocol):
    @property
    def device(self) -> str:
        """Where it really runs: "cuda" or "cpu"."""

    @property
    def tile_px(self) -> int:
        """The longest side that it sees without losing small icons. Larger pictures come in tiles as well."""

    def detect(self, image: Image, confidence: float) -> Sequence[Detection]: ...


class Captioner(Protocol):
    def caption(self, crops: Sequence[Image]) -> Sequence[str]:
        """A few words for each crop."""


@dataclass(frozen=True, slots=True)
class ScreenElement:
    box: Box
    kind: Literal["text", "icon"]
    """It is "icon" for whatever the detector found, with or without words, and "text" for what only OCR found."""
    content: str
    score: float
    has_words: bool = False
    """Whether `content` was read, as opposed to being a caption."""


@dataclass(frozen=True)
class ParsedScreen:
    elements: tuple[ScreenElement, ...]
    """Best first. An element's index is its number in `image` and `text`."""
    _source: Image = field(repr=False, compare=False)
    _words: Sequence[Loose] | None = field(default=None, repr=False, compare=False)
    """Each word with its own box, if the parser knows them."""

    @cached_property
    def image(self) -> bytes:
        """The picture with each element's number drawn in, as a PNG."""
        image = self._source.copy()
        scale = max(1.0, image.width / _LABEL_SCALE_FROM_PX)
        marked = []
        for number, element in enumerate(self.elements):
            box = Box(*(side / scale for side in element.box))
            marked.append(
                Marked(number, "$" if element.kind == "icon" else "", box, box if element.has_words else None)
            )
        draw_marks(image, Box(0, 0, image.width / scale, image.height / scale), scale, marked, [], DEFAULT_STYLE)
        return png_bytes(image)

    @cached_property
    def text(self) -> str:
        """The elements laid out as a page's text is."""
        loose = [as_loose(element, Mark(f"[${number}]"), element.box) for number, element in enumerate(self.elements)]
        return Layout(grouped(loose)).outline().text


@runtime_checkable
class Parser(Protocol):
    def parse(self, image: ImageSource) -> ParsedScreen: ...


def as_loose(element: ScreenElement, mark: Mark, box: Box) -> Loose:
    content = " ".join(element.content.split())
    if element.has_words and content:
        return Loose([mark, content], box)
    mark.note = Note((content or "icon",))
    return Loose([mark], box)
