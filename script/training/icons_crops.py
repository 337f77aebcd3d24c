"""Turns clean icons into what a detector cuts out of a small, compressed screenshot."""

import argparse
import io
import random
import string
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import uniform

import numpy as np
from icons_names import NAMES, OTHER
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

from tarsier_py.vision._icon_namer import ink_of

HELD_OUT = "lucide"
TRAINED_ON = ("tabler", "bootstrap", "mdi", "material")
# The commonest icons on real screens get more samples.
WEIGHTS = {OTHER: 26, "chat": 4, "search": 3, "menu": 3, "close": 3, "add": 3, "more": 3, "back": 2}
Masks = dict[str, list[Image.Image]]


def trimmed(mask: Image.Image) -> Image.Image:
    return mask.crop(mask.getbbox())


def load(path: Path, families: tuple[str, ...]) -> Masks:
    arrays, masks = np.load(path), defaultdict(list)
    for family in families:
        for cell, label in zip(arrays[f"{family}_masks"], arrays[f"{family}_labels"], strict=True):
            masks[NAMES[label]].append(trimmed(Image.fromarray(cell)))
    return masks


def drawn(name: str) -> Image.Image:
    """Apps draw the simplest icons themselves, in proportions that the sets do not cover."""
    mask = Image.new("L", (64, 64))
    pen, width = ImageDraw.Draw(mask), random.randint(3, 9)
    if name == "menu":
        gap = uniform(width + 5, 20)
        for y in (32 - gap, 32, 32 + gap):
            pen.line((8, y, 56, y), 255, width)
    elif name == "more":
        radius, dot = uniform(3.5, 8), random.choice([pen.ellipse, pen.ellipse, pen.rectangle])
        for y in (12, 32, 52):
            dot((32 - radius, y - radius, 32 + radius, y + radius), 255)
        mask = mask.rotate(random.choice([0, 0, 90]))
    elif name == "search":
        lens = uniform(30, 44)
        pen.ellipse((6, 6, 6 + lens, 6 + lens), None, 255, min(width, 7))
        pen.line((5 + lens * 0.85, 5 + lens * 0.85, 56, 56), 255, width)
    else:
        pen.line((8, 32, 56, 32), 255, width)
        pen.line((32, 8, 32, 56), 255, width)
        mask = mask.rotate(45 if name == "close" else 0, Image.Resampling.BILINEAR)
    return trimmed(mask)


@cache
def font() -> ImageFont.FreeTypeFont:
    return ImageFont.load_default(28)


def lettering() -> Image.Image:
    mask = Image.new("L", (200, 44))
    letters = "".join(random.choices(string.ascii_letters + string.digits, k=random.randint(1, 7)))
    # A lone x is a close button as often as it is a letter.
    ImageDraw.Draw(mask).text((2, 2), letters.strip("xX") or "a", 255, font(), stroke_width=random.randint(0, 1))
    return trimmed(mask)


def clutter() -> Image.Image:
    kind = random.random()
    if kind < 0.4:
        return lettering()
    size = (random.randint(24, 48), random.randint(24, 48))
    if kind < 0.8:
        grain = random.choice([2, 3, 4, 6, 10, 20, 40])
        return Image.frombytes("L", (grain, grain), random.randbytes(grain**2)).resize(size)
    mask = Image.new("L", size)
    fill = random.choice([0, 255])
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, size[0] - 1, size[1] - 1), random.randint(0, 24), fill, 255, 3)
    return mask


def varied(name: str, mask: Image.Image) -> Image.Image:
    if name in {"chat", "search"} and random.random() < 0.25:
        mask = mask.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    if random.random() < 0.25:
        roomy = mask.crop((-1, -1, mask.width + 1, mask.height + 1))
        mask = ImageChops.lighter(roomy, ImageChops.offset(roomy, 1, 1))
        mask = ImageChops.lighter(mask, ImageChops.offset(mask, -1, 0))
    return mask


