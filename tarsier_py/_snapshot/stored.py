"""The JSON form of a snapshot. It is imported on first use, since building pydantic's models takes time."""

import json
import re
from collections.abc import Mapping
from typing import Annotated, Literal, TypedDict

from pydantic import BaseModel, Field, NonNegativeInt, ValidationError

from tarsier_py._base.errors import TarsierError
from tarsier_py._base.geometry import Box
from tarsier_py._base.markup import Markup
from tarsier_py._references.lazy import with_references
from tarsier_py._snapshot.migration import outline_of_lines
from tarsier_py._tree.declared import StructuredData
from tarsier_py._tree.element import Element
from tarsier_py._tree.outline import Line, Outline, Tree
from tarsier_py._tree.paths import Step
from tarsier_py._tree.rows import Row
from tarsier_py._tree.structure import Structure
from tarsier_py._tree.tables import Table

FORMAT = "tarsier-snapshot"
VERSION = 3

# What a person sees of a control, and what says which control it is. Any other attribute may hold a token.
_KEPT_ATTRIBUTE = re.compile(
    r"aria-[a-z]+|id|class|name|type|role|rel|title|alt|placeholder|autocomplete|inputmode|for|form|formmethod|target"
    r"|lang|dir|disabled|readonly|required|checked|selected|multiple|open|draggable|contenteditable|tabindex"
    r"|min|max|step|maxlength"
)
# References and `find` go by these, as long as their values are words.
_NAMING_ATTRIBUTE = re.compile(r"data-(?:cy|[\w-]*(?:test|action|icon|toggle)[\w-]*)")
_NO_WORDS = re.compile(r"(?i)\d{2}|\d[a-z]+\d|[?=(]|[a-z]{24}")


class Fields(TypedDict):
    """Those of a Snapshot."""

    url: str
    title: str
    elements: Mapping[int, Element]
    viewport: Box
    warnings: tuple[str, ...]
    _lines: tuple[Line, ...]
    _outline: Outline
    _tables: tuple[Table, ...]
    _links: tuple[str, ...]
    _structure: Structure | None


class _StoredElement(BaseModel):
    id: int
    symbol: Literal["#", "@", "$", ""]
    role: str
    name: str
    text: str
    value: str | None
    state: list[str]
    href: str | None
    options: tuple[str, ...]
    box: Box
    source: str
    reason: str
    path: tuple[Step, ...]
    opening_tag: str
    text_node_index: int | None


class _StoredTable(BaseModel):
    rows: list[list[str]]
    spans: list[Annotated[list[NonNegativeInt], Field(min_length=4, max_length=4)]]
    links: list[tuple[int, int, str]] | None = None


class _StoredSnapshot(BaseModel):
    format: str
    version: int
    url: str
    title: str
    text: str
    line_spans: list[tuple[float, float]]
    viewport: Box
    warnings: tuple[str, ...]
    elements: list[_StoredElement]
    tables: tuple[_StoredTable, ...] = ()
    links: tuple[str, ...] = ()
    structure: list[Row] | None = None
    tree: Tree | None = None
    declared: StructuredData = StructuredData()


_PRIVATE_FIELDS = {"path", "opening_tag", "text_node_index"}


def _attribute(stored_name: str) -> str:
    return f"_{stored_name}" if stored_name in _PRIVATE_FIELDS else stored_name


def dumps(snapshot: Fields) -> str:
    structure, outline = snapshot["_structure"], snapshot["_outline"]
    stored = {
        "format": FORMAT,
        # One that came from an earlier version goes back as it came.
        "version": VERSION if outline.has_blocks else 2 if structure else 1,
        "url": snapshot["url"],
        "title": snapshot["title"],
        "text": outline.text,
        "line_spans": [(line.top, line.bottom) for line in outline.lines],
        "viewport": snapshot["viewport"],
        "warnings": snapshot["warnings"],
        "elements": [_dumped(element) for element in snapshot["elements"].values()],
        "tables": [_without_defaults(table) for table in snapshot["_tables"]],
        "links": snapshot["_links"],
    }
    if structure:
        stored["structure"] = [_without_defaults(row) for row in structure.rows]
    if outline.has_blocks:
        stored["tree"] = outline.tree
    if outline.has_blocks and structure:
        stored["declared"] = vars(structure.declared)
    return json.dumps(stored, ensure_ascii=False)


