"""A screenshot with its tags drawn in, and the read that it belongs to."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tarsier_py._base.geometry import Box
from tarsier_py._snapshot.snapshot import Snapshot


@dataclass(frozen=True, kw_only=True)
class TaggedPicture:
    png: bytes = field(repr=False)
    snapshot: Snapshot
    area: Box
    """The part of the page that it shows."""
    boxes: Mapping[int, Box]
    """The part of each tag's element that shows, on the page."""
