"""Opens the link of each record in a tab of its own, and fills a model from its page."""

import inspect
import math
import os
import re
import time
from collections.abc import Awaitable, Callable, Iterable, Iterator
from typing import Generic

from tarsier_py._actions.arrival import doubt_about, failed_data, is_a_notice, own_values
from tarsier_py._actions.replies import described, seconds_to_wait
from tarsier_py._base.errors import TarsierError
from tarsier_py._drivers.base import Driver, in_top
from tarsier_py._drivers.requests import Reply
from tarsier_py._extract.detail_rows import DetailRow, RowFile
from tarsier_py._extract.record import Record
from tarsier_py._extract.records import Model
from tarsier_py._extract.subject import check_fit
from tarsier_py._extract.templates.template import Template
from tarsier_py._read.settings import Settings
from tarsier_py._snapshot.snapshot import Snapshot

ReadTab = Callable[[Driver], Awaitable[tuple[Snapshot, bool]]]
"""Waits for a tab's page. It gives what that shows, and whether it came to rest."""

_MOST_RETRIES, _LONGEST_RETRY_WAIT_S = 3, 120
_NAP_S = 0.5
_WEB_ADDRESS = re.compile(r"(?i)https?://(?:[^/\\?#]*@)?([^/\\?#\s@\[\]]+|\[[\da-f:.]+\](?::\d+)?)(?:[/\\?#]|$)")


class _PageError(TarsierError):
    """It costs one row."""

    def __init__(self, message: str, reply: Reply | None = None) -> None:
        super().__init__(message)
        self.reply = reply


