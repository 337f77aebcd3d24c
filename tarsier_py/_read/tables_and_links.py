"""The tables and links of a capture and its frames."""

import re
from collections.abc import Iterable, Iterator

from tarsier_py._read.capture import Document
from tarsier_py._read.decode import Control
from tarsier_py._read.fallback import fallback_tables
from tarsier_py._tree.tables import Table

FOLLOWABLE = re.compile(r"(?!javascript:)[a-z][a-z\d+.-]*:", re.IGNORECASE)


def tables_of(document: Document) -> Iterator[Table]:
    for entry in document.wire["tables"]:
        if not isinstance(entry, int):
            yield Table(
                entry["rows"], entry["spans"], [each for each in entry["links"] if FOLLOWABLE.match(str(each[2]))]
            )
        elif isinstance(framed := document.frames[entry], Document):
            yield from tables_of(framed)
    for index, region in enumerate(document.wire["regions"]):
        yield from (*document.drawn_tables.get(index, ()), *fallback_tables(region.get("fallback", [])))


def links_of(document: Document, controls: Iterable[Control]) -> tuple[str, ...]:
    """Links that no pointer reaches come last, as the page behind a dialog does in the text."""
    addresses = [control.wire["href"] for control in controls if "href" in control.wire]
    addresses += [address for each in document.and_its_frames() for address in each.wire["untaggedLinks"]]
    return tuple(filter(FOLLOWABLE.match, dict.fromkeys(addresses)))
