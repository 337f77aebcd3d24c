"""Variety that icon sets lack: other weights and proportions, and the plain shapes that style sheets draw."""

import random
import string

from drawings_names import OTHER
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont, ImageOps

_SIDE = 96
_SYMMETRICAL = {"search", "chat", "phone", "heart", "edit", "cart", "tag", "moon", "attach", "link", "refresh", OTHER}
_MIRRORED = {"left arrow": "right arrow", "right arrow": "left arrow", "first": "last", "last": "first"}
_WAYS = {"right arrow": 0, "up arrow": 90, "left arrow": 180, "down arrow": 270}


def varied(mask: Image.Image, name: str, chance: random.Random) -> tuple[Image.Image, str]:
    if chance.random() < 0.25 and (name in _SYMMETRICAL or name in _MIRRORED):
        mask, name = ImageOps.mirror(mask), _MIRRORED.get(name, name)
    weight = chance.random()
    if weight < 0.2:
        mask = ImageChops.lighter(mask, ImageChops.offset(mask, 1, 1))
    elif weight < 0.4:
        mask = ImageChops.darker(mask, ImageChops.offset(mask, 1, 1))
    if chance.random() < 0.3:
        mask = mask.rotate(chance.uniform(-5, 5), Image.Resampling.BILINEAR)
    if chance.random() < 0.1:
        mask = _on_plate(mask, chance)
    side = chance.uniform(16, 44)
    size = round(side * chance.uniform(0.87, 1.15)), round(side)
    return mask.resize(size, Image.Resampling.BILINEAR), name


def _on_plate(mask: Image.Image, chance: random.Random) -> Image.Image:
    """Inside a ring or a frame, or cut out of a disc or a square."""
    side = round(mask.width * chance.uniform(1.15, 1.7))
    plate, inner = Image.new("L", (side, side)), Image.new("L", (side, side))
    radius, fill = chance.choice([side // 2, side // 2, side // 8]), chance.choice([255, None])
    ImageDraw.Draw(plate).rounded_rectangle((0, 0, side - 1, side - 1), radius, fill, 255, chance.randint(2, 5))
    inner.paste(mask, ((side - mask.width) // 2,) * 2)
    return ImageChops.difference(plate, inner)


def plain_shape(chance: random.Random) -> tuple[Image.Image, str]:
    picture = Image.new("L", (_SIDE, _SIDE))
    shape = chance.choice([_chevron, _chevron, _triangle, _bars, _cross, _tick, _magnifier, _letter, _letter, _blank])
    name = shape(ImageDraw.Draw(picture), chance, chance.randint(3, 14))
    if name == "right arrow":
        name = chance.choice(list(_WAYS))
        picture = picture.rotate(_WAYS[name])
    if name == OTHER and chance.random() < 0.1:
        picture = picture.filter(ImageFilter.GaussianBlur(3))
    return picture.reduce(2), name


def _chevron(pen: ImageDraw.ImageDraw, chance: random.Random, weight: int) -> str:
    depth, has_shaft = chance.uniform(16, 44), chance.random() < 0.3
    half = chance.uniform(14, 36) if has_shaft else 38
    depth = half * chance.uniform(0.8, 1.2) if has_shaft else depth
    pen.line([(84 - depth, 48 - half), (84, 48), (84 - depth, 48 + half)], 255, weight, "curve")
    if has_shaft:
        pen.line([(6, 48), (84, 48)], 255, min(weight, 9))
    return "right arrow"


def _triangle(pen: ImageDraw.ImageDraw, chance: random.Random, _: int) -> str:
    """Flatter than the sign for play."""
    pen.polygon([(20, 10), (20 + chance.uniform(30, 56), 48), (20, 86)], 255)
    return "right arrow"


def _bars(pen: ImageDraw.ImageDraw, chance: random.Random, weight: int) -> str:
    pitch = chance.uniform(weight + 7, 36)
    for row in (-1, 0, 1):
        pen.line([(6, 48 + row * pitch), (chance.choice([90] * 5 + [66]), 48 + row * pitch)], 255, weight)
    return "menu"


def _cross(pen: ImageDraw.ImageDraw, chance: random.Random, weight: int) -> str:
    name = chance.choice(["close", "close", "plus", "minus", "pause"])
    strokes = {
        "close": [(12, 12, 84, 84), (12, 84, 84, 12)],
        "plus": [(8, 48, 88, 48), (48, 8, 48, 88)],
        "minus": [(8, 48, 88, 48)],
        "pause": [(x, 10, x, 86) for x in (28, 28 + chance.uniform(2 * weight + 8, 48))],
    }
    for stroke in strokes[name]:
        pen.line(stroke, 255, weight * (2 if name == "pause" else 1))
    return name


def _tick(pen: ImageDraw.ImageDraw, chance: random.Random, weight: int) -> str:
    short, rise = chance.uniform(18, 30), chance.uniform(48, 66)
    pen.line([(36 - short, 76 - short), (36, 76), (88, 76 - rise)], 255, weight, "curve")
    return "check"


def _magnifier(pen: ImageDraw.ImageDraw, chance: random.Random, weight: int) -> str:
    lens = chance.uniform(52, 78)
    pen.ellipse((6, 6, 6 + lens, 6 + lens), None, 255, min(weight, 11))
    pen.line([(4 + 0.85 * lens,) * 2, (88, 88)], 255, weight)
    return "search"


def _letter(pen: ImageDraw.ImageDraw, chance: random.Random, weight: int) -> str:
    count = chance.choice([1, 1, 2, 4, 7])
    letters = "".join(
        chance.choices([each for each in string.ascii_letters + string.digits if each not in "xXvVfi"], k=count)
    )
    font = ImageFont.load_default(80 if count == 1 else 130 // count)
    pen.text((48, 48), letters, 255, font, "mm", stroke_width=weight // 5 if count < 3 else 0)
    return OTHER


def _blank(pen: ImageDraw.ImageDraw, chance: random.Random, weight: int) -> str:
    """Discs, rings and boxes, and the crossed box of a missing glyph."""
    right, bottom = chance.choice([(90, 90), (90, 90), (chance.randint(12, 90), 90), (90, chance.randint(40, 90))])
    radius = chance.choice([0, 10, 45, 45])
    pen.rounded_rectangle((6, 6, right, bottom), radius, chance.choice([255, None]), 255, weight // 2 + 1)
    if not radius and right < 70 and chance.random() < 0.5:
        pen.line([(6, 6), (right, bottom), (right, 6), (6, bottom)], 255, 3)
    return OTHER
