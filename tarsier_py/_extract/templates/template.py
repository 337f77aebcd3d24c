"""A reference for each field, and how they are stored."""

import json
from dataclasses import asdict, dataclass
from typing import Literal

from tarsier_py._base.errors import TarsierError

_FORMAT, _VERSION = "tarsier-template", 1
Reads = Literal["words", "link", "picture"]


@dataclass(frozen=True, kw_only=True)
class Place:
    """The reference to a value whose words may be any. All that it says must hold."""

    __pydantic_config__ = {"extra": "forbid", "strict": True}  # noqa: RUF012

    markup: tuple[str, ...]
    """The name and classes of the node where it starts, and then of each ancestor."""
    reads: Reads = "words"
    label: str = ""
    """The words just before that node."""
    column: str = ""
    nth: tuple[int, int] | None = None
    """Which of how many, where nothing else tells them apart."""
    form: str | None = None
    through: tuple[str, ...] = ()
    """It goes on through the siblings of these kinds,"""
    until: str | None = None
    """or up to the first of this kind,"""
    siblings: int = 0
    """or through this many."""
    before: str = ""
    """In a line, the marks or words before it."""
    after: str = ""
    part: tuple[int, int] = (1, 1)
    """Which of how many stretches between those two."""
    entry: str = ""
    """In a list, the node of each sibling that holds an entry,"""
    separator: str = ""
    """or the mark between entries."""


@dataclass(frozen=True, repr=False)
class Template:
    """Where the pages of one site show each field. `Snapshot.teach` makes one, and `Snapshot.extract` takes it."""

    _places: tuple[tuple[str, Place], ...]

    @property
    def fields(self) -> tuple[str, ...]:
        """The paths of the fields that it reads, such as "address.city"."""
        return tuple(path for path, _ in self._places)

    def __repr__(self) -> str:
        return f"<Template of {', '.join(self.fields)}>"

    def to_json(self) -> str:
        """The template in a versioned format that every later release reads."""
        usual = asdict(Place(markup=()))
        fields = {
            path: {key: each for key, each in asdict(place).items() if each != usual[key]}
            for path, place in self._places
        }
        return json.dumps({"format": _FORMAT, "version": _VERSION, "fields": fields}, ensure_ascii=False, indent=1)

    @staticmethod
    def from_json(stored: str | bytes) -> "Template":
        from pydantic import TypeAdapter

        try:
            whole = json.loads(stored.encode() if isinstance(stored, str) else stored)
            if whole["format"] != _FORMAT or whole["version"] < 1:
                raise ValueError(whole["format"])
            if whole["version"] > _VERSION:
                raise TarsierError(
                    f"The template has version {whole['version']}, and this release reads up to {_VERSION}. "
                    "Upgrade tarsier-py."
                )
            places = TypeAdapter(dict[str, Place]).validate_json(json.dumps(whole["fields"]))
            if not places or not all(each.markup for each in places.values()):
                raise ValueError("no markup")
        except (ValueError, TypeError, KeyError, RecursionError) as error:
            raise TarsierError(
                "This is not a template, or it is damaged or cut short. Pass the whole of Template.to_json()."
            ) from error
        return Template(tuple(places.items()))

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return Template.from_json, (self.to_json(),)
