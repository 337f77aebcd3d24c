"""How a driver waits.

The core is written once, as coroutines. Under a blocking driver they never suspend, so they can run without a loop.
"""

import asyncio
import contextlib
from collections.abc import Awaitable, Coroutine, Iterable
from typing import Any, Protocol, TypeVar

T = TypeVar("T")


class Runtime(Protocol):
    async def result(self, returned: Any) -> Any:
        """The result of a call into the browser's library, which is awaitable only if that library is async."""

    async def gather(self, jobs: Iterable[Coroutine[Any, Any, T]]) -> list[T]: ...

    def deadline(self, seconds: float) -> contextlib.AbstractAsyncContextManager[object]:
        """Raises TimeoutError once the time is up, if waiting can be interrupted."""

    def exclusive(self) -> contextlib.AbstractAsyncContextManager[object]:
        """Keeps other tasks off the page."""


class AsyncRuntime:
    def __init__(self) -> None:
        self._lock = asyncio.Lock()

    async def result(self, returned: Awaitable[T]) -> T:
        return await returned

    async def gather(self, jobs: Iterable[Coroutine[Any, Any, T]]) -> list[T]:
        tasks = [asyncio.ensure_future(job) for job in jobs]
        try:
            return await asyncio.gather(*tasks)
        finally:
            for task in tasks:
                task.cancel()

    def deadline(self, seconds: float) -> asyncio.Timeout:
        return asyncio.timeout(seconds)

    def exclusive(self) -> asyncio.Lock:
        return self._lock
