"""Keeps a browser context's documents on a list of hosts."""

import contextlib
import html
import re
from collections.abc import Callable, Sequence
from typing import Any
from urllib.parse import urljoin, urlsplit

from playwright.async_api import Error, Page, Route

from tarsier_py._errors import TarsierError

_HOST = re.compile(r"(\*\.)?([\w.-]+|\[[0-9a-f:]+\])(?::(\d+))?")
_MOST_REDIRECTS = 20


def web_address(typed: str) -> str:
    url = typed.strip()
    if re.match(r"(?:[\w-]+\.[\w.-]+|localhost)(?::\d+)?(?:[/?#]|$)", url):
        url = f"{'http' if re.match(r'localhost|[0-9.]+(?:[:/]|$)', url) else 'https'}://{url}"
    if not re.match(r"https?://[^/\\\s]", url, re.IGNORECASE):
        raise TarsierError(f"{typed!r:.100} is not a web address. go_to takes only http:// and https:// addresses.")
    return url


class HostGuard:
    def __init__(self, hosts: Sequence[str], report: Callable[[str], None]) -> None:
        self._hosts = [hosts] if isinstance(hosts, str) else list(hosts)
        self._rules = [_rule(host) for host in self._hosts]
        self._report = report
        self._watched: set[Page] = set()
        self._routing = False

    def allows(self, url: str) -> bool:
        try:
            parts = urlsplit(url.removeprefix("blob:").replace("\\", "/"))
            host, port = _canonical(parts.hostname or ""), parts.port or (443 if parts.scheme == "https" else 80)
        except ValueError:
            return False
        if parts.scheme not in ("http", "https"):
            return parts.scheme in ("about", "chrome-error")
        return any(
            (host.endswith(f".{name}") if wild else host == name) and wanted in (None, port)
            for wild, name, wanted in self._rules
        )

    def refusal(self, url: str) -> str:
        return f"{url[:200]} was not opened: its host is not allowed. Stay on {', '.join(self._hosts) or 'this page'}."

    async def watch(self, page: Page) -> None:
        if not self._routing:
            self._routing = True
            await page.context.route("**/*", self._on_route)
        # Playwright routes only the first request of a chain of redirects. Chromium can pause each.
        with contextlib.suppress(Error):
            session = await page.context.new_cdp_session(page)
            session.on("Fetch.requestPaused", lambda event: self._on_paused(session, event))
            await session.send("Fetch.enable", {"patterns": [{"resourceType": "Document"}]})
            self._watched.add(page)
            page.once("close", self._unwatch)

    def _unwatch(self, page: Page) -> None:
        self._watched.discard(page)

    async def _on_paused(self, session: Any, event: dict[str, Any]) -> None:
        url, request = event["request"]["url"], {"requestId": event["requestId"]}
        with contextlib.suppress(Error):
            if self.allows(url):
                await session.send("Fetch.continueRequest", request)
            else:
                self._report(self.refusal(url))
                await session.send("Fetch.failRequest", {**request, "errorReason": "Aborted"})

    async def _on_route(self, route: Route) -> None:
        with contextlib.suppress(Error):
            if not route.request.is_navigation_request():
                await route.fallback()
            elif not self.allows(route.request.url):
                await self._refuse(route, route.request.url)
            elif self._is_watched(route):
                await route.fallback()
            else:
                await self._fetch_one_hop(route)

    def _is_watched(self, route: Route) -> bool:
        try:
            frame = route.request.frame
        except Error:
            return False  # A new tab's first request comes before its page.
        return frame.parent_frame is None and frame.page in self._watched

    async def _refuse(self, route: Route, url: str) -> None:
        self._report(self.refusal(url))
        # Unlike other failures, this one leaves the present document in place.
        await route.abort("aborted")

    async def _fetch_one_hop(self, route: Route) -> None:
        """Turns a redirect into a new navigation, which is routed again."""
        url = route.request.url
        for _ in range(_MOST_REDIRECTS):
            try:
                response = await route.fetch(url=url, max_redirects=0)
            except Error:
                break
            if not (300 <= response.status < 400 and "location" in response.headers):
                return await route.fulfill(response=response)
            url = urljoin(url, response.headers["location"])
            if not url.startswith("http") or not self.allows(url):
                return await self._refuse(route, url)
            # These two repeat the request's body, which a refresh would lose.
            if response.status not in (307, 308) or route.request.method == "GET":
                refresh = f'<meta http-equiv="refresh" content="0;url={html.escape(url)}">'
                return await route.fulfill(body=refresh, content_type="text/html")
        return await route.abort()


def _canonical(host: str) -> str:
    return host.rstrip(".").strip("[]").encode("idna").decode() if host else ""


def _rule(host: str) -> tuple[bool, str, int | None]:
    if not isinstance(host, str) or not (parts := _HOST.fullmatch(host.strip().lower())):
        raise TarsierError(f'{host!r} is not a host. Write "shop.example", "*.shop.example" or "localhost:8000".')
    return bool(parts[1]), _canonical(parts[2]), int(parts[3]) if parts[3] else None
