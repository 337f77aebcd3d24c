"""What the page behind a link gave, and the file that keeps such rows from one run to the next."""

import codecs
import contextlib
import json
import os
import re
import shutil
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic

from tarsier_py._base.errors import TarsierError
from tarsier_py._base.spreadsheets import csv_of
from tarsier_py._extract.record import Record
from tarsier_py._extract.records import Model

if TYPE_CHECKING:
    from pydantic import BaseModel

# Not by the csv module, which refuses a long cell and cannot tell whether the last row is whole.
_CSV_ROW, _CSV_CELL = re.compile(rb'(?:[^"\n]++|"[^"]*+")*+\n'), re.compile(rb'(?:"[^"]*")+|[^,]*')
_JSON_ROW, _JSON_START = re.compile(rb".*\n"), b'{"link": "'


@dataclass(frozen=True, kw_only=True)
class DetailRow(Generic[Model]):
    """It has either `data` or an `error`."""

    link: str
    record: Record | None
    """None where a plain address was given."""
    data: Model | None = None
    error: str | None = None

    def to_dict(self) -> dict[str, Any]:
        """As JSON takes it, with the record's fields."""
        data = None if self.data is None else self.data.model_dump(mode="json", by_alias=False)
        return {"link": self.link, "record": self.record and self.record.fields, "data": data, "error": self.error}


def header_of(model: "type[BaseModel]") -> list[str]:
    link, error = ("_" * (name in model.model_fields) + name for name in ("link", "error"))
    return [link, *model.model_fields, error]


def cells_of(row: DetailRow[Any], model: "type[BaseModel]") -> list[str]:
    data = row.to_dict()["data"] or {}
    values = [row.link, *map(data.get, model.model_fields), row.error]
    return ["" if each is None else each if isinstance(each, str) else json_of(each) for each in values]


def json_of(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


class RowFile:
    def __init__(self, path: str | os.PathLike[str], model: "type[BaseModel]") -> None:
        self._path, self._model = Path(path).resolve(), model
        self._is_csv = (suffix := Path(path).suffix.lower()) == ".csv"
        if suffix not in (".csv", ".jsonl"):
            raise TarsierError(f"The name of the file for the rows must end in .csv or .jsonl, and {path} does not.")
        self._header = codecs.BOM_UTF8 + _encoded(csv_of([header_of(model)])) if self._is_csv else b""

    def resume(self, links: Sequence[str]) -> list[bool]:
        """Whether each link has its good row. It removes the failed rows of these links, and a row that was cut off."""
        keys = [_in_csv(_encoded(csv_of([[link, ""]])))[0] if self._is_csv else link for link in links]
        again = set(keys)
        with self._explained():
            content = self._path.read_bytes() if self._path.exists() else b""
            header = self._header_in(content)
            rows = list(self._rows_in(content, len(header)))
            kept = header + b"".join(line for line, key, is_good in rows if is_good or key not in again)
            if not content:
                self._path.write_bytes(kept)
            elif kept != content:
                # So that a kill at this moment loses nothing.
                (draft := self._path.with_name(f".{self._path.name}.{os.getpid()}")).write_bytes(kept)
                shutil.copymode(self._path, draft)
                draft.replace(self._path)
        unclaimed, are_written = Counter(key for _, key, is_good in rows if is_good), []
        for key in keys:
            are_written.append(unclaimed[key] > 0)
            unclaimed[key] -= 1
        return are_written

    def add(self, row: DetailRow[Any]) -> None:
        line = csv_of([cells_of(row, self._model)]) if self._is_csv else json_of(row.to_dict()) + "\n"
        with self._explained(), self._path.open("ab") as file:
            file.write(_encoded(line))

    def _header_in(self, content: bytes) -> bytes:
        """A spreadsheet or an editor may have saved it with other line ends, quotes and byte order mark."""
        mark = codecs.BOM_UTF8 * content.startswith(codecs.BOM_UTF8)
        if not self._is_csv or self._header.startswith(content):
            return self._header or mark
        line = content[: content.find(b"\n") + 1]
        if line.removeprefix(mark).translate(None, b'"\r') != self._header[len(codecs.BOM_UTF8) :].replace(b'"', b""):
            raise self._foreign()
        try:
            content[: content.rfind(b"\n")].decode()
        except UnicodeDecodeError:
            raise self._foreign() from None
        return line

    def _rows_in(self, content: bytes, at: int) -> Iterator[tuple[bytes, str, bool]]:
        """Each whole row, with its link and whether it is good."""
        while row := (_CSV_ROW if self._is_csv else _JSON_ROW).match(content, at):
            at = row.end()
            if row[0].strip(b", \r\n"):
                yield row[0], *(_in_csv(row[0]) if self._is_csv else self._in_json(row[0]))
        if self._is_whole(rest := content[at:]):
            yield from self._rows_in(rest + b"\n", 0)
        elif not self._is_csv and not _JSON_START.startswith(rest[: len(_JSON_START)]):
            raise self._foreign()

    def _is_whole(self, last: bytes) -> bool:
        """An editor may have dropped the last line's end. A failed row that was cut before its error has no values."""
        if self._is_csv:
            _, *cells = re.sub(rb'"[^"]*"', b"x", last).split(b",")
            return (
                len(cells) == len(self._model.model_fields) + 1
                and any(cells)
                and not cells[-1]
                and not last.count(b'"') % 2
            )
        try:
            json.JSONDecoder().raw_decode(last.decode())
        except ValueError:
            return False
        return True

    def _in_json(self, line: bytes) -> tuple[str, bool]:
        fields = {name for name, field in self._model.model_fields.items() if not field.exclude}
        with contextlib.suppress(ValueError):
            match json.loads(line):
                case {"link": str(link), "record": _, "data": None, "error": str()}:
                    return link, False
                case {"link": str(link), "record": _, "data": dict(data), "error": None}:
                    if data.keys() == fields | self._model.model_computed_fields.keys():
                        return link, True
        raise self._foreign()

    def _foreign(self) -> TarsierError:
        return TarsierError(
            f"{self._path} holds something other than rows with these fields, so it was left as it is. "
            "If another program has saved it, save it in UTF-8, and a CSV file with commas. "
            "Otherwise name another file, or remove it."
        )

    @contextlib.contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise TarsierError(f"Cannot write {self._path}: {error.strerror}. Choose another place.") from error


def _in_csv(line: bytes) -> tuple[str, bool]:
    link = next(_CSV_CELL.finditer(line))[0].removeprefix(b'"').removesuffix(b'"')
    return link.decode(errors="replace"), line.rstrip(b"\r\n").endswith((b",", b',""'))


def _encoded(text: str) -> bytes:
    return text.encode(errors="replace")
