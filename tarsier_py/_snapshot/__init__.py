"""One reading of a page as plain data, and all that follows from it without a browser."""

# Pickles of the first release name these two here.
from tarsier_py._snapshot.snapshot import Snapshot, _FrozenElements

__all__ = ["Snapshot", "_FrozenElements"]
