"""Times `find` beside a read, on a page of 300 controls that has been asked about before."""

import statistics
import sys
import time
from collections.abc import Callable

from playwright.sync_api import sync_playwright

from tarsier_py import SyncTarsier, find_browser

THINGS = "lamp chair kettle rug mirror shelf clock vase desk stool".split()  # noqa: SIM905
NAMES = [f"{colour} {thing}" for colour in ("Red", "Oak", "Steel", "Glass", "Woven") for thing in THINGS]
ROW = "<tr><td><a href='/{0}'>{0}</a><td><input value=1><td><button>Add to basket</button><td><button>Compare</button>"
ROW += "<td><a href='/{0}/reviews'>Reviews</a><td><input type=checkbox aria-label=Gift>"


def milliseconds(work: Callable[..., object], *arguments: object) -> float:
    start = time.perf_counter()
    work(*arguments)
    return 1000 * (time.perf_counter() - start)


def main() -> None:
    with sync_playwright() as playwright:
        page, tarsier = playwright.chromium.launch(executable_path=find_browser()).new_page(), SyncTarsier()
        page.set_content(f"<table>{''.join(map(ROW.format, NAMES))}</table>")
        tarsier.find(page, "anything")
        # Each instruction is new, so that only what concerns the page is remembered.
        asked = [f"buy the {name} for me" if at % 2 else f"the button right of {name}" for at, name in enumerate(NAMES)]
        times = [(milliseconds(tarsier.snapshot, page), milliseconds(tarsier.find, page, each)) for each in asked]
    read, found = map(statistics.median, zip(*times, strict=True))
    sys.stdout.write(f"read {read:.0f} ms, find {found:.0f} ms: {found - read:.0f} ms more\n")


if __name__ == "__main__":
    main()
