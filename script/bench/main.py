"""Prints time and tokens beside other readers, growth with the page, and the time of the import."""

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
from pathlib import Path
from typing import NamedTuple

import pages
from playwright.async_api import Browser, Page, async_playwright
from readers import OTHERS, PEER, Read, ours_and_playwrights

from tarsier_py import find_browser
from tarsier_py._browser.opening import load_target
from tarsier_py._browser.targets import resolve_target
from tarsier_py._text.tokens import count_tokens

# A change of layout before each call, so that no reader gains from a cached answer.
NUDGE = "n => { document.body.style.paddingTop = n % 2 + 'px'; return document.body.offsetHeight }"
OFFLINE = "--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1"
VIEWPORT = {"width": 1280, "height": 720}


class Result(NamedTuple):
    ms: float
    tokens: int


def say(*cells: object) -> None:
    sys.stdout.write(f"| {' | '.join(map(str, cells))} |\n" if len(cells) > 1 else f"{cells[0]}\n")
    sys.stdout.flush()


async def measured(page: Page, readers: dict[str, Read], rounds: int) -> dict[str, Result]:
    """The median of interleaved calls, after one that warms up."""
    times: dict[str, list[float]] = {name: [] for name in readers}
    texts = {}
    for call, name in enumerate([*readers] * (1 + rounds)):
        await page.evaluate(NUDGE, call)
        start = time.perf_counter()
        texts[name] = await readers[name]()
        times[name].append(1000 * (time.perf_counter() - start))
    return {name: Result(statistics.median(times[name][1:]), count_tokens(texts[name])) for name in readers}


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
    say("ms / tokens", *names)
    say(*["---"] * (1 + len(names)))
    for file in files:
        row = rows[file.name.partition(".")[0]] = await on_file(browser, file, rounds)
        say(
            file.name.partition(".")[0],
            *(f"{row[n].ms:,.0f} / {row[n].tokens or '-'}" if n in row else "-" for n in names),
        )
    for name in (name for name in names if name != PEER and any(name in row for row in rows.values())):
        pairs = [(row[name], row[PEER]) for row in rows.values() if name in row]
        speeds, shares = [b.ms / a.ms for a, b in pairs], [a.tokens / max(1, b.tokens) for a, b in pairs]
        tokens = f", with {statistics.median(shares):.0%} of its tokens" if any(shares) else ""
        say(f"{name}: {statistics.median(speeds):.2f} times as fast as the {PEER} (worst {min(speeds):.2f}){tokens}")
    return rows


async def growth(browser: Browser, rounds: int) -> None:
    say("")
    say("Ten times the", "Time", "Peak memory in Python")
    say("---", "---", "---")
    for name, (make, size) in pages.GROWING.items():
        costs = []
        for count in (size, 10 * size):
            async with await browser.new_page() as page:
                await page.set_content(pages.document(make, count))
                read = ours_and_playwrights(page)["page"]
                ms = (await measured(page, {"page": read}, rounds))["page"].ms
                tracemalloc.start()
                await read()
                costs.append((ms, tracemalloc.get_traced_memory()[1]))
                tracemalloc.stop()
        say(name, *(f"{large / small:.1f} times" for small, large in zip(*costs, strict=True)))


def import_ms() -> float:
    """With cached bytecode, as an installed package has."""
    code = "import time, playwright.async_api; t = time.time(); import tarsier_py; print(time.time() - t)"
    with tempfile.TemporaryDirectory() as cache:
        env = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": cache}
        seconds = [float(subprocess.check_output([sys.executable, "-c", code], env=env)) for _ in range(6)]
    return 1000 * statistics.median(seconds[1:])


def chart(rows: dict[str, dict[str, Result]], file: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure((9, 1.5 + 0.55 * len(rows)), layout="constrained")
    names = ["page", "viewport", PEER, *OTHERS]
    for axes, field, title in zip(figure.subplots(1, 2, sharey=True), (0, 1), ("Milliseconds", "Tokens"), strict=True):
        for at, name in enumerate(names):
            values = [row[name][field] if name in row else 0 for row in rows.values()]
            label = f"tarsier-py, {name}" if at < 2 else name
            axes.barh([n + 0.16 * at for n in range(len(rows))], values, 0.16, label=label if field else None)
        axes.set(xscale="log", title=title, yticks=[n + 0.3 for n in range(len(rows))], yticklabels=list(rows))
        axes.set_ylim(len(rows), -0.3)
    figure.legend(loc="outside lower center", ncols=len(names), frameon=False)
    figure.savefig(file, dpi=100)


async def run(files: list[Path], rounds: int) -> dict[str, dict[str, Result]]:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=find_browser(), args=[OFFLINE])
        rows = await compare(browser, files, rounds)
        await growth(browser, rounds)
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
        rows = asyncio.run(run(files, args.rounds))
    say(f"\nimport tarsier_py adds {import_ms():.0f} ms to Playwright's")
    if args.chart:
        chart(rows, args.chart)


if __name__ == "__main__":
    main()
