"""Prints the page's elements as Markdown, in which the page's text stays text."""

import itertools
import re
from collections.abc import Iterator, Sequence
from urllib.parse import quote

from tarsier_py._extract.main_content import MainContent
from tarsier_py._tree.nodes import Node
from tarsier_py._tree.rows import NAME, VALUE, WORDS

_EMPHASIS = {"b": "**", "strong": "**", "i": "*", "em": "*"}
_CODE = frozenset({"code", "kbd", "samp", "tt"})
_MARK = re.compile(r"[\\`*\[\]<>|~]|(?<![^\W_])_|_(?![^\W_])|&(?=#?\w+;)|!$")
_STARTS_A_BLOCK = re.compile(r"(?m)^(?:(\d+)(?=[.)](?:\s|$))|(?=[#=+-]))")
_LANGUAGE = re.compile(r"\b(?:language|lang|highlight)-([\w+#-]+)")
# Deeper elements print as plain lines, so that Python's stack holds.
_DEEPEST = 120
_SAME_EDGE_PX = 4
# An element in a line has no box of its own in the structure, unless it is wordless or a box in that line.
_IN_A_LINE = frozenset({"a", "img", "span", "picture", "svg", "label", "button", "input", "select", *_EMPHASIS, *_CODE})


def markdown_of(nodes: Sequence[Node], main: MainContent | None = None) -> str:
    printer = _Printer(nodes, main)
    return "\n\n".join(printer.blocks(main.parts if main else nodes[:1], 0))


def _escaped(text: str) -> str:
    return _MARK.sub(r"\\\g<0>", " ".join(text.split()))


def _address(url: str) -> str:
    return quote(url, safe="%/:?#@!$&'*+,;=~")


