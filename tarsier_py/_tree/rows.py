"""The structure of a page as a flat list, which is also how it is stored."""

from typing import NamedTuple

from tarsier_py._base.geometry import Box

WORDS, VALUE, NAME = "#text", "#value", "#name"
"""In the place of an element's name: words that show, what a field holds, and what a wordless link is called."""


class Row(NamedTuple):
    """An element that holds something that shows, or a stretch of words. Each comes before all that it holds."""

    parent: int
    name: str
    box: Box | None = None
    text: str = ""
    joint: str | None = None
    """What parts the words from those before them. None if they start a phrase."""
    struck: bool = False
    tags: tuple[int, ...] = ()
    classes: str = ""
    """With its id, after a "#"."""
    role: str = ""
    href: str = ""
    image: str = ""
    itemprop: str = ""
    label: str = ""
    row_span: int = 1
    floats: bool = False
    value: str = ""
    """A time's `datetime`, a list's first number, or a heading's level."""
    title: str = ""
    """A picture's description, or the whole of words that the page has cut short."""
    size: float = 0
    """Of its own words, in CSS pixels."""
    bold: bool = False
