"""Tarsier 0.8's `tarsier.core`, so that its imports keep working."""

from tarsier_py._snapshot.element import TagMetadata
from tarsier_py._tarsier import Tarsier

__all__ = ["TagMetadata", "Tarsier"]
