"""Turns the tree of phrases, once its rows are known, into the plain data of an outline."""

from collections.abc import Sequence

from tarsier_py._layout.lines import Cell, Row, words_of
from tarsier_py._layout.notation import escaped, separator, stretches_of
from tarsier_py._tree.content import Node, Phrase
from tarsier_py._tree.outline import Block, Passage, Tree

_Branch = tuple[int, "Passage | list[_Branch]"]
"""With the place in reading order of the first thing in it."""


def tree_of(content: Node | None, rows: Sequence[Row], lines: Sequence[int | None], text_has_tags: bool) -> Tree:
    """`lines` has the index of each row's first line, or None for a row that prints nothing."""
    leaves: dict[int, _Branch] = {}
    for row, line in zip(rows, lines, strict=True):
        for place, (phrase, passage) in enumerate(_passages(row, line, text_has_tags) if line is not None else ()):
            leaves[id(phrase)] = len(leaves), passage._replace(place=place)

    def branch(node: Node) -> _Branch | None:
        if isinstance(node, Phrase):
            leaf = leaves.get(id(node))
            # An entry of one line is a block too, so that its list is not named after it.
            return (leaf[0], [leaf]) if leaf and node.item else leaf
        children = sorted(filter(None, map(branch, node.children)), key=lambda each: each[0])
        return (children[0][0], children) if len(children) > 1 else next(iter(children), None)

    passages: list[Passage] = []
    blocks: list[Block] = []

    def add(part: "Passage | list[_Branch]") -> None:
        if isinstance(part, Passage):
            passages.append(part)
            return
        at, start = len(blocks), len(passages)
        blocks.append(Block(start, start))
        for _, child in part:
            add(child)
        blocks[at] = Block(start, len(passages))

    if root := content and branch(content):
        add(root[1])
    return Tree(passages, blocks)


def _passages(row: Row, line: int, text_has_tags: bool) -> list[tuple[Phrase, Passage]]:
    passages: list[tuple[Phrase, Passage]] = []
    for cell in row.cells:
        for at, phrase in enumerate(cell.phrases):
            if not (stretches := stretches_of(phrase, text_has_tags)):
                continue
            first, joint = stretches[0], " "
            # Two halves of a tag's look-alike must not be joined.
            if at and passages and not (first.tag or first.note or "]" in first.text):
                before, last = passages[-1]
                joint = separator(before, phrase, last.stretches[-1].text[-1:] or ")", first.text[:1])
            if cell.spans and phrase is cell.phrases[-1]:
                stretches[-1] = stretches[-1]._replace(text=(stretches[-1].text + escaped(place_of(cell))).strip())
            passages.append((phrase, Passage(stretches, line, 0, joint, phrase.heading, phrase.remark)))
    return passages


def place_of(cell: Cell) -> str:
    """For an event or a bar, the columns that it lies in."""
    if not cell.spans:
        return ""
    first, last = cell.spans
    return f" (on {words_of(first)})" if first is last else f" (spans {words_of(first)} to {words_of(last)})"
