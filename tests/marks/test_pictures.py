"""Tagged screenshots, the overlay, and the files of the command line."""

import io
import itertools

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from PIL import Image

from tarsier_py import Box, TagStyle, Tarsier, TarsierError
from tarsier_py._base.geometry import shared_area
from tarsier_py._marks.placement import Marked, place_labels
from tests.support.blocking import Blocking
from tests.support.command import tarsier

YELLOW, RED = (255, 255, 0), (200, 0, 50)
SQUARE = "<button aria-label=Go style='all:unset;display:block;width:60px;height:30px;background:#ff0;{}'></button>"


def opened(png):
    return Image.open(io.BytesIO(png)).convert("RGB")


def box_of(image, colour):
    channels = [
        band.point(lambda v, want=want: 255 * (v == want)) for band, want in zip(image.split(), colour, strict=True)
    ]
    return Image.merge("RGB", channels).convert("L").point(lambda v: 255 * (v == 255)).getbbox()


def assert_outlined(image, scale=1):
    """The yellow button is what lies inside the red outline."""
    left, top, right, bottom = box_of(image, YELLOW)
    assert (right - left, bottom - top) == (58 * scale, 28 * scale)
    middle = (left + right) // 2, (top + bottom) // 2
    edges = [(left - 1, middle[1]), (right, middle[1]), (middle[0], top - 1), (middle[0], bottom)]
    assert [image.getpixel(point) for point in edges] == [RED] * 4


@pytest.mark.parametrize("scope", ["page", "viewport"])
def test_marks_lie_on_their_elements_on_a_scrolled_page(tab, scope):
    tab.show(SQUARE.format("margin:1500px 200px 900px"))
    tab.js("scrollTo(0, 1300)")
    png, tag_to_xpath = tab.page_to_image(scope=scope)
    assert_outlined(opened(png))
    assert list(tag_to_xpath) == [0]
    assert tab.js("scrollY") == 1300


@pytest.mark.parametrize("scope", ["page", "viewport"])
def test_mark_of_a_fixed_element_lies_on_it(show, reader, scope):
    page = show(SQUARE.format("position:fixed;left:300px;bottom:40px") + "<p style=height:3000px>")
    page.evaluate("scrollTo(0, 1000)")
    assert_outlined(opened(reader.page_to_image(page, scope=scope)[0]))


def test_marks_in_a_frame_of_another_site_at_device_scale_2(chromium, reader, server):
    inner = server.add(SQUARE.format("margin:40px")).replace(server.origin, server.other_origin)
    page = chromium.new_page(device_scale_factor=2)
    page.goto(server.add(f"<iframe src={inner} style='border:9px solid;padding:7px;margin:90px'></iframe>"))
    image = opened(reader.page_to_image(page)[0])
    page.close()
    assert image.size == (2560, 1440)
    assert_outlined(image, scale=2)


@pytest.mark.parametrize("scope", ["page", "viewport"])
def test_marks_on_a_right_to_left_page_that_overflows(show, reader, scope):
    page = show(f"<html dir=rtl>{SQUARE.format('margin:99px')}<p style=width:1700px>Wide")
    assert_outlined(opened(reader.page_to_image(page, scope=scope)[0]))


def test_marks_on_a_phone_that_shrinks_the_page(chromium, reader, server):
    page = chromium.new_page(viewport={"width": 490, "height": 500}, is_mobile=True, device_scale_factor=2)
    page.goto(server.add(f"<!doctype html>{SQUARE.format('margin:200px 800px')}"))
    image = opened(reader.page_to_image(page, scope="viewport")[0])
    page.close()
    assert_outlined(image)


@pytest.mark.slow
def test_marks_at_the_foot_of_a_page_60000_px_tall(show, reader):
    image = Image.open(io.BytesIO(reader.page_to_image(show(SQUARE.format("margin:60000px 99px 0")))[0]))
    assert image.height > 60_000
    assert_outlined(image.crop((0, 59_900, 400, image.height)).convert("RGB"))


def test_control_scrolled_out_of_an_inner_area_is_not_drawn(show, reader):
    page = show(f"<div style='height:50px;overflow:auto'>{SQUARE.format('margin-top:200px')}</div>")
    png, tag_to_xpath = reader.page_to_image(page)
    assert list(tag_to_xpath) == [0]
    assert box_of(opened(png), RED) is None


