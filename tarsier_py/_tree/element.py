"""A tagged element, and the value that stands for it in the map of tags."""

import contextlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, SupportsIndex, TypedDict

from tarsier_py._base.errors import TarsierError
from tarsier_py._base.geometry import Box
from tarsier_py._base.markup import markup_of
from tarsier_py._tree.paths import Path, selector_for


@dataclass(frozen=True, kw_only=True)
class Element:
    """What a tag stands for."""

    id: int
    symbol: str
    """'#' takes typed text, '@' is a link, '$' is any other control, and '' is plain text."""
    role: str
    name: str
    box: Box
    text: str = ""
    """The words that the element itself shows."""
    value: str | None = None
    """As shown: a select has the label of its choice, and a password is masked."""
    state: frozenset[str] = frozenset()
    href: str | None = None
    options: tuple[str, ...] = ()
    source: str = "dom"
    reason: str = ""
    """Why it has a tag."""
    _path: Path = field(default=(), repr=False)
    _opening_tag: str = field(default="", repr=False, compare=False)
    """Not compared, since JSON keeps only some of its attributes."""
    _text_node_index: int | None = field(default=None, repr=False)

    @property
    def tag(self) -> str:
        """The tag as the text shows it, such as '[$5]'."""
        return f"[{self.symbol}{self.id}]"

    @property
    def xpath(self) -> "TagSelector":
        """A string for which `page.locator` finds this element."""
        return TagSelector(self)

    @property
    def reference(self) -> str:
        """A string by which `resolve`, and any action, finds this control or text on a later visit."""
        # Not a field, so that comparing, copying and printing an element never reach its whole page.
        source = vars(self).get("_reference")
        if source is None:
            raise lacking("references")
        return source if isinstance(source, str) else str(source(self.id))

    @property
    def _local_name(self) -> str:
        return markup_of(self._opening_tag).local_name

    @property
    def _attributes(self) -> Mapping[str, str]:
        """Decoded on demand, since a read needs none of them."""
        return markup_of(self._opening_tag).attributes

    def __getstate__(self) -> dict[str, Any]:
        state = vars(self) | {"_reference": None}
        with contextlib.suppress(TarsierError):
            state["_reference"] = self.reference
        return state


def lacking(wanted: str) -> TarsierError:
    return TarsierError(
        f"This was stored in format version 1, or made by hand, and so lacks what {wanted} come from. "
        "Read the page again with tarsier.snapshot."
    )


def element_from(fields: dict[str, Any]) -> Element:
    """Takes every field. A frozen class's own constructor costs three times as much, and a page has thousands."""
    element = object.__new__(Element)
    object.__setattr__(element, "__dict__", fields)
    return element


class TagMetadata(TypedDict):
    """The keys that a `TagSelector` answers, and so the shape of `dict(selector)`."""

    tarsier_id: int
    element_name: str
    opening_tag_html: str
    xpath: str
    element_text: str | None
    text_node_index: int | None
    id_symbol: str
    id_string: str


class TagSelector(str):
    """A selector, which also answers the keys of Tarsier 0.8's metadata: `selector["element_text"]`."""

    __slots__ = ("_element",)
    _element: Element

    def __new__(cls, element: Element) -> "TagSelector":
        selector = str.__new__(cls, selector_for(element._path, element.id))
        selector._element = element
        return selector

    def __reduce__(self) -> tuple[type["TagSelector"], tuple[Element]]:
        return TagSelector, (self._element,)

    def __getitem__(self, key: str | SupportsIndex | slice) -> Any:
        return self._metadata()[key] if isinstance(key, str) else super().__getitem__(key)

    def __contains__(self, key: object) -> bool:
        return isinstance(key, str) and (key in TagMetadata.__required_keys__ or super().__contains__(key))

    def get(self, key: str, default: Any = None) -> Any:
        return self._metadata().get(key, default)

    def keys(self) -> list[str]:
        return list(self._metadata())

    def values(self) -> list[Any]:
        return list(self._metadata().values())

    def items(self) -> list[tuple[str, Any]]:
        return list(self._metadata().items())

    def _metadata(self) -> dict[str, Any]:
        element = self._element
        return {
            "tarsier_id": element.id,
            "element_name": element._local_name,
            "opening_tag_html": element._opening_tag,
            "xpath": str(self),
            "element_text": element.text,
            "text_node_index": element._text_node_index,
            "id_symbol": element.symbol,
            "id_string": element.tag,
        }
