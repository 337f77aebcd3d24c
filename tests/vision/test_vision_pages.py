"""Controls that a canvas draws, found by the built-in models and used by their tags."""

import contextlib
import re

import pytest
from PIL import Image, ImageChops, ImageDraw

from tarsier_py import Box, DummyOCRService, StaleTagError, Tarsier, TarsierError
from tarsier_py.vision import Detection, RemoteScreenParser, ScreenParser
from tests.ocr.test_ocr_pages import CHART, CHART_JS
from tests.support.blocking import Blocking
from tests.support.cloud import Cloud

TOOLBAR = """<!doctype html><p style="margin-top:900px"></p><canvas id=c width=800 height=320 tabindex=0
style="width:400px;height:160px"></canvas><script>
log = [];
const pen = c.getContext("2d");
pen.scale(2, 2);
draw = ([dx, dy]) => {
  pen.fillStyle = "#fff"; pen.fillRect(0, 0, 400, 160);
  pen.fillStyle = "#222"; pen.font = "16px sans-serif"; pen.fillText("Layers", 250, 86);
  pen.fillRect(58 + dx, 78 + dy, 24, 4); pen.fillRect(68 + dx, 68 + dy, 4, 24);
};
draw([0, 0]);
const where = e => Math.hypot(e.offsetX - 70, e.offsetY - 80) < 14 ? "plus" : e.offsetX > 245 ? "layers" : "nothing";
for (const type of ["mousedown", "mouseup"]) c.addEventListener(type, e => log.push(`${type} ${where(e)}`));
c.addEventListener("keydown", e => e.key.length === 1 && !e.ctrlKey && log.push(e.key));
</script>"""


@pytest.fixture(scope="module")
def parser():
    return ScreenParser()


@pytest.fixture
def seer(parser, loop):
    return Blocking(Tarsier(vision=parser), loop)


def tag_of(snapshot, label):
    found = re.search(rf"\[\$(\d+)\] {label}", snapshot.text)
    assert found, snapshot.text
    return int(found[1])


def test_legend_entry_of_a_real_chart_is_clicked_by_its_tag(show, server, seer):
    page = show(CHART.format(server.add(CHART_JS.read_bytes(), "chart.js", "text/javascript")))
    seer.click(page, tag_of(seer.snapshot(page), "Expenses"))
    page.wait_for_function("() => chart.isDatasetVisible(0) && !chart.isDatasetVisible(1)", timeout=3000)


def test_icon_button_is_used_after_scrolling_in_a_frame_at_device_scale_2(chromium, server, seer):
    page = chromium.new_page(device_scale_factor=2)
    inner = server.add(TOOLBAR.replace("900px", "20px")).replace(server.origin, server.other_origin)
    page.goto(
        server.add(f"<iframe src={inner} width=500 height=250 style='border:9px solid;margin-top:1200px'></iframe>")
    )
    assert "until you scroll to it" in seer.snapshot(page).warnings[0]
    seer.scroll(page, down=2)
    page.wait_for_timeout(300)
    snapshot = seer.snapshot(page)
    seer.scroll(page, down=-2)
    plus, layers = tag_of(snapshot, r"\((?:add|plus)"), tag_of(snapshot, "Layers")
    assert snapshot.elements[plus].source == "vision"

    seer.click(page, plus)
    seer.drag(page, plus, layers)
    seer.fill(page, layers, "ab")
    presses = [
        "mousedown plus",
        "mouseup plus",
        "mousedown plus",
        "mouseup layers",
        *["mousedown layers", "mouseup layers"] * 3,
    ]
    assert page.frames[1].evaluate("log") == [*presses, "a", "b"]
    page.close()


def test_tag_keeps_its_number_until_its_pixels_change(page, server, seer):
    page.goto(server.add(TOOLBAR))
    plus = tag_of(seer.snapshot(page), r"\((?:add|plus)")
    assert plus in seer.page_to_image(page)[1]
    with pytest.raises(TarsierError, match="only as pixels"):
        seer.locator(page, plus)
    page.evaluate("draw([90, 40])")
    with pytest.raises(StaleTagError, match="no longer drawn"):
        seer.click(page, plus)
    assert page.evaluate("log") == []


def test_dom_control_over_a_canvas_is_not_tagged_twice(show, seer):
    page = show(
        "<canvas width=400 height=200></canvas><button style='position:absolute;left:99px;top:99px'>Zoom in</button>"
    )
    assert [element.source for element in seer.snapshot(page).elements.values()] == ["dom"]


def test_keys_for_a_canvas_never_reach_the_field_that_had_the_focus(page, server, seer):
    page.goto(server.add(TOOLBAR + "<input id=i value=precious><script>c.onmousedown = () => false</script>"))
    layers = tag_of(seer.snapshot(page), "Layers")
    for act in (seer.fill, seer.press):
        page.focus("input")
        act(page, layers, "x")
    assert page.input_value("input") == "precious"
    assert page.evaluate("log").count("x") == 2


def test_stacked_canvases_are_tagged_once(page, server, seer):
    page.goto(server.add(TOOLBAR + "<canvas width=400 height=160 style=margin-left:-400px></canvas>"))
    assert seer.snapshot(page).text.count("Layers") == 1


class InkDetector:
    """Finds the one blot in a picture, and only at its own size."""

    device, tile_px = "cpu", 400

    def detect(self, image, confidence):
        assert max(image.size) <= self.tile_px
        box = ImageChops.invert(image).getbbox()
        return [Detection(Box(*box), 0.9)] if box else []


@pytest.mark.parametrize("x", [0, 265, 330, 395, 1480])
def test_small_icon_in_a_large_picture_is_found_once_wherever_the_tiles_meet(x):
    image = Image.new("RGB", (1500, 900), "white")
    ImageDraw.Draw(image).rectangle((x, x // 2, x + 19, x // 2 + 19), fill="black")
    screen = ScreenParser(InkDetector(), ocr=DummyOCRService()).parse(image)
    assert [element.box for element in screen.elements] == [Box(x, x // 2, x + 20, x // 2 + 20)]
    assert screen.text.startswith("[$0] (")


def test_a_crop_that_the_server_fails_on_is_skipped_with_a_warning(show, loop):
    page = show(
        "<p>Hello</p>" + "<canvas width=300 height=150 style='background:linear-gradient(red,blue)'></canvas>" * 2
    )
    item = {"type": "text", "bbox": [0.1, 0.1, 0.5, 0.3], "content": "Layers"}
    with contextlib.closing(Cloud()) as omniparser:
        omniparser.script = [(500, "Internal Server Error", {}), (200, {"parsed_content_list": [item]}, {})]
        seer = Blocking(Tarsier(vision=RemoteScreenParser(omniparser.url, token="dummy")), loop)
        snapshot = seer.snapshot(page)
        assert "Hello" in snapshot.text
        assert tag_of(snapshot, "Layers") in snapshot.elements
        assert re.search(r"canvas was not parsed.*500.*no text", " ".join(snapshot.warnings))
        omniparser.script = [(401, "Who?", {})]
        with pytest.raises(TarsierError, match="401"):
            seer.snapshot(page)
