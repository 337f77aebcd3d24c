"""Reads a file, or a folder of files, in any of the formats."""

import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

from tarsier_py._base.errors import TarsierError
from tarsier_py.grounding._data import benchmarks
from tarsier_py.grounding._data.benchmarks import BoxFormat, Source
from tarsier_py.grounding._data.example import Example, example_of
from tarsier_py.grounding._data.fields import Record
from tarsier_py.grounding._data.mind2web import mind2web
from tarsier_py.grounding._data.records import blamed_on, records_in

FORMATS: dict[str, Callable[[Record, Source], Iterator[Example | str]]] = {
    "tarsier": lambda record, source: iter([example_of(record, source.images, source.name)]),
    "mind2web": mind2web,
    "screenspot-v2": benchmarks.screenspot_v2,
    "screenspot-pro": benchmarks.screenspot_pro,
    "visualwebbench": benchmarks.visualwebbench,
    "refexp": benchmarks.refexp,
}
_SUFFIXES = (".json", ".jsonl", ".parquet")


@dataclass(frozen=True, slots=True)
class Dataset:
    examples: list[Example]
    warnings: list[str]
    """What was left out, and why."""


def load_examples(
    path: str | os.PathLike[str],
    format: str = "tarsier",  # noqa: A002
    *,
    images: str | os.PathLike[str] | None = None,
    box_format: BoxFormat | None = None,
) -> Dataset:
    """`images` is the folder that the records' file names start from, if not that of the records."""
    if format not in FORMATS:
        raise TarsierError(f"There is no format {format!r}. Use one of {', '.join(FORMATS)}.")
    if format == "screenspot-v2" and box_format not in get_args(BoxFormat):
        raise TarsierError(
            "Copies of ScreenSpot-v2 differ in their boxes. Give the box format: xywh, xyxy or fractions."
        )
    examples: dict[str, Example] = {}
    warnings = []
    for file in _files_at(path):
        for number, (place, record) in enumerate(records_in(file), 1):
            source = Source(f"{file.stem}-{number}", Path(images or file.parent).expanduser(), box_format)
            with blamed_on(place):
                if not isinstance(record, dict):
                    raise TypeError("the record is not an object")
                for each in FORMATS[format](record, source):
                    if isinstance(each, str):
                        warnings.append(f"{place}: {each}, and was left out.")
                    elif examples.setdefault(each.id, each) is not each:
                        raise ValueError(f"the id {each.id!r:.60} is used twice")
    if not examples:
        raise TarsierError(f"{path} holds no examples. Name a {', '.join(_SUFFIXES)} file that does, or its folder.")
    return Dataset(list(examples.values()), warnings)


def _files_at(path: object) -> list[Path]:
    if not isinstance(path, str | os.PathLike):
        raise TarsierError(f"Name a file or a folder of examples, not {path!r:.60}.")
    given = Path(path).expanduser()
    return sorted(file for file in given.iterdir() if file.suffix in _SUFFIXES) if given.is_dir() else [given]
