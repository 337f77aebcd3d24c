"""From what is typed to an open page: addresses, saved pages and the search for a browser."""

import asyncio
import gzip
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack

import pytest
from playwright.async_api import Error as PlaywrightError

from tarsier_py._base.errors import TarsierError
from tarsier_py._open import launch
from tarsier_py._open.failures import explain
from tarsier_py._open.launch import find_browser, launched, running_playwright
from tarsier_py._open.opening import load_target, open_target
from tarsier_py._open.targets import resolve_target
from tests.support.archives import archive, part
from tests.support.browsers import FULL_BROWSER


@pytest.fixture(scope="module")
def run():
    """Runs coroutines on a thread of their own, since sync Playwright may hold this thread's event loop."""
    runner = asyncio.Runner()
    with ThreadPoolExecutor(1) as thread:
        yield lambda work: thread.submit(runner.run, work).result()
        thread.submit(runner.close).result()


@pytest.fixture(scope="module")
def chromium(run):
    stack = AsyncExitStack()
    playwright = run(stack.enter_async_context(running_playwright()))
    with pytest.MonkeyPatch.context() as patch:
        # The headless shell has no error pages.
        patch.setenv("TARSIER_BROWSER", FULL_BROWSER)
        browser = run(
            stack.enter_async_context(launched(playwright, playwright.chromium.launch, offline=False, headless=True))
        )
    yield browser
    run(stack.aclose())


@pytest.fixture
def tab(run, chromium):
    page = run(chromium.new_page(accept_downloads=False))
    yield page
    run(page.close())


@pytest.fixture
def show(run, tab):
    def text_and_warnings(target, **options):
        warnings = run(load_target(tab, resolve_target(str(target)), **options))
        return run(tab.inner_text(":root")).strip(), warnings

    return text_and_warnings


@pytest.fixture
def save(tmp_path):
    def write(name, data):
        (tmp_path / name).write_bytes(data)
        return tmp_path / name

    return write


@pytest.mark.parametrize(
    ("typed", "scheme"),
    [
        ("https://example.com/a.html", ""),
        ("HTTP://example.com", ""),
        ("data:text/html,<p>hi", ""),
        ("example.com", "https://"),
        ("example.com/page.html?next=http://a#b", "https://"),
        ("example.com/" + "long" * 100, "https://"),
        ("münchen.example", "https://"),
        ("example.com:443", "https://"),
        ("example.com:8080/a", "http://"),
        ("localhost", "http://"),
        ("localhost:8000", "http://"),
        ("app.localhost/a", "http://"),
        ("staging:3000", "http://"),
        ("192.0.2.7/admin", "http://"),
        ("[::1]:8000", "http://"),
    ],
)
def test_an_address_gets_the_scheme_it_lacks(typed, scheme):
    assert resolve_target(typed).url == scheme + typed


@pytest.mark.parametrize(
    "typed",
    ["page.html", "PAGE.HTM", "a.mhtml.gz", "saved/page", "./a.com", "~nobody-here/a", "page", r"C:\a", "file:///no/a"],
)
def test_a_mistyped_file_name_is_not_looked_up_as_a_host(typed):
    with pytest.raises(TarsierError, match="No such file"):
        resolve_target(typed)


def test_a_file_wins_over_a_host_of_the_same_name(save, monkeypatch):
    file = save("example.com", b"<p>Saved")
    monkeypatch.chdir(file.parent)
    assert resolve_target("example.com").url == file.resolve().as_uri()


