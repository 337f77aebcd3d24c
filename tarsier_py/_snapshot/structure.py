"""What records, fields and references come from. Nothing is worked out until one of them is asked for."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from tarsier_py._base.errors import TarsierError
from tarsier_py._base.garbage import collector_paused
from tarsier_py._snapshot.element import Element, element_from
from tarsier_py._snapshot.rows import Row

if TYPE_CHECKING:
    from tarsier_py._snapshot.references.candidates import Candidates
    from tarsier_py._snapshot.scraping.page import Page


class Structure:
    def __init__(self, load: Callable[[], list[Row]], elements: Mapping[int, Element], url: str) -> None:
        self._load = load
        self._url = url
        self.elements = elements

    def __deepcopy__(self, _: object) -> "Structure":
        return self

    @cached_property
    def rows(self) -> list[Row]:
        with collector_paused():
            return self._load()

    @cached_property
    def page(self) -> "Page":
        from tarsier_py._snapshot.scraping.page import Page

        with collector_paused():
            return Page(self.rows)

    @cached_property
    def candidates(self) -> "Candidates":
        from tarsier_py._snapshot.references.candidates import Candidates

        return Candidates(self.page, self.elements, self._url)

    def reference_to(self, tag: int) -> str:
        from tarsier_py._snapshot.references.describing import reference_to

        if (target := self.candidates.tagged(tag)) is None:
            raise TarsierError(
                f"Tag {tag} stands for mere pixels or punctuation, so it has no reference. Use the tag itself."
            )
        return str(reference_to(self.candidates, target))


def described(elements: dict[int, Element], structure: Structure | None) -> dict[int, Element]:
    """Copies that can give their references. The originals outlive the read, and must not keep its structure alive."""
    if structure is None:
        return elements
    source = {"_reference": structure.reference_to}
    return {tag: element_from(vars(element) | source) for tag, element in elements.items()}
