"""The little that must be known about a saved page's encoding before the browser decodes it."""

import codecs

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (b"<\0", "utf-16-le"),
    (b"\0<", "utf-16-be"),
)


def normalize(data: bytes, declared: str | None = None) -> tuple[bytes, str | None]:
    """Return text as bytes that ASCII patterns can search, and its charset. None leaves the choice to the browser."""
    for mark, codec in _MARKS:
        if data.startswith(mark):
            return data.decode(codec, "replace").encode(), "utf-8"
    # Chromium guesses from the first bytes alone, and other encodings are all but never valid UTF-8 by chance.
    return data, "utf-8" if not data.isascii() and is_utf8(data) else declared


def is_utf8(data: bytes) -> bool:
    try:
        codecs.getincrementaldecoder("utf-8")().decode(data)  # a truncated file may end inside a character
    except UnicodeDecodeError:
        return False
    return True
