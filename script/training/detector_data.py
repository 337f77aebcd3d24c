"""Labelled screens, drawn canvases, and the random crops of both that the detector learns from."""

import json
import random
import string
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFont, ImageOps

CELL_PX = 4
CROP_PX = 192
ICONS = {"Icon", "ImageButton"}
CLICKABLE = ICONS | {
    "button",
    "link",
    "field",
    "TextButton",
    "TextImageButton",
    "EditText",
    "Switch",
    "CheckedTextView",
}
_CANVAS_PX = 384
_SLOT_PX = (128, 96)

Sides = tuple[float, float, float, float]
Colour = tuple[int, ...]


class Screen(NamedTuple):
    image: Image.Image
    boxes: list[Sides]
    icons: list[Sides]


def read_screens(folder: Path, excluded: set[str]) -> list[Screen]:
    rows_of = defaultdict(list)
    for row in map(json.loads, (folder / "labels.jsonl").read_text().splitlines()):
        if Path(row["image"]).name not in excluded and row["kind"] in CLICKABLE:
            rows_of[row["image"]].append(row)
    return [
        Screen(
            Image.open(folder / name).convert("RGB"),
            [tuple(row["bbox"]) for row in rows],
            [tuple(row["bbox"]) for row in rows if row["kind"] in ICONS],
        )
        for name, rows in rows_of.items()
    ]


def drawn_canvases(screens: list[Screen], count: int) -> list[Screen]:
    """Screenshots seldom show a control far from any other, as a chart or a drawing tool does."""
    crops = [screen.image.crop(box).convert("L") for screen in screens for box in screen.icons]
    masks = [ink_of(crop) for crop in crops if min(crop.size) >= 10 and max(crop.size) < 1.5 * min(crop.size)]
    return [_canvas(masks) for _ in range(count)]


def ink_of(crop: Image.Image) -> Image.Image:
    grey = np.asarray(crop, dtype=np.int16)
    ink = np.abs(grey - np.median(grey[[0, -1]])).astype(np.uint8)
    return ImageOps.autocontrast(Image.fromarray(ink), cutoff=5)


def _colour(low: int = 0, high: int = 255) -> Colour:
    return tuple(random.randint(low, high) for _ in range(3))


def _ink_on(ground: Colour) -> Colour:
    return _colour(0, 110) if sum(ground) > 384 else _colour(190, 255)


def _canvas(masks: list[Image.Image]) -> Screen:
    ground = random.choice([(255, 255, 255), _colour(225), _colour(0, 60), _colour()])
    image = Image.new("RGB", (_CANVAS_PX, _CANVAS_PX), ground)
    if random.random() < 0.3:
        _grid(image, ground)
    slots = [(x, y) for x in range(0, _CANVAS_PX, _SLOT_PX[0]) for y in range(0, _CANVAS_PX, _SLOT_PX[1])]
    boxes = []
    for left, top in random.sample(slots, random.randint(2, 9)):
        x, y = left + random.randint(2, 12), top + random.randint(2, 36)
        if random.random() < 0.35:
            boxes.append(_legend_entry(image, x, y, ground))
        else:
            boxes.append(_icon_button(image, x + random.randint(0, 50), y, ground, random.choice(masks)))
    return Screen(image, boxes, [])


def _grid(image: Image.Image, ground: Colour) -> None:
    draw, colour = ImageDraw.Draw(image), tuple(abs(channel - 30) for channel in ground)
    for at in range(0, _CANVAS_PX, random.randint(30, 90)):
        draw.line((0, at, _CANVAS_PX, at), colour)
        draw.line((at, 0, at, _CANVAS_PX), colour)


def _legend_entry(image: Image.Image, x: int, y: int, ground: Colour) -> Sides:
    draw, height, width = ImageDraw.Draw(image), random.randint(11, 16), random.choice([12, 25, 40])
    draw.rounded_rectangle((x, y, x + width, y + height), random.choice([0, 0, 3, 6]), _colour(), _colour())
    word = "".join(random.choices(string.ascii_lowercase, k=random.randint(3, 8))).title()
    start, font = (x + width + 6, y + height / 2), ImageFont.load_default(height)
    draw.text(start, word, _ink_on(ground), font, "lm")
    return x, y, start[0] + draw.textlength(word, font), y + height


def _icon_button(image: Image.Image, x: int, y: int, ground: Colour, mask: Image.Image) -> Sides:
    side, margin = random.randint(16, 56), 0
    if random.random() < 0.6:
        outline = random.choice([None, _ink_on(ground)])
        ground = random.choice([_colour(), _ink_on(ground), ground if outline else _colour()])
        radius, margin = random.choice([0, 4, side // 2]), round(side * random.uniform(0.12, 0.28))
        ImageDraw.Draw(image).rounded_rectangle((x, y, x + side, y + side), radius, ground, outline)
    image.paste(_ink_on(ground), (x + margin, y + margin), mask.resize((side - 2 * margin,) * 2))
    return x, y, x + side, y + side


def example(screen: Screen) -> tuple[np.ndarray, np.ndarray]:
    """A crop's pixels, and its targets."""
    # Phone screens are stored small, and real ones are up to three times as large.
    most_zoom = 2.5 if screen.image.width < screen.image.height else 1.8
    zoom = random.choice([1, 1, random.uniform(0.8, 1.25), random.uniform(0.8, most_zoom)])
    side = min(round(CROP_PX / zoom), *screen.image.size)
    left, top = _corner(screen, side)
    crop = screen.image.crop((left, top, left + side, top + side)).resize((CROP_PX,) * 2, Image.Resampling.BILINEAR)
    boxes = (np.array(screen.boxes, dtype=np.float32) - (left, top, left, top)) * (CROP_PX / side)
    return _recoloured(np.asarray(crop)), _targets(boxes)


def _corner(screen: Screen, side: int) -> tuple[int, int]:
    width, height = screen.image.size
    x, y = random.uniform(0, width), random.uniform(0, height)
    if random.random() < 0.7:
        box = random.choice(screen.boxes)
        x, y = ((box[axis] + box[axis + 2]) / 2 + random.uniform(-0.45, 0.45) * side for axis in (0, 1))
    return min(max(0, round(x - side / 2)), width - side), min(max(0, round(y - side / 2)), height - side)


def _recoloured(pixels: np.ndarray) -> np.ndarray:
    if random.random() < 0.4:
        pixels = pixels[..., random.sample(range(3), 3)]
    return 255 - pixels if random.random() < 0.2 else pixels


def _targets(boxes: np.ndarray) -> np.ndarray:
    """For each cell: the heat, the share that it has in its box's loss, and the distances to that box's sides."""
    at = (np.arange(CROP_PX // CELL_PX, dtype=np.float32) + 0.5) * CELL_PX
    x, y = np.meshgrid(at, at)
    targets = np.zeros((6, *x.shape), dtype=np.float32)
    seen = boxes.clip(0, CROP_PX)
    for left, top, right, bottom in seen[(seen[:, 2:] - seen[:, :2]).min(axis=1) >= 5].tolist():
        bell = np.outer(_bell(at, top, bottom), _bell(at, left, right))
        own = (bell > targets[0]) & (bell > 0.02)
        values = np.stack([bell, bell / bell.sum(), x - left, y - top, right - x, bottom - y])
        np.copyto(targets, values, where=own)
    return targets


def _bell(at: np.ndarray, start: float, end: float) -> np.ndarray:
    spread = min(max((end - start) / 6, 3), 14)
    bell = np.exp(-0.5 * ((at - (start + end) / 2) / spread) ** 2)
    return bell / bell.max()
