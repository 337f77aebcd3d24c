"""allowed_hosts stops every document of another host, and harms none that it allows."""

import json

import pytest
from playwright.async_api import BrowserContext

from tarsier_py._base.allowlist import Allowlist

HOME = {"allowed_hosts": ["127.0.0.1"]}


@pytest.fixture
def outside(server):
    """An address on the forbidden host, which must get no request."""
    url = server.add("Forbidden words")
    yield url.replace(server.origin, server.other_origin)
    assert url.rpartition("/")[2] not in server.requests


def redirect(server, url, status=302):
    return server.add("", status=status, headers={"Location": url})


def test_addresses_links_redirects_and_new_tabs(tools, server, outside):
    chain = redirect(server, redirect(server, outside))
    links = [f"<a href={url} {target}>Go</a> " for target in ("", "target=_blank") for url in (outside, chain)]
    call = tools("".join(links) + f"<a href={redirect(server, server.add('Welcome'))} target=_blank>In</a>", **HOME)
    for url in (outside, chain):
        assert "host is not allowed" in call("go_to", url=url)
    for tag in range(4):
        assert "host is not allowed" in call("click", tag=tag)
        assert "[@4] In" in call("read_page")
    assert "Welcome" in call("click", tag=4)


def test_many_new_tabs_at_once(tools, server, outside):
    chain = redirect(server, redirect(server, outside))
    call = tools(f"<button onclick=\"for (let n = 0; n < 8; n++) window.open('{chain}')\">Go</button>", **HOME)
    assert "host is not allowed" in call("click", tag=0)


def test_frames_are_guarded_and_other_contexts_left_alone(tools, server, outside, own_page):
    call = tools("", **HOME)
    assert "host is not allowed" in call("go_to", url=server.add(f"<iframe src={redirect(server, outside)}></iframe>"))
    theirs = server.add("Theirs").replace(server.origin, server.other_origin)
    own_page.goto(server.add(f"<iframe src={theirs}></iframe>"))
    assert own_page.frames[1].inner_text("body") == "Theirs"
    own_page.goto(theirs)
    assert "not allowed" not in call("read_page")


@pytest.mark.parametrize("way", ["prefetch", "prerender", "header", "link"])
def test_nothing_is_fetched_ahead(tools, server, outside, way):
    rules = json.dumps({"prefetch" if way == "header" else way: [{"source": "list", "urls": [outside]}]})
    markup, headers = f"<script type=speculationrules>{rules}</script>", {}
    if way == "header":
        file = server.add(rules, content_type="application/speculationrules+json")
        markup, headers = "", {"Speculation-Rules": f'"{file}"'}
    elif way == "link":
        markup = f"<link rel=prefetch href={outside}>"
    call = tools("", **HOME)
    call("go_to", url=server.add(f"{markup}<a href={outside}>Go</a>", headers=headers))
    assert "host is not allowed" in call("click", tag=0)


@pytest.mark.parametrize("place", ["frame", "tab"])
def test_upload_behind_a_307_arrives_whole_at_the_right_address(tools, agent_page, server, tmp_path, place):
    (tmp_path / "a.txt").write_text("FILEDATA")
    end = server.add("<script>document.write('At ' + location.pathname + location.hash)</script>")
    form = f"<form method=post enctype=multipart/form-data action={redirect(server, end, 307)}#end {'target=_blank' * (place == 'tab')}><input type=file name=f><button>Go</button></form>"
    call = tools(
        f"<iframe src={server.add(form)} width=900></iframe>" if place == "frame" else form, upload_dir=tmp_path, **HOME
    )
    call("upload_file", tag=0, path="a.txt")
    path = end.removeprefix(server.origin)
    assert f"At {path}#end" in call("click", tag=1)
    assert b"FILEDATA" in dict(server.posts)[path]


def test_browser_without_the_means_says_what_is_not_guarded(tools, server, outside, monkeypatch):
    monkeypatch.setattr(BrowserContext, "browser", None)
    call = tools(f"<a href={outside}>Go</a>", **HOME)
    assert "checks only the first address" in call.reply.text
    assert "host is not allowed" in call("click", tag=0)
    arrived = call("go_to", url=redirect(server, server.add("Elsewhere").replace(server.origin, server.other_origin)))
    assert "was left, since its host is not allowed" in arrived
    assert "Elsewhere" not in arrived


@pytest.mark.parametrize(
    ("host", "url", "is_allowed"),
    [
        ("straße.example", "https://xn--strae-oqa.example/", True),
        ("straße.example", "https://strasse.example/", False),
        ("strasse.example", "https://STRAßE.example/", False),
        ("SHOP.example.", "https://shop.example/", True),
        ("shop.example", "https://Shop.Example./x", True),
        ("*.shop.example", "https://a.b.shop.example/", True),
        ("*.shop.example", "https://myshop.example/", False),
        ("shop.example", "https://shop.example@other.example/", False),
        ("shop.example", "https://other.example\\@shop.example/", False),
        ("shop.example:443", "https://shop.example/", True),
        ("shop.example:443", "http://shop.example/", False),
        ("[::1]:80", "http://[0:0::1]/", True),
        ("shop.example", "file://shop.example/x", False),
    ],
)
def test_hosts_are_compared_as_the_browser_spells_them(host, url, is_allowed):
    assert Allowlist([host]).allows(url) == is_allowed


def test_frame_that_was_there_before_the_guard_is_emptied(tools, server):
    framed = server.add("Forbidden words").replace(server.origin, server.other_origin)
    answer = tools(f"Home <iframe src={framed}></iframe>", **HOME).reply.text
    assert "was left" in answer
    assert "Forbidden" not in answer


def test_navigation_that_another_toolkit_stops_is_not_passed_off_as_done(tools, outside):
    tools("", **HOME)
    assert "navigation was stopped" in tools("")("go_to", url=outside)
