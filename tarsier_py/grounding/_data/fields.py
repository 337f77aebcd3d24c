"""Checked values from a record. Their errors are given a file and a line by whoever reads the record."""

import json
import math
from collections.abc import Mapping
from typing import Any

from tarsier_py._base.geometry import Box
from tarsier_py.grounding._reward import Size

Record = Mapping[str, Any]


def check_version(record: Record, newest: int) -> None:
    if record["version"] not in range(1, newest + 1):
        raise ValueError(f"its version is {record['version']!r:.20}, and this release reads up to {newest}; upgrade it")


def numbers_of(value: Any, count: int) -> list[float]:
    is_list = isinstance(value, list | tuple) and len(value) == count
    if not is_list or not all(isinstance(each, int | float) and math.isfinite(each) for each in value):
        raise ValueError(f"{value!r:.60} is not a list of {count} numbers")
    return [float(each) for each in value]


def box_of(value: Any) -> Box:
    box = Box(*numbers_of(value, 4))
    if box.width < 0 or box.height < 0:
        raise ValueError(f"the box {value!r:.60} is inverted")
    return box


def size_of(value: Any) -> Size:
    width, height = numbers_of(value, 2)
    if min(width, height) <= 0:
        raise ValueError(f"the size {value!r:.60} is not positive")
    return width, height


def text_of(record: Record, key: str) -> str:
    if not isinstance(text := record[key], str) or not text.strip():
        raise ValueError(f"{key} is {text!r:.40}, and not a text")
    return text


def decoded(value: Any) -> Any:
    """Some sets hold JSON inside strings."""
    return json.loads(value) if isinstance(value, str) else value
