"""Fixtures for a real Chromium under async Playwright."""

import os
import shutil

import pytest
from playwright.async_api import async_playwright

from tarsier_py import Tarsier
from tarsier_py._open.launch import find_browser
from tests.support.blocking import Blocking, Loop

# The headless shell is what Playwright starts by default, and opens a context in a quarter of the time.
FULL_BROWSER = os.environ.setdefault("TARSIER_TEST_FULL_BROWSER", find_browser() or "")
if shell := shutil.which("chromium-headless-shell"):
    os.environ.setdefault("TARSIER_BROWSER", shell)
VIEWPORT = {"width": 1280, "height": 720}
LOOPBACK_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1 , EXCLUDE localhost"
HEAD = '<!doctype html><meta charset="utf-8"><style>body{font:16px/1.5 sans-serif;margin:20px}</style>'


@pytest.fixture(scope="session")
def loop():
    return Loop()


@pytest.fixture(scope="session")
def chromium(loop):
    playwright = loop.wrap(loop.run(async_playwright().start()))
    path = find_browser(playwright.chromium.executable_path)
    # As in the full browser, a frame of another site gets a process of its own.
    browser = playwright.chromium.launch(executable_path=path, args=[LOOPBACK_ONLY, "--site-per-process"])
    yield browser
    browser.close()
    playwright.stop()


@pytest.fixture
def full_browser(monkeypatch):
    """For a test of windows or profiles, which the headless shell lacks."""
    monkeypatch.setenv("TARSIER_BROWSER", FULL_BROWSER)


@pytest.fixture(scope="session")
def spare_pages():
    """A new page costs a new process, so tests pass theirs on."""
    return []


@pytest.fixture
def page(chromium, spare_pages):
    opened = spare_pages.pop() if spare_pages else chromium.new_page(viewport=VIEWPORT)
    yield opened
    if not opened.is_closed():
        opened.mouse.move(0, 0)
        opened.goto("about:blank")
        spare_pages.append(opened)


@pytest.fixture
def own_page(chromium):
    """For a test that adds listeners to its page, or breaks it."""
    opened = chromium.new_page(viewport=VIEWPORT)
    yield opened
    opened.context.close()


@pytest.fixture
def reader(loop):
    return Blocking(Tarsier(), loop)


@pytest.fixture
def show(page, server):
    """Opens some HTML as the body of a page."""

    def open_body(body):
        page.goto(server.add(HEAD + body))
        return page

    return open_body


@pytest.fixture
def read(show, reader):
    """Opens some HTML and gives its snapshot."""
    return lambda body, **options: reader.snapshot(show(body), **options)
