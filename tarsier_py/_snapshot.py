"""One reading of a page, as plain data."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NoReturn

from tarsier_py._element import Element, TagSelector
from tarsier_py._errors import TarsierError
from tarsier_py._geometry import Box
from tarsier_py._render.content import Line
from tarsier_py._render.notation import TAG, escaped
from tarsier_py._tables import Table, resolved
from tarsier_py._text.budget import Budget, TokenCounter
from tarsier_py._text.diff import changes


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
    _tables: tuple[Table, ...] = field(default=(), repr=False)
    _links: tuple[str, ...] = field(default=(), repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "elements", _FrozenElements(self.elements))

    def __hash__(self) -> int:
        return hash((self.url, self.text))

    @cached_property
    def text(self) -> str:
        return "\n".join(line.text for line in self._lines)

    @property
    def tag_to_xpath(self) -> dict[int, TagSelector]:
        return {tag_id: TagSelector(element) for tag_id, element in self.elements.items()}

    def tables(self) -> list[list[list[str]]]:
        """HTML and ARIA tables as rows of equal length. A cell that spans repeats its text."""
        return [resolved(table) for table in self._tables]

    def links(self) -> list[str]:
        """The absolute address of each link, once, in reading order."""
        return list(self._links)

    def diff(self, previous: "Snapshot") -> str:
        """What has appeared (+), gone (-) and changed (~) since an earlier read. Empty if nothing has."""
        if not isinstance(previous, Snapshot):
            raise TarsierError(f"diff takes an earlier Snapshot, not {type(previous).__name__}.")
        moved = [] if previous.url == self.url else [f"--- now at {escaped(self.url)} ---"]
        return "\n".join(moved + changes(previous.text, self.text))

    def chunks(self, max_tokens: int, count_tokens: TokenCounter | None = None) -> list[str]:
        """The whole text in order, in parts of at most `max_tokens`. A tag stays with its label."""
        return Budget(max_tokens, count_tokens).chunks(self._lines)

    def _fitted(self, budget: Budget) -> "Snapshot":
        lines = budget.nearest(self._lines, self.viewport)
        if lines == self._lines:
            return self
        kept = {int(number) for line in lines for number in TAG.findall(line.text)}
        warning = f"Some text was left out to fit {budget.max_tokens} tokens. Scroll, or use snapshot.chunks()."
        elements = {number: element for number, element in self.elements.items() if number in kept}
        return replace(self, elements=elements, warnings=(*self.warnings, warning), _lines=lines)

    def to_json(self) -> str:
        """The snapshot in a versioned format that every later release reads."""
        from tarsier_py import _stored

        return _stored.dumps(self)

    @staticmethod
    def from_json(stored: str | bytes) -> "Snapshot":
        from tarsier_py import _stored

        return _stored.loads(stored)

    def __reduce__(self) -> tuple[Callable[[str], "Snapshot"], tuple[str]]:
        # A pickle holds the versioned JSON, so that it outlives changes to the private fields.
        return Snapshot.from_json, (self.to_json(),)
