"""What the browser shows or keeps outside a page's text: its bubbles, its print dialog, the clipboard and a status."""

import asyncio
import contextlib
import json
import secrets
import weakref
from collections.abc import Callable
from urllib.parse import urldefrag

from playwright.async_api import BrowserContext, Error, Page, Request, Response

from tarsier_py._base.bundles import bundle
from tarsier_py.tools._log import frame_of
from tarsier_py.tools._sign_in import SignIn

_LONGEST_QUOTE = 600
_LONGEST_LABEL = 80
_LONGEST_INSTALLATION_S = 1.0


class BrowserEvents:
    def __init__(
        self,
        sign_in: SignIn,
        safe_text: Callable[[str], str],
        note: Callable[[str], None],
        is_at_work: Callable[[], bool],
    ) -> None:
        self._sign_in, self._safe_text, self._note, self._is_at_work = sign_in, safe_text, note, is_at_work
        self._binding = f"__{secrets.token_hex(6)}"
        self._watched: weakref.WeakSet[Page | BrowserContext] = weakref.WeakSet()
        self._failures: list[tuple[Request, Response | None]] = []

    def watch_statuses(self, context: BrowserContext) -> None:
        """On the context, since a new tab's first answer comes before anyone can listen to that tab."""
        if context not in self._watched:
            self._watched.add(context)
            context.on("response", self._on_response)
            context.on("requestfailed", self._on_failure)

    async def watch(self, page: Page) -> None:
        """Only before an action, since the page can see this."""
        if page in self._watched:
            return
        self._watched.add(page)
        script = f"{bundle('browser-events')}.watch({json.dumps(self._binding)})"
        with contextlib.suppress(Error, TimeoutError):
            await page.expose_function(self._binding, self._on_report)
            await page.add_init_script(script)
            # A frame that has no document yet gets the script with its first.
            async with asyncio.timeout(_LONGEST_INSTALLATION_S):
                await asyncio.gather(*(each.evaluate(script) for each in page.frames), return_exceptions=True)

    def _on_report(self, kind: object, text: object, field: object) -> bool:
        """A page can call this with anything, and so it is all quoted."""
        if not self._is_at_work():
            return False
        quote = self._quoted(text, _LONGEST_QUOTE)
        if kind == "print":
            self._note("The page asked for the browser's print dialog, which no tool can use. Nothing was printed.")
        elif kind == "copy":
            self._note(f"Copied to the clipboard: {quote if text else 'something other than text.'}")
        elif kind == "invalid":
            where = self._quoted(field, _LONGEST_LABEL) if field else "the field that has the focus"
            self._note(f"The browser objects to {where}: {quote}")
        return True

    def _quoted(self, text: object, longest: int) -> str:
        safe = "\\n".join(self._safe_text(line) for line in self._safe_text(str(text)).strip().splitlines())
        return f'"{safe}"' if len(safe) <= longest else f'"{safe[:longest]}…" (cut short)'

    def _on_response(self, response: Response) -> None:
        if response.request.is_navigation_request():
            self._on_arrival(response.request, response, has_failed=response.status >= 400)

    def _on_failure(self, request: Request) -> None:
        if request.is_navigation_request() and "AUTH_CREDENTIALS" in (request.failure or ""):
            self._on_arrival(request, None, has_failed=True)

    def _on_arrival(self, request: Request, response: Response | None, *, has_failed: bool) -> None:
        frame = frame_of(request)
        if frame is None or frame.parent_frame is None:
            self._failures = [each for each in self._failures[-9:] if frame_of(each[0]) is not frame]
            self._failures += [(request, response)] * has_failed

    def tell_status(self, page: Page) -> None:
        """Of the last navigation in this tab, if that has failed since the last call."""
        failures, self._failures = self._failures, []
        for request, response in failures:
            frame = frame_of(request)
            if frame is not page.main_frame and (frame or urldefrag(page.url).url != request.url):
                continue
            challenge = response.headers.get("www-authenticate", "") if response else "basic"
            if (not response or response.status == 401) and self._sign_in.ask(page, request, challenge):
                self._note(self._sign_in.instruction())
            elif response:
                self._note(f"The server answered with status {response.status}.")
