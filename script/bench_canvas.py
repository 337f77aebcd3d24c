"""Times the first read of a drawn grid, the read after one cell has changed, and a traced read."""

import statistics
import sys
import time

from playwright.sync_api import Page, sync_playwright

from tarsier_py import SyncTarsier, find_browser
from tarsier_py.vision import ScreenParser

ROUNDS = 5
GRID = """data:text/html,<canvas id=c width=1200 height=680></canvas><script>
const pen = c.getContext("2d"), names = "Lamp Cable Kettle Toaster Chair Shelf Table Clock".split(" ");
function draw(seed, edited) {
  pen.fillStyle = "white"; pen.fillRect(0, 0, 1200, 680);
  pen.font = "14px sans-serif"; pen.fillStyle = "black"; pen.strokeStyle = "silver";
  for (let row = 0; row < 24; row++) for (let column = 0; column < 8; column++) {
    const figure = row == 9 && column == 2 && edited ? "19.50" : 1000 * seed + 17 * row + column;
    pen.strokeRect(150 * column + 0.5, 28 * row + 0.5, 150, 28);
    if (column < 5) pen.fillText(column ? figure : names[row & 7] + " " + row, 150 * column + 8, 28 * row + 19);
  }
}</script>"""


def seconds(tarsier: SyncTarsier, page: Page, seed: int, *, edited: bool) -> float:
    page.evaluate("each => draw(...each)", [seed, edited])
    start = time.perf_counter()
    tarsier.page_to_text(page)
    return time.perf_counter() - start


def main() -> None:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=find_browser()).new_page()
        page.goto(GRID)
        seer = SyncTarsier(vision=ScreenParser())
        # Each round has new figures. The first also loads the models, and is left out.
        rounds = [[seconds(seer, page, n + 1, edited=each) for each in (False, True)] for n in range(1 + ROUNDS)]
        first, after = map(statistics.median, zip(*rounds[1:], strict=True))
        tracer = SyncTarsier()
        tracer.trace_canvases(page)
        page.reload()
        traced = statistics.median(seconds(tracer, page, n, edited=False) for n in range(ROUNDS))
    sys.stdout.write(f"first {first:.2f} s, after an edit {after:.2f} s ({after / first:.0%}), traced {traced:.3f} s\n")


if __name__ == "__main__":
    main()