def test_locator_scope_is_cropped_and_tagless_is_clean(show, reader):
    page = show(f"<div style='width:200px;height:99px;margin:900px 50px'>{SQUARE.format('')}</div>")
    png, tag_to_xpath = reader.page_to_image(page, False, True, scope=page.locator("div"))
    assert (opened(png).size, box_of(opened(png), RED), tag_to_xpath) == ((200, 99), None, {})


def test_picture_of_the_viewport_leaves_no_trace(show, reader):
    page = show("<input autofocus><p style=height:2000px>")
    page.evaluate(
        "traces = 0; onresize = () => traces++;"
        "new MutationObserver(() => traces++).observe(document, {subtree: true, childList: true, attributes: true})"
    )
    _, text, tag_to_xpath = reader.page_to_image_and_text(page, scope="viewport")
    assert (text.startswith("[#0]"), list(tag_to_xpath), page.evaluate("traces")) == (True, [0], 0)


def test_style_sets_colour_size_outline_and_place(show, loop):
    style = TagStyle(control_color="lime", font_size=20, outline_width=0, placement="below")
    image = opened(Blocking(Tarsier(style=style), loop).page_to_image(show(SQUARE.format("margin:99px")))[0])
    button, label = Box(*box_of(image, YELLOW)), Box(*box_of(image, (0, 255, 0)))
    assert (button.width, label.top, label.height) == (60, button.bottom, 20)


@pytest.mark.parametrize("options", [{"link_color": "nope"}, {"font_size": 0}, {"placement": "north"}])
def test_bad_style_is_refused(options):
    with pytest.raises(TarsierError):
        TagStyle(**options)


@settings(derandomize=True, deadline=None, max_examples=25, phases=[Phase.generate])
@given(st.lists(st.lists(st.integers(20, 120), min_size=1, max_size=6), min_size=1, max_size=12))
def test_labels_on_dense_lines_of_links_avoid_each_other_and_their_own_words(lines):
    boxes = [
        Box(end - width, 60 + 17 * row, end - 5, 72 + 17 * row)
        for row, widths in enumerate(lines)
        for width, end in zip(widths, list(itertools.accumulate(widths, initial=60))[1:], strict=True)
    ]
    marked = [Marked(100 + n, "@", box, box) for n, box in enumerate(boxes)]
    labels = place_labels(marked, boxes, Box(0, 0, 1280, 720), TagStyle())
    assert not any(shared_area(a, b) for a, b in itertools.combinations(labels, 2))
    assert not any(map(shared_area, labels, boxes))


def test_overlay_moves_nothing_takes_no_clicks_and_goes_without_a_trace(page, reader, server):
    policy = {"Content-Security-Policy": "default-src 'none'; require-trusted-types-for 'script'"}
    page.goto(server.add("<!doctype html><p><button>One</button><input type=checkbox>", headers=policy))
    state = "() => JSON.stringify([document.body.getBoundingClientRect(), document.documentElement.scrollHeight])"
    html, layout, plain = page.content(), page.evaluate(state), reader.page_to_text(page)

    assert reader.page_to_text(page, False, False, True) == plain
    assert reader.page_to_text(page, keep_tags_showing=True) == plain
    assert box_of(opened(page.screenshot(caret="initial")), RED)
    assert page.evaluate(state) == layout
    page.locator(plain[1][1]).click(timeout=2000)
    assert page.locator("input").is_checked()

    reader.remove_tags(page)
    assert page.content() == html


def test_image_command_writes_a_png(tmp_path):
    result = tarsier("image", "about:demo", "-o", str(tmp_path / "out.png"))
    assert result.returncode == 0
    assert box_of(opened((tmp_path / "out.png").read_bytes()), RED)


def test_inspect_file_links_picture_and_text_and_keeps_markup_as_text(tmp_path, page, server):
    markup = "&lt;/pre&gt;&lt;img src=x onerror=alert(1)&gt; $text"
    url = server.add(f'<title>{markup}</title><p>{markup}</p><a href=#a>Home</a> <button>"{markup}</button>')
    assert tarsier("inspect", url, "-o", str(tmp_path / "out.html")).returncode == 0
    page.goto((tmp_path / "out.html").as_uri())

    assert page.locator("img").count() == 1
    assert "</pre><img src=x onerror=alert(1)> $text" in page.locator("#text").inner_text()
    for pane, number, selector in [("#text", 1, "button[1]"), ("#picture", 0, "a[1]")]:
        page.locator(f'{pane} [data-tag="{number}"]').hover()
        assert [lit.get_attribute("data-tag") for lit in page.locator(".lit").all()] == [str(number)] * 2
        assert f"//html/body/{selector}\nTagged because it is a native control" in page.locator("#details").inner_text()
