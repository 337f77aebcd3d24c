"""Grid zoom, on pictures, pages and a desktop."""

import os
import subprocess
import sys
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops

from tarsier_py import Box, TarsierError
from tarsier_py._base.geometry import holds
from tarsier_py.grounding import Grid, MouseAgent, MouseDescriptor
from tests.support.blocking import native


class SeesGreen:
    """Names the cell that holds the middle of what is green, from the picture alone."""

    def ask(self, prompt, image):
        if prompt.startswith("Describe"):
            return "A green square."
        size = round((int(prompt.split("0 to ")[1].split()[0]) + 1) ** 0.5)
        red, green, _ = image.split()
        x, y = Box(*ImageChops.subtract(green, red).point(lambda level: 255 * (level > 100)).getbbox()).center
        return f"It is in cell {int(y * size / image.height) * size + int(x * size / image.width)}."


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.tuples(st.integers(1, 900), st.integers(1, 900)), st.tuples(*[st.floats(0, 1)] * 2), st.lists(st.integers(1, 12), min_size=1, max_size=4))  # fmt: skip
def test_right_choices_end_within_half_a_final_cell(size, shares, sizes):
    target = shares[0] * size[0], shares[1] * size[1]
    grid = Grid.from_image(Image.new("RGB", size), sizes[0])
    for finer in [*sizes[1:], 1]:
        cell = next(each for each in grid.cells.values() if holds(each.box, target))
        grid = grid.zoom(cell, finer)
    cells_a_side = 1
    for each in sizes:
        cells_a_side *= each
    assert all(abs(cell.center[axis] - target[axis]) <= size[axis] / cells_a_side / 2 + 1e-9 for axis in (0, 1))


def test_a_zoomed_picture_maps_back_exactly():
    image = Image.new("RGB", (1003, 707), "white")
    image.paste("green", (951, 41, 955, 45))
    grid = Grid.from_image(image, size=10)
    assert grid.cells[9].box == pytest.approx((902.7, 0, 1003, 70.7))
    zoomed = grid.zoom(grid.cells[9], size=5)
    red, green, _ = zoomed.image.split()
    seen = Box(*ImageChops.subtract(green, red).point(lambda level: 255 * (level > 60)).getbbox())
    assert zoomed.to_source(seen.center) == pytest.approx((953, 43), abs=0.2)
    with pytest.raises(TarsierError, match="0 to 99"):
        grid.zoom(100)


SQUARE = "<div style='position:fixed;left:700px;top:300px;width:30px;height:30px;background:#0c0' onmouseenter='document.title=\"here\"'>"


def test_agent_moves_to_the_target_on_an_async_page(show, loop):
    page = show(SQUARE)
    assert loop.run(MouseAgent(SeesGreen(), native(page)).find("the green square")) == pytest.approx((715, 315), abs=13)
    assert page.title() == "here"
    mouse = MouseDescriptor(native(page))
    assert loop.run(mouse.move(loop.run(mouse.grid()).cells[0])) == (64, 36)


def test_the_mouse_stays_when_the_model_names_no_cell():
    moves = []
    screen = SimpleNamespace(screenshot=lambda: Image.new("RGB", (90, 90)), move=lambda *point: moves.append(point))
    for reply in (
        '{"cell": null}',
        "cell 400",
        "1, 2 or 3",
        "cell 1 or 2",
        "It shows 2 cats.",
        "I cannot find it in cells 0-99",
    ):
        with pytest.raises(TarsierError, match="chose no cell"):
            MouseAgent(SimpleNamespace(ask=lambda *_, reply=reply: reply), screen).find("a unicorn")
    assert moves == []


ON_THE_DESKTOP = """if True:
    from Xlib.display import Display
    from tarsier_py.grounding import Desktop, MouseAgent
    from tests.grounding.test_grid import SeesGreen
    display = Display()
    root = display.screen().root
    root.create_window(520, 130, 24, 24, 0, 24, background_pixel=0x00CC00).map()
    display.sync()
    MouseAgent(SeesGreen(), Desktop()).find("the green square")
    print(root.query_pointer().root_x, root.query_pointer().root_y)"""


@pytest.mark.skipif(sys.platform != "linux", reason="needs Xvfb")
def test_agent_moves_the_desktop_pointer():
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "800x600x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        try:
            env = {**os.environ, "DISPLAY": f":{xvfb.stdout.readline().strip()}"}
            run = subprocess.run(
                [sys.executable, "-c", ON_THE_DESKTOP], env=env, capture_output=True, text=True, check=False
            )
        finally:
            xvfb.terminate()
    assert [*map(int, run.stdout.split()[-2:])] == pytest.approx([532, 142], abs=9), run.stderr
