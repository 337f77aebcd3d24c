"""Measures the shipped icon namer on degraded crops of the icon set that training leaves out."""

import argparse
import random
import time
from pathlib import Path

from icons_crops import HELD_OUT, clutter, degraded, load
from icons_names import OTHER
from PIL.Image import Image

from tarsier_py.vision._icon_namer import IconNamer


def report(title: str, masks: list[tuple[str, Image]], repeats: int) -> str:
    crops = [degraded(mask, name) for name, mask in masks * repeats]
    start = time.process_time()
    said = IconNamer().caption(crops)
    cost_ms = (time.process_time() - start) * 1000 / len(crops) * 100
    pairs = list(zip((name for name, _ in masks * repeats), said, strict=True))
    right = sum(name == answer != OTHER for name, answer in pairs) / len(pairs)
    unsure = said.count(OTHER) / len(pairs)
    shares = f"{right:.1%} right, {unsure:.1%} unnamed, {1 - right - unsure:.1%} wrong"
    return f"{title}: {len(masks)} x {repeats}, {shares}; {cost_ms:.0f} ms of CPU per 100"


def main(icons: Path) -> None:
    random.seed(1)
    masks = [(name, mask) for name, each in load(icons, (HELD_OUT,)).items() for mask in each]
    lines = [
        report("Icons with a name", [pair for pair in masks if pair[0] != OTHER], 20),
        report("Other icons", [pair for pair in masks if pair[0] == OTHER], 2),
        report("Letters, noise and boxes", [(OTHER, clutter()) for _ in range(1000)], 1),
    ]
    print("\n".join(lines))  # noqa: T201


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("icons", type=Path, help="what icons_render.py wrote")
    main(**vars(parser.parse_args()))
