"""A LlamaIndex reader."""

from collections.abc import Iterator
from os import PathLike

from tarsier_py import Tarsier
from tarsier_py._base.extras import require
from tarsier_py.integrations._documents import Loaded, Pages, Targets

require("llama_index.core", "llamaindex")

from llama_index.core import Document  # noqa: E402
from llama_index.core.readers.base import BaseReader  # noqa: E402

__all__ = ["TarsierReader"]


class TarsierReader(BaseReader):
    """Gives each URL or saved page as Markdown, as a browser shows it."""

    def __init__(
        self, *, main: bool = False, storage_state: str | PathLike[str] | None = None, tarsier: Tarsier | None = None
    ) -> None:
        self._pages = Pages(main=main, storage_state=storage_state, tarsier=tarsier)

    def lazy_load_data(self, urls: Targets) -> Iterator[Document]:
        return map(_document, self._pages.blocking(urls))

    async def alazy_load_data(self, urls: Targets) -> list[Document]:
        return [_document(each) async for each in self._pages.each(urls)]


def _document(loaded: Loaded) -> Document:
    """Its id is its source, so that an index can tell a page that it already holds."""
    return Document(id_=loaded.metadata["source"], text=loaded.markdown, metadata=loaded.metadata)
