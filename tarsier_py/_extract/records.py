"""The entries of a list, as data."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TypeVar

from tarsier_py._base.spreadsheets import csv_of
from tarsier_py._extract.record import Record
from tarsier_py._tree.element import Element

if TYPE_CHECKING:
    from pydantic import BaseModel

Model = TypeVar("Model", bound="BaseModel")
Like = int | str | Element
"""An example: a tag's number, a tag such as "[@14]", an element, a reference, or some words."""
Stop = Literal["end", "limit", "pages", "error", "unsure"]


class Records(list[Record]):
    """In the order of the page."""

    def __init__(
        self, records: Iterable[Record] = (), warnings: Iterable[str] = (), stopped: Stop | None = None
    ) -> None:
        super().__init__(records)
        self.warnings = tuple(warnings)
        """What could not be read or reached, and why."""
        self.stopped = stopped
        """Why `collect` went no further."""

    def to_rows(self) -> list[list[str]]:
        """The keys, and then each record's fields with its first link and picture."""
        keys = list(dict.fromkeys(key for record in self for key in record.fields))
        rows = [[record.fields.get(key, "") for key in keys] for record in self]
        images = [next(iter(each.images), "") for each in self]
        for key, addresses in (("link", [each.link for each in self]), ("image", images)):
            if any(addresses):
                keys.append(f"{key} address" if key in keys else key)
                for row, own in zip(rows, addresses, strict=True):
                    row.append(own)
        return [keys, *rows] if self else []

    def to_csv(self, path: str | os.PathLike[str]) -> None:
        """Writes `to_rows()` as UTF-8 with the mark by which Excel knows it. No cell is a formula."""
        Path(path).write_text(csv_of(self.to_rows()), encoding="utf-8-sig", errors="replace")

    def validated(self, model: type[Model]) -> list[Model]:
        """Each record as an instance of a pydantic model, whose names match keys whatever their case and spacing."""
        from tarsier_py._extract.validating import validated

        return validated(self, model)
