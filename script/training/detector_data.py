"""The random crops of labelled screens that the detector learns from."""

import random
from typing import NamedTuple

import numpy as np
from detector_screens import Labelled
from PIL import Image

CELL_PX = 4
_SIDE_STEP_PX = 64


class Example(NamedTuple):
    """The last four have a value for each cell."""

    pixels: np.ndarray
    margins: list[float]
    heat: np.ndarray
    share: np.ndarray
    """What the cell counts for in its box's loss. A box's shares add up to one."""
    owner: np.ndarray
    """The smallest box that the cell lies in, from 1."""
    sides: np.ndarray


def example(screen: Labelled, side: float) -> Example:
    """A crop of about `side` squared pixels, wider than high."""
    whole = np.array(screen.image.size)
    # Phone screens are stored small, and real ones are up to three times as large.
    most_zoom = 2.8 if whole[0] < whole[1] else 2
    zoom = random.choice([1, 1, random.uniform(0.8, 1.2), random.uniform(0.8, 1.2), random.uniform(0.8, most_zoom)])
    seen = np.minimum((np.array([1.25, 0.8]) * side / _SIDE_STEP_PX).round() * _SIDE_STEP_PX / zoom, whole).astype(int)
    corner = (_centre(screen, seen) - seen / 2).clip(0, whole - seen).astype(int)
    size = (seen * zoom).round().astype(int)
    crop = screen.image.crop((*corner, *corner + seen)).resize(tuple(size), Image.Resampling.BILINEAR)
    pixels = np.asarray(crop)
    boxes = (np.array(screen.targets).reshape(-1, 4) - [*corner, *corner]) * zoom
    boxes = boxes[(boxes[:, 2:].clip(max=size) - boxes[:, :2].clip(0)).min(axis=1) >= 5].clip(0, [*size, *size])
    # Some crops pass for a whole screen, since a canvas may show any part of one.
    margins = np.array([*corner, *whole - corner - seen]) * zoom * (random.random() < 0.85)
    if random.random() < 0.15:
        pixels, margins = pixels[:, ::-1], margins[[2, 1, 0, 3]]
        boxes = boxes[:, [2, 1, 0, 3]] * [-1, 1, -1, 1] + [size[0], 0, size[0], 0]
    padding = ((0, -size[1] % _SIDE_STEP_PX), (0, -size[0] % _SIDE_STEP_PX), (0, 0))
    pixels = np.ascontiguousarray(np.pad(_recoloured(pixels), padding, mode="edge"))
    return Example(pixels, margins.tolist(), *_targets(boxes, pixels.shape[0] // CELL_PX, pixels.shape[1] // CELL_PX))


def _centre(screen: Labelled, seen: np.ndarray) -> np.ndarray:
    """Past the edges too, so that they are seen as often as the middle."""
    if screen.targets and random.random() < 0.6:
        return np.array(random.choice(screen.targets).center) + [random.uniform(-0.45, 0.45) * side for side in seen]
    return np.array([random.uniform(0, side) for side in screen.image.size])


def _recoloured(pixels: np.ndarray) -> np.ndarray:
    if random.random() < 0.3:
        pixels = pixels[..., random.sample(range(3), 3)]
    return 255 - pixels if random.random() < 0.15 else pixels


def _targets(boxes: np.ndarray, rows: int, columns: int) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    values, owner = np.zeros((6, rows, columns), np.float32), np.zeros((rows, columns), np.int64)
    largest_first = boxes[np.argsort(-(boxes[:, 2:] - boxes[:, :2]).prod(axis=1))].tolist()
    for number, (left, top, right, bottom) in enumerate(largest_first, 1):
        down, across = _cells(top, bottom), _cells(left, right)
        y, x = ((np.r_[cells] + 0.5) * CELL_PX for cells in (down, across))
        bell = np.outer(_bell(y, top, bottom), _bell(x, left, right))
        own = np.broadcast_arrays(bell, bell / bell.sum(), x - left, y[:, None] - top, right - x, bottom - y[:, None])
        np.copyto(values[:, down, across], own, where=bell > values[0, down, across])
        owner[down, across] = number
    return values[0], values[1], owner, values[2:]


def _cells(start: float, end: float) -> slice:
    return slice(round(start / CELL_PX), round(end / CELL_PX))


def _bell(at: np.ndarray, start: float, end: float) -> np.ndarray:
    spread = max((end - start) / 6, 3)
    # A large box would otherwise outweigh all the small ones.
    bell = np.exp(-0.5 * ((at - (start + end) / 2) / min(spread, 3.5 * spread**0.5)) ** 2)
    return bell / bell.max()
