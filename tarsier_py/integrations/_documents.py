"""Pages as Markdown documents, for the frameworks' loaders."""

import asyncio
from collections.abc import AsyncGenerator, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from tarsier_py import Tarsier, TarsierError
from tarsier_py._open.browser_options import BrowserOptions
from tarsier_py._open.browsers import Browsers, open_browsers
from tarsier_py._open.mhtml import Archive
from tarsier_py._open.opening import opened_in
from tarsier_py._open.targets import resolve_target

Targets = str | PathLike[str] | Iterable[str | PathLike[str]]


class Loaded(NamedTuple):
    markdown: str
    metadata: dict[str, str]
    """Flat, since vector stores take nothing else."""


class Pages:
    def __init__(self, *, main: bool, storage_state: str | PathLike[str] | None, tarsier: Tarsier | None) -> None:
        self._main, self._tarsier = main, tarsier or Tarsier()
        self._options = BrowserOptions(storage_state=Path(storage_state) if storage_state else None)

    async def each(self, targets: Targets) -> AsyncGenerator[Loaded, None]:
        typed = [str(each) for each in ([targets] if isinstance(targets, str | PathLike) else targets)]
        async with AsyncExitStack() as running:
            browsers: dict[bool, Browsers] = {}
            for each in typed:
                target = resolve_target(each)
                if (offline := isinstance(target, Archive)) not in browsers:
                    browsers[offline] = await running.enter_async_context(open_browsers(self._options, offline=offline))
                async with opened_in(browsers[offline], target, timeout_s=self._tarsier.timeout_s) as opened:
                    if opened.fault:
                        raise TarsierError(f"Cannot load {each}. {opened.fault} Mend the address, or leave it out.")
                    snapshot = await self._tarsier.snapshot(opened.page)
                about = {"source": each, "title": snapshot.title, "language": snapshot.structured_data().language}
                if warnings := " ".join((*opened.warnings, *snapshot.warnings)):
                    about["warnings"] = warnings
                yield Loaded(snapshot.markdown(main=self._main), about)

    def blocking(self, targets: Targets) -> Iterator[Loaded]:
        """On a thread of its own, since the caller's may be running a loop, as in a notebook."""
        runner, pages = asyncio.Runner(), self.each(targets)

        async def following() -> Loaded | None:
            return await anext(pages, None)

        with ThreadPoolExecutor(1) as thread:
            try:
                while loaded := thread.submit(runner.run, following()).result():
                    yield loaded
            finally:
                thread.submit(runner.run, pages.aclose()).result()
                thread.submit(runner.close).result()