class Visits(Generic[Model]):
    def __init__(
        self,
        records: Iterable[Record | str],
        model: type[Model],
        template: Template | None,
        out: str | os.PathLike[str] | None,
        tabs: int,
        delay_s: float,
        on_row: Callable[[DetailRow[Model]], object] | None,
        progress: Callable[[int, int], object] | None,
    ) -> None:
        given = list(records) if isinstance(records, Iterable) and not isinstance(records, str) else [None]
        if not all(isinstance(each, Record | str) for each in given):
            raise TarsierError(f"follow takes a list of records or of addresses, not {records!r:.60}.")
        check_fit(model, template)
        if not isinstance(tabs, int) or tabs < 1:
            raise TarsierError(f"tabs must be a whole number from 1, not {tabs!r:.40}.")
        if not isinstance(delay_s, int | float) or not 0 <= delay_s < math.inf:
            raise TarsierError(f"delay_s must be a number of seconds from 0, not {delay_s!r:.40}.")
        for name, hook in (("on_row", on_row), ("progress", progress)):
            if hook is not None and (not callable(hook) or inspect.iscoroutinefunction(hook)):
                raise TarsierError(f"{name} must be a plain function, not {hook!r:.40}.")
        self._records = [each if isinstance(each, Record) else None for each in given]
        self._links = [each.link if isinstance(each, Record) else str(each) for each in given]
        self._values = own_values(self._records)
        self._model, self._tabs, self._delay_s, self._on_row, self._progress = model, tabs, delay_s, on_row, progress
        self._template = template
        self._file = None if out is None else RowFile(out, model)
        self._rows: dict[int, DetailRow[Model]] = {}
        self._next_turns: dict[str, float] = {}
        self._refusals: dict[str, str] = {}
        """Why a host is asked no more."""
        self.is_stopped = False

    async def make(self, driver: Driver, settings: Settings, read: ReadTab) -> list[DetailRow[Model]]:
        self._driver, self._settings, self._read = driver, settings, read
        are_written = self._file.resume(self._links) if self._file else [False] * len(self._links)
        self._written = sum(are_written)
        places: dict[str, list[int]] = {}
        for place, link in enumerate(self._links):
            if not are_written[place]:
                places.setdefault(link, []).append(place)
        self._report()
        queue = iter(places.items())
        await driver.runtime.run_all(self._work(queue) for _ in range(min(self._tabs, len(places))))
        return [self._rows[place] for place in sorted(self._rows)]

    async def _work(self, queue: Iterator[tuple[str, list[int]]]) -> None:
        for link, places in queue:
            data = error = None
            try:
                data = await self._data_of(link, [value for place in places for value in self._values[place]])
            except _PageError as fault:
                error = self._settings.secrets.hidden(" ".join(str(fault).split()))
            if self.is_stopped:
                return
            for place in places:
                row = self._rows[place] = DetailRow(link=link, record=self._records[place], data=data, error=error)
                if self._file:
                    self._file.add(row)
                if self._on_row:
                    self._on_row(row)
                self._report()

    def _report(self) -> None:
        if self._progress:
            self._progress(self._written + len(self._rows), len(self._links))

    async def _data_of(self, link: str, values: list[str]) -> Model:
        if not (address := _WEB_ADDRESS.match(link)):
            raise _PageError("The link is not an http or https address." if link else "The record has no link.")
        snapshot = await self._page_at(link, address[1].lower(), values)
        try:
            data = await self._driver.runtime.offload(lambda: snapshot.extract(self._model, self._template))
        except Exception as error:  # The model's own validators may raise anything.
            raise _PageError(str(error) if isinstance(error, TarsierError) else repr(error)) from error
        if all(getattr(data, name) in (None, []) for name in data.model_fields_set):
            raise _PageError("The page shows a value for none of the fields.")
        return data

    async def _page_at(self, link: str, host: str, values: list[str]) -> Snapshot:
        attempt = 0
        while True:
            self._check_welcome(host)
            async with self._driver.new_tab() as tab, tab.runtime.exclusive():
                await self._take_turn(host)
                try:
                    return await self._load(tab, link, values)
                except _PageError as error:
                    if not error.reply or (wait_s := seconds_to_wait(error.reply, attempt)) is None:
                        raise
                    if wait_s > _LONGEST_RETRY_WAIT_S:
                        self._refusals[host] = f"{host} has asked for a wait of {wait_s:.0f} s. Try again after that."
                    self._next_turns[host] = max(self._next_turns[host], time.monotonic() + wait_s)
                    if attempt == _MOST_RETRIES:
                        raise
                except TimeoutError:
                    raise _PageError(f"The page did not load within {self._settings.timeout_s:g} s.") from None
                except TarsierError as error:
                    raise _PageError(str(error)) from error
            attempt += 1

    def _check_welcome(self, host: str) -> None:
        if self.is_stopped or host in self._refusals:
            raise _PageError(self._refusals.get(host, "It was stopped."))

    async def _take_turn(self, host: str) -> None:
        """In naps, since another tab may be told to wait longer meanwhile."""
        while (wait_s := self._next_turns.get(host, 0) - time.monotonic()) > 0:
            self._check_welcome(host)
            await self._driver.runtime.sleep(min(wait_s, _NAP_S))
        self._next_turns[host] = time.monotonic() + self._delay_s

    async def _load(self, tab: Driver, link: str, values: list[str]) -> Snapshot:
        replies: list[Reply] = []
        tab.watch_requests()
        if tab.requests:
            tab.requests.replies = replies
        try:
            await tab.go_to(link, self._settings.timeout_s)
        except TarsierError:
            # The browser opens no page for an error that has no body.
            _check_status([each for each in replies if each.status])
            raise
        await _check_page(tab, replies)
        snapshot, is_at_rest = await self._read(tab)
        # A script may have led on to another page.
        await _check_page(tab, replies)
        if (failure := failed_data(link, replies)) and is_a_notice(snapshot, values):
            raise _PageError(f"{described(failure)}.", failure)
        if doubt := doubt_about(snapshot, link, values, is_at_rest=is_at_rest):
            raise _PageError(doubt)
        return snapshot


async def _check_page(tab: Driver, replies: list[Reply]) -> None:
    if tab.requests is None:
        replies += [Reply(*each) for each in await in_top(tab, lambda top: top.tagger.new_replies())]
    _check_status(replies)


def _check_status(replies: list[Reply]) -> None:
    last = next((each for each in reversed(replies) if each.is_page), None)
    if last and not 0 < last.status < 400:
        raise _PageError(f"The page came with status {last.status}." if last.status else f"{described(last)}.", last)
