"""Splits the labelled screenshots, and keeps their recognised words on disk, because OCR is the slow step."""

import functools
import hashlib
import json
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image

from tarsier_py._base.geometry import Box
from tarsier_py._layout.words import Loose
from tarsier_py.ocr import RapidOCRService
from tarsier_py.ocr._recognition import read_words

_CLICKABLE = {
    *("button", "link", "field"),
    *("Icon", "ImageButton", "TextButton", "TextImageButton", "EditText", "Switch", "CheckedTextView"),
}
_TEST_SCREENS = 60
_VALIDATION_SCREENS = 20
# Thumbnails that correlate more than this show one page under two names.
_NEAR_COPY = 0.9


class Labelled(NamedTuple):
    image: Image.Image
    targets: list[Box]


class Split(NamedTuple):
    test: list[Labelled]
    validation: list[Labelled]
    training: list[Labelled]


def labelled_in(folder: Path) -> dict[str, Labelled]:
    targets = defaultdict(list)
    for row in map(json.loads, (folder / "labels.jsonl").read_text().splitlines()):
        if row["kind"] in _CLICKABLE:
            targets[row["image"]].append(Box(*row["bbox"]))
    return {name: Labelled(Image.open(folder / name).convert("RGB"), boxes) for name, boxes in targets.items()}


def split(folder: Path, icon_folder: Path) -> Split:
    """In the order of the MD5 of their paths. Those of `icon_folder` test the icon namer, so nothing learns them."""
    screens = labelled_in(folder)
    names = sorted(screens, key=lambda name: hashlib.md5(name.encode()).hexdigest())
    test = [screens[name] for name in names[:_TEST_SCREENS]]
    reserved = {path.name.split("_")[0] for path in (icon_folder / "images").iterdir()}
    rest = [screens[name] for name in names[_TEST_SCREENS:] if Path(name).name.split("_")[0] not in reserved]
    rest = _unlike(rest, test)
    validation = rest[:_VALIDATION_SCREENS]
    return Split(test, validation, _unlike(rest[_VALIDATION_SCREENS:], validation))


def _unlike(screens: list[Labelled], others: list[Labelled]) -> list[Labelled]:
    known = np.stack([_thumbnail(screen.image) for screen in others])
    return [screen for screen in screens if (known @ _thumbnail(screen.image)).max() < _NEAR_COPY]


def _thumbnail(image: Image.Image) -> np.ndarray:
    """Of the steps between neighbours, so that two pages are not alike merely for a dark header."""
    steps = np.diff(np.asarray(image.convert("L").resize((48, 36), Image.Resampling.BOX), dtype=np.float32)).ravel()
    return steps / max(float(np.linalg.norm(steps)), 1)


@functools.cache
def _ocr() -> RapidOCRService:
    return RapidOCRService()


def words_file(image: Image.Image, cache: Path) -> Path:
    return cache / f"{hashlib.md5(image.tobytes()).hexdigest()}.json"


def words_of(image: Image.Image, cache: Path) -> list[Loose]:
    path = words_file(image, cache)
    if not path.is_file():
        cache.mkdir(parents=True, exist_ok=True)
        words = [[word.text, *word.box] for word in read_words(_ocr(), image.convert("RGB")) if word.text.strip()]
        path.write_text(json.dumps(words))
    return [Loose([text], Box(*sides)) for text, *sides in json.loads(path.read_text())]
