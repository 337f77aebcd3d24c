"""A picture cut into numbered cells, any of which can be cut again."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from PIL import Image, ImageDraw, ImageFont

from tarsier_py._base.errors import TarsierError
from tarsier_py._base.geometry import Box
from tarsier_py._base.images import ImageSource, load_image
from tarsier_py.grounding._reward import Point

_MOST_CELLS_A_SIDE = 30
# A grid is drawn with its longer side between these, so that a model can read it.
_LEAST_SIDE_PX, _MOST_SIDE_PX = 800, 1600
_LEAST_CELL_PX = 30
_LINE, _INK = "#e6194b", "white"


@dataclass(frozen=True, slots=True)
class Cell:
    number: int
    box: Box
    """In pixels of the original picture, however deep the zoom."""

    @property
    def center(self) -> Point:
        return self.box.center


@dataclass(frozen=True, eq=False)
class Grid:
    """Cells are numbered row by row, from 0 at the top left."""

    _source: Image.Image
    box: Box
    size: int

    def __post_init__(self) -> None:
        check_size(self.size)

    @classmethod
    def from_image(cls, image: ImageSource, size: int = 10) -> "Grid":
        picture = load_image(image)
        return cls(picture, Box(0, 0, *picture.size), size)

    @cached_property
    def cells(self) -> Mapping[int, Cell]:
        box, size = self.box, self.size
        xs = [*(box.left + box.width * at / size for at in range(size)), box.right]
        ys = [*(box.top + box.height * at / size for at in range(size)), box.bottom]
        places = enumerate(divmod(number, size) for number in range(size**2))
        return {n: Cell(n, Box(xs[column], ys[row], xs[column + 1], ys[row + 1])) for n, (row, column) in places}

    def zoom(self, cell: Cell | int, size: int = 5) -> "Grid":
        if not isinstance(cell, Cell) and cell not in self.cells:
            raise TarsierError(f"There is no cell {cell!r}. The cells are 0 to {self.size**2 - 1}.")
        return Grid(self._source, (cell if isinstance(cell, Cell) else self.cells[cell]).box, size)

    def to_source(self, point: Point) -> Point:
        """From pixels of `image` to those of the original picture."""
        box, (width, height) = self.box, self._drawn_size
        return box.left + point[0] * box.width / width, box.top + point[1] * box.height / height

    @property
    def _drawn_size(self) -> tuple[int, int]:
        longer = max(self.box.width, self.box.height)
        scale, least = min(max(longer, _LEAST_SIDE_PX), _MOST_SIDE_PX) / longer, self.size * _LEAST_CELL_PX
        return max(least, round(self.box.width * scale)), max(least, round(self.box.height * scale))

    @cached_property
    def image(self) -> Image.Image:
        """This part of the picture, with lines between the cells and a number in the corner of each."""
        width, height = self._drawn_size
        drawn = self._source.resize((width, height), Image.Resampling.BICUBIC, self.box)
        pen, across, down = ImageDraw.Draw(drawn), width / self.size, height / self.size
        font = ImageFont.load_default(min(20, max(11, min(across, down) / 5)))
        for at in range(1, self.size):
            pen.line((at * across, 0, at * across, height), _LINE)
            pen.line((0, at * down, width, at * down), _LINE)
        for number in self.cells:
            left, top = number % self.size * across, number // self.size * down
            _, _, right, bottom = pen.textbbox((left + 2, top), str(number), font)
            pen.rectangle((left, top, right + 1, bottom + 1), _LINE)
            pen.text((left + 2, top), str(number), _INK, font)
        return drawn


def check_size(size: object) -> None:
    if not isinstance(size, int) or not 1 <= size <= _MOST_CELLS_A_SIDE:
        raise TarsierError(f"size is the number of cells along a side, from 1 to {_MOST_CELLS_A_SIDE}, not {size!r}.")
