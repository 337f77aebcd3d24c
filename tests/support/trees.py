"""Snapshots without a browser."""

import re

from tarsier_py import Box, Snapshot
from tarsier_py._layout.layout import Layout
from tarsier_py._snapshot.migration import outline_of_lines
from tarsier_py._tree.content import Group, Mark, Phrase
from tarsier_py._tree.outline import Line


def snapshot_of(text, url="about:blank"):
    lines = tuple(Line(line, 20 * n, 20 * n + 20) for n, line in enumerate(text.split("\n")))
    return Snapshot(
        url=url, title="", elements={}, viewport=Box(0, 0, 1280, 720), _lines=lines, _outline=outline_of_lines(lines)
    )


class Across(list):
    """Things side by side, where a plain list has them one under another."""


def page_of(*things):
    """A string is a phrase, in which [$3] is a tag and "# " starts a heading. A tuple is a row of a table."""
    outline = Layout(_node(list(things), 0, 0, 1200)).outline()
    return Snapshot(
        url="about:blank", title="", elements={}, viewport=Box(0, 0, 1280, 720), _lines=outline.lines, _outline=outline
    )


def _node(thing, left, top, width):
    if isinstance(thing, str):
        pieces = re.split(r"(\[[#@$]\d+\])", thing.removeprefix("# "))
        parts = [Mark(each, None, int(each[2:-1])) if at % 2 else each for at, each in enumerate(pieces) if each]
        return Phrase(parts, Box(left, top, left + 100, top + 20), heading=thing.startswith("# "))
    if isinstance(thing, tuple | Across):
        step = width / len(thing)
        children = [_node(each, left + at * step, top, step) for at, each in enumerate(thing)]
        return Group(children, "row" if isinstance(thing, tuple) else "block")
    children = []
    for each in thing:
        children.append(_node(each, left, children[-1].box.bottom + 2 if children else top, width))
    return Group(children)
