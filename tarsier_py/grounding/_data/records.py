"""The records of a JSON, JSON Lines or Parquet file, each with its place in the file."""

import contextlib
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tarsier_py._base.errors import TarsierError
from tarsier_py._base.extras import require

_BETWEEN_RECORDS = re.compile(r"\s*,?\s*")


def records_in(path: Path) -> Iterator[tuple[str, Any]]:
    if path.suffix == ".parquet":
        yield from _rows(path)
        return
    text = text_in(path)
    is_list = text.lstrip().startswith("[")
    at, line, counted = text.index("[") + 1 if is_list else 0, 1, 0
    while (at := _next_record(text, at)) < len(text) and not (is_list and text[at] == "]"):
        line, counted = line + text.count("\n", counted, at), at
        try:
            record, at = json.JSONDecoder().raw_decode(text, at)
        except (ValueError, RecursionError) as error:
            cause = getattr(error, "msg", "it is nested too deeply")
            raise TarsierError(f"{path}, line {line}: this is not JSON ({cause}). Mend or remove it.") from None
        yield f"{path}, line {line}", record
    if is_list and text[at:].strip() != "]":
        raise TarsierError(f"{path}, after line {line}: the list does not end properly. The file may be cut short.")


def _next_record(text: str, at: int) -> int:
    gap = _BETWEEN_RECORDS.match(text, at)
    return gap.end() if gap else at


def text_in(path: Path) -> str:
    """UTF-8, or UTF-16 as Windows tools write it."""
    try:
        data = path.read_bytes()
        return data.decode(json.detect_encoding(data))
    except OSError as error:
        raise TarsierError(f"Cannot read {path} ({error.strerror}). Check the path.") from error
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise TarsierError(f"{path}, line {line}: this is not UTF-8. Save the file as UTF-8.") from None


def _rows(path: Path) -> Iterator[tuple[str, Any]]:
    arrow, parquet = require("pyarrow", "eval"), require("pyarrow.parquet", "eval")
    try:
        rows = (row for batch in parquet.ParquetFile(path).iter_batches(32) for row in batch.to_pylist())
        yield from ((f"{path}, row {number}", row) for number, row in enumerate(rows, 1))
    except (OSError, arrow.ArrowException) as error:
        raise TarsierError(f"Cannot read {path} as Parquet ({error}). Check the path, or fetch it again.") from error


@contextlib.contextmanager
def blamed_on(place: str) -> Iterator[None]:
    """Turns whatever a malformed record causes into an error that names it."""
    try:
        yield
    except KeyError as error:
        raise TarsierError(f"{place}: the record lacks {error}. Mend it, or check the format.") from error
    except (TarsierError, ValueError, TypeError, AttributeError, IndexError, OverflowError, RecursionError) as error:
        raise TarsierError(f"{place}: {str(error).rstrip('.')}. Mend the record, or check the format.") from error
