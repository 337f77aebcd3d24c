"""Prints time and tokens beside other readers, growth with the page, the cost of steps, and the import's time."""

import argparse
import asyncio
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import pages
import steps
from playwright.async_api import Browser, Page, async_playwright
from readers import OTHERS, PEER, Read, ours_and_playwrights

from tarsier_py import find_browser
from tarsier_py._open.opening import load_target
from tarsier_py._open.targets import resolve_target
from tarsier_py._snapshot.tokens import count_tokens

# What an action leaves behind: a new control, an edited text, and all the rest moved down.
CHANGE = """() => {
  const banner = document.createElement("div");
  banner.append("Added to your list ", Object.assign(document.createElement("button"), { textContent: "Dismiss" }));
  document.querySelector("h1, h2, h3, p, td")?.append(" (1)");
  document.body.prepend(banner);
}"""
# The browser's own layout and paint are no reader's cost.
PAINTED = "() => new Promise(resolve => requestAnimationFrame(() => requestAnimationFrame(resolve)))"
SETTLE_S = 0.3
MOMENTS = ("loaded", "changed")
OFFLINE = "--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1"
GROWN_URL = "http://grown.test/"
VIEWPORT = {"width": 1280, "height": 720}


class Result(NamedTuple):
    loaded_ms: float
    changed_ms: float
    tokens: int

    def __str__(self) -> str:
        return f"{self.loaded_ms:,.0f} / {self.changed_ms:,.0f} / {self.tokens or '-'}"


def say(*cells: object) -> None:
    sys.stdout.write(f"| {' | '.join(map(str, cells))} |\n" if len(cells) > 1 else f"{cells[0]}\n")
    sys.stdout.flush()


async def timed(page: Page, read: Read) -> tuple[float, str]:
    await page.evaluate(PAINTED)
    start = time.perf_counter()
    text = await read()
    return 1000 * (time.perf_counter() - start), text


async def one_visit(page: Page, read: Read) -> Result:
    """Reads a new document, changes it, and reads it again. The tokens are those of the page as it loaded."""
    url = page.url
    # By way of another page, since going to the same address with a fragment would keep the document.
    await page.goto("about:blank")
    await page.goto(url, timeout=60_000)
    await asyncio.sleep(SETTLE_S)
    loaded_ms, text = await timed(page, read)
    await page.evaluate(CHANGE)
    changed_ms, _ = await timed(page, read)
    return Result(loaded_ms, changed_ms, count_tokens(text))


async def measured(page: Page, readers: dict[str, Read], rounds: int) -> dict[str, Result]:
    """The medians of interleaved visits. Each reader has loads of its own, so none gains from another's work."""
    visits: dict[str, list[Result]] = {name: [] for name in readers}
    for name in [*readers] * rounds:
        visits[name].append(await one_visit(page, readers[name]))
    return {name: median_of(results) for name, results in visits.items()}


def median_of(results: list[Result]) -> Result:
    loaded_ms, changed_ms, tokens = map(statistics.median, zip(*results, strict=True))
    return Result(loaded_ms, changed_ms, round(tokens))


async def on_file(browser: Browser, file: Path, rounds: int) -> dict[str, Result]:
    async with await browser.new_page(viewport=VIEWPORT) as page:
        await load_target(page, resolve_target(str(file)), timeout_s=60)
        results = await measured(page, ours_and_playwrights(page), rounds)
    for name in OTHERS:
        # Each has a process and a browser of its own, since it changes the page and may leave tasks running.
        command = sys.executable, str(Path(__file__).with_name("other.py")), name, str(file)
        run = await asyncio.to_thread(subprocess.run, command, capture_output=True, text=True, check=False)
        if run.returncode:
            sys.stderr.write(f"{name} gave no result on {file.name}: {run.stderr.strip()[-200:]}\n")
        else:
            results[name] = Result(*json.loads(run.stdout.splitlines()[-1]))
    return results


async def compare(browser: Browser, files: list[Path], rounds: int) -> dict[str, dict[str, Result]]:
    names, rows = ["page", "viewport", PEER, *OTHERS], {}
    table(("ms loaded / ms changed / tokens", *names), [])
    for file in files:
        row = rows[file.name.partition(".")[0]] = await on_file(browser, file, rounds)
        say(file.name.partition(".")[0], *(row.get(name, "-") for name in names))
    for name in names:
        if name != PEER and (pairs := [(row[name], row[PEER]) for row in rows.values() if name in row]):
            summarise(name, pairs)
    return rows


