"""The MHTML parser. test_targets.py shows archives in a browser."""

import re
from contextlib import suppress

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from tarsier_py._base.errors import TarsierError
from tarsier_py._open.mhtml import looks_like_mhtml, parse_mhtml
from tests.support.archives import archive, part

TOP = "https://shop.test/orders/today"
SAMPLE = archive(
    part('<link href="cid:css-1@blink"><p>Crème</p><iframe src="cid:frame-1@blink"></iframe>', TOP),
    part("p { color: red }", "cid:css-1@blink", kind="text/css"),
    part("<p>Inside</p>", TOP, cid="frame-1@blink"),
    part(b"\x89PNG\r\n\0", "http://shop.test/a b/é.png", kind="image/png", encoding="base64"),
)


def parse(data):
    return parse_mhtml(data, "page.mhtml")


def references(parsed):
    return re.findall(r'(?:href|src)="(.*?)"', parsed.page.body.decode())


@pytest.mark.parametrize("line_end", [b"\r\n", b"\n", b"\r", b"  \r\n"], ids=["crlf", "lf", "cr", "padded"])
def test_the_first_page_is_the_top_document(line_end):
    data = line_end + SAMPLE.replace(b"\r\n", line_end)
    parsed = parse(data)
    assert looks_like_mhtml(data)
    assert (parsed.url, parsed.warnings) == (TOP, ())
    assert "Crème" in parsed.page.body.decode()
    assert parsed.page.content_type == "text/html"


def test_the_start_parameter_chooses_the_top_document():
    data = archive(part("frame", TOP + "/frame"), part("top", TOP, cid="top@x"), parameters=' start="<top@x>";')
    assert parse(data).page.body == b"top"


def test_an_archive_of_one_part_needs_no_boundary():
    assert parse(b"MIME-Version: 1.0\r\n" + part("<p>Alone", TOP)).page.body == b"<p>Alone"


def test_cid_references_lead_to_their_parts_though_locations_repeat():
    parsed = parse(SAMPLE)
    assert [parsed.find(url).body for url in references(parsed)] == [b"p { color: red }", b"<p>Inside</p>"]
    assert parsed.find(TOP) == parsed.page


def test_a_frame_keeps_its_folder_for_relative_urls():
    parsed = parse(archive(part('<iframe src="cid:f">', TOP), part("in", 'https://ads.test/a"b/c?d', cid="f")))
    assert references(parsed)[0].startswith("https://ads.test/a%22b/")


def test_a_frame_that_was_not_saved_is_blank():
    assert references(parse(archive(part('<iframe src="cid:frame-9@mhtml.blink">', TOP)))) == ["about:blank"]


def test_prose_that_mentions_a_cid_is_left_alone():
    assert parse(archive(part("<p>See cid:f", TOP), part("in", cid="f"))).page.body == b"<p>See cid:f"


@pytest.mark.parametrize("url", ["https://shop.test/a%20b/%C3%A9.png", "http://SHOP.test:80/a b/é.png#top"])
def test_a_resource_is_found_however_the_browser_spells_its_url(url):
    assert parse(SAMPLE).find(url).body == b"\x89PNG\r\n\0"


@pytest.mark.parametrize(
    "location",
    ["a.css", "https://shop.test/orders/\r\n\ta.css", "=?utf-8?Q?https://shop.test/orders/a.css?="],
    ids=["relative", "folded", "encoded"],
)
def test_locations_are_decoded(location):
    assert parse(archive(part("top", TOP), part("x", location))).find("https://shop.test/orders/a.css").body == b"x"


def test_binary_parts_keep_every_byte():
    every_byte = bytes(range(256))
    parsed = parse(archive(part("top", TOP), part(every_byte, TOP + ".png", kind="image/png", encoding="binary")))
    assert parsed.find(TOP + ".png").body == every_byte


def test_a_parts_own_charset_is_passed_on():
    parsed = parse(archive(part("注文".encode("shift_jis"), TOP, kind="text/html; charset=shift_jis")))
    assert parsed.page.content_type == "text/html; charset=shift_jis"


def test_a_truncated_archive_gives_a_warning():
    assert "cut short" in parse(SAMPLE[:-60]).warnings[0]


@pytest.mark.parametrize(
    "data",
    [SAMPLE[:100], archive(), archive(part("", TOP)), archive(part("x", TOP, kind="image/png"))],
    ids=["headers only", "no parts", "blank page", "image only"],
)
def test_an_archive_without_a_page_is_an_error(data):
    with pytest.raises(TarsierError, match=r"page\.mhtml holds no web page"):
        parse(data)


@pytest.mark.parametrize("data", [b"<!doctype html>", b"Note: hello\n<p>Content-Type: text/html", b""])
def test_html_is_not_taken_for_an_archive(data):
    assert not looks_like_mhtml(data)


SPLINTERS = st.binary(max_size=8) | st.sampled_from(
    [b"\r\n", b"\r\n----cut\r\n", b"//[", b"=?x?B?", b"; charset*=\xff''%", b"; start*=a'b'c", b"cid:", b"\xff\xfe"]
)
EDITS = st.tuples(st.sampled_from(range(len(SAMPLE))), st.integers(0, 30), SPLINTERS)


@seed(2557)
@settings(max_examples=600, deadline=None, database=None)
@given(st.lists(EDITS, min_size=1, max_size=6))
def test_a_damaged_archive_is_read_or_refused_but_never_crashes(edits):
    data = SAMPLE
    for start, length, splinter in edits:
        data = data[:start] + splinter + data[start + length :]
    with suppress(TarsierError):
        parsed = parse(data)
        assert parsed.url.startswith(("http", "file"))
        for resource in (parsed.page, *parsed.resources.values()):
            assert resource.content_type.isascii()
            assert resource.content_type.isprintable()
