import io
import random
from types import SimpleNamespace

import pytest
from PIL import Image, ImageDraw

from tarsier_py import Box, DummyOCRService
from tarsier_py.vision import Detection, ScreenParser
from tarsier_py.vision._icon_namer import MODEL, IconNamer

STROKES = {
    "add": [(20, 48, 76, 48), (48, 20, 48, 76)],
    "close": [(24, 24, 72, 72), (24, 72, 72, 24)],
    "menu": [(18, y, 78, y) for y in (28, 48, 68)],
    "search": [(56, 56, 78, 78)],
}


@pytest.fixture(scope="module")
def namer():
    return IconNamer()


def icon(name, ink="black", paper="white", side=32):
    image = Image.new("RGB", (96, 96), paper)
    pen = ImageDraw.Draw(image)
    for stroke in STROKES[name]:
        pen.line(stroke, ink, 7)
    if name == "search":
        pen.ellipse((18, 18, 62, 62), outline=ink, width=7)
    return image.resize((side, side), Image.Resampling.LANCZOS)


@pytest.mark.parametrize("side", [20, 32, 300])
@pytest.mark.parametrize(("ink", "paper"), [("black", "white"), ("white", "navy"), ("#999", "#eee")])
def test_names_icons_at_any_size_and_in_any_colours(namer, ink, paper, side):
    assert namer.caption([icon(name, ink, paper, side) for name in STROKES]) == list(STROKES)


@pytest.mark.parametrize("name", STROKES)
def test_names_an_icon_off_centre_in_a_loose_compressed_crop(namer, name):
    loose, file = Image.new("RGB", (60, 40), "white"), io.BytesIO()
    loose.paste(icon(name, side=24), (30, 3))
    loose.save(file, "JPEG", quality=60)
    assert namer.caption([Image.open(file)]) == [name]


def test_does_not_guess_at_noise(namer):
    noise = [Image.frombytes("L", (32, 32), random.Random(seed).randbytes(1024)) for seed in range(10)]
    assert set(namer.caption(noise)) == {"icon"}


@pytest.mark.parametrize("size", [(32, 32), (1, 1), (0, 0), (2000, 2)])
def test_a_blank_has_no_name(namer, size):
    assert namer.caption([Image.new("RGB", size, "teal")]) == ["icon"]


@pytest.mark.parametrize("name", STROKES)
def test_the_parser_names_an_icon_whose_box_hugs_its_ink(name):
    screen = Image.new("RGB", (120, 80), "white")
    screen.paste(icon(name), (40, 20))
    ink = Box(*screen.convert("L").point(lambda shade: 255 * (shade < 128)).getbbox())
    detector = SimpleNamespace(tile_px=1000, detect=lambda *_: [Detection(ink, 0.9)])
    assert [each.content for each in ScreenParser(detector, ocr=DummyOCRService()).parse(screen).elements] == [name]


def test_keeps_the_order_across_batches(namer):
    assert namer.caption([icon(name) for name in STROKES] * 70) == list(STROKES) * 70
    assert namer.caption([]) == []


def test_the_model_stays_small():
    assert MODEL.stat().st_size < 3_000_000
