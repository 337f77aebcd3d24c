"""The cookbook's shop, scraping suite and crawl. The agents are in test_purchase.py."""

import json
import os
import signal
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest
from distributed import Client

from cookbook.demo_shop import PRODUCTS, DemoShop
from tests.support.command import output
from tests.support.shopper import COOKBOOK, ROOT, python


def fetch(url, data=None):
    with build_opener(ProxyHandler({})).open(url, data, timeout=10) as response:
        return response.read().decode()


def records(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def test_every_file_is_documented():
    page = "".join(each.read_text("utf-8") for each in ROOT.glob("docs/guide-*.md"))
    assert [each.name for each in COOKBOOK.glob("*.py") if each.name not in page] == []
    assert (COOKBOOK / "mcp.json").read_text("utf-8") in (ROOT / "docs/agents.md").read_text("utf-8")


def test_shop_runs_by_itself():
    with subprocess.Popen([sys.executable, COOKBOOK / "demo_shop.py"], stdout=subprocess.PIPE, text=True) as shop:
        try:
            url = next(word for word in shop.stdout.readline().split() if word.startswith("http://127.0.0.1:"))
            assert "Desk lamp" in fetch(url)
        finally:
            shop.terminate()


def test_shop_escapes_what_it_is_sent():
    with DemoShop() as shop:
        assert "<i>" not in fetch(f"{shop.url}/?q=%3Ci%3E")
        assert "&lt;i&gt;" in fetch(f"{shop.url}/order", b"product=Kettle&colour=Black&quantity=1&name=<i>&address=x")


def test_shop_refuses_an_order_for_nothing():
    with DemoShop() as shop, pytest.raises(HTTPError, match="400"):
        fetch(f"{shop.url}/order", b"product=Kettle&colour=Black&quantity=0&name=a&address=b")
    assert shop.orders == []


def test_scraping_suite_passes(tmp_path):
    result = python("-m", "pytest", "cookbook", "-p", "no:cacheprovider", "--output", tmp_path / "results")
    assert result.returncode == 0, result.stdout
    assert "5 passed" in result.stdout


@pytest.mark.slow
def test_crawl_of_the_demo_shop(tmp_path):
    result = python(COOKBOOK / "dask_crawl.py", "--out", tmp_path / "out.jsonl")
    assert output(result).startswith("5 read, 1 failed.")
    assert "6/6" in result.stderr
    found = records(tmp_path / "out.jsonl")
    assert [each["error"] for each in found if "error" in each] == ["HTTP status 404"]
    (cards,) = (each["records"] for each in found if each["url"].endswith("/cards"))
    assert [(each["title"], each["price"]) for each in cards] == [
        (each.name, f"${each.price:.2f}") for each in PRODUCTS
    ]


@pytest.mark.slow
def test_crawl_follows_each_record(cluster, tmp_path):
    model = "import decimal, pydantic\nclass Product(pydantic.BaseModel):\n  name: str\n  price: decimal.Decimal"
    (tmp_path / "shop.py").write_text(model)
    with DemoShop() as shop:
        (tmp_path / "urls").write_text(f"{shop.url}/?q=lamp")
        options = "--scheduler", cluster.scheduler.address, "--follow", f"{tmp_path / 'shop.py'}:Product"
        output(python(COOKBOOK / "dask_crawl.py", tmp_path / "urls", *options, "--out", tmp_path / "out.jsonl"))
    (found,) = records(tmp_path / "out.jsonl")
    prices = {each.name: f"{each.price:.2f}" for each in PRODUCTS}
    assert len(found["details"]) == len(found["records"]) > 1
    assert all(prices[each["data"]["name"]] == each["data"]["price"] for each in found["details"])


class HeldShop(DemoShop):
    """Answers nothing until released, so that a worker can be lost in the middle of a page."""

    def __init__(self):
        super().__init__()
        self.asked, self.arrivals, self.released = [], threading.Semaphore(0), threading.Event()

    def page_at(self, path, fields):
        self.asked.append(path)
        self.arrivals.release()
        self.released.wait(90)
        return super().page_at(path, fields)


@pytest.fixture
def cluster(monkeypatch):
    monkeypatch.syspath_prepend(COOKBOOK)
    from dask_crawl import local_cluster

    with local_cluster(2) as running, Client(running) as client:
        yield client


@pytest.fixture
def dead_url():
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{reserved.getsockname()[1]}/"


@pytest.mark.slow
def test_crawl_survives_the_loss_of_a_worker(cluster, dead_url, tmp_path):
    products, (victim, _) = PRODUCTS[:4], cluster.run(os.getpid).values()
    with HeldShop() as shop, ThreadPoolExecutor() as background:
        (tmp_path / "urls").write_text("\n".join([*(shop.url + each.path for each in products), dead_url]))
        options = "--scheduler", cluster.scheduler.address, "--out", tmp_path / "out.jsonl"
        crawl = background.submit(python, COOKBOOK / "dask_crawl.py", tmp_path / "urls", *options)
        try:
            # A worker reads one page at a time, so after two requests both are busy.
            assert all(shop.arrivals.acquire(timeout=60) for _ in range(2))
            os.kill(victim, getattr(signal, "SIGKILL", signal.SIGTERM))
        finally:
            shop.released.set()
        assert output(crawl.result()).startswith("4 read, 1 failed.")
    found = {each["url"]: each for each in records(tmp_path / "out.jsonl")}
    assert "ERR_CONNECTION_REFUSED" in found.pop(dead_url)["error"]
    assert {each["title"] for each in found.values()} == {each.name for each in products}
    assert len(shop.asked) > len(products), "the lost worker's page is read again"
