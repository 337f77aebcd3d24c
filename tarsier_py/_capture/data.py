"""The tables and links of a capture and its frames."""

import re
from collections.abc import Iterable, Iterator

from tarsier_py._capture.decode import Control
from tarsier_py._drivers.base import Wire
from tarsier_py._tables import Table

_FOLLOWABLE = re.compile(r"(?!javascript:)[a-z][a-z\d+.-]*:", re.IGNORECASE)


def tables_of(capture: Wire) -> Iterator[Table]:
    for entry in capture["tables"]:
        if not isinstance(entry, int):
            yield Table(entry["rows"], entry["spans"])
        elif framed := capture["frames"][entry]["capture"]:
            yield from tables_of(framed)


def links_of(capture: Wire, controls: Iterable[Control]) -> tuple[str, ...]:
    """Links that no pointer reaches come last, as the page behind a dialog does in the text."""
    addresses = [control.wire["href"] for control in controls if "href" in control.wire]
    return tuple(filter(_FOLLOWABLE.match, dict.fromkeys([*addresses, *_untagged_links(capture)])))


def _untagged_links(capture: Wire) -> Iterator[str]:
    yield from capture["untaggedLinks"]
    for frame in capture["frames"]:
        if frame["capture"]:
            yield from _untagged_links(frame["capture"])
