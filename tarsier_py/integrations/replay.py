"""Repeats the steps of an agent's run, with no model."""

import asyncio
import contextlib
import functools
import os
import re
import threading
import time
from collections.abc import Callable, Coroutine, Mapping, Sequence
from pathlib import Path
from typing import Any, Self, TypeVar

from tarsier_py import Secret, Tarsier, TarsierError
from tarsier_py._base.secrets import TYPED_PLACEHOLDER
from tarsier_py._open.browser_options import BrowserOptions
from tarsier_py.integrations._own_browser import OwnBrowser
from tarsier_py.tools import ToolOptions, describe_tools

__all__ = ["Replay"]

T = TypeVar("T")
_POLL_S = 0.25
_BROWSER_OPTIONS = (
    *("headed", "viewport", "device", "locale", "timezone", "user_agent"),
    *("proxy_server", "proxy_bypass", "ignore_https_errors"),
)


class Replay:
    """A browser for a `with` block. Each agent tool is a method, which gives its answer or raises with the page."""

    def __init__(
        self,
        *,
        secrets: Mapping[str, Sequence[str] | None] | None = None,
        storage_state: str | os.PathLike[str] | None = None,
        patience_s: float = 5,
        accept_dialogs: bool | None = True,
        **options: Any,
    ) -> None:
        """`secrets` are names, each with its hosts or None. `options` are those of the tools and of the browser."""
        browser = {name: options.pop(name) for name in _BROWSER_OPTIONS if name in options}
        values = {name: Secret(_from_the_environment(name), hosts) for name, hosts in (secrets or {}).items()}
        tools = ToolOptions(**options, secrets=values, accept_dialogs=accept_dialogs)  # type: ignore[typeddict-item]
        self._names = [tool.name for tool in describe_tools(**tools)]
        state = storage_state or os.environ.get("TARSIER_STORAGE_STATE")
        self._browser = OwnBrowser(
            Tarsier(), tools, BrowserOptions(storage_state=Path(state) if state else None, **browser)
        )
        self._patience_s = patience_s
        self._running = contextlib.AsyncExitStack()
        self._loop: asyncio.AbstractEventLoop | None = None
        self._steps = 0

    def __enter__(self) -> Self:
        # A thread of its own, since another test's Playwright may be running a loop on this one.
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._wait(self._running.enter_async_context(self._browser.lifespan()))
        return self

    def __exit__(self, *_: object) -> None:
        if loop := self._loop:
            self._wait(self._running.aclose())
            loop.call_soon_threadsafe(loop.stop)
            self._thread.join()
            loop.close()
            self._loop = None

    def __getattr__(self, name: str) -> Callable[..., str]:
        if name not in (names := vars(self).get("_names", ())):
            raise AttributeError(f"There is no tool {name!r}. Use one of {', '.join(names)}.")
        return functools.partial(self._step, name)

    def _wait(self, work: Coroutine[Any, Any, T]) -> T:
        if self._loop is None:
            work.close()
            raise TarsierError("The browser is not open. Write `with Replay() as run:` around the steps.")
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    def _step(self, name: str, *, may_fail: bool = False, question: str | None = None, **arguments: Any) -> str:
        __tracebackhide__ = True
        self._steps += 1
        if name in ("go_to", "wait_for", "search_page"):
            # Only typing reveals a secret, but what the model had in the clear may stand in any argument.
            arguments = {key: _with_typed_passwords(value) for key, value in arguments.items()}
        give_up_at = time.monotonic() + self._patience_s
        while question is not None and (asked := self._wait(self._browser.call("list_tabs", {})).question) != question:
            if asked is not None or time.monotonic() > give_up_at:
                raise AssertionError(f"Step {self._steps}, {name}: the page asks {asked!r}, and not {question!r}.")
            time.sleep(_POLL_S)
        # A model takes seconds to think, which the page had for loading.
        while (reply := self._wait(self._browser.call(name, arguments))).is_stale and time.monotonic() < give_up_at:
            time.sleep(_POLL_S)
        if reply.is_stale or not (may_fail or (reply.is_complete and not reply.is_error)):
            page = self._wait(self._browser.call("read_page", {})).text
            raise AssertionError(f"Step {self._steps}, {name}, failed: {reply.text}\n\n{page}")
        return reply.text


def _with_typed_passwords(value: object) -> object:
    if not isinstance(value, str):
        return value
    return TYPED_PLACEHOLDER.sub(lambda found: _from_the_environment(found[1]), value)


def _from_the_environment(name: str) -> str:
    # Without a prefix, "user" and "pwd" would be the shell's own.
    variable = "TARSIER_SECRET_" + re.sub(r"\W", "_", name).upper()
    if not (value := os.environ.get(variable)):
        raise TarsierError(f"The steps type the secret {name!r}. Set the environment variable {variable}.")
    return value