def summarise(name: str, pairs: list[tuple[Result, Result]]) -> None:
    for field, moment in enumerate(MOMENTS):
        speeds = [peer[field] / own[field] for own, peer in pairs]
        say(f"{name}, {moment}: {statistics.median(speeds):.2f} times as fast as the {PEER} (worst {min(speeds):.2f})")
    if share := statistics.median(own.tokens / max(1, peer.tokens) for own, peer in pairs):
        say(f"{name}: {share:.0%} of its tokens")


async def open_html(page: Page, html: str) -> None:
    """At an address, so that it can be loaded again."""
    await page.route(GROWN_URL, lambda route: route.fulfill(body=html, content_type="text/html"))
    await page.goto(GROWN_URL)


async def growth(browser: Browser, rounds: int) -> None:
    table(("Ten times the", "Time", "Peak memory in Python"), [])
    for name, (make, size) in pages.GROWING.items():
        costs = []
        for count in (size, 10 * size):
            async with await browser.new_page() as page:
                await open_html(page, pages.document(make, count))
                read = ours_and_playwrights(page)["page"]
                ms = (await measured(page, {"page": read}, rounds))["page"].loaded_ms
                await page.reload()
                tracemalloc.start()
                await read()
                costs.append((ms, tracemalloc.get_traced_memory()[1]))
                tracemalloc.stop()
        say(name, *(f"{large / small:.1f} times" for small, large in zip(*costs, strict=True)))


async def stepping(browser: Browser, rounds: int) -> None:
    with steps.served() as url:
        columns = {name: await steps.clicks(command, url, rounds) for name, command in steps.servers().items()}
        table(("The page answers a click", *columns), zip(steps.CLICKS, *columns.values(), strict=True))
        table(("Steps", "Python", "The page's heap", "Nodes"), await steps.memory(browser, url))


def table(header: Sequence[object], rows: Iterable[Sequence[object]]) -> None:
    say("")
    for row in (header, ["---"] * len(header), *rows):
        say(*row)


def import_ms() -> float:
    """With cached bytecode, as an installed package has."""
    code = "import time, playwright.async_api; t = time.time(); import tarsier_py; print(time.time() - t)"
    with tempfile.TemporaryDirectory() as cache:
        env = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": cache}
        seconds = [float(subprocess.check_output([sys.executable, "-c", code], env=env)) for _ in range(6)]
    return 1000 * statistics.median(seconds[1:])


def chart(rows: dict[str, dict[str, Result]], file: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure((11, 1.5 + 0.55 * len(rows)), layout="constrained")
    names = ["page", "viewport", PEER, *OTHERS]
    titles = [*(f"Milliseconds, just {moment}" for moment in MOMENTS), "Tokens"]
    for field, (axes, title) in enumerate(zip(figure.subplots(1, len(titles), sharey=True), titles, strict=True)):
        for at, name in enumerate(names):
            values = [row[name][field] if name in row else 0 for row in rows.values()]
            label = f"tarsier-py, {name}" if at < 2 else name
            axes.barh([n + 0.14 * at for n in range(len(rows))], values, 0.14, label=None if field else label)
        axes.set(xscale="log", title=title, yticks=[n + 0.3 for n in range(len(rows))], yticklabels=list(rows))
        axes.set_ylim(len(rows), -0.3)
    figure.legend(loc="outside lower center", ncols=len(names), frameon=False)
    figure.savefig(file, dpi=100)


async def run(files: list[Path], rounds: int, *, with_the_rest: bool) -> dict[str, dict[str, Result]]:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=find_browser(), args=[OFFLINE])
        rows = await compare(browser, files, rounds)
        if with_the_rest:
            await growth(browser, rounds)
            await stepping(browser, rounds)
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, help="saved pages, as HTML or MHTML")
    parser.add_argument("--rounds", type=int, default=5, choices=range(1, 100), metavar="N")
    parser.add_argument("--chart", type=Path, help="a PNG to write")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as made:
        files = sorted(args.folder.glob("*.*ht*")) if args.folder else pages.made_in(Path(made))
        if not files:
            parser.error(f"{args.folder} holds no .html or .mhtml files.")
        rows = asyncio.run(run(files, args.rounds, with_the_rest=not args.folder))
    say(f"\nimport tarsier_py adds {import_ms():.0f} ms to Playwright's")
    if args.chart:
        chart(rows, args.chart)


if __name__ == "__main__":
    main()
