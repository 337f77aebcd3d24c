"""Lets a plain test function drive async objects, whose event loop runs on a thread of its own."""

import asyncio
import inspect
import threading


class Loop:
    def __init__(self):
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, daemon=True).start()

    def run(self, coroutine, timeout_s=120):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(timeout_s)

    def wrap(self, value):
        """Playwright's objects get a proxy. Plain data stays as it is."""
        if type(value) is list:
            return [self.wrap(each) for each in value]
        return Blocking(value, self) if type(value).__module__.startswith("playwright.async_api") else value


class Blocking:
    """Calls the methods of `native` on the loop, and waits for them."""

    def __init__(self, native, loop):
        self.native = native
        self.loop = loop

    def __getattr__(self, name):
        member = getattr(self.native, name)
        if not inspect.ismethod(member):
            return self.loop.wrap(member)

        async def call(args, options):
            result = member(*map(native, args), **{key: native(value) for key, value in options.items()})
            return await result if inspect.isawaitable(result) else result

        return lambda *args, **options: self.loop.wrap(self.loop.run(call(args, options)))


def native(value):
    return value.native if isinstance(value, Blocking) else value
