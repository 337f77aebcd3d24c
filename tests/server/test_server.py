"""The parsing service, over real HTTP."""

import base64
import contextlib
import io
import json
import re
import socket
import subprocess
import threading
import time
import urllib.error
import urllib.request
from concurrent.futures import ThreadPoolExecutor

import pytest
import uvicorn
from PIL import Image, ImageChops, ImageDraw, ImageFont

from tarsier_py import Box, DummyOCRService, TarsierError
from tarsier_py._base.images import png_bytes
from tarsier_py._server.app import create_app
from tarsier_py.vision import Detection, RemoteScreenParser, ScreenParser
from tests.support.command import COMMAND, output, tarsier


class GatedDetector:
    """Finds the ink, once the test lets it."""

    device, tile_px = "cpu", 1000

    def __init__(self):
        self.gate, self.entered = threading.Event(), threading.Event()
        self.gate.set()
        self.lefts = []

    def detect(self, image, confidence):
        self.entered.set()
        self.gate.wait(30)
        box = Box(*ImageChops.invert(image).getbbox())
        self.lefts.append(box.left)
        return [Detection(box, 0.8)]


@contextlib.contextmanager
def serving(token=None, most_waiting=3):
    detector = GatedDetector()
    app = create_app(ScreenParser(detector, ocr=DummyOCRService()), token, most_waiting)
    server = uvicorn.Server(uvicorn.Config(app, log_level="error"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}", detector
        finally:
            detector.gate.set()
            server.should_exit = True
            thread.join()


@pytest.fixture(scope="module")
def url():
    with serving() as (address, _):
        yield address


def blot(x=50):
    image = Image.new("RGB", (200, 100), "white")
    image.paste("black", (x, 25, x + 20, 50))
    return png_bytes(image)


def encoded(data):
    return base64.b64encode(data).decode()


def post(url, body):
    data = body if isinstance(body, bytes) else json.dumps({"base64_image": body}).encode()
    try:
        response = urllib.request.urlopen(urllib.request.Request(url, data), timeout=60)
    except urllib.error.HTTPError as error:
        response = error
    with response:
        return response.status, json.load(response), response.headers


@pytest.mark.parametrize("path", ["/parse", "/parse/"])
@pytest.mark.parametrize(
    "spell",
    [encoded, lambda data: f"data:image/png;base64,{encoded(data)}", lambda data: base64.encodebytes(data).decode()],
    ids=["plain", "data-url", "wrapped"],
)
def test_answers_in_omniparsers_protocol(url, path, spell):
    status, reply, _ = post(url + path, spell(blot()))
    (item,) = reply["parsed_content_list"]
    assert (status, item["type"], item["interactivity"], item["score"]) == (200, "icon", True, 0.8)
    assert item["bbox"] == [0.25, 0.25, 0.35, 0.5]
    assert Image.open(io.BytesIO(base64.b64decode(reply["som_image_base64"]))).size == (200, 100)
    assert reply["latency"] > 0


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (lambda: b"not json", 422, "must be JSON"),
        (lambda: b'{"base64_image": 5}', 422, "must be JSON"),
        (lambda: "%%%", 400, "not valid base64"),
        (lambda: encoded(b"words"), 400, "not an image"),
        (lambda: encoded(blot()[:-150]), 400, "truncated|damaged"),
        (lambda: encoded(png_bytes(Image.new("1", (9000, 9000)))), 413, "40,000,000 pixels"),
        (lambda: b" " * 33 * 2**20, 413, "32 MiB"),
    ],
)
def test_bad_request_names_its_cause(url, body, status, cause):
    answer, reply, _ = post(f"{url}/parse/", body())
    assert answer == status
    assert re.search(cause, reply["detail"])


def test_twenty_clients_get_their_own_answer_or_a_503_while_the_probe_stays_up():
    with serving(most_waiting=3) as (url, detector), ThreadPoolExecutor(20) as clients:
        detector.gate.clear()
        calls = [clients.submit(post, f"{url}/parse/", encoded(blot(x))) for x in range(20)]
        give_up_at = time.monotonic() + 25
        while sum(call.done() for call in calls) < 16 and time.monotonic() < give_up_at:
            time.sleep(0.02)
        assert RemoteScreenParser(url).device == "cpu"
        detector.gate.set()
        answers = [call.result() for call in calls]
    assert sorted(status for status, *_ in answers) == [200] * 4 + [503] * 16
    for x, (status, reply, headers) in enumerate(answers):
        assert headers["Retry-After"] if status == 503 else reply["parsed_content_list"][0]["bbox"][0] == x / 200


def test_a_request_whose_client_has_left_is_not_parsed():
    with serving() as (url, detector), ThreadPoolExecutor(1) as clients:
        detector.gate.clear()
        detector.entered.clear()
        first = clients.submit(post, f"{url}/parse", encoded(blot(10)))
        assert detector.entered.wait(20)
        impatient = urllib.request.Request(f"{url}/parse", json.dumps({"base64_image": encoded(blot(20))}).encode())
        with pytest.raises(TimeoutError):
            urllib.request.urlopen(impatient, timeout=0.5)
        RemoteScreenParser(url).device  # noqa: B018  The server has seen the departure once it answers again.
        detector.gate.set()
        assert (first.result()[0], post(f"{url}/parse", encoded(blot(30)))[0]) == (200, 200)
    assert detector.lefts[-2:] == [10, 30]


def test_remote_parser_is_a_drop_in_and_sends_its_token(monkeypatch):
    with serving(token="dummy-token") as (url, detector):
        monkeypatch.setenv("OMNIPARSER_URL", url.removeprefix("http://"))
        local = ScreenParser(detector, ocr=DummyOCRService()).parse(blot())
        remote = RemoteScreenParser(token="dummy-token").parse(blot())
        assert (remote.elements, remote.text, remote.image) == (local.elements, local.text, local.image)
        with pytest.raises(TarsierError, match=r"401.*Pass token="):
            RemoteScreenParser(token="wrong").parse(blot())


def test_serve_and_parse_commands_with_the_real_models(tmp_path):
    image = Image.new("RGB", (400, 200), "white")
    ImageDraw.Draw(image).text((120, 80), "Continue", "black", ImageFont.load_default(22))
    image.save(file := tmp_path / "screen.png")
    with subprocess.Popen([*COMMAND, "serve", "--port", "0"], stderr=subprocess.PIPE, text=True) as process:
        try:
            url = next(line.split()[-1] for line in process.stderr if line.startswith("Listening on http://127.0.0.1:"))
            assert re.search(r"\[\$\d+\] Continue", output(tarsier("parse", file, env={"OMNIPARSER_URL": url})))
            assert re.match(r"parse answered 200 in [\d.]+ s", process.stderr.readline())
        finally:
            process.terminate()
