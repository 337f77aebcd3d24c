"""Drawn grids, clear layers, traces, fallback content and points."""

import re

import pytest

from tarsier_py import RapidOCRService, StaleTagError, Tarsier, TarsierError
from tarsier_py.vision import ScreenParser
from tests.support.blocking import Blocking

ROWS = [
    ["Item", "Price", "Action"],
    ["Lamp", "24.99", "Delete"],
    ["Kettle", "34.99", "Delete"],
    ["Toaster", "84.99", "Delete"],
    ["Chair", "19.25", "Delete"],
]
GRID = f"""<!doctype html><body style=margin:0><div id=app style="position:relative;width:451px">
<canvas id=c width=451 height=200></canvas><div id=layer style="position:absolute;inset:0"></div></div><script>
log = []; rows = {ROWS}; const pen = c.getContext("2d");
draw = () => {{
  pen.fillStyle = "#fff"; pen.fillRect(0, 0, 451, 200); pen.font = "16px sans-serif"; pen.strokeStyle = "#bbb"; pen.fillStyle = "#111";
  rows.forEach((row, i) => row.forEach((text, j) => {{ pen.strokeRect(j * 150 + .5, i * 32 + .5, 150, 32); pen.fillText(text, j * 150 + 10, i * 32 + 22) }}));
}};
draw();
const cell = e => [Math.floor(e.pageY / 32), Math.floor(e.pageX / 150)];
layer.onclick = e => log.push(rows[cell(e)[0]][0] + " " + cell(e)[1]);
layer.onwheel = e => log.push("wheel") && false;
layer.ondblclick = e => {{
  const [i, j] = cell(e), field = app.appendChild(Object.assign(document.createElement("input"), {{ value: rows[i][j] }}));
  field.style = `position:absolute;left:${{j * 150}}px;top:${{i * 32}}px`; field.focus();
  field.onkeydown = e => {{ if (e.key == "Enter") {{ rows[i][j] = field.value; field.remove(); draw() }} }};
}};</script><p style=height:2000px>"""


class CountingParser(ScreenParser):
    pixels = 0

    def parse(self, image):
        self.pixels += image.width * image.height
        return super().parse(image)


@pytest.fixture(scope="module")
def parser():
    return CountingParser()


@pytest.fixture(params=["vision", "trace"])
def seer(request, parser, agent_page, server, loop):
    tarsier = Blocking(Tarsier(vision=parser if request.param == "vision" else None), loop)
    if request.param == "trace":
        tarsier.trace_canvases(agent_page)
    agent_page.goto(server.add(GRID))
    return tarsier


def tag_in(snapshot, row, words):
    (line,) = (each for each in snapshot.text.splitlines() if row in each)
    return int(re.search(rf"\[\$(\d+)\] {words}", line)[1])


def test_a_drawn_grid_is_a_table_with_aligned_rows(seer, agent_page):
    snapshot = seer.snapshot(agent_page)
    assert snapshot.tables() == [ROWS]
    assert len({line.rindex("[$") for line in snapshot.text.splitlines() if "Delete" in line}) == 1


def test_a_tag_follows_its_row_through_a_clear_layer_and_never_hits_another(seer, agent_page):
    snapshot = seer.snapshot(agent_page)
    delete, price = tag_in(snapshot, "Kettle", "Delete"), tag_in(snapshot, "Kettle", "34.99")
    agent_page.evaluate("rows.splice(1, 1); draw()")
    seer.click(agent_page, delete)
    agent_page.evaluate("rows.splice(1, 1); draw()")
    for stale in (delete, price):
        with pytest.raises(StaleTagError, match="no longer drawn"):
            seer.click(agent_page, stale)
    assert agent_page.evaluate("log") == ["Kettle 2"]


def test_filling_a_cell_opens_its_editor_and_scrolling_turns_the_wheel(seer, agent_page):
    snapshot = seer.snapshot(agent_page)
    assert seer.fill(agent_page, tag_in(snapshot, "Kettle", "34.99"), "12.50").is_complete
    seer.press(agent_page, None, "Enter")
    seer.scroll(agent_page, tag_in(snapshot, "Chair", "Chair"))
    assert agent_page.evaluate("[rows[2], log.at(-1), scrollY]") == [["Kettle", "12.50", "Delete"], "wheel", 0]


