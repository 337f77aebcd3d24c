"""The `tab` fixture: one page and one Tarsier, under each driver in turn, behind one blocking interface."""

import os
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version
from pathlib import Path

import pytest

from tarsier_py import SyncTarsier, Tarsier, find_browser
from tests.support.blocking import Blocking
from tests.support.browsers import FULL_BROWSER, HEAD, LOOPBACK_ONLY, VIEWPORT

os.environ |= {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true"}
# Playwright drives a stock Firefox only up to 1.64, so `script/test.sh --all` runs that in an environment of its own.
DRIVERS = ["async-playwright", "sync-playwright", "selenium-chromium", "selenium-firefox"]
if version("playwright").startswith("1.64."):
    DRIVERS = ["playwright-firefox"]
RECORDER = "<script>log = []; note = (...what) => log.push(what.join(' '))</script>"


class Tab:
    """Tarsier's methods without their first argument, and a few ways to set a page up and look into it."""

    def __init__(self, name, server, page, tarsier, run=lambda call: call()):
        self.name, self.server, self.page, self.tarsier, self.run = name, server, page, tarsier, run
        self.is_selenium = name.startswith("selenium")
        self.has_cdp = "firefox" not in name

    def __getattr__(self, method):
        return lambda *args, **options: self.run(lambda: getattr(self.tarsier, method)(self.page, *args, **options))

    def goto(self, url):
        self.run(lambda: self.page.get(url) if self.is_selenium else self.page.goto(url))

    def show(self, body):
        self.goto(self.server.add(HEAD + RECORDER + body))
        return self.snapshot()

    def js(self, expression):
        if self.is_selenium:
            return self.page.execute_script("return (0, eval)(arguments[0])", expression)
        return self.run(lambda: self.page.evaluate("code => (0, eval)(code)", expression))

    def tag(self, name):
        (number,) = [each.id for each in self.snapshot().elements.values() if name in (each.name, each.text)]
        return number

    @property
    def log(self):
        return self.js("log")


def program(*names):
    folders = os.pathsep.join([os.environ["PATH"], str(Path(sys.prefix, "firefox", "bin"))])
    if found := next(filter(None, (shutil.which(name, path=folders) for name in names)), None):
        return found
    pytest.skip(f"{names[0]} is not installed")


@pytest.fixture(scope="session")
def sync_playwright_thread():
    """Sync Playwright leaves an event loop running on its thread, so it gets a thread to itself."""
    from playwright.sync_api import sync_playwright

    with ThreadPoolExecutor(1) as thread:

        def run(call):
            return thread.submit(call).result(120)

        playwright = run(lambda: sync_playwright().start())
        path = find_browser(playwright.chromium.executable_path)
        browser = run(lambda: playwright.chromium.launch(executable_path=path, args=[LOOPBACK_ONLY]))
        yield run(lambda: browser.new_page(viewport=VIEWPORT)), run
        run(playwright.stop)


@pytest.fixture(scope="session")
def selenium_chromium():
    from selenium import webdriver

    options = webdriver.ChromeOptions()
    options.binary_location = FULL_BROWSER
    sandbox = ["--no-sandbox"] if os.geteuid() == 0 else []
    for flag in ["--headless", "--window-size=1280,860", "--disable-dev-shm-usage", LOOPBACK_ONLY, *sandbox]:
        options.add_argument(flag)
    with webdriver.Chrome(options, webdriver.ChromeService(program("chromedriver"))) as driver:
        yield driver


@pytest.fixture(scope="session")
def selenium_firefox():
    from selenium import webdriver

    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@pytest.fixture(scope="session")
def playwright_firefox(loop):
    from playwright.async_api import async_playwright

    playwright = loop.wrap(loop.run(async_playwright().start()))
    browser = playwright.firefox.launch(channel="moz-firefox", executable_path=program("firefox-esr", "firefox"))
    yield browser.new_page(viewport=VIEWPORT)
    playwright.stop()


def open_tab(name, request):
    get = request.getfixturevalue
    if name == "sync-playwright":
        page, run = get("sync_playwright_thread")
        return Tab(name, get("server"), page, SyncTarsier(), run)
    if name.startswith("selenium"):
        return Tab(name, get("server"), get(name.replace("-", "_")), SyncTarsier())
    page = get("page" if name == "async-playwright" else "playwright_firefox")
    return Tab(name, get("server"), page, Blocking(Tarsier(), get("loop")))


# These two share nearly all their code with the other two.
SLOW_DRIVERS = ("sync-playwright", "selenium-firefox")


@pytest.fixture(params=[pytest.param(each, marks=[pytest.mark.slow] * (each in SLOW_DRIVERS)) for each in DRIVERS])
def tab(request):
    return open_tab(request.param, request)


@pytest.fixture
def async_tab(request):
    """For behaviour that does not depend on the driver."""
    return open_tab("async-playwright", request)
