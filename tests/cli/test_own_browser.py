"""The user's own browser, profile and sign-in, and MCP over HTTP."""

import asyncio
import contextlib
import json
import socket
import subprocess
import time
import urllib.error
import urllib.request

import mcp
import pytest

from tarsier_py import Tarsier, find_browser
from tarsier_py._open.browser_options import BrowserOptions
from tarsier_py.integrations._own_browser import OwnBrowser
from tests.support.browsers import LOOPBACK_ONLY
from tests.support.command import COMMAND, error_line, output, tarsier

pytestmark = [pytest.mark.usefixtures("full_browser"), pytest.mark.slow]

WHO = "<body><script>document.write('cookie:' + document.cookie, ' ', navigator.language, ' ', navigator.userAgent)</script>"
SIGN_IN = "<script>document.cookie = 'user=ada; max-age=999; path=/'</script><p>Welcome"


class Running:
    def __init__(self, profile):
        self.profile = profile
        self.port = (profile / "DevToolsActivePort").read_text().split()[0]

    def tabs(self):
        with urllib.request.urlopen(f"http://127.0.0.1:{self.port}/json/list") as reply:
            return sorted(each["url"] for each in json.load(reply) if each["type"] == "page")


@pytest.fixture
def users_browser(server, tmp_path):
    """A browser whose one tab has signed in, and goes to another host when the server says so."""
    server.add("", f"{tmp_path.name}-go", status=404)
    onward = f"setInterval(async () => (await fetch('/{tmp_path.name}-go')).ok && (location = '{server.other_origin}/theirs'), 200)"
    url = server.add(f"{SIGN_IN}<script>{onward}</script>")
    flags = ["--headless", "--no-sandbox", "--remote-debugging-port=0", f"--user-data-dir={tmp_path}", LOOPBACK_ONLY]
    with subprocess.Popen([find_browser(), *flags, url], stderr=subprocess.DEVNULL) as process:
        try:
            give_up_at = time.monotonic() + 60
            while server.requests.count(f"{tmp_path.name}-go") < 1 and time.monotonic() < give_up_at:
                time.sleep(0.1)
            yield Running(tmp_path)
        finally:
            process.terminate()


def test_attaching_uses_the_sign_in_and_leaves_the_tabs(users_browser, server):
    before = users_browser.tabs()
    assert "cookie:user=ada" in output(tarsier("text", server.add(WHO), "--cdp", users_browser.port))
    assert users_browser.tabs() == before
    assert "in use by another browser" in error_line(tarsier("text", "about:demo", "--profile", users_browser.profile))


def test_the_everyday_chrome_is_found_by_its_file(users_browser, server, tmp_path):
    home = {"XDG_CONFIG_HOME": str(tmp_path / "config"), "HOME": str(tmp_path)}
    assert "chrome://inspect" in error_line(tarsier("text", "about:demo", "--attach", env=home))
    (tmp_path / "config").mkdir()
    (tmp_path / "config/google-chrome").symlink_to(users_browser.profile)
    assert "cookie:user=ada" in output(tarsier("text", server.add(WHO), "--attach", env=home))


def test_the_guard_holds_for_the_agents_tabs_and_leaves_the_users(users_browser, server, loop):
    away = f"{server.other_origin}/forbidden"
    redirect = server.add("", status=302, headers={"Location": away})
    start = server.add(
        f"<a href={redirect} target=_blank>Tab</a> <a href={redirect}>Same</a><iframe src={away}></iframe>"
    )
    server.add("<p>Theirs", "theirs")

    async def run():
        browser = OwnBrowser(Tarsier(), {"allowed_hosts": ["127.0.0.1"]}, BrowserOptions(cdp=users_browser.port))
        async with browser.lifespan():
            await browser.call("go_to", {"url": start})
            for arguments in ({"tag": 0}, {"tag": 1}, {"tag": 1, "button": "middle"}):
                assert "not allowed" in (await browser.call("click", arguments)).text
            server.add("", f"{users_browser.profile.name}-go")
            for _ in range(100):
                await asyncio.sleep(0 if "theirs" in server.requests else 0.1)

    loop.run(run())
    assert "forbidden" not in server.requests
    assert users_browser.tabs() == [f"{server.other_origin}/theirs"]


def test_a_tab_that_the_user_opens_while_the_agent_waits_is_left_alone(users_browser, server, loop):
    theirs = f"{server.other_origin}/theirs"
    server.add("<p>Theirs", "theirs")

    async def run():
        browser = OwnBrowser(Tarsier(), {"allowed_hosts": ["127.0.0.1"]}, BrowserOptions(cdp=users_browser.port))
        async with browser.lifespan():
            await browser.call("go_to", {"url": server.add("<p>Ours")})
            waiting = asyncio.create_task(browser.call("wait_for", {"text": "Never", "seconds": 2}))
            await asyncio.sleep(0.3)
            request = urllib.request.Request(f"http://127.0.0.1:{users_browser.port}/json/new?{theirs}", method="PUT")
            (await asyncio.to_thread(urllib.request.urlopen, request)).close()
            assert "theirs" not in (await waiting).text

    loop.run(run())
    assert theirs in users_browser.tabs()


def test_a_storage_state_a_locale_a_device_and_a_proxy(server, tmp_path):
    cookie = {"name": "user", "value": "ada", "domain": "shop.test", "path": "/"}
    (tmp_path / "state.json").write_text(json.dumps({"cookies": [cookie]}), "utf-8-sig")
    server.add(WHO, "who")
    options = "--storage-state", tmp_path / "state.json", "--locale", "de-CH", "--device", "iphone 15"
    text = output(tarsier("text", "http://shop.test/who", "--proxy-server", server.origin, *options))
    assert "cookie:user=ada de-CH Mozilla/5.0 (iPhone" in text


