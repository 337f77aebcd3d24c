"""Repeats the steps of an agent's run, with no model."""

import asyncio
import contextlib
import functools
import os
import re
import sys
import threading
from collections.abc import Callable, Coroutine, Mapping, Sequence
from pathlib import Path
from typing import Any, Self, TypeVar

from tarsier_py import Secret, Tarsier, TarsierError
from tarsier_py._base.secrets import TYPED_PLACEHOLDER
from tarsier_py._open.browser_options import BrowserOptions
from tarsier_py.integrations._own_browser import OwnBrowser
from tarsier_py.tools import ToolOptions, describe_tools
from tarsier_py.tools._proposals import Proposals, Where
from tarsier_py.tools._replaying import Replayer, StepFailedError, for_a_log, from_the_environment

__all__ = ["Replay"]

T = TypeVar("T")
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
        patience_s: float = 10,
        known_faults: Sequence[str] | None = None,
        accept_dialogs: bool | None = True,
        **options: Any,
    ) -> None:
        """`secrets` are names, each with its hosts or None. `options` are those of the tools and of the browser."""
        browser = {name: options.pop(name) for name in _BROWSER_OPTIONS if name in options}
        values = {name: Secret(from_the_environment(name), hosts) for name, hosts in (secrets or {}).items()}
        tools = ToolOptions(**options, secrets=values, accept_dialogs=accept_dialogs)  # type: ignore[typeddict-item]
        self._names = [tool.name for tool in describe_tools(**tools)]
        state = storage_state or os.environ.get("TARSIER_STORAGE_STATE")
        self._browser = OwnBrowser(
            Tarsier(), tools, BrowserOptions(storage_state=Path(state) if state else None, **browser)
        )
        self._patience_s = patience_s
        self._running = contextlib.AsyncExitStack()
        self._loop: asyncio.AbstractEventLoop | None = None
        self._steps, self._last_step = 0, ""
        self._known_faults = known_faults
        self._proposals = Proposals() if os.environ.get("TARSIER_UPDATE", "0") not in ("", "0") else None
        self._replayer: Replayer | None = None

    def __enter__(self) -> Self:
        # A thread of its own, since another test's Playwright may be running a loop on this one.
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._wait(self._running.enter_async_context(self._browser.lifespan()))
        return self

    def __exit__(self, kind: object, *_: object) -> None:
        __tracebackhide__ = True
        if not (loop := self._loop):
            return
        try:
            if failure := self._last_words(has_failed=kind is not None):
                raise failure
        finally:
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

    def _step(
        self,
        name: str,
        *,
        expect: Sequence[str] = (),
        may_fail: bool = False,
        question: str | None = None,
        **arguments: Any,
    ) -> str:
        __tracebackhide__ = True
        caller = sys._getframe(1)
        self._steps += 1
        self._last_step = f"Step {self._steps}, {name}"
        if name in ("go_to", "wait_for", "search_page"):
            # Only typing reveals a secret, but what the model had in the clear may stand in any argument.
            arguments = {key: _with_typed_passwords(value) for key, value in arguments.items()}
        if not self._replayer:
            tools = self._wait(self._browser.toolset())
            self._replayer = Replayer(tools, self._patience_s, self._known_faults, self._proposals)
        where = Where(caller.f_code.co_filename, caller.f_lineno)
        try:
            return self._wait(
                self._replayer.step(name, arguments, expect, may_fail=may_fail, question=question, where=where)
            )
        except StepFailedError as error:
            failure = self._failure(error)
        raise failure

    def _failure(self, error: StepFailedError) -> AssertionError:
        page, picture = (self._wait(self._browser.call(name, {})) for name in ("read_page", "screenshot"))
        test = os.environ.get("PYTEST_CURRENT_TEST", "replay").rpartition(" (")[0] or "replay"
        file = Path(
            "test-results", f"tarsier-{re.sub(r'[^A-Za-z0-9]+', '-', test)[-100:]}", f"step-{self._steps}.png"
        ).absolute()
        saved = ""
        with contextlib.suppress(OSError):
            if picture.png:
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_bytes(picture.png)
                saved = f"\nScreenshot: {file}"
        return AssertionError(f"{self._last_step}, failed: {error}{saved}\n\n{for_a_log(page)}")

    def _last_words(self, *, has_failed: bool) -> AssertionError | None:
        """A fault may come after the last step. A test with something to review never passes."""
        try:
            if self._replayer and not has_failed:
                self._wait(self._replayer.finish())
        except StepFailedError as error:
            return self._failure(error)
        said = []
        for file, diff in (self._proposals.diffs() if self._proposals else {}).items():
            (saved := file.with_name(f"{file.name}.diff")).write_text(diff, "utf-8", newline="\n")
            said.append(f"Review these changes, and accept them with: git apply {os.path.relpath(saved)}\n\n{diff}")
        return AssertionError("\n".join(said)) if said else None


def _with_typed_passwords(value: object) -> object:
    if not isinstance(value, str):
        return value
    return TYPED_PLACEHOLDER.sub(lambda found: from_the_environment(found[1]), value)
