"""A LangChain document loader."""

from collections.abc import AsyncIterator, Iterator
from contextlib import aclosing
from os import PathLike

from tarsier_py import Tarsier
from tarsier_py._base.extras import require
from tarsier_py.integrations._documents import Pages, Targets

require("langchain_core", "langchain")

from langchain_core.document_loaders import BaseLoader  # noqa: E402
from langchain_core.documents import Document  # noqa: E402

__all__ = ["TarsierLoader"]


class TarsierLoader(BaseLoader):
    """Gives each URL or saved page as Markdown, as a browser shows it."""

    def __init__(
        self,
        urls: Targets,
        *,
        main: bool = False,
        storage_state: str | PathLike[str] | None = None,
        tarsier: Tarsier | None = None,
    ) -> None:
        self._urls = [urls] if isinstance(urls, str | PathLike) else list(urls)
        self._pages = Pages(main=main, storage_state=storage_state, tarsier=tarsier)

    def lazy_load(self) -> Iterator[Document]:
        return (Document(each.markdown, metadata=each.metadata) for each in self._pages.blocking(self._urls))

    async def alazy_load(self) -> AsyncIterator[Document]:
        async with aclosing(self._pages.each(self._urls)) as pages:
            async for each in pages:
                yield Document(each.markdown, metadata=each.metadata)
