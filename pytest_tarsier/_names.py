"""File names for tests."""

import hashlib
import re

_UNSAFE = re.compile(r"[^A-Za-z0-9_.\[\]-]+")
_LONGEST = 80


def file_name(test: str, variant: str = "") -> str:
    """A name that every file system takes, and that differs for each test and variant even where case is ignored."""
    wanted = test + variant
    safe = _UNSAFE.sub("-", wanted)[:_LONGEST]
    if safe == wanted and variant == variant.lower():
        return safe
    return f"{safe}-{hashlib.sha256(wanted.encode(errors='backslashreplace')).hexdigest()[:8]}"