@pytest.mark.parametrize(("typed", "cause"), [(" ", "empty"), (".", "directory"), ("ftp://a.test", "ftp://")])
def test_what_cannot_be_a_page_is_refused(typed, cause):
    with pytest.raises(TarsierError, match=cause):
        resolve_target(typed)


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("empty.html", b"\xef\xbb\xbf\n", "is empty"),
        ("html.mhtml", b"<p>Hello", "not an MHTML archive"),
        ("picture.html", b"\x89PNG\r\n\x1a\n\0\0", "not a web page"),
        ("paper.pdf", b"%PDF-1.7 <a", "not a web page"),
        ("notes.txt", b"milk, eggs", "not a web page"),
        ("cut.mhtml.gz", gzip.compress(b"x" * 999, mtime=0)[:-9], "incomplete gzip"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_by_name(save, name, data, cause):
    with pytest.raises(TarsierError, match=f"{name} .*{cause}"):
        resolve_target(str(save(name, data)))


@pytest.mark.parametrize(
    ("data", "causes"),
    [
        (b"<html><head></head><body><p>Half a sen", ["cut short"]),
        (b"<p>Text <a href='/ne", ["cut short"]),
        (b"<!doctype html><title>Terse</title><p>1 < 2", []),
    ],
)
def test_a_doubtful_file_is_read_with_a_warning(save, data, causes):
    warnings = resolve_target(str(save("page.html", data))).warnings
    assert all(cause in warning for cause, warning in zip(causes, warnings, strict=True))


def as_mhtml(html):
    return archive(part(html, "https://a.test/"))


in_every_form = pytest.mark.parametrize("wrap", [bytes, gzip.compress, as_mhtml], ids=["html", "gzip", "mhtml"])


@in_every_form
@pytest.mark.parametrize(
    ("codec", "head"),
    [
        ("utf-8", "<meta charset=utf-8>"),
        ("utf-8-sig", "<meta charset=windows-1252>"),
        ("utf-16", "<meta charset=utf-16>"),
        ("utf-16-be", ""),
        ("utf-32", ""),
    ],
)
def test_every_form_of_unicode_reads_the_same(show, save, wrap, codec, head):
    assert show(save("page.html", wrap(f"{head}<p>Crème 注文 🙂</p>".encode(codec)))) == ("Crème 注文 🙂", ())


@pytest.mark.parametrize("wrap", [bytes, gzip.compress], ids=["html", "gzip"])
def test_undeclared_utf8_is_recognised_late_in_a_file(show, save, wrap):
    assert show(save("page.html", wrap(f"<!--{' ' * 100_000}--><p>Café</p>".encode()))) == ("Café", ())


@in_every_form
@pytest.mark.parametrize(
    ("words", "charset", "head"),
    [
        ("Crème “brûlée” 5 €", "windows-1252", "<meta charset=windows-1252>"),
        ("ご注文を確認する", "Shift_JIS", "<meta charset=shift_jis>"),
        ("Подтвердите заказ сегодня", "windows-1251", ""),
    ],
    ids=["windows-1252", "shift jis", "undeclared"],
)
def test_a_legacy_code_page_reads_the_same_and_is_named(show, save, wrap, words, charset, head):
    text, (warning,) = show(save("page.html", wrap(f"{head}<p>{words}</p>".encode(charset))))
    assert text == words
    assert f"read as {charset}" in warning


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"<meta charset=utf-8><p>caf\xe9 noir", "not valid UTF-8"),
        (as_mhtml(b"<meta charset=utf-8><p>caf\xe9 noir"), "not valid UTF-8"),
        ("<meta charset=latin1><p>café".encode(), "read as windows-1252"),
        (archive(part("<iframe src=cid:f></iframe>"), part("<meta charset=latin1>café", cid="f")), "read as windows"),
    ],
    ids=["not utf-8", "not utf-8 in mhtml", "saved again as utf-8", "in a frame"],
)
def test_a_wrong_declaration_is_named(show, save, data, cause):
    (warning,) = show(save("page.html", data))[1]
    assert cause in warning


def test_ascii_needs_no_declaration(show, save):
    assert show(save("page.html", b"<p>Caf&eacute;")) == ("Café", ())


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_archive_that_chromium_saved_reads_the_same_after_an_editor(run, tab, show, save, server, codec):
    show(server.add("<style>p::after { content: '→' }</style><p>Crème 注文", content_type="text/html; charset=utf-8"))
    saved = run(run(tab.context.new_cdp_session(tab)).send("Page.captureSnapshot"))["data"]
    assert show(save("page.mhtml", saved.encode(codec))) == ("Crème 注文", ())
    assert run(tab.evaluate("getComputedStyle(document.querySelector('p'), '::after').content")) == '"→"'


@pytest.mark.parametrize("name", ["Café #1 (50%?).HTML", "no extension", "page.html.gz"])
def test_a_file_of_any_name_opens_with_its_neighbours(show, save, name):
    save("style.css", b"b { display: none }")
    html = b"<link rel=stylesheet href=style.css><p>Shown<b>hidden</b>"
    assert show(save(name, gzip.compress(html) if name.endswith(".gz") else html)) == ("Shown", ())


def test_a_file_url_keeps_its_query_and_fragment(show, save):
    file = save("my app", b"<script>document.write(location.search + location.hash)</script>")
    assert show(file.as_uri() + "?a=1#/cart") == ("?a=1#/cart", ())


