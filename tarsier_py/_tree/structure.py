"""What records, fields and references come from. Nothing is worked out until one of them is asked for."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from tarsier_py._base.garbage import collector_paused
from tarsier_py._tree.declared import StructuredData
from tarsier_py._tree.element import Element
from tarsier_py._tree.nodes import Node, nodes_from
from tarsier_py._tree.rows import Row

if TYPE_CHECKING:
    from tarsier_py._tree.context import Context
    from tarsier_py._tree.page import Page


class Structure:
    def __init__(
        self,
        load: Callable[[], list[Row]],
        elements: Mapping[int, Element],
        url: str,
        declared: Callable[[], StructuredData],
    ) -> None:
        self._load, self._load_declared = load, declared
        self.url = url
        self.elements = elements

    def __deepcopy__(self, _: object) -> "Structure":
        return self

    @cached_property
    def rows(self) -> list[Row]:
        with collector_paused():
            return self._load()

    @cached_property
    def declared(self) -> StructuredData:
        return self._load_declared()

    @cached_property
    def nodes(self) -> list[Node]:
        with collector_paused():
            return nodes_from(self.rows)

    @cached_property
    def page(self) -> "Page":
        from tarsier_py._tree.page import Page

        with collector_paused():
            return Page(self.nodes)

    @cached_property
    def context(self) -> "Context":
        from tarsier_py._tree.context import Context

        return Context(self.page, self.elements)
