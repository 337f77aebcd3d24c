"""The background process of one `tarsier do` session."""

import asyncio
import contextlib
import itertools
import json
import os
import signal
import sys
import threading
import time
from multiprocessing import AuthenticationError
from multiprocessing.connection import Connection, Listener
from pathlib import Path
from typing import Any

import click

from tarsier_py._cli import console
from tarsier_py._cli.agent_options import own_browser
from tarsier_py._cli.do_commands import Call, parsed
from tarsier_py.integrations._own_browser import OwnBrowser
from tarsier_shell.session import Answer, Request, Session

_FIRST_COMMAND_S = 60


class Server:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._browser: OwnBrowser | None = None
        self._options: dict[str, Any] = {}
        self._running = contextlib.AsyncExitStack()
        self._ending, self._ended = asyncio.Event(), asyncio.Event()
        self._calls: set[asyncio.Task[None]] = set()
        self._last_call, self._idle_s = time.monotonic(), float(_FIRST_COMMAND_S)
        self._pictures, self._start = itertools.count(1), time.time()

    async def serve(self) -> None:
        loop = asyncio.get_running_loop()
        signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(self._ending.set))
        threading.Thread(target=self._accept, args=(self._session.listen(), loop), daemon=True).start()
        try:
            async with self._running:
                while not self._ending.is_set() and (self._calls or time.monotonic() - self._last_call < self._idle_s):
                    with contextlib.suppress(TimeoutError):
                        await asyncio.wait_for(self._ending.wait(), 1)
        finally:
            self._session.remove()
            self._ended.set()
        if self._calls:
            await asyncio.wait(self._calls, timeout=2)

    def _accept(self, listener: Listener, loop: asyncio.AbstractEventLoop) -> None:
        while True:
            with contextlib.suppress(AuthenticationError, EOFError, OSError):
                connection = listener.accept()
                loop.call_soon_threadsafe(self._take, connection, *json.loads(connection.recv_bytes()))

    def _take(self, connection: "Connection[Any, Any]", request: Request, start: Request | None) -> None:
        async def answer() -> None:
            with connection, contextlib.suppress(OSError):
                try:
                    found = await self._answer(request, start)
                except click.ClickException as error:
                    found = Answer(out="", error=f"Error: {error.format_message()}", status=error.exit_code)
                if not self._browser:
                    await self._end()
                self._last_call = time.monotonic()
                await asyncio.to_thread(connection.send_bytes, json.dumps(found).encode())

        self._calls.add(task := asyncio.create_task(answer()))
        task.add_done_callback(self._calls.discard)

    async def _answer(self, request: Request, start: Request | None) -> Answer:
        call = _parsed_in_its_folder(request)
        if call.name == "close":
            await self._end()
            written = [f"Recorded: {each}" for each in self._options.get("record_to", ()) if self._is_new(Path(each))]
            return Answer(out="\n".join(["The session is closed.", *written]), error="", status=0)
        browser = self._browser or await self._opened(start or request)
        if any(call.options[each] != self._options[each] for each in call.given):
            raise click.ClickException(
                "The session is open with other options, so nothing was done. Close it first, or name another."
            )
        reply = await browser.call(call.name, call.arguments)
        text = reply.text
        if reply.png:
            file = call.output or self._session.folder / f"screenshot-{next(self._pictures)}.png"
            try:
                file.write_bytes(reply.png)
            except OSError as error:
                raise click.ClickException(f"Cannot write {file}: {error.strerror}. Choose another place.") from error
            text = f"{text}\nThe picture is in {file}"
        return Answer(out=text, error="", status=int(reply.is_error or not reply.is_complete))

    async def _opened(self, start: Request) -> OwnBrowser:
        self._options = _parsed_in_its_folder(start).options
        with console.reporting():
            self._browser = browser = own_browser(self._options)
        self._idle_s = 60 * self._options["idle_minutes"]
        if card := self._session.card():
            self._session.publish(card | {"start": start})
        await self._running.enter_async_context(browser.lifespan())
        return browser

    def _is_new(self, file: Path) -> bool:
        return file.exists() and file.stat().st_mtime >= self._start

    async def _end(self) -> None:
        self._ending.set()
        await self._ended.wait()


def _parsed_in_its_folder(request: Request) -> Call:
    try:
        with contextlib.chdir(request["folder"]):
            return parsed(request["arguments"])
    except OSError as error:
        raise click.ClickException(f"Cannot use {error.filename}: {error.strerror}.") from error


if __name__ == "__main__":
    # So that the folder in which it was started can be deleted or unmounted.
    os.chdir((folder := Path(sys.argv[1])).parent)
    asyncio.run(Server(Session(folder)).serve())
    # The listener's own clean-up would take the socket of a session that has started meanwhile.
    os._exit(0)