@pytest.mark.parametrize("top", ["https://a.test/x/#y", "file:///C:/My Pages/a.htm", "about:blank", "a.html", None])
def test_an_archive_comes_alive_wherever_it_was_saved_from(run, tab, show, save, top):
    html = """<link rel=stylesheet href="cid:css@b"><link rel=stylesheet href=more.css>
        <p>Top<b>hidden</b><i>hidden</i></p><input><iframe src="cid:frame@b"></iframe>
        <div><template shadowmode="open"><button>In shadow</button></template></div>"""
    data = archive(
        part(html, top),
        part("b { display: none }", "cid:css@b", kind="text/css"),
        part("i { display: none }", "more.css", kind="text/css"),
        part("<p>In frame", top, cid="frame@b"),
    )
    assert show(save("PAGE.MHT.gz", gzip.compress(data))) == ("Top", ())
    assert run(tab.is_enabled("input"))
    assert run(tab.inner_text("button")) == "In shadow"
    assert run(tab.frames[1].inner_text("p")) == "In frame"


def test_an_archive_opens_no_connection_and_runs_no_script(run, save):
    async def read(path):
        async with open_target(str(path)) as opened:
            await asyncio.sleep(0.5)
            return [await frame.inner_text(":root") for frame in opened.page.frames]

    with socket.create_server(("127.0.0.1", 0)) as listener:
        origin = f"http://127.0.0.1:{listener.getsockname()[1]}"
        html = f"""<meta http-equiv=refresh content="0; {origin}/next"><link rel=preconnect href={origin}>
            <link rel=stylesheet href=a.css><img alt="" src=a.png><iframe src=frame></iframe>Saved<script>
            document.write("twice"); new WebSocket("{origin}/socket")</script>"""
        assert run(read(save("page.mhtml", archive(part(html, origin))))) == ["Saved", ""]
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


def test_one_page_shows_an_archive_and_then_an_address(show, save, server):
    assert show(save("page.mhtml", archive(part("Saved", "https://a.test/"))))[0] == "Saved"
    assert show(server.add("Live"))[0] == "Live"


def test_a_page_that_never_finishes_loading_is_read_with_a_warning(show, server):
    text, (warning,) = show(server.add(f"Early<img src={server.add('', delay_s=60)}>"), timeout_s=3)
    assert text == "Early"
    assert "did not finish loading" in warning


def test_an_error_page_is_read_with_a_warning_even_after_a_redirect(show, server):
    gone = server.add("Nothing here", status=404)
    text, (warning,) = show(server.add(f"<script>location = '{gone}'</script>"))
    assert text == "Nothing here"
    assert "HTTP 404" in warning


def test_a_page_drawn_by_scripts_gets_time_to_settle(show, server):
    data = server.add("Fetched", content_type="text/plain", delay_s=0.6)
    script = f"fetch('{data}').then(reply => reply.text()).then(text => document.body.textContent = text)"
    assert show(server.add(f"Loading<script>{script}</script>")) == ("Fetched", ())


def test_a_page_that_never_rests_is_read_all_the_same(show, server):
    ticker = "<body><script>setInterval(() => document.body.textContent = 'At ' + Date.now(), 20)</script>"
    assert show(server.add(ticker))[0].startswith("At ")


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        ({"delay_s": 60}, "no answer in 2 s"),
        ({"status": 503}, "HTTP 503"),
        ({"headers": {"Content-Disposition": "attachment"}}, "download"),
    ],
)
def test_an_address_without_a_page_is_an_error(show, server, reply, cause):
    with pytest.raises(TarsierError, match=cause):
        show(server.add("", **reply), timeout_s=2)


def test_an_unknown_host_is_explained():
    error = PlaywrightError("Page.goto: net::ERR_NAME_NOT_RESOLVED at https://a.test/\nCall log:")
    assert explain(error).startswith("the host name was not found")


def test_browsers_are_found_in_order(save, monkeypatch, tmp_path):
    own, chosen = save("own", b""), save("chosen", b"")
    monkeypatch.setattr(launch, "_APPLICATIONS", ())
    monkeypatch.delenv("TARSIER_BROWSER", raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert find_browser(str(own)) is None
    for program in (own, save("google-chrome", b""), save("chromium", b"")):
        program.chmod(0o755)
        assert find_browser(str(own)) == str(program)
    chosen.chmod(0o755)
    monkeypatch.setenv("TARSIER_BROWSER", str(chosen))
    assert find_browser(str(own)) == str(chosen)
