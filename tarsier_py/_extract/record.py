"""One entry of a list, as data."""

from dataclasses import dataclass, field

from tarsier_py._base.geometry import Box


def leads_to_a_page(address: str) -> bool:
    return address.startswith(("http:", "https:", "file:")) and not address.endswith("#")


@dataclass(frozen=True, kw_only=True)
class Record:
    """A card, a row or an item."""

    text: str
    links: tuple[str, ...]
    """Absolute addresses. That of its title comes first, and those that lead to no page, such as "tel:", last."""
    images: tuple[str, ...]
    tags: tuple[int, ...]
    fields: dict[str, str]
    """All records of a list have the same keys. A value that this one lacks is empty."""
    box: Box
    _language: str = field(default="", repr=False, compare=False)
    _times: tuple[tuple[str, str], ...] = field(default=(), repr=False, compare=False)
    """The words of each <time>, and its `datetime`."""

    @property
    def link(self) -> str:
        """The address of the page behind it, or "" if it has none."""
        return next(filter(leads_to_a_page, self.links), "")

    def _datetime_of(self, text: str) -> str:
        found = {exact for words, exact in self._times if words == text}
        found = found or {exact for words, exact in self._times if words in text}
        return found.pop() if len(found) == 1 else ""

    def __hash__(self) -> int:
        return hash((self.text, self.links))
