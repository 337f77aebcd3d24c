"""Prints the recall and the precision of ScreenParser()'s boxes, on screenshots and on drawn canvases."""

import argparse
import functools
import sys
from collections.abc import Sequence
from pathlib import Path

from detector_canvases import KINDS, drawn, icons_in
from detector_screens import Labelled, split, words_of

from tarsier_py._base.geometry import Box, holds, iou
from tarsier_py.vision import ScreenElement
from tarsier_py.vision._builtin_detector import BuiltinDetector
from tarsier_py.vision._merge import merged

_CONFIDENCE = 0.05
_CANVASES_OF_A_KIND = 10
_THRESHOLDS = (0, 0.1, 0.2, 0.3, 0.4, 0.5)


def _parsed(screens: Sequence[Labelled], cache: Path) -> list[list[ScreenElement]]:
    detector = BuiltinDetector()
    return [merged(detector.detect(image, _CONFIDENCE), words_of(image, cache)) for image, _ in screens]


def _matched(elements: Sequence[ScreenElement], targets: Sequence[Box]) -> int:
    """How many boxes each get a target of their own."""
    free = list(targets)
    for element in elements:
        if under := [target for target in free if holds(target, element.box.center)]:
            free.remove(max(under, key=functools.partial(iou, element.box)))
    return len(targets) - len(free)


def _report(name: str, screens: Sequence[Labelled], parsed: Sequence[Sequence[ScreenElement]]) -> None:
    targets = boxes = found = tight = right = 0
    for (_, own), elements in zip(screens, parsed, strict=True):
        targets, boxes = targets + len(own), boxes + len(elements)
        found += sum(any(holds(target, each.box.center) for each in elements) for target in own)
        tight += sum(any(iou(target, each.box) >= 0.5 for each in elements) for target in own)
        right += _matched(elements, own)
    sys.stdout.write(
        f"{name}: recall {found / max(targets, 1):.1%} of {targets} ({tight / max(targets, 1):.1%} at IoU 0.5), "
        f"precision {right / max(boxes, 1):.1%} of {boxes}, {boxes - right} false, "
        f"F1 {2 * right / max(boxes + targets, 1):.2f}\n"
    )


def _report_canvases(kinds: list[str], screens: list[Labelled], parsed: list[list[ScreenElement]]) -> None:
    """Of the boxes without words, and the targets that no words lead to."""
    unread = [
        Labelled(image, [box for box in targets if not any(e.has_words and holds(box, e.box.center) for e in elements)])
        for (image, targets), elements in zip(screens, parsed, strict=True)
    ]
    for least in _THRESHOLDS:
        kept = [[each for each in elements if not each.has_words and each.score >= least] for elements in parsed]
        _report(f"canvases, wordless from {least}", unread, kept)
        for kind in KINDS:
            own = [index for index, each in enumerate(kinds) if each == kind]
            _report(f"  {kind}", [unread[index] for index in own], [kept[index] for index in own])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("web", "mobile", "icons"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--cache", type=Path, required=True, help="a folder for the recognised words")
    parser.add_argument("--part", choices=("validation", "test"), default="validation")
    args = parser.parse_args()
    web, mobile = (getattr(split(folder, args.icons), args.part) for folder in (args.web, args.mobile))
    for name, screens, most in (("web", web, 100), ("mobile", mobile, 50)):
        parsed = _parsed(screens, args.cache)
        _report(f"{name}, first {most}", screens, [elements[:most] for elements in parsed])
        _report(f"{name}, from 0.3", screens, [[each for each in elements if each.score >= 0.3] for elements in parsed])
    icons, kinds = icons_in(mobile), list(KINDS) * _CANVASES_OF_A_KIND
    canvases = [drawn(kind, f"{args.part} {number}", icons) for number, kind in enumerate(kinds)]
    _report_canvases(kinds, canvases, _parsed(canvases, args.cache))


if __name__ == "__main__":
    main()