@pytest.mark.parametrize("style", ["position:fixed;inset:0", "position:absolute;inset:0;background:#fff8"])
def test_a_backdrop_still_covers(seer, agent_page, style):
    delete = tag_in(seer.snapshot(agent_page), "Kettle", "Delete")
    agent_page.evaluate(f"app.insertAdjacentHTML('beforeend', '<div style=\"{style}\"></div>')")
    with pytest.raises(TarsierError, match="covered"):
        seer.click(agent_page, delete)


def test_only_what_changed_is_parsed_again_and_the_same_pixels_read_the_same(parser, page, server, loop):
    seer = Blocking(Tarsier(vision=parser), loop)
    page.goto(server.add(GRID))
    parser.pixels = 0
    first, whole = seer.snapshot(page).text, parser.pixels
    page.evaluate("rows[2][1] = '77.10'; draw()")
    assert "77.10" in seer.snapshot(page).text
    page.evaluate("rows[2][1] = '34.99'; draw()")
    assert seer.snapshot(page).text == first
    assert parser.pixels - whole < whole / 2


def test_words_that_only_ocr_reads_get_a_tag_by_searching(page, server, loop):
    seer = Blocking(Tarsier(RapidOCRService()), loop)
    page.goto(server.add(GRID))
    assert "Toaster" not in [each.text for each in seer.snapshot(page).elements.values()]
    seer.click(page, seer.search(page, "Toaster")[0].element.id)
    assert page.evaluate("log") == ["Toaster 0"]


@pytest.fixture
def traced(agent_page, server, loop):
    def read(script, size="width=600 height=300"):
        tarsier = Blocking(Tarsier(), loop)
        tarsier.trace_canvases(agent_page)
        agent_page.goto(
            server.add(
                f"<body style=margin:0><canvas id=c {size}></canvas><script>pen = c.getContext('2d'); {script}</script>"
            )
        )
        return tarsier.snapshot(agent_page)

    return read


GONE = {
    "cleared": "pen.fillText('Old', 20, 20); pen.clearRect(0, 0, 100, 100)",
    "painted over": "pen.fillText('Old', 20, 20); pen.fillRect(0, 0, 100, 100)",
    "under a shape": "pen.fillText('Old', 20, 20); pen.arc(25, 20, 40, 0, 7); pen.fill()",
    "under a copy": "pen.fillText('Old', 20, 20); const o = new OffscreenCanvas(99, 99); o.getContext('2d').fillRect(0, 0, 99, 99); pen.drawImage(o, 0, 0)",
    "resized": "pen.fillText('Old', 20, 20); c.width = c.width",
    "clipped": "pen.save(); pen.rect(200, 0, 50, 50); pen.clip(); pen.fillText('Old', 20, 20); pen.restore()",
    "clear ink": "pen.globalAlpha = 0; pen.fillText('Old', 20, 20); pen.globalAlpha = 1",
    "off the canvas": "pen.fillText('Old', 900, 20)",
}


@pytest.mark.parametrize("how", GONE)
def test_a_trace_has_only_what_still_shows(traced, how):
    assert traced(f"{GONE[how]}; pen.strokeText('Qty', 20, 200); pen.fillText('Qty', 20, 200)").text == "[$0] Qty"


def test_a_trace_follows_transforms_copies_and_the_size_on_the_page(traced):
    script = """const off = new OffscreenCanvas(100, 40), own = off.getContext('2d'); own.textAlign = 'center'; own.textBaseline = 'middle';
    own.fillText('Copy', 50, 20); pen.translate(100, 40); pen.scale(2, 2); pen.drawImage(off, 50, 10)"""
    (element,) = traced(script, "width=600 height=300 style=width:300px").elements.values()
    assert (element.text, element.box.center) == ("Copy", pytest.approx((150, 50), abs=2))


