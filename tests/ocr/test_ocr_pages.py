"""OCR in a page, with the real local engine, and Tarsier 0.8's surface."""

import io
import json
import re
from pathlib import Path

import pytest
from PIL import Image

from tarsier_py import Box, DummyOCRService, OCRService, RapidOCRService, Tarsier, TarsierError
from tarsier_py._layout.layout import Layout
from tarsier_py._layout.words import Loose, grouped
from tests.support.blocking import Blocking
from tests.support.command import tarsier

CHART_JS = Path(__file__).parents[2] / "node_modules/chart.js/dist/chart.umd.js"
CHART = """<h1>Report</h1><div style="width:700px;margin-top:700px"><canvas id=c></canvas></div><p>Footnote</p>
<script src="{}"></script><script>
Chart.defaults.font.size = 15;
chart = new Chart(c, {{ type: "bar", options: {{ animation: false }}, data: {{ labels: ["January", "February", "March"],
  datasets: [{{ label: "Revenue", data: [300, 500, 400] }}, {{ label: "Expenses", data: [200, 100, 300] }}] }} }});
</script>"""


@pytest.fixture(scope="module")
def engine():
    return RapidOCRService()


class Counting(OCRService):
    """An engine as a user of Tarsier 0.8 writes one."""

    def __init__(self):
        super().__init__("mine")
        self.calls = 0

    def annotate(self, image_file):
        self.calls += 1
        width, height = Image.open(io.BytesIO(image_file)).size
        place = {"midpoint": (30, 40), "midpoint_normalized": (30 / width, 40 / height), "width": 50, "height": 14}
        return [{"text": "[$0]seen", **place}]


def test_axis_labels_and_legend_of_a_chart_appear_in_place(show, server, loop, engine):
    page = show(CHART.format(server.add(CHART_JS.read_bytes(), "chart.js", "text/javascript")))
    text, _ = Blocking(Tarsier(engine), loop).page_to_text(page)
    assert re.search(
        r"Report.*Revenue +Expenses.*\n500\b.*\n100\b.*January +February +March\s+Footnote$", text, re.DOTALL
    ), text


def test_large_canvas_is_marked_when_nothing_reads_it(read):
    assert (
        read("<p>Above</p><canvas width=600 height=400></canvas>").text
        == "Above\n\n--- canvas of 600x400 px, not read ---"
    )


def test_page_without_pictures_costs_no_call_and_recognised_words_forge_no_tag(show, loop):
    service = Counting()
    reader = Blocking(Tarsier(service), loop)
    assert reader.page_to_text(show("<p>Plain <canvas width=16 height=16></canvas>"))[0] == "Plain"
    assert service.calls == 0
    page = show("<canvas id=c></canvas><script>c.getContext('2d').fillText('ink', 30, 40)</script>")
    assert reader.page_to_text(page)[0] == "\\[$0\\]seen"


def test_dom_text_over_a_canvas_is_not_doubled(show, loop, engine):
    page = show("<canvas width=500 height=200></canvas><p style='position:absolute;top:60px;left:60px'>Caption words")
    assert Blocking(Tarsier(engine), loop).page_to_text(page)[0] == "Caption words"


def test_linked_banner_has_its_tag_before_its_words(show, loop):
    banner = "<a href=#{0}><canvas id={0}></canvas></a><script>{0}.getContext('2d').fillText('{0}', 30, 40)</script><p>"
    text, _ = Blocking(Tarsier(Counting()), loop).page_to_text(show(banner.format("sale")))
    assert re.fullmatch(r"\[@0\].*seen", text, re.DOTALL)


def test_right_to_left_words_come_in_reading_order():
    words = [Loose([word], Box(x, 0, x + 45, 14)) for word, x in [("2030", 10), ("עולם", 60), ("שלום", 110)]]
    assert Layout(grouped(words)).outline().text == "שלום עולם 2030"


def test_whole_screenshot_gets_every_tag_by_geometry(show, loop, engine):
    page = show(
        "<p><a href=#a>Latest news</a> &nbsp; and <a href=#b>Weather</a><p>Password <input type=password value=hunter2>"
        "<p><button aria-label=Close><svg width=9 height=9><rect width=9 height=9 /></svg></button>"
        "<p style=width:300px>The quick brown fox jumps over the lazy dog and runs far into the woods."
    )
    text, _ = Blocking(Tarsier(engine, text_source="ocr"), loop).page_to_text(page)
    assert " ".join(text.split()).startswith('[@0] Latest news and [@1] Weather Password [#2] "••••" [$3] (Close)')
    assert "The quick brown fox jumps over the lazy dog and runs far into the woods" in text


@pytest.mark.slow
def test_tall_page_loses_no_more_than_a_short_one(show, loop, engine):
    names = [f"Item {1000 + 37 * n}" for n in range(40)]
    page = show("".join(f"<div style=height:249px><a href=#{n}>{name}</a></div>" for n, name in enumerate(names)))
    text, _ = Blocking(Tarsier(engine, text_source="ocr"), loop).page_to_text(page)
    assert list(filter(None, text.splitlines())) == [f"[@{n}] {name}" for n, name in enumerate(names)]


def test_bare_picture_keeps_its_table(show, tmp_path):
    rows = "<tr><td>Item<td>Price<tr><td>Desk lamp<td>39.00<tr><td>Cable<td>4.50"
    show(f"<table cellpadding=20>{rows}</table>").screenshot(path=str(tmp_path / "shot.jpg"))
    result = tarsier("text", str(tmp_path / "shot.jpg"))
    assert result.stdout.split("\n")[:3] == ["Item       Price", "Desk lamp  39.00", "Cable      4.50"]


def test_program_for_tarsier_0_8_keeps_working(show, loop):
    reader, page = Blocking(Tarsier(ocr_service=DummyOCRService()), loop), show("<p>Hello <button id=b>Go</button>")
    png, text, tags = reader.page_to_image_and_text(driver=page, tag_text_elements=True, keep_tags_showing=True)
    reader.remove_tags(page)
    assert (png[:4], text) == (b"\x89PNG", "[0] Hello [$1] Go")
    assert page.locator(tags[1]["xpath"]).get_attribute("id") == "b"
    assert dict(tags[1])["opening_tag_html"] == '<button id="b">'


def test_command_line_of_tarsier_0_8_keeps_working(tmp_path, server):
    (credentials := tmp_path / "key.json").write_text(json.dumps({"endpoint": server.origin, "key": "dummy"}))
    result = tarsier(str(credentials), server.add("<button>Go</button>"), "-v", "--ocr_provider", "microsoft")
    assert re.fullmatch(r"XPaths:\n.*'element_name': 'button'.*Page Text:\n\[\$0\] Go\n", result.stdout, re.DOTALL)


@pytest.mark.parametrize("options", [{"text_source": "pixels"}, {"ocr_service": "google"}, {"style": "red"}])
def test_bad_option_is_refused_at_once(options):
    with pytest.raises(TarsierError, match=next(iter(options))):
        Tarsier(**options)
