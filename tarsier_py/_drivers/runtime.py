"""How a driver waits.

The core is written once, as coroutines. Under a blocking driver they never suspend, so they can run without a loop.
"""

import asyncio
import contextlib
import threading
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterable
from typing import Any, Protocol, TypeVar

T = TypeVar("T")

_GRACE_S = 1.0
# An event loop holds its tasks only weakly.
_unfinished: set[asyncio.Future[Any]] = set()


def _forget(task: asyncio.Future[Any]) -> None:
    """Nobody waits for its error any more, and asyncio would print one that was never asked for."""
    _unfinished.discard(task)
    if not task.cancelled():
        task.exception()


class Runtime(Protocol):
    async def result(self, returned: Any) -> Any:
        """The result of a call into the browser's library, which is awaitable only if that library is async."""

    async def gather(self, jobs: Iterable[Coroutine[Any, Any, T]]) -> list[T]: ...

    async def run_all(self, jobs: Iterable[Coroutine[Any, Any, None]]) -> None:
        """As `gather`, but after an error or a cancellation it waits until each job has cleaned up."""

    def deadline(self, seconds: float) -> contextlib.AbstractAsyncContextManager[object]:
        """Raises TimeoutError once the time is up, if waiting can be interrupted."""

    def exclusive(self) -> contextlib.AbstractAsyncContextManager[object]:
        """Keeps other tasks off the page."""

    def new_lock(self) -> contextlib.AbstractAsyncContextManager[object]:
        """For the jobs of one `gather`."""

    async def sleep(self, seconds: float) -> None: ...

    async def uninterrupted(self, job: Coroutine[Any, Any, T], grace_s: float = _GRACE_S) -> T:
        """The job goes on to its end even if its caller is cancelled, who then waits a moment for it."""

    async def offload(self, work: Callable[[], T]) -> T:
        """Does slow work without holding up an event loop."""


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

    async def run_all(self, jobs: Iterable[Coroutine[Any, Any, None]]) -> None:
        try:
            async with asyncio.TaskGroup() as group:
                for job in jobs:
                    group.create_task(job)
        except ExceptionGroup as errors:
            raise errors.exceptions[0] from errors.exceptions[0].__cause__

    def deadline(self, seconds: float) -> asyncio.Timeout:
        return asyncio.timeout(seconds)

    def exclusive(self) -> asyncio.Lock:
        return self._lock

    def new_lock(self) -> asyncio.Lock:
        return asyncio.Lock()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)

    async def uninterrupted(self, job: Coroutine[Any, Any, T], grace_s: float = _GRACE_S) -> T:
        task = asyncio.ensure_future(job)
        try:
            return await asyncio.shield(task)
        except asyncio.CancelledError:
            _unfinished.add(task)
            task.add_done_callback(_forget)
            await asyncio.wait([task], timeout=grace_s)
            raise

    async def offload(self, work: Callable[[], T]) -> T:
        return await asyncio.to_thread(work)


class BlockingRuntime:
    def __init__(self, sleep: Callable[[float], object] = time.sleep) -> None:
        self._sleep = sleep
        # Re-entrant, since sync Playwright runs a user's event handlers on the thread of the call that is waiting.
        self._lock = threading.RLock()

    async def result(self, returned: T) -> T:
        return returned

    async def gather(self, jobs: Iterable[Coroutine[Any, Any, T]]) -> list[T]:
        return [await job for job in jobs]

    async def run_all(self, jobs: Iterable[Coroutine[Any, Any, None]]) -> None:
        await self.gather(jobs)

    def deadline(self, seconds: float) -> contextlib.nullcontext[None]:
        return contextlib.nullcontext()

    @contextlib.asynccontextmanager
    async def exclusive(self) -> AsyncIterator[None]:
        with self._lock:
            yield

    def new_lock(self) -> contextlib.nullcontext[None]:
        return contextlib.nullcontext()

    async def sleep(self, seconds: float) -> None:
        self._sleep(seconds)

    async def uninterrupted(self, job: Coroutine[Any, Any, T], grace_s: float = _GRACE_S) -> T:
        return await job

    async def offload(self, work: Callable[[], T]) -> T:
        return work()


def run_blocking(job: Coroutine[Any, Any, T]) -> T:
    """Runs a coroutine that never suspends. Neither `asyncio.run` nor a thread works under sync Playwright."""
    try:
        job.send(None)
    except StopIteration as finished:
        result: T = finished.value
        return result
    job.close()
    raise RuntimeError("A coroutine waited for an event loop under a blocking driver.")
