"""Where an element is, and the Playwright selector that says so."""

from typing import Literal, NamedTuple

Entry = Literal["document", "frame", "shadow", "closed"]


class Step(NamedTuple):
    """A positional XPath within one tree, and the kind of boundary that leads into that tree."""

    entry: Entry
    xpath: str


Path = tuple[Step, ...]


def selector_for(path: Path, tag_id: int) -> str:
    """A selector that finds the element, or one that fails at once with advice where none can."""
    if len(path) == 1:
        # Playwright reads a single leading slash as CSS.
        return f"//{path[0].xpath}"
    if not path or any(step.entry == "closed" for step in path):
        return f"//html >> tarsier=no selector reaches this element, so use tarsier.click(page, {tag_id})"
    return " >> ".join(map(_selector_step, path))


def _selector_step(step: Step) -> str:
    if step.entry == "document":
        return f"//{step.xpath}"
    if step.entry == "frame":
        return f"internal:control=enter-frame >> //{step.xpath}"
    # XPath cannot enter a shadow root. CSS can, but also matches the host's own children, which have a parent.
    first, slash, rest = step.xpath.partition("/")
    position = first.removeprefix("*[").removesuffix("]")
    return f"css=:scope > :nth-child({position}) >> xpath=self::*[not(parent::*)]{slash}{rest}"


def extended(frame_path: Path, trees: list[str], *, closed: bool) -> Path:
    """The path of a frame, or none, followed by the XPaths within its document and its shadow roots."""
    first = tuple.__new__(Step, ("frame" if frame_path else "document", trees[0]))
    if len(trees) == 1:
        return (*frame_path, first)
    entry: Entry = "closed" if closed else "shadow"
    return (*frame_path, first, *(Step(entry, xpath) for xpath in trees[1:]))
