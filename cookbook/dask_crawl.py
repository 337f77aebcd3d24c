"""Reads many pages on a Dask cluster, and writes a line of JSON for each: its data, or why it failed."""

import argparse
import contextlib
import json
import runpy
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from distributed import Client, LocalCluster, Worker, WorkerPlugin, as_completed, get_worker
from playwright.sync_api import Browser, Error, Playwright, sync_playwright
from pydantic import BaseModel
from tqdm import tqdm

from demo_shop import RANGES, DemoShop
from tarsier_py import SyncTarsier, TarsierError, find_browser

MOST_PAGES = 10


class WorkerBrowser(WorkerPlugin):
    """One browser for each worker, also for one that joins later or replaces a lost one."""

    name = "tarsier-browser"

    def setup(self, worker: Worker) -> None:
        # Sync Playwright must stay on the thread that started it, and a worker may have several.
        self.thread = ThreadPoolExecutor(1)
        self.playwright: Playwright | None = None
        self.browser: Browser | None = None

    def teardown(self, worker: Worker) -> None:
        if self.playwright:
            self.thread.submit(self.playwright.stop)
        self.thread.shutdown(wait=False)

    def running_browser(self) -> Browser:
        self.playwright = self.playwright or sync_playwright().start()
        if not (self.browser and self.browser.is_connected()):
            self.browser = self.playwright.chromium.launch(executable_path=find_browser())
        return self.browser

    def read(self, url: str, model: type[BaseModel] | None) -> dict[str, object]:
        # A context for each page, so that no cookies pass from one to the next.
        with self.running_browser().new_context() as context:
            page = context.new_page()
            response = page.goto(url)
            if response and not response.ok:
                return {"url": url, "error": f"HTTP status {response.status}"}
            tarsier = SyncTarsier()
            snapshot = tarsier.snapshot(page)
            records = tarsier.collect(page, pages=MOST_PAGES)
            # The rate is kept for each list, so give several lists of one host few workers.
            details = tarsier.follow(page, records, model) if model else []
            return {
                "url": url,
                "title": snapshot.title,
                "text": snapshot.text,
                "fields": snapshot.fields(),
                "records": [record.fields | {"links": record.links} for record in records],
                "stopped": records.stopped,
                "warnings": records.warnings,
                "details": [row.to_dict() for row in details],
            }


def failure(url: str, error: BaseException) -> dict[str, object]:
    return {"url": url, "error": str(error).partition("\n")[0] or type(error).__name__}


def read(url: str, model: type[BaseModel] | None) -> dict[str, object]:
    plugin = get_worker().plugins[WorkerBrowser.name]
    try:
        return plugin.thread.submit(plugin.read, url, model).result()
    except (Error, TarsierError) as error:
        return failure(url, error)


def crawl(client: Client, urls: list[str], model: type[BaseModel] | None = None) -> Iterator[dict[str, object]]:
    """Dask gives the pages of a lost worker to the others. A page that kills several workers is a failure."""
    client.register_plugin(WorkerBrowser())
    pending = dict(zip(client.map(read, urls, model=model, pure=False), urls, strict=True))
    for future in as_completed(pending):
        # Forgetting the future frees its result, which Dask would compute again if its worker were lost.
        url = pending.pop(future)
        try:
            yield future.result()
        except Exception as error:  # noqa: BLE001 (no one page may end the crawl)
            yield failure(url, error)
    client.unregister_worker_plugin(WorkerBrowser.name)


def local_cluster(workers: int) -> LocalCluster:
    return LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        # Even without a dashboard the scheduler serves HTTP, by default on every interface.
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    )


def model_in(typed: str) -> type[BaseModel]:
    path, _, name = typed.rpartition(":")
    try:
        return runpy.run_path(path)[name]
    except (OSError, KeyError) as error:
        raise argparse.ArgumentTypeError(f"found no model at {typed} ({error!r})") from error


def command_line() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("urls", nargs="?", type=Path, help="a file with a URL on each line; the demo shop by default")
    parser.add_argument("--out", type=Path, default=Path("crawl.jsonl"), help="crawl.jsonl by default")
    parser.add_argument("--follow", metavar="FILE.py:MODEL", type=model_in, help="for the page behind each record")
    parser.add_argument("--scheduler", metavar="ADDRESS", help="of a running cluster; a local one starts by default")
    parser.add_argument("--workers", type=int, default=2, help="of the local cluster")
    return parser


def main() -> None:
    options = command_line().parse_args()
    with contextlib.ExitStack() as stack:
        if options.urls:
            urls = options.urls.read_text("utf-8").split()
        else:
            shop = stack.enter_context(DemoShop())
            urls = [shop.url + path for path in ("/cards", *(f"/?q={name}" for name in RANGES), "/no-such-page")]
        client = stack.enter_context(Client(options.scheduler or stack.enter_context(local_cluster(options.workers))))
        out, failed = stack.enter_context(options.out.open("w", encoding="utf-8")), 0
        for record in tqdm(crawl(client, urls, options.follow), total=len(urls), unit="page"):
            failed += "error" in record
            print(json.dumps(record, ensure_ascii=False), file=out, flush=True)
    print(f"{len(urls) - failed} read, {failed} failed. See {options.out}.")


if __name__ == "__main__":
    main()
