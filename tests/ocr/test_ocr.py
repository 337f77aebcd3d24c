"""The code that all engines share, and a user's own engine."""

import random
import subprocess
import sys
import threading

import pytest
from PIL import Image

from tarsier_py import Box, TarsierError
from tarsier_py._base.extras import require
from tarsier_py._base.images import load_image
from tarsier_py.ocr import DummyOCRService, OCRService, RapidOCRService, _cache
from tarsier_py.ocr._names import engine_named
from tarsier_py.ocr._recognition import read_words
from tarsier_py.ocr._tiles import Limits, read_tiles
from tarsier_py.ocr._words import Word

HELLO = {"text": "hello", "midpoint": (10, 30), "midpoint_normalized": (0.1, 0.3), "width": 40, "height": 12}
PITCH = 10


class Own(OCRService):
    def __init__(self, answer=lambda: [HELLO]):
        super().__init__("own")
        self.answer = answer
        self.sizes = []

    def annotate(self, image_file):
        self.sizes.append(load_image(image_file).size)
        return self.answer()


def picture(size=(100, 100), shade=0):
    image = Image.new("RGB", size, "white")
    image.putpixel((0, 0), (shade, 0, 0))
    return image


def scatter(chance, width, height):
    words, top = [], 0
    while top < height - 200:
        left, tall = chance.randrange(80), chance.choice([10, 14, 14, 20, 40, 90, 170])
        while left + (length := chance.choice([1, 3, 5, 8, 20, 45, 70])) * PITCH < width:
            text = "".join(chr(0x4E00 + chance.randrange(500)) for _ in range(length))
            words.append(Word(text, Box(left, top, left + length * PITCH, top + tall)))
            left += length * PITCH + chance.randrange(5, 40)
        top += tall + chance.randrange(3, 20)
    return words


def seen(word, tile, chance):
    """What an engine makes of a word: only the whole characters, nonsense for half a line, and an unsteady box."""
    shown = [i for i in range(len(word.text)) if tile.left <= word.box.left + i * PITCH <= tile.right - PITCH]
    top, bottom = max(word.box.top, tile.top), min(word.box.bottom, tile.bottom)
    if not shown or bottom - top < 3:
        return None
    text = word.text[shown[0] : shown[-1] + 1] if bottom - top > word.box.height * 0.7 else "?" * len(shown)
    left, right = word.box.left + shown[0] * PITCH, word.box.left + (shown[-1] + 1) * PITCH
    edges = left - tile.left, top - tile.top, right - tile.left, bottom - tile.top
    return Word(text, Box(*(edge + chance.uniform(-0.9, 0.9) for edge in edges)))


@pytest.mark.parametrize("seed", range(40))
def test_seams_lose_and_double_nothing(seed):
    chance = random.Random(seed)
    size = chance.randrange(900, 2500), chance.randrange(600, 2000)
    words = scatter(chance, *size)
    # Each pixel's red is its column and its green its row, in hundreds, so that a tile tells where it is from.
    image = Image.new("RGB", (25, 20))
    image.putdata([(x, y, 0) for y in range(20) for x in range(25)])
    image = image.resize((2500, 2000), Image.Resampling.NEAREST).crop((0, 0, *size))

    def recognise(tile):
        left, top, _ = (100 * value for value in tile.getpixel((0, 0)))
        area = Box(left, top, left + tile.width, top + tile.height)
        return [found for word in words if (found := seen(word, area, chance))]

    found = read_tiles(Own(), image, Limits(width=1000, height=528, min_side=1), recognise)
    assert sorted(word.text for word in found) == sorted(word.text for word in words)


def test_an_own_engine_gets_the_whole_picture_once():
    service = Own()
    for _ in range(2):
        assert read_words(service, picture((1280, 10_000))) == [Word("hello", Box(10, 18, 50, 30))]
    assert service.sizes == [(1280, 10_000)]


def test_a_blank_picture_costs_no_call():
    assert read_words(Own(), Image.new("RGB", (50, 50), "teal")) == read_words(DummyOCRService(), picture()) == []


def test_the_cache_is_bounded(monkeypatch):
    monkeypatch.setattr(_cache, "MAX_TILES", 2)
    service = Own()
    for shade in (1, 2, 1, 3, 1, 2):
        read_words(service, picture(shade=shade))
    assert len(service.sizes) == 4


def test_a_subclass_of_a_built_in_engine_keeps_its_annotate():
    class Fixed(RapidOCRService):
        def annotate(self, image_file):
            return [HELLO]

    assert [word.text for word in read_words(Fixed(), picture())] == ["hello"]


@pytest.mark.parametrize("reply", [None, "hi", HELLO, ["hi"], [{"text": "hi"}], [{**HELLO, "width": float("nan")}]])
def test_a_malformed_reply(reply):
    with pytest.raises(TarsierError, match=r"Own\.annotate.*list of dicts"):
        read_words(Own(lambda: reply), picture())


def test_an_exception_is_told_without_secrets():
    def answer():
        raise RuntimeError("hunter22 refused at https://me:swordfish@ocr.invalid/?key=sesame")

    service = Own(answer)
    service.api_key = "hunter22"
    with pytest.raises(TarsierError, match=r"Own failed \(RuntimeError: \*\*\* refused") as caught:
        read_words(service, picture())
    assert not any(secret in str(caught.value) for secret in ("swordfish", "sesame"))


def test_an_engine_that_hangs():
    release = threading.Event()
    service = Own(release.wait)
    service.timeout_s = 0.1
    with pytest.raises(TarsierError, match=r"no answer in 0\.1 s"):
        read_words(service, picture())
    release.set()


def test_what_is_missing_names_the_cure():
    with pytest.raises(TarsierError, match="Choose from: rapidocr"):
        engine_named("rapid")
    with pytest.raises(TarsierError, match=r'pip install "\.\[local\]"'):
        require("tarsier_py_absent", "local")


def test_importing_loads_no_engine():
    heavy = {"numpy", "cv2", "onnxruntime", "boto3", "azure.core", "google.cloud.vision"}
    code = f"import sys, tarsier_py.ocr as ocr; ocr.RapidOCRService(); assert not {heavy} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
