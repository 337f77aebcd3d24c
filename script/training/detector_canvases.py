"""Drawn canvases whose controls are known: bar charts, line charts, empty grids, toolbars and lone buttons.

Buttons and legend entries are targets. Bars, lines, points, cells and the labels of axes are not.
"""

import itertools
import random
from collections.abc import Callable

import numpy as np
from detector_screens import Labelled
from PIL import Image, ImageChops, ImageDraw, ImageFont, ImageOps

from tarsier_py._base.geometry import Box, moved

Colour = tuple[int, ...]

# Pillow does not smooth edges, so everything is drawn this much larger and then shrunk.
_FINE = 2
_WORDS = ["Sales", "Costs", "North", "Visitors", "Profit", "Last year", "Errors", "Forecast"]
# Each glyph is strokes on a square of 10 by 10, as pairs of digits with "x" for 10.
_GLYPHS = [
    "505x 05x5", "05x5", "00xx 0xx0", "01x1 05x5 09x9", "054xx1", "30853x", "70257x", "05x5 60x56x", "505x 055xx5",
    "20952x20", "303x 707x", "1x1450949x1x", "01x1 212x8x81 4060", "0x178x0x 1780x23x", "030030 70x0x3 x7xx7x 3x0x07",
    "5057 245784 0xxx", "00x0xx0x00 0056x0", "00x0656x4845 4500",
]  # fmt: skip


class _Canvas:
    def __init__(self, chance: random.Random, icons: list[Image.Image]) -> None:
        self.chance, self.icons = chance, icons
        self.width, self.height = chance.randint(360, 720), chance.randint(240, 420)
        self.paper = chance.choice([(255, 255, 255), (255, 255, 255), self.colour(230), self.colour(0, 50)])
        self.ink = self.ink_on(self.paper)
        faintness = chance.randint(15, 90)
        self.rule = tuple(each - faintness if sum(self.paper) > 384 else each + faintness for each in self.paper)
        self.image = Image.new("RGB", (self.width * _FINE, self.height * _FINE), self.paper)
        self.pen = ImageDraw.Draw(self.image)
        self.targets: list[Box] = []

    def colour(self, low: int = 0, high: int = 255) -> Colour:
        return tuple(self.chance.randint(low, high) for _ in range(3))

    def ink_on(self, ground: Colour) -> Colour:
        return self.colour(0, 90) if sum(ground) > 384 else self.colour(200)

    def line(self, points: list[tuple[float, float]], colour: Colour, width: float = 1) -> None:
        self.pen.line([(round(x) * _FINE, round(y) * _FINE) for x, y in points], colour, round(width * _FINE), "curve")

    def shape(self, box: Box, fill: Colour | None, outline: Colour | None = None, radius: float = 0) -> None:
        self.pen.rounded_rectangle([round(side) * _FINE for side in box], radius * _FINE, fill, outline, _FINE)

    def text(self, x: float, y: float, words: str, anchor: str) -> float:
        """Returns the width."""
        font = ImageFont.load_default(12 * _FINE)
        self.pen.text((x * _FINE, y * _FINE), words, self.ink, font, anchor)
        return self.pen.textlength(words, font) / _FINE


def _glyph(chance: random.Random) -> Image.Image:
    mask, width = Image.new("L", (120, 120)), chance.randint(9, 20)
    for stroke in chance.choice(_GLYPHS).split():
        steps = [10 + 10 * "0123456789x".index(digit) for digit in stroke]
        ImageDraw.Draw(mask).line(steps, 255, width, "curve")
    return mask


def _buttons(canvas: _Canvas, x: int, y: int, count: int, *, downwards: bool = False) -> None:
    chance = canvas.chance
    side, gap, style = chance.randint(22, 44), chance.choice([0, 4, 6, 10, 20]), chance.randrange(4)
    fill = [None, canvas.paper, canvas.rule, canvas.colour()][style]
    margin, radius = round(side * chance.uniform(0.16, 0.28)), chance.choice([0, 4, side / 2 - 1])
    ink, outline = canvas.ink_on(fill or canvas.paper), chance.choice([canvas.ink, canvas.rule]) if style == 1 else None
    for at in range(0, count * (side + gap), side + gap):
        box = moved(Box(0, 0, side, side), x + at * (not downwards), y + at * downwards)
        if box.right >= canvas.width or box.bottom >= canvas.height:
            return
        canvas.shape(box, fill, outline, radius)
        mask = chance.choice(canvas.icons) if canvas.icons and chance.random() < 0.4 else _glyph(chance)
        corner = int(box.left + margin) * _FINE, int(box.top + margin) * _FINE
        canvas.image.paste(ink, corner, mask.resize(((side - 2 * margin) * _FINE,) * 2))
        canvas.targets.append(box)


