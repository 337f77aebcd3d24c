"""What the model is shown of the present tab."""

import asyncio
import contextlib
import time

from playwright.async_api import Page

from tarsier_py._errors import TarsierError
from tarsier_py._identity import Numbering
from tarsier_py._images import load_image, png_bytes
from tarsier_py._pipeline import Request
from tarsier_py._render.notation import escaped
from tarsier_py._snapshot import Snapshot
from tarsier_py._tarsier import Tarsier
from tarsier_py._text.budget import Budget
from tarsier_py.integrations._tools.secrets import Secrets
from tarsier_py.integrations._tools.tabs import Tabs

# A page is at rest once its text has stayed the same for this long with no request under way. Debounced search
# boxes and short transitions take about this time to start.
_QUIET_S = 0.35
_POLL_S = 0.12
_MOST_WARNINGS = 2
_MOST_MATCHES = 5
_DOUBTFUL = 0.25
_WORDS_AROUND = 14


class View:
    def __init__(self, tarsier: Tarsier, tabs: Tabs, secrets: Secrets, max_tokens: int, settle_s: float) -> None:
        self._tarsier = tarsier
        self._tabs = tabs
        self._secrets = secrets
        self._budget = Budget(max_tokens, tarsier._core.settings.count_tokens)
        self._settle_s = settle_s
        self._numbering = Numbering()
        self._shown: tuple[Page, Snapshot] | None = None

    async def page(self) -> Page:
        """The present tab. Its tags go on from those of the last, so that none can be taken for another tab's."""
        tabs = self._tabs
        await tabs.follow()
        if tabs.guard and not tabs.guard.allows(tabs.current.url) and tabs.current.url.startswith("http"):
            tabs.note(tabs.guard.refusal(tabs.current.url))
            await tabs.current.goto("about:blank")
        self._tarsier._core.continue_numbering(self._numbering, tabs.current)
        return tabs.current

    async def _read(self, request: Request) -> Snapshot:
        reading = await self._tarsier._run(await self.page(), lambda visit: visit.read(request), timed=False)
        return self._secrets.hidden_in(reading.snapshot)

    async def settle(self) -> None:
        give_up_at = time.monotonic() + self._settle_s
        last, quiet_since = None, time.monotonic()
        while time.monotonic() < give_up_at:
            text = None
            with contextlib.suppress(TarsierError):
                text = (await self._read(Request(scope="viewport", internal=True))).text
            if text is None or text != last or self._tabs.busy:
                last, quiet_since = text, time.monotonic()
            elif time.monotonic() - quiet_since >= _QUIET_S:
                return
            await asyncio.sleep(_POLL_S)
        self._tabs.note("The page was still changing. Call read_page to see more.")

    async def _remembered(self) -> Snapshot:
        snapshot = await self._read(Request())
        self._shown = self._tabs.current, snapshot
        return snapshot

    async def whole(self, part: int | None = None) -> str:
        snapshot = await self._remembered()
        if part is None:
            return self._fitted(snapshot)
        chunks = self._budget.chunks(snapshot._lines) or [""]
        if not 1 <= part <= len(chunks):
            raise TarsierError(f"There is no part {part}. The page has parts 1 to {len(chunks)}.")
        return f"{_heading(snapshot)}\nPart {part} of {len(chunks)}\n\n{chunks[part - 1]}"

    async def screen(self) -> str:
        await self._remembered()
        return self._fitted(await self._read(Request(scope="viewport")))

    async def found(self, description: str) -> str:
        """Each match with the line that it stands in, since a score cannot tell one "Delete" from another."""
        matches = await self._tarsier.find(await self.page(), description, _MOST_MATCHES)
        text = (await self._read(Request())).text
        shown = [each for each in matches if each.score >= matches[0].score / 20]
        lines = [f"{each.element.tag} {each.score:.0%}: {_around(each.element.tag, text)}" for each in shown]
        if not matches or matches[0].score < _DOUBTFUL:
            lines.insert(0, "Nothing fits well. Try other words, or call read_page.")
        return "\n".join([*lines, *(f"Warning: {escaped(each)}" for each in matches.warnings[:_MOST_WARNINGS])])

    async def changes(self) -> str:
        """What has changed, unless the page itself is the shorter way to say it."""
        before, snapshot = self._shown, await self._remembered()
        if not before or before[0] is not self._tabs.current or _is_another_page(before[1], snapshot):
            return self._fitted(snapshot)
        diff = snapshot.diff(before[1])
        if not diff:
            return "The page's text did not change."
        is_brief = len(diff) < len(snapshot.text) and self._budget.holds(diff) and "another order ---" not in diff
        return f"Changes:\n{diff}" if is_brief else self._fitted(snapshot)

    def _fitted(self, snapshot: Snapshot) -> str:
        fitted = snapshot._fitted(self._budget)
        more = "" if fitted is snapshot else "\nScroll, or call read_page with part=1, 2, ... for the rest."
        warnings = "".join(f"\nWarning: {escaped(warning)}" for warning in snapshot.warnings[:_MOST_WARNINGS])
        return f"{_heading(snapshot)}{warnings}\n\n{fitted.text or '(The page is empty.)'}{more}"

    async def picture(self) -> tuple[str, bytes]:
        request = Request(scope="viewport", picture=True)
        png, reading = await self._tarsier._run(await self.page(), lambda visit: visit.image(request), timed=False)
        snapshot = reading.snapshot
        bands = [line for line in snapshot._lines if self._secrets.hidden(line.text) != line.text]
        if not bands:
            return _heading(snapshot), png
        image, viewport = load_image(png), snapshot.viewport
        scale = image.height / viewport.height
        for line in bands:
            top, bottom = (round((y - viewport.top) * scale) for y in (line.top - 4, line.bottom + 4))
            image.paste("black", (0, top, image.width, bottom))
        return f"{_heading(snapshot)}\nLines that show a secret are blacked out.", png_bytes(image)


def _around(tag: str, text: str) -> str:
    before, found, after = text.partition(tag)
    start, end = before.split()[-_WORDS_AROUND:], after.partition("\n")[0].split()[:_WORDS_AROUND]
    return " ".join([*start, tag, *end]) if found else "(gone meanwhile)"


def _is_another_page(before: Snapshot, after: Snapshot) -> bool:
    if before.elements and after.elements:
        return before.elements.keys().isdisjoint(after.elements)
    return before.url != after.url


def _heading(snapshot: Snapshot) -> str:
    title, url = (text if len(text) <= 200 else f"{text[:200]}…" for text in (snapshot.title, snapshot.url))
    return escaped(f"Page: {title} ({url})" if title else f"Page: {url}")