def on_button(mask: Image.Image) -> Image.Image:
    side = round(max(mask.size) * uniform(1.5, 3.2))
    button, solid = Image.new("L", (side, side)), random.random() < 0.75
    level = random.choice([255, 255, random.randint(30, 255)])
    radius = random.choice([side // 2, side // 2, side // 2, side // 6, 0])
    ImageDraw.Draw(button).rounded_rectangle((0, 0, side - 1, side - 1), radius, level * solid, level, side // 20 + 1)
    ink = 0 if solid and level > 150 and (level > 200 or random.random() < 0.5) else 255
    if not ink and random.random() < 0.4:
        # A light icon on a coloured button over a dark page, or the reverse.
        button, ink = button.point([value // 2 for value in range(256)]), 255
    button.paste(ink, ((side - mask.width) // 2, (side - mask.height) // 2), mask)
    return button


def pool(masks: Masks) -> Masks:
    shapes: Masks = {}
    for name, clean in masks.items():
        icons = clean * (1 if name == OTHER else 300 // len(clean) + 1)
        if name == OTHER:
            icons += [clutter() for _ in range(len(clean) // 2)]
        elif name in {"menu", "more", "search", "add", "close"}:
            icons += [drawn(name) for _ in range(200)]
        shapes[name] = [varied(name, icon) for icon in icons]
    return shapes


def framed(mask: Image.Image, longest: float) -> Image.Image:
    scale = longest / max(mask.size)
    small = mask.resize([max(1, round(side * scale * uniform(0.88, 1.12))) for side in mask.size], Image.BILINEAR)
    pad = longest * random.choice([0.1, 0.3, 0.6, 0.9])
    width, height = (side + round(uniform(0.3, 1) * pad * 2) for side in small.size)
    frame = Image.new("L", (width, height))
    left, top = round((width - small.width) * uniform(0.2, 0.8)), round((height - small.height) * uniform(0.2, 0.8))
    if random.random() < 0.12:
        # The edge of a toolbar, or of a neighbour.
        edge = random.choice([(0, 0, width, 1), (0, height - 2, width, height), (width - 1, 0, width, height)])
        frame.paste(random.randint(20, 255), edge)
    frame.paste(small, (left, top))
    return frame


def degraded(mask: Image.Image, name: str) -> Image.Image:
    longest = random.choice([uniform(8, 14), uniform(8, 24), uniform(10, 32)])
    if random.random() < (0.35 if name == "add" else 0.12):
        mask, longest = on_button(mask), longest * 2
    frame = framed(mask, longest)
    if random.random() < 0.4:
        frame = frame.filter(ImageFilter.GaussianBlur(uniform(0.2, 0.7)))
    contrast = uniform(50, 255)
    dark = uniform(0, 255 - contrast)
    levels = np.asarray(frame, np.float32) * (contrast / 255) + dark
    levels = 255 - levels if random.random() < 0.5 else levels
    file = io.BytesIO()
    Image.fromarray(levels.astype(np.uint8)).save(file, "JPEG", quality=random.randint(45, 95))
    return Image.open(file)


def samples(masks: Masks, count: int) -> Iterator[tuple[Image.Image, str]]:
    names = sorted(masks)
    for name in random.choices(names, [WEIGHTS.get(name, 1) for name in names], k=count):
        yield degraded(random.choice(masks[name]), name), name


def main(icons: Path, output: Path, count: int) -> None:
    random.seed(0)
    crops = samples(pool(load(icons, TRAINED_ON)), count)
    ink, labels = zip(*((ink_of(crop, np).astype(np.float16), NAMES.index(name)) for crop, name in crops), strict=True)
    np.savez(output, ink=np.stack(ink), labels=np.array(labels))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("icons", type=Path, help="what icons_render.py wrote")
    parser.add_argument("output", type=Path, help="the .npz file to write")
    parser.add_argument("--count", type=int, default=80_000)
    main(**vars(parser.parse_args()))
