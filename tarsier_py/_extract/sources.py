"""Where on the page an extracted value stands."""

from dataclasses import dataclass
from typing import Literal

from tarsier_py._base.geometry import Box

Evidence = Literal["declared", "label", "markup", "place", "template"]


@dataclass(frozen=True, kw_only=True)
class Source:
    text: str
    """As the page writes it, before it was read as the field's type."""
    evidence: Evidence
    box: Box | None
    """None for a value that the page declares and does not show."""
    reference: str | None
    """For `resolve`, which gives the element. None if no one element holds the value."""
