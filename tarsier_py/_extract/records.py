"""The entries of a list, as data."""

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TypeVar

from tarsier_py._base.errors import TarsierError
from tarsier_py._base.geometry import Box
from tarsier_py._base.spreadsheets import csv_of
from tarsier_py._tree.element import Element

if TYPE_CHECKING:
    from pydantic import BaseModel

Model = TypeVar("Model", bound="BaseModel")
Like = int | str | Element
"""An example: a tag's number, a tag such as "[@14]", an element, a reference, or some words."""
Stop = Literal["end", "limit", "pages", "error", "unsure"]


@dataclass(frozen=True, kw_only=True)
class Record:
    """A card, a row or an item."""

    text: str
    links: tuple[str, ...]
    """Absolute addresses. That of its title comes first."""
    images: tuple[str, ...]
    tags: tuple[int, ...]
    fields: dict[str, str]
    """All records of a list have the same keys. A value that this one lacks is empty."""
    box: Box

    def __hash__(self) -> int:
        return hash((self.text, self.links))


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
        for key, addresses in (("link", [each.links for each in self]), ("image", [each.images for each in self])):
            if any(addresses):
                keys.append(f"{key} address" if key in keys else key)
                for row, own in zip(rows, addresses, strict=True):
                    row.append(own[0] if own else "")
        return [keys, *rows] if self else []

    def to_csv(self, path: str | os.PathLike[str]) -> None:
        """Writes `to_rows()` as UTF-8 with the mark by which Excel knows it. No cell is a formula."""
        Path(path).write_text(csv_of(self.to_rows()), encoding="utf-8-sig", errors="replace")

    def validated(self, model: type[Model]) -> list[Model]:
        """Each record as an instance of a pydantic model, whose names match keys whatever their case and spacing."""
        from pydantic import BaseModel, ValidationError

        if not (isinstance(model, type) and issubclass(model, BaseModel)):
            raise TarsierError(f"validated takes a subclass of pydantic.BaseModel, not {model!r:.60}.")
        instances = []
        for index, record in enumerate(self):
            try:
                instances.append(model.model_validate(_input_for(model, record)))
            except ValidationError as error:
                fault = error.errors()[0]
                where = f"field {'.'.join(map(str, fault['loc']))!r}" if fault["loc"] else "as a whole"
                raise TarsierError(
                    f"Record {index} ({' '.join(record.text.split())[:60]!r}) does not fit {model.__name__}, {where}: "
                    f"{fault['msg']}. Its fields are {record.fields!r:.600}. Change the model to fit them."
                ) from error
        return instances


def _input_for(model: "type[BaseModel]", record: Record) -> dict[str, object]:
    """An empty value is left out, so that the model's default applies."""
    own = {"link": next(iter(record.links), ""), "image": next(iter(record.images), ""), "text": record.text}
    named = own | {"url": own["link"], "links": record.links, "images": record.images} | record.fields
    given: dict[str, object] = {}
    if model.model_config.get("extra") != "forbid":
        given |= {key: value for key, value in record.fields.items() if value}
    for name, field in model.model_fields.items():
        wanted = field.validation_alias if isinstance(field.validation_alias, str) else name
        alike = [key for key in named if _spelling(key) == _spelling(wanted)]
        # "Change" before "Change %", and the page's own key before ours.
        key = min(alike, key=lambda each: (each not in record.fields, each != wanted, len(each)), default=None)
        if key is not None and named[key] != "":
            given[wanted] = named[key]
    return given


def _spelling(key: str) -> str:
    return re.sub(r"[\W_]", "", key).casefold() or key