class _Printer:
    def __init__(self, nodes: Sequence[Node], main: MainContent | None) -> None:
        self._nodes = nodes
        self._left_out = main.left_out if main else frozenset()
        self._captions = main.captions if main else {}
        self._holds_a_block = [False] * len(nodes)
        for node in reversed(nodes):
            if node.parent and (self._holds_a_block[node.index] or _is_a_block(node)):
                self._holds_a_block[node.parent.index] = True

    def blocks(self, nodes: Sequence[Node], depth: int, href: str = "") -> list[str]:
        """`href` is that of a link around whole blocks, which goes to their headings and pictures."""
        blocks: list[str] = []
        kept = (each for each in nodes if each.index not in self._left_out)
        for is_block, run in itertools.groupby(kept, lambda each: self._stands_alone(each) and depth < _DEEPEST):
            if is_block:
                blocks += (block for each in run for block in self._block(each, depth + 1, href))
            else:
                blocks += self._paragraphs(list(run), href)
        return blocks

    def _stands_alone(self, node: Node) -> bool:
        return self._holds_a_block[node.index] or _is_a_block(node)

    def _block(self, node: Node, depth: int, href: str) -> list[str]:
        if node.is_heading:
            level = node.row.value or node.name[1:]
            text = self._line([node], href, is_plain=True)
            # At the end they would close the heading.
            text = re.sub(r"(?<![^ ])#+$", r"\\\g<0>", text)
            return [f"{'#' * min(int(level), 6) if level.isdecimal() and int(level) else '##'} {text}"] * bool(text)
        if node.name == "pre":
            return self._code(node)
        if (node.name == "table" or node.row.role in ("table", "grid")) and (table := self._table(node)):
            return [table]
        if node.name in ("ul", "ol") or node.row.role == "list":
            return self._list(node, depth, href)
        own = node.row.href
        blocks = self.blocks(node.children, depth, own or href)
        if node.row.image:
            blocks.insert(0, self._picture(node))
        if node.name == "blockquote" and blocks:
            return [_indented("\n\n".join(blocks), "> ", "> ")]
        return blocks

    def _list(self, node: Node, depth: int, href: str) -> list[str]:
        start = node.row.value
        numbers = itertools.count(int(start) if start.isdecimal() and len(start) < 9 else 1)
        items: list[str] = []
        for child in node.children:
            if blocks := self.blocks([child], depth, href):
                is_nested = child.name in ("ul", "ol") and items
                marker = "  " if is_nested else f"{next(numbers)}. " if node.name == "ol" else "- "
                text = "".join(("\n" if re.match(r"- |1\. ", each) else "\n\n") + each for each in blocks).lstrip("\n")
                items.append(_indented(text, marker, " " * len(marker)))
        return ["\n".join(items)] * bool(items)

    def _code(self, node: Node) -> list[str]:
        words = [each for each in self._nodes[node.index : node.end] if each.name == WORDS]
        starts = [each for each in words if each.row.joint is None]
        steps = [b.box.top - a.box.top for a, b in itertools.pairwise(starts) if b.box.top > a.box.top + 2]
        pitch = min([*steps, 1.6 * min((each.box.height for each in words), default=1)])
        text = ""
        for before, each in zip([None, *words], words, strict=False):
            if before and each.row.joint is None:
                # Blank lines hold no words, and show only as room.
                lines = round((each.box.top - before.box.bottom + min(before.box.height, pitch)) / max(pitch, 1))
                text += "\n" * min(lines, 3) or " "
            text += (each.row.joint or "") + each.row.text
        around = (*node.nearest(3), *node.children[:1])
        language = _LANGUAGE.search(" ".join(each.row.classes for each in around))
        fence = "`" * max(3, 1 + max(map(len, re.findall("`+", text)), default=0))
        return [f"{fence}{language[1] if language else ''}\n{text}\n{fence}"] * bool(text)

    def _table(self, table: Node) -> str:
        """Empty for one that only lays the page out."""
        inside = self._nodes[table.index + 1 : table.end]
        rows = [[cell for cell in each.children if cell.is_cell] for each in inside if each.is_row]
        rows = [row for row in rows if row and row[0].parent and row[0].parent.index not in self._left_out]
        has_layout = any(each.name in ("table", "pre") or (each.is_heading and each.name != "h6") for each in inside)
        if has_layout or table.row.role in ("presentation", "none") or len(rows) < 2 or max(map(len, rows)) < 2:
            return ""
        # An empty cell is not in the structure, so a cell's column is told by its edge.
        is_rtl = any(len(row) > 1 and row[0].box.left > row[1].box.left for row in rows)

        def edge(cell: Node) -> float:
            return -cell.box.right if is_rtl else cell.box.left

        edges = sorted({edge(cell) for row in rows for cell in row})
        is_new = [b - a > _SAME_EDGE_PX for a, b in itertools.pairwise(edges)]
        columns = dict(zip(edges, itertools.accumulate(is_new, initial=0), strict=True))
        lines = [[""] * (sum(is_new) + 1) for _ in rows]
        for line, row in zip(lines, rows, strict=True):
            for cell in row:
                line[columns[edge(cell)]] = (
                    f"{line[columns[edge(cell)]]} {self._line([cell], '', in_a_cell=True)}".strip()
                )
        if not all(cell.name == "th" or cell.row.role == "columnheader" for cell in rows[0]):
            lines.insert(0, [""] * len(lines[0]))
        lines.insert(1, ["---"] * len(lines[0]))
        caption = "".join(f"{each}\n\n" for each in self.blocks([c for c in table.children if c.name == "caption"], 0))
        return caption + "\n".join(f"| {' | '.join(line)} |" for line in lines)

    def _line(self, nodes: Sequence[Node], href: str, *, is_plain: bool = False, in_a_cell: bool = False) -> str:
        text = " ".join(self._inline(nodes, href, is_plain=is_plain).split())
        # In a table a bar parts cells even within code.
        return re.sub(r"(?<!\\)\|", r"\\|", text) if in_a_cell else text

    def _paragraphs(self, nodes: Sequence[Node], href: str) -> list[str]:
        text = _STARTS_A_BLOCK.sub(r"\1\\", self._inline(nodes, href).strip())
        return [each.replace("\n", "  \n") for each in text.split("\n\n") if each]

    def _inline(self, nodes: Sequence[Node], href: str, *, is_plain: bool = False) -> str:
        """Each stretch is wrapped in the marks that it shares with its neighbours, and in no others."""
        text, last = "", None
        open_marks: list[tuple[str, str]] = []
        for leaf, marks in self._leaves(nodes, href, is_plain=is_plain):
            joint = _joint(last, leaf)
            pairs = zip(open_marks, marks, strict=False)
            shared = 0 if "\n" in joint else sum(1 for _ in itertools.takewhile(lambda each: each[0] == each[1], pairs))
            text += "".join(end for _, end in reversed(open_marks[shared:])) + joint
            text += "".join(start for start, _ in marks[shared:]) + self._printed(leaf, marks)
            open_marks, last = marks, leaf
        return text + "".join(end for _, end in reversed(open_marks))

    def _printed(self, leaf: Node, marks: list[tuple[str, str]]) -> str:
        if leaf.row.image:
            return self._picture(leaf)
        return leaf.row.text if marks and marks[-1][0] == "`" else _escaped(leaf.row.text)

    def _picture(self, node: Node) -> str:
        return f"![{_escaped(self._captions.get(node.index) or node.row.title)}]({_address(node.row.image)})"

    def _leaves(
        self, nodes: Sequence[Node], href: str, *, is_plain: bool
    ) -> Iterator[tuple[Node, list[tuple[str, str]]]]:
        pending = [(each, href, "", False) for each in reversed(nodes)]
        while pending:
            node, link, emphasis, is_code = pending.pop()
            if node.index in self._left_out:
                continue
            link, is_code = node.row.href or link, is_code or node.name in _CODE
            emphasis = emphasis or ("" if is_plain else _EMPHASIS.get(node.name, ""))
            is_named_by_a_picture = node.name == NAME and any(each.row.image for each in self._siblings(node))
            if node.row.image or (node.name in (WORDS, VALUE, NAME) and node.row.text and not is_named_by_a_picture):
                marks = [("[", f"]({_address(link)})")] * bool(link) + [("~~", "~~")] * node.row.struck
                # Stars beside punctuation would print as stars.
                is_worded = node.row.text[:1].isalnum() and (node.row.text[-1:].isalnum() or self._ends_a_word(node))
                marks += [(emphasis, emphasis)] * bool(emphasis and is_worded)
                yield node, marks + [("`", "`")] * (is_code and "`" not in node.row.text and not node.row.image)
            if node.name != "img" or not node.row.image:
                pending += ((each, link, emphasis, is_code) for each in reversed(node.children))

    def _siblings(self, node: Node) -> Sequence[Node]:
        return self._nodes[node.parent.index : node.parent.end] if node.parent else ()

    def _ends_a_word(self, words: Node) -> bool:
        following = next((each for each in self._nodes[words.end : words.end + 8] if each.row.text), None)
        return following is None or following.row.joint != ""


def _is_a_block(node: Node) -> bool:
    return node.row.box is not None and node.name not in _IN_A_LINE and not node.name.startswith("#")


def _joint(before: Node | None, leaf: Node) -> str:
    if before is None:
        return ""
    if leaf.row.joint is not None:
        return " " if leaf.row.joint.isspace() else _escaped(leaf.row.joint)
    gap = leaf.box.top - before.box.bottom
    return " " if gap < -2 else "\n\n" if gap > 0.8 * min(leaf.box.height, before.box.height, 20) else "\n"


def _indented(text: str, first: str, rest: str) -> str:
    head, *lines = text.split("\n")
    return "\n".join([first + head, *((rest + line) if line else rest.rstrip() for line in lines)])
