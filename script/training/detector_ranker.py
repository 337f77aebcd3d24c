"""Trains the ranker of the built-in detector's boxes, and writes it as JSON. Needs the `local` extra."""

import argparse
import json
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
from detector_canvases import KINDS, drawn, icons_in
from detector_network import fitted
from detector_screens import Labelled, split

from tarsier_py._base.geometry import Box, holds, iou
from tarsier_py.vision._box_features import Edges, Proposal, box_features
from tarsier_py.vision._builtin_detector import BuiltinDetector
from tarsier_py.vision._ranker import WEIGHTS

_CANVASES_OF_A_KIND = 80
# Of web screens, phone screens and canvases. The last two have far fewer boxes.
_ROW_WEIGHTS = (1, 2, 2)

Rows = tuple[np.ndarray, list[float]]


def wanted_of(proposals: Sequence[Proposal], targets: Sequence[Box]) -> list[float]:
    """Half for a centre that lies in a target, and up to half for fitting it."""
    return [
        max((0.5 + min(0.5, iou(box, target)) for target in targets if holds(target, box.center)), default=0)
        for box, *_ in proposals
    ]


def _rows_of(screens: Iterable[Labelled]) -> Rows:
    detector, features, wanted = BuiltinDetector(), [], []
    for image, targets in screens:
        edges = Edges(image)
        if proposals := detector.proposals(image, edges):
            features.append(box_features(proposals, edges))
            wanted += wanted_of(proposals, targets)
    return np.vstack(features), wanted


def train(sets: Sequence[Rows], path: Path) -> None:
    features, wanted = zip(*sets, strict=True)
    weights = np.repeat(_ROW_WEIGHTS, list(map(len, wanted)))
    network = fitted(np.vstack(features), np.concatenate(wanted), weights, units=48, steps=12_000, decay=0.1)
    path.write_text(json.dumps(network._asdict(), separators=(",", ":")) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("web", "mobile", "icons"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    args = parser.parse_args()
    web, mobile = (split(folder, args.icons).training for folder in (args.web, args.mobile))
    icons = icons_in(mobile)
    canvases = (drawn(kind, f"training {number}", icons) for number in range(_CANVASES_OF_A_KIND) for kind in KINDS)
    train([_rows_of(screens) for screens in (web, mobile, canvases)], args.out)


if __name__ == "__main__":
    main()
