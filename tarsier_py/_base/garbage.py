"""Keeps Python's cycle collector out of work that makes many objects and no garbage."""

import contextlib
import gc
from collections.abc import Iterator


@contextlib.contextmanager
def collector_paused() -> Iterator[None]:
    """It would walk a large page's objects again and again, for a sixth of the read. Never await inside."""
    if not gc.isenabled():
        # Another thread may be about to enable it, and disabling it after that would last for ever.
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
