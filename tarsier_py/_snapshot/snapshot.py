"""One reading of a page, as plain data."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NoReturn, cast, overload

from tarsier_py._base.errors import TarsierError
from tarsier_py._base.geometry import Box
from tarsier_py._diff.changes import Changes, Side
from tarsier_py._diff.noise import NOTHING_COVERED, Covered
from tarsier_py._diff.printing import printed
from tarsier_py._extract.records import Like, Model, Records
from tarsier_py._extract.sources import Source
from tarsier_py._extract.templates.template import Template
from tarsier_py._layout.notation import escaped
from tarsier_py._snapshot.budget import Budget, TokenCounter
from tarsier_py._tree.declared import StructuredData
from tarsier_py._tree.element import Element, TagSelector, lacking
from tarsier_py._tree.outline import EMPTY_OUTLINE, Line, Outline
from tarsier_py._tree.structure import Structure
from tarsier_py._tree.tables import Table, TableCell, resolved


class _FrozenElements(dict[int, Element]):
    """Still a dict, so that copying and `dataclasses.asdict` work."""

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("A snapshot is frozen. Change a copy: dict(snapshot.elements).")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[type["_FrozenElements"], tuple[dict[int, Element]]]:
        return _FrozenElements, (dict(self),)


@dataclass(frozen=True, kw_only=True)
class Snapshot:
    """What a page showed at one moment. It needs no browser, and it can be stored."""

    url: str
    title: str
    elements: Mapping[int, Element]
    """The tagged elements by their numbers, in reading order."""
    viewport: Box
    warnings: tuple[str, ...] = ()
    """What could not be read, and why."""
    _lines: tuple[Line, ...] = field(default=(), repr=False)
    _outline: Outline = field(default=EMPTY_OUTLINE, repr=False, compare=False)
    """Those lines with the tree that they were printed from."""
    _tables: tuple[Table, ...] = field(default=(), repr=False)
    _links: tuple[str, ...] = field(default=(), repr=False)
    _structure: Structure | None = field(default=None, repr=False, compare=False)
    _covered: Covered = field(default=NOTHING_COVERED, repr=False, compare=False)
    """It only shortens a diff, and is not stored."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "elements", _FrozenElements(self.elements))

    def __hash__(self) -> int:
        return hash((self.url, self.text))

    @property
    def text(self) -> str:
        return self._outline.text

    @property
    def tag_to_xpath(self) -> dict[int, TagSelector]:
        return {tag_id: TagSelector(element) for tag_id, element in self.elements.items()}

    @overload
    def tables(self, *, links: Literal[False] = False) -> list[list[list[str]]]: ...
    @overload
    def tables(self, *, links: Literal[True]) -> list[list[list[TableCell]]]: ...
    def tables(self, *, links: bool = False) -> list[list[list[str]]] | list[list[list[TableCell]]]:
        """HTML and ARIA tables as rows of equal length. A cell that spans repeats. `links` gives TableCells."""
        if links and any(table.links is None for table in self._tables):
            raise lacking("the links of cells")
        tables = [resolved(table) for table in self._tables]
        return tables if links else [[[cell.text for cell in row] for row in table] for table in tables]

    def records(self, like: Like | None = None) -> Records:
        """The page's main list, or the one that holds a tag, an element, a reference or some words."""
        from tarsier_py._extract.listing import records_in

        return records_in(self._structure_for("records"), like, self.warnings)

    def fields(self) -> dict[str, str]:
        """The labels of a page, each with its value."""
        from tarsier_py._extract.fields import fields_in

        return fields_in(self._structure_for("fields").context)

    def extract(self, model: type[Model], template: Template | None = None) -> Model:
        """A pydantic model, filled from a page about one thing. A field that it is unsure of is None."""
        from tarsier_py._extract.subject import filled

        return filled(self._structure_for("values"), self.title, model, template)[0]

    def sources(self, model: type[Model], template: Template | None = None) -> dict[str, Source]:
        """Where each value of `extract` comes from, by the path of its field, such as "reviews.0.author"."""
        from tarsier_py._extract.subject import sources_in

        return sources_in(self._structure_for("values"), self.title, model, template)

    def teach(self, values: object, *, ask: Callable[[str], str] | None = None) -> Template:
        """A template for the site's other pages, from this one's right values: a dict, or a model's instance.

        With `ask`, which gives a language model's reply to a prompt, pass the model's class instead.
        """
        from tarsier_py._extract.subject import template_of

        return template_of(self._structure_for("values"), self.title, values, ask)

    def markdown(self, *, main: bool = False) -> str:
        """The page as Markdown, or with `main` its main content alone."""
        from tarsier_py._extract.subject import markdown_in

        return markdown_in(self._structure_for("Markdown's headings and lists"), self.title, main=main)

    def structured_data(self) -> StructuredData:
        """What the page declares in JSON-LD, microdata, RDFa Lite and Open Graph."""
        return self._structure_for("structured data").declared

    def _structure_for(self, wanted: str) -> Structure:
        if self._structure is None:
            raise lacking(wanted)
        return self._structure

    def links(self) -> list[str]:
        """The absolute address of each link, once, in reading order."""
        return list(self._links)

    def diff(self, previous: "Snapshot", *, target: int | None = None, ignoring: Collection[str] = ()) -> str:
        """What has appeared (+), gone (-), changed (~) and moved (>) since an earlier read. Empty if nothing has.

        The line of the tag `target` comes first, and then what is nearest. A change of only `ignoring` is left out.
        """
        if not isinstance(previous, Snapshot):
            raise TarsierError(f"diff takes an earlier Snapshot, not {type(previous).__name__}.")
        return self._told(previous, self._changes_since(previous, target, ignoring))

    def _changes_since(self, previous: "Snapshot", target: int | None, ignoring: Collection[str]) -> Changes:
        outlines = previous._outline, self._outline
        if not all(each.has_blocks for each in outlines):
            from tarsier_py._snapshot.migration import outline_of_lines

            outlines = outline_of_lines(outlines[0].lines), outline_of_lines(outlines[1].lines)
        return Changes(Side(outlines[0], previous._covered), Side(outlines[1], self._covered), target, ignoring)

    def _told(self, previous: "Snapshot", changes: Changes) -> str:
        moved = [] if previous.url == self.url else [f"--- now at {escaped(self.url)} ---"]
        return "\n".join(moved + printed(changes))

    def chunks(self, max_tokens: int, count_tokens: TokenCounter | None = None) -> list[str]:
        """The whole text in order, in parts of at most `max_tokens`. A tag stays with its label."""
        return Budget(max_tokens, count_tokens).chunks(self._outline)

    def fitted(self, max_tokens: int, count_tokens: TokenCounter | None = None) -> "Snapshot":
        """As much as fits, nearest the viewport first. It is this very snapshot if all of it does."""
        budget = Budget(max_tokens, count_tokens)
        if (nearest := budget.nearest(self._outline, self.viewport)) is None:
            return self
        outline, kept = nearest
        warning = f"Some text was left out to fit {budget.max_tokens} tokens. Scroll, or use snapshot.chunks()."
        elements = {number: element for number, element in self.elements.items() if number in kept}
        return replace(
            self, elements=elements, warnings=(*self.warnings, warning), _lines=outline.lines, _outline=outline
        )

    def to_json(self) -> str:
        """The snapshot in a versioned format that every later release reads."""
        from tarsier_py._snapshot.stored import Fields, dumps

        return dumps(cast(Fields, vars(self)))

    @staticmethod
    def from_json(stored: str | bytes) -> "Snapshot":
        from tarsier_py._snapshot.stored import loads

        return Snapshot(**loads(stored))

    def __reduce__(self) -> tuple[Callable[[str], "Snapshot"], tuple[str]]:
        # A pickle holds the versioned JSON, so that it outlives changes to the private fields.
        return Snapshot.from_json, (self.to_json(),)