@pytest.mark.parametrize(
    ("options", "state", "said"),
    [
        (["--storage-state", "{file}"], "{", "is not JSON"),
        (["--storage-state", "{file}"], "[1]", "is not a storage state"),
        (["--storage-state", "{file}"], '{"cookies": [{"name": 1}]}', "refused its options"),
        (["--storage-state", "{file}x"], "", "Cannot read"),
        (["--cdp", "{port}"], "", "No browser answers at http://127.0.0.1:"),
        (["--cdp", "http://ada:key@127.0.0.1:{port}"], "", "No browser answers at http://127.0.0.1:"),
        (["--profile", "{file}"], "", "cannot be a folder"),
        (["--cdp", "{port}", "--locale", "de"], "", "--locale cannot apply"),
        (["--device", "iFone 15"], "", "such as iPhone 15"),
        (["--headed"], "", "no display"),
    ],
)
def test_a_wrong_option_names_its_cause(options, state, said, tmp_path):
    (tmp_path / "state").write_text(state)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        given = [each.format(file=tmp_path / "state", port=unused.getsockname()[1]) for each in options]
        assert said in error_line(tarsier("text", "about:demo", *given, env={"DISPLAY": "", "WAYLAND_DISPLAY": ""}))


@contextlib.contextmanager
def serving(env=None):
    with subprocess.Popen([*COMMAND, "mcp", "--port", "0"], stderr=subprocess.PIPE, text=True, env=env) as process:
        try:
            yield process.stderr.readline().split()[-1]
        finally:
            process.terminate()


def test_each_client_over_http_has_a_context_of_its_own(server, loop):
    async def go(client, body):
        return (await client.call_tool("go_to", {"url": server.add(body)})).content[0].text

    async def run(url):
        async with mcp.Client(url) as first, mcp.Client(url) as second:
            await go(first, SIGN_IN)
            assert "user=ada" not in await go(second, WHO)
            assert "user=ada" in await go(first, WHO)

    with serving() as url:
        assert url.startswith("http://127.0.0.1:")
        loop.run(run(url))
        request = urllib.request.Request(
            url, b"{}", {"Origin": "https://evil.test", "Content-Type": "application/json"}
        )
        with pytest.raises(urllib.error.HTTPError, match="403"):
            urllib.request.urlopen(request)


def test_a_client_that_opens_a_session_for_each_call_keeps_its_browser(server, loop):
    async def once(url, name, /, **arguments):
        async with mcp.Client(url) as client:
            return (await client.call_tool(name, arguments)).content[0].text

    with serving() as url:
        loop.run(once(url, "go_to", url=server.add("<button onclick=this.after('Pressed')>Go</button>")))
        assert "Pressed" in loop.run(once(url, "click", tag=0))
        assert "Pressed" not in loop.run(once(f"{url}?client=other", "read_page"))
        assert "Pressed" in loop.run(once(url, "read_page"))


def test_only_a_client_s_own_leaving_closes_its_context(server):
    def send(method, body=None, **more):
        headers = {"Content-Type": "application/json", "Accept": "application/json, text/event-stream", **session}
        data = body and json.dumps({"jsonrpc": "2.0", "id": 1, **body}).encode()
        with urllib.request.urlopen(urllib.request.Request(url, data, headers | more, method=method)) as reply:
            return reply.headers, reply.read().decode()

    def call(name, **arguments):
        return send("POST", {"method": "tools/call", "params": {"name": name, "arguments": arguments}})[1]

    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
    session = {}
    with serving() as url:
        session["mcp-session-id"] = send("POST", {"method": "initialize", "params": hello})[0]["mcp-session-id"]
        call("go_to", url=server.add("<p>Mine<script>setInterval(() => fetch('/alive'), 100)</script>"))
        with pytest.raises(urllib.error.HTTPError, match="403"):
            send("DELETE", Origin="https://evil.test")
        assert "Mine" in call("read_page")
        send("DELETE")
        time.sleep(2)
        server.requests.clear()
        time.sleep(0.5)
        assert "alive" not in server.requests


def test_http_needs_its_token(monkeypatch):
    assert "TARSIER_MCP_TOKEN" in error_line(tarsier("mcp", "--port", "0", "--host", "0.0.0.0"))
    monkeypatch.setenv("TARSIER_MCP_TOKEN", "dummy")
    with serving() as url, pytest.raises(urllib.error.HTTPError, match="401"):
        urllib.request.urlopen(url, b"{}")


def test_a_download_in_the_users_browser_is_reported_and_kept(users_browser, server, loop, tmp_path):
    file = server.add("a,b", content_type="text/csv", headers={"Content-Disposition": "attachment; filename=list.csv"})

    async def run():
        browser = OwnBrowser(Tarsier(), {"download_dir": tmp_path / "kept"}, BrowserOptions(cdp=users_browser.port))
        async with browser.lifespan():
            await browser.call(
                "go_to", {"url": server.add(f"<a href={file}>Same</a> <a href={file} target=_blank>New</a>")}
            )
            return [(await browser.call("click", {"tag": tag})).text for tag in (0, 1)]

    for answer, name in zip(loop.run(run()), ("list.csv", "list (2).csv"), strict=True):
        assert f'saved as "{tmp_path / "kept" / name}"' in answer
        assert (tmp_path / "kept" / name).read_text() == "a,b"
