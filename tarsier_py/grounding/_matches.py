"""What `find` gives."""

from collections.abc import Iterable
from dataclasses import dataclass

from tarsier_py._tree.element import Element


@dataclass(frozen=True, slots=True)
class Match:
    element: Element
    score: float
    """About the chance that it is the one meant."""
    action: str
    """What the instruction asks of it: "click", "type", "select" or "hover". For plain text it is "read"."""


class Matches(list[Match]):
    """Best first."""

    def __init__(self, matches: Iterable[Match] = (), warnings: Iterable[str] = ()) -> None:
        super().__init__(matches)
        self.warnings = tuple(warnings)
        """What could not be read or used, and why."""
