"""Tarsier 0.8's `tarsier.core`, so that its imports keep working."""

from tarsier_py._tarsier import Tarsier
from tarsier_py._tree.element import TagMetadata

__all__ = ["TagMetadata", "Tarsier"]