def _without_defaults(row: Row | Table) -> dict[str, object]:
    return {name: value for name, value in row._asdict().items() if value != row._field_defaults.get(name, ...)}


def _dumped(element: Element) -> dict[str, object]:
    fields = {name: getattr(element, _attribute(name)) for name in _StoredElement.model_fields}
    kept = {name: value for name, value in element._attributes.items() if _is_kept(name, value)}
    opening_tag = Markup(element._local_name, kept).opening_tag
    return fields | {"state": sorted(element.state), "opening_tag": opening_tag}


def _is_kept(name: str, value: str) -> bool:
    if name == "href":
        return not value.strip().lower().startswith("javascript:")
    return bool(_KEPT_ATTRIBUTE.fullmatch(name) or (_NAMING_ATTRIBUTE.fullmatch(name) and not _NO_WORDS.search(value)))


def loads(text: str | bytes) -> Fields:
    stored = _validated(_parsed(text))
    texts = stored.text.split("\n") if stored.line_spans or stored.text else []
    if len(texts) != len(stored.line_spans):
        raise _damaged("text and line_spans differ in their number of lines")
    lines = tuple(Line(text, *span) for text, span in zip(texts, stored.line_spans, strict=True))
    elements = {element.id: _loaded(element) for element in stored.elements}
    structure = (
        None
        if stored.structure is None
        else Structure(_in_order(stored.structure).copy, elements, stored.url, lambda: stored.declared)
    )
    return Fields(
        url=stored.url,
        title=stored.title,
        elements=with_references(elements, structure),
        viewport=stored.viewport,
        warnings=stored.warnings,
        _lines=lines,
        _outline=_outline(lines, stored.tree),
        _tables=tuple(
            Table(table.rows, table.spans, table.links and [list(each) for each in table.links])
            for table in stored.tables
        ),
        _links=stored.links,
        _structure=structure,
    )


def _outline(lines: tuple[Line, ...], tree: Tree | None) -> Outline:
    if tree is None:
        return outline_of_lines(lines)
    if not all(0 <= each.line < len(lines) and each.stretches for each in tree.passages):
        raise _damaged("tree: a passage is empty, or lies on no line")
    if not all(0 <= start < end <= len(tree.passages) for start, end in tree.blocks):
        raise _damaged("tree: a block holds passages that are not there")
    return Outline(lines, lambda: tree)


def _in_order(rows: list[Row]) -> list[Row]:
    ancestors: list[int] = []
    for index, row in enumerate(rows):
        while ancestors and ancestors[-1] != row.parent:
            ancestors.pop()
        if not ancestors and (index or row.parent != -1):
            raise _damaged(f"structure.{index}: it does not follow its parent")
        ancestors.append(index)
    return rows


def _loaded(stored: _StoredElement) -> Element:
    fields = {_attribute(name): value for name, value in stored}
    fields["state"] = frozenset(stored.state)
    return Element(**fields)


def _parsed(text: str | bytes) -> object:
    try:
        return json.loads(text.removeprefix("\ufeff") if isinstance(text, str) else text)
    except (ValueError, TypeError, RecursionError) as error:
        raise TarsierError(f"This is not JSON ({error}). Pass the text that Snapshot.to_json() gave.") from None


def _validated(data: object) -> _StoredSnapshot:
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise TarsierError("This JSON is not a snapshot. Pass the text that Snapshot.to_json() gave.")
    if data.get("version") not in range(1, VERSION + 1):
        raise TarsierError(
            f"The snapshot has format version {data.get('version')!r}, and this release reads up to {VERSION}. "
            "Upgrade tarsier-py."
        )
    try:
        return _StoredSnapshot.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        raise _damaged(f"{'.'.join(map(str, first['loc']))}: {first['msg']}") from None


def _damaged(cause: str) -> TarsierError:
    return TarsierError(f"The stored snapshot is damaged ({cause}). Restore the file, or read the page again.")