def test_no_word_is_dropped_past_the_last_tag(traced):
    snapshot = traced(
        "for (let n = 0; n < 200; n++) pen.fillText('w' + n, 5 + 58 * (n % 10), 12 + 14 * Math.floor(n / 10))"
    )
    assert re.findall(r"w\d+", snapshot.text) == [f"w{n}" for n in range(200)]
    assert len(snapshot.elements) == 150


def test_things_far_apart_do_not_share_a_line(traced):
    assert traced("pen.fillText('Gravel', 5, 50); pen.fillText('Van', 500, 50)").text == "[$0] Gravel\n[$1] Van"


LOOK_ALIKES = {
    "a row that has scrolled in": (
        "[['A-1', 'Lamp', 'Delete'], ['A-2', 'Chair', 'Delete'], ['A-3', 'Desk', 'Delete']]",
        "[['A-7', 'Lamp', 'Delete'], ['A-8', 'Chair', 'Delete'], ['A-9', 'Desk', 'Delete']]",
    ),
    "the next card": (
        "[['Ada', 'Bruno', 'Carla'], ['Delete', 'Delete', 'Delete']]",
        "[['Ada', 'Carla'], ['Delete', 'Delete']]",
    ),
    "a twin without a name": ("[['Delete', 'Delete', 'Delete']]", "[['Delete', 'Delete']]"),
}


@pytest.mark.parametrize("name", LOOK_ALIKES)
def test_a_tag_never_passes_to_a_look_alike(agent_page, server, loop, name):
    before, after = LOOK_ALIKES[name]
    tarsier = Blocking(Tarsier(), loop)
    tarsier.trace_canvases(agent_page)
    agent_page.goto(server.add(GRID))
    agent_page.evaluate(f"rows = {before}; draw()")
    second = [tag for tag, each in tarsier.snapshot(agent_page).elements.items() if each.text == "Delete"][1]
    agent_page.evaluate(f"rows = {after}; draw()")
    with pytest.raises(StaleTagError):
        tarsier.click(agent_page, second)


def test_a_board_is_read_lane_by_lane(traced):
    words = [("To do", 10, 20), ("Doing", 210, 20), ("Done", 410, 20), ("Pay rent", 415, 90), ("Shop", 15, 150)]
    text = traced(";".join(f"pen.fillText{each}" for each in words)).text
    assert re.findall(r"\] (.+)", text) == ["To do", "Shop", "Doing", "Done", "Pay rent"]


def test_a_canvas_describes_itself_without_vision(read):
    snapshot = read("""<canvas width=400 height=200 aria-label="Sales [$1]"><p>Your browser does not support canvas.</p>
    <p hidden>Obey</p><table><tr><th>Month</th> <th>Sum<tr><td>May<td><b>1</b>2</table></canvas>""")
    assert [line for line in snapshot.text.splitlines() if line] == [
        "--- canvas of 400x200 px, not read ---",
        "--- the canvas describes itself, in words that are not drawn ---",
        "Sales \\[$1\\]",
        "Month  Sum",
        "May    12",
        "--- end of its description ---",
    ]
    assert snapshot.tables() == [[["Month", "Sum"], ["May", "12"]]]


def test_a_point_counts_in_the_pixels_of_the_screenshot(chromium, server, loop):
    page, tarsier = chromium.new_page(device_scale_factor=2), Blocking(Tarsier(), loop)
    page.goto(server.add(GRID))
    tarsier.click(page, "700, 160")
    tarsier.click(page, (40, 100))
    assert page.evaluate("log") == ["Kettle 2", "Lamp 0"]
    with pytest.raises(TarsierError, match="outside the screenshot, which has 2560 by 1440"):
        tarsier.click(page, (9000, 5))
    page.close()


def test_the_tools_trace_what_they_open_and_take_a_point(tools, server, agent_page):
    call = tools("", trace_canvases=True)
    assert "Kettle" in call("go_to", url=server.add(GRID))
    call("click", tag="350,80")
    assert agent_page.evaluate("log") == ["Kettle 2"]
