"""Turns RefExp and CUActSpot into examples with pictures and candidates, for bench_models.py.

    python script/bench_models_data.py REFEXP CUACTSPOT OUT

REFEXP and CUACTSPOT are folders with a labels.jsonl. It needs the `local` extra.
"""

import json
import random
import sys
from dataclasses import replace
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from tarsier_py import Box
from tarsier_py._base.images import png_bytes
from tarsier_py.grounding import Example, Target, candidates_in, load_examples
from tarsier_py.grounding._data.example import append_example
from tarsier_py.vision import ScreenParser


def wireframe(example: Example) -> bytes:
    """RefExp comes without screenshots, so each element is drawn as a box with the words that it shows."""
    picture = Image.new("RGB", (round(example.size[0]), round(example.size[1])), "white")
    pen, font = ImageDraw.Draw(picture), ImageFont.load_default(40)
    for each in example.candidates:
        pen.rectangle(each.box, outline="gray", width=3)
        pen.text((each.box.left + 10, each.box.center[1]), each.text[: int(each.box.width / 20)], "black", font, "lm")
    return png_bytes(picture)


def write_refexp(folder: Path, out: Path) -> None:
    """Half of the screens are to learn from, and the others to test on, in a shuffled order."""
    examples = load_examples(folder / "labels.jsonl", "refexp").examples
    random.Random(0).shuffle(examples)
    learnt = set(list(dict.fromkeys(each.group for each in examples))[::2])
    for each in examples:
        if each.target.elements or each.group not in learnt:
            name = "train.jsonl" if each.group in learnt else "refexp.jsonl"
            append_example(replace(each, image=wireframe(each)), out / name)


def write_cuactspot(folder: Path, out: Path) -> None:
    """Single clicks alone, since no path here can drag. The candidates are what the built-in parser sees."""
    parser = ScreenParser()
    for row in map(json.loads, (folder / "labels.jsonl").read_text().splitlines()):
        if row["action"] == "click":
            image = (folder / row["image"]).resolve()
            example = Example(
                id=image.stem,
                instruction=row["instruction"],
                target=Target(boxes=(Box(*row["bbox"]),), type="click"),
                size=Image.open(image).size,
                candidates=tuple(candidates_in(parser.parse(image))),
                image=image,
            )
            append_example(example, out / "cuactspot.jsonl")


if __name__ == "__main__":
    refexp, cuactspot, out = map(Path, sys.argv[1:])
    out.mkdir(parents=True)
    write_refexp(refexp, out)
    write_cuactspot(cuactspot, out)
