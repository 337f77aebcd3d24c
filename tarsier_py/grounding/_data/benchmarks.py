"""One record of a published benchmark, as examples."""

import io
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from PIL import Image

from tarsier_py._base.geometry import Box, holds
from tarsier_py.grounding._candidate import Candidate
from tarsier_py.grounding._data.example import Example
from tarsier_py.grounding._data.fields import Record, box_of, numbers_of, size_of, text_of
from tarsier_py.grounding._reward import Size, Target

BoxFormat = Literal["xywh", "xyxy", "fractions"]
_REFEXP_SCREEN = (1080, 1920)


class Source(NamedTuple):
    name: str
    """For a record without an id."""
    images: Path
    box_format: BoxFormat | None


def picture_of(value: object, source: Source) -> Path | bytes:
    """A file name, or an image column as the Hugging Face hub stores it."""
    if isinstance(value, dict):
        return bytes(value["bytes"]) if value.get("bytes") else source.images / value["path"]
    if not isinstance(value, str):
        raise TypeError(f"the image is {value!r:.40}, and not a file name")
    return source.images / value


def size_of_picture(picture: Path | bytes) -> Size:
    try:
        with Image.open(io.BytesIO(picture) if isinstance(picture, bytes) else picture) as header:
            return header.size
    except (OSError, Image.DecompressionBombError) as error:
        raise ValueError(f"its picture cannot be opened ({error}); name the folder of images") from error


def _scaled(value: object, size: Size) -> Box:
    fractions = box_of(value)
    if max(fractions) > 1.05:
        raise ValueError(f"the box {value!r:.60} is not in fractions of the picture")
    return Box(*(side * size[at % 2] for at, side in enumerate(fractions)))


def screenspot_v2(record: Record, source: Source) -> Iterator[Example]:
    picture = picture_of(record.get("image") or record["img_filename"], source)
    size = size_of_picture(picture)
    if source.box_format == "xywh":
        left, top, width, height = numbers_of(record["bbox"], 4)
        box = box_of([left, top, left + width, top + height])
    else:
        box = _scaled(record["bbox"], size) if source.box_format == "fractions" else box_of(record["bbox"])
    yield Example(
        id=source.name,
        instruction=text_of(record, "instruction"),
        target=Target(boxes=(box,), type="click"),
        size=size,
        image=picture,
        group=str(record.get("img_filename") or source.name),
        kind=str(record.get("data_type", "")),
    )


def screenspot_pro(record: Record, source: Source) -> Iterator[Example]:
    yield Example(
        id=str(record.get("id", source.name)),
        instruction=text_of(record, "instruction"),
        target=Target(boxes=(box_of(record["bbox"]),), type="click"),
        size=size_of(record["img_size"]),
        image=picture_of(record["img_filename"], source),
        group=str(record.get("application", "")),
        kind=str(record.get("ui_type", "")),
    )


def visualwebbench(record: Record, source: Source) -> Iterator[Example]:
    size, answer = size_of(record["image_size"]), record["answer"]
    options = tuple(Candidate(id=at, box=_scaled(box, size)) for at, box in enumerate(record["options"]))
    if answer not in range(len(options)):
        raise ValueError(f"the answer {answer!r:.20} is not the index of an option")
    is_element = bool(record.get("elem_desc"))
    yield Example(
        id=str(record.get("id", source.name)),
        instruction=text_of(record, "elem_desc" if is_element else "instruction"),
        target=Target(boxes=(options[answer].box,), elements=frozenset({answer}), type="click"),
        size=size,
        candidates=options,
        image=picture_of(record["raw_image"], source) if record.get("raw_image") else None,
        group=str(record.get("website", source.name)),
        kind="element" if is_element else "action",
    )


def refexp(record: Record, source: Source) -> Iterator[Example]:
    box = box_of(record["bbox"])
    candidates = tuple(
        Candidate(
            id=at,
            role=each["role"],
            text=each.get("text", ""),
            name=f"{each.get('description', '')} {each.get('name', '')}".strip(),
            box=Box(*numbers_of(each["bbox"], 4)),
        )
        for at, each in enumerate(record["elements"])
    )
    right = frozenset(each.id for each in candidates if holds(box, each.box.center))
    yield Example(
        id=str(record.get("id", source.name)),
        instruction=text_of(record, "instruction"),
        target=Target(boxes=(box,), elements=right, type="click"),
        size=_REFEXP_SCREEN,
        candidates=candidates,
        group=str(record.get("screen", source.name)),
    )
