"""Answering the browser's requests from a saved page."""

from urllib.parse import unquote, urldefrag

from playwright.async_api import Page, Route

from tarsier_py._open.files import HtmlFile
from tarsier_py._open.mhtml import Archive, Resource

_ARCHIVE_HEADERS = {
    # Fonts and stylesheets marked crossorigin need it, and the archive does not keep the original headers.
    "access-control-allow-origin": "*",
    # An archive holds the page after its scripts ran. Running them again would double or wipe their work.
    "content-security-policy": "script-src 'none'",
}

_EMPTY_PAGE = Resource(b"", "text/html")


async def serve_html_file(page: Page, file: HtmlFile) -> None:
    """Serve the file at its own URL, as HTML whatever its name. What it refers to loads as usual."""
    own_url, resource = unquote(urldefrag(file.url).url), file.page
    if resource is None:
        return

    async def answer(route: Route) -> None:
        await route.fulfill(body=resource.body, content_type=resource.content_type)

    await page.route(lambda url: unquote(urldefrag(url).url) == own_url, answer)


async def serve_archive(page: Page, archive: Archive) -> None:
    """Answer every request from the archive. Chromium's own MHTML viewer is of no use: it disables form controls."""
    is_shown = False

    async def answer(route: Route) -> None:
        nonlocal is_shown
        request = route.request
        if not request.is_navigation_request():
            await _fulfill(route, archive.find(request.url))
        elif request.frame.parent_frame is not None:
            # A refused frame would show the text of Chromium's error page.
            await _fulfill(route, archive.find(request.url) or _EMPTY_PAGE)
        elif is_shown:
            await route.fulfill(status=204)  # keeps the page in place when a <meta> refresh tries to leave
        else:
            is_shown = True
            await _fulfill(route, archive.page)

    await page.route(lambda _: True, answer)


async def _fulfill(route: Route, resource: Resource | None) -> None:
    if resource is None:
        await route.abort()
    else:
        await route.fulfill(body=resource.body, content_type=resource.content_type, headers=_ARCHIVE_HEADERS)