def _worded_button(canvas: _Canvas, x: int, y: int) -> None:
    chance = canvas.chance
    box, fill = moved(Box(0, 0, chance.randint(90, 170), chance.randint(28, 52)), x, y), canvas.colour()
    canvas.shape(box, fill, radius=chance.choice([0, 6]))
    font = ImageFont.load_default(chance.randint(14, 20) * _FINE)
    canvas.pen.text([at * _FINE for at in box.center], chance.choice(_WORDS), canvas.ink_on(fill), font, "mm")
    canvas.targets.append(box)


def _axes(canvas: _Canvas, columns: int) -> tuple[Box, list[Colour]]:
    """Returns the area of the plot, and the colours of its series."""
    chance, plot = canvas.chance, Box(48, 56, canvas.width - 16, canvas.height - 30)
    rows, unit, has_columns = chance.randint(3, 8), chance.choice([1, 5, 20, 100]), chance.random() < 0.6
    for row in range(rows + 1):
        y = plot.bottom - plot.height * row / rows
        canvas.line([(plot.left - 6, y), (plot.right, y)], canvas.rule)
        canvas.text(plot.left - 10, y, str(row * unit), "rm")
    for column in range(columns):
        x = plot.left + plot.width * column / columns
        if has_columns or not column:
            canvas.line([(x, plot.top), (x, plot.bottom + 6)], canvas.rule)
        canvas.text(x + plot.width / columns / 2, plot.bottom + 16, f"Q{column + 1}", "mm")
    colours, x, swatch = (
        [canvas.colour(30, 230) for _ in range(chance.randint(1, 3))],
        20.0,
        chance.choice([12, 24, 36]),
    )
    for colour, word in zip(colours, chance.sample(_WORDS, chance.choice([0, 3, 3])), strict=False):
        canvas.shape(Box(x, 16, x + swatch, 28), colour)
        right = x + swatch + 6 + canvas.text(x + swatch + 6, 22, word, "lm")
        canvas.targets.append(Box(x, 14, right, 30))
        x = right + 14
    if chance.random() < 0.5:
        _buttons(canvas, max(round(x), canvas.width - 150), 6, 3)
    return plot, colours


def _bar_chart(canvas: _Canvas) -> None:
    columns = canvas.chance.randint(3, 12)
    plot, colours = _axes(canvas, columns)
    width = plot.width / columns * 0.75 / len(colours)
    outline, radius = canvas.chance.choice([None, None, canvas.ink]), canvas.chance.choice([0, 0, 2])
    for column, (series, colour) in itertools.product(range(columns), enumerate(colours)):
        left = plot.left + plot.width * (column + 0.125) / columns + series * width
        top = plot.bottom - plot.height * canvas.chance.uniform(0.05, 1)
        canvas.shape(Box(left, top, left + width - 1, plot.bottom), colour, outline, radius)


def _line_chart(canvas: _Canvas) -> None:
    chance = canvas.chance
    plot, colours = _axes(canvas, chance.randint(4, 10))
    count, dot, width = chance.choice([5, 8, 12, 40]), chance.choice([0, 0, 3, 4]), chance.choice([1, 2, 3])
    for colour in colours:
        points, level = [], chance.random()
        for step in range(count):
            level = min(max(level + chance.gauss(0, 0.6 / count**0.5), 0.02), 0.98)
            points.append((plot.left + plot.width * (step + 0.5) / count, plot.top + plot.height * level))
        canvas.line(points, colour, width)
        for x, y in points if dot else ():
            canvas.shape(Box(x - dot, y - dot, x + dot, y + dot), colour, radius=dot)


def _ruled(canvas: _Canvas, area: Box, wide: int, high: int) -> None:
    for x in range(int(area.left), int(area.right), wide):
        canvas.line([(x, area.top), (x, area.bottom)], canvas.rule)
    for y in range(int(area.top), int(area.bottom), high):
        canvas.line([(area.left, y), (area.right, y)], canvas.rule)


