"""Opening a target in a page."""

import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass

from playwright.async_api import Dialog, Frame, Page, Response
from playwright.async_api import Error as PlaywrightError
from playwright.async_api import TimeoutError as PlaywrightTimeoutError

from tarsier_py._open.browser_options import BrowserOptions
from tarsier_py._open.browsers import Browsers, open_browsers
from tarsier_py._open.charsets import decoding_warnings
from tarsier_py._open.failures import cannot_open, explain
from tarsier_py._open.files import HtmlFile
from tarsier_py._open.mhtml import Archive
from tarsier_py._open.routing import serve_archive, serve_html_file
from tarsier_py._open.targets import Target, resolve_target
from tarsier_py._open.waiting import settle, wait_for_load


@dataclass(frozen=True)
class OpenedPage:
    page: Page
    warnings: tuple[str, ...]
    fault: str = ""
    """The warning that says why this is not the page that was asked for, if it is not."""


@asynccontextmanager
async def open_target(
    typed: str, options: BrowserOptions | None = None, *, timeout_s: float = 30
) -> AsyncIterator[OpenedPage]:
    """Show a URL or a saved page in a tab of its own for the length of the block."""
    target = resolve_target(typed)  # first, so that a wrong path costs no browser start
    async with (
        open_browsers(options or BrowserOptions(), offline=isinstance(target, Archive)) as browsers,
        opened_in(browsers, target, timeout_s=timeout_s) as opened,
    ):
        yield opened


@asynccontextmanager
async def opened_in(browsers: Browsers, target: Target, *, timeout_s: float) -> AsyncIterator[OpenedPage]:
    guest = await browsers.new_guest(accept_downloads=False)
    try:
        page = await guest.new_page()
        page.on("dialog", _dismiss)
        with _top_responses(page) as responses:
            warnings = await load_target(page, target, timeout_s=timeout_s)
        yield OpenedPage(page, warnings, " ".join(_response_warnings(responses[-1]) if responses else ()))
    finally:
        await guest.leave()


async def _dismiss(dialog: Dialog) -> None:
    """An attached browser leaves dialogs open."""
    with suppress(PlaywrightError):
        await (dialog.accept() if dialog.type == "beforeunload" else dialog.dismiss())


async def load_target(page: Page, target: Target, *, timeout_s: float = 30) -> tuple[str, ...]:
    """Show the target in a page and return the warnings. Routes for an earlier target are removed."""
    await page.unroute_all(behavior="ignoreErrors")
    if isinstance(target, Archive):
        await serve_archive(page, target)
    elif isinstance(target, HtmlFile):
        await serve_html_file(page, target)

    warnings = list(target.warnings)
    deadline = time.monotonic() + timeout_s
    with _top_responses(page) as responses:
        await _navigate(page, target.url, timeout_s, responses)
        if not await wait_for_load(page, deadline - time.monotonic()):
            warnings.append("The page did not finish loading. This is what it shows so far.")
        elif not isinstance(target, Archive):  # an archive runs no scripts
            await settle(page, timeout_s)
    if page.url.startswith("chrome-error:"):
        raise cannot_open(target.url, "it redirects to a page that failed to load. Check it in a browser.")
    for frame in _saved_frames_beyond_ascii(page, target):
        warnings += await decoding_warnings(frame)
    return (*dict.fromkeys(warnings), *(_response_warnings(responses[-1]) if responses else ()))


def _saved_frames_beyond_ascii(page: Page, target: Target) -> list[Frame]:
    """ASCII reads the same whichever encoding the browser chose."""
    if isinstance(target, Archive):
        parts = {frame: target.find(frame.url) for frame in page.frames} | {page.main_frame: target.page}
        return [frame for frame, part in parts.items() if part and not part.body.isascii()]
    return [page.main_frame] if isinstance(target, HtmlFile) and not target.is_ascii else []


@contextmanager
def _top_responses(page: Page) -> Iterator[list[Response]]:
    """Collect the responses for the top document. The last one counts, as a script may redirect."""
    responses: list[Response] = []

    def note(response: Response) -> None:
        if response.request.is_navigation_request() and response.frame is page.main_frame:
            responses.append(response)

    page.on("response", note)
    try:
        yield responses
    finally:
        page.remove_listener("response", note)


async def _navigate(page: Page, url: str, timeout_s: float, responses: list[Response]) -> None:
    try:
        await page.goto(url, wait_until="commit", timeout=timeout_s * 1000)
    except PlaywrightTimeoutError as error:
        raise cannot_open(url, f"no answer in {timeout_s:g} s. Check the address, or raise the timeout.") from error
    except PlaywrightError as error:
        if "ERR_HTTP_RESPONSE_CODE_FAILURE" in error.message and responses:
            reason = f"the server answered HTTP {responses[-1].status} with no page. Check the address, or try later."
            raise cannot_open(url, reason) from error
        raise cannot_open(url, explain(error)) from error


def _response_warnings(response: Response) -> Iterator[str]:
    if response.status >= 400:
        yield f"The server answered HTTP {response.status}. This is its error page."
    if response.headers.get("content-type", "").startswith("application/pdf"):
        yield "This is a PDF, whose text the browser does not expose. Use a PDF reader."