def _empty_grid(canvas: _Canvas) -> None:
    chance = canvas.chance
    high = chance.randint(18, 44)
    wide, corner = chance.choice([high, chance.randint(60, 130), chance.randint(60, 130)]), chance.choice([0, 12, 30])
    if corner == 30:
        canvas.shape(Box(0, 0, canvas.width, corner), chance.choice([canvas.paper, canvas.rule]))
        for letter, x in zip("ABCDEFGHIJKLMNOPQRSTUVWXYZ", range(corner, canvas.width, wide), strict=False):
            canvas.text(x + wide / 2, corner / 2, letter, "mm")
        for number, y in enumerate(range(corner, canvas.height, high), 1):
            canvas.text(corner / 2, y + high / 2, str(number), "mm")
    _ruled(canvas, Box(corner, corner, canvas.width, canvas.height), wide, high)


def _toolbar(canvas: _Canvas) -> None:
    chance = canvas.chance
    if chance.random() < 0.5:
        step = chance.randint(16, 60)
        _ruled(canvas, Box(64, 64, canvas.width, canvas.height), step, step)
    _buttons(canvas, chance.randint(6, 120), chance.randint(4, 14), chance.randint(2, 10))
    if chance.random() < 0.5:
        _buttons(canvas, chance.randint(4, 14), chance.randint(70, 120), chance.randint(1, 6), downwards=True)
    if chance.random() < 0.5:
        _buttons(canvas, chance.randint(100, canvas.width - 100), chance.randint(70, canvas.height - 120), 1)
    if chance.random() < 0.5:
        _worded_button(canvas, chance.randint(70, canvas.width - 180), canvas.height - 64)


def _lone_buttons(canvas: _Canvas) -> None:
    """Screenshots seldom show a control far from any other, as a map or a drawing tool does."""
    slots = list(itertools.product(range(0, canvas.width - 90, 90), range(0, canvas.height - 90, 90)))
    for x, y in canvas.chance.sample(slots, canvas.chance.randint(2, 6)):
        _buttons(canvas, x + canvas.chance.randint(2, 40), y + canvas.chance.randint(2, 40), 1)


KINDS: dict[str, Callable[[_Canvas], None]] = {
    "bar charts": _bar_chart,
    "line charts": _line_chart,
    "empty grids": _empty_grid,
    "toolbars": _toolbar,
    "lone buttons": _lone_buttons,
}


def _roll(canvas: _Canvas) -> None:
    """Moves some of the top to the bottom, so that a control's place does not give it away."""
    cut = canvas.chance.choice([0, 52, canvas.chance.randrange(canvas.height)])
    if not any(box.top <= cut <= box.bottom for box in canvas.targets):
        canvas.image = ImageChops.offset(canvas.image, 0, -cut * _FINE)
        canvas.targets = [moved(box, 0, canvas.height * (box.top < cut) - cut) for box in canvas.targets]


def _ink_of(crop: Image.Image) -> Image.Image:
    grey = np.asarray(crop, dtype=np.int16)
    ink = np.abs(grey - np.median(grey[[0, -1]])).astype(np.uint8)
    return ImageOps.autocontrast(Image.fromarray(ink), cutoff=5)


def icons_in(screens: list[Labelled]) -> list[Image.Image]:
    """The ink of the small, square controls."""
    return [
        _ink_of(screen.image.crop(box).convert("L"))
        for screen in screens
        for box in screen.targets
        if 16 <= min(box.width, box.height) <= max(box.width, box.height) < min(48, 1.3 * min(box.width, box.height))
    ]


def drawn(kind: str, seed: str, icons: list[Image.Image]) -> Labelled:
    """A quarter of them are at device scale 2. Buttons show strokes drawn here, or one of `icons`."""
    canvas = _Canvas(random.Random(f"{kind} {seed}"), icons)
    KINDS[kind](canvas)
    _roll(canvas)
    scale = canvas.chance.choice([1, 1, 1, _FINE])
    image = canvas.image.resize((canvas.width * scale, canvas.height * scale), Image.Resampling.BOX)
    return Labelled(image, [moved(box, 0, 0, scale) for box in canvas.targets])
