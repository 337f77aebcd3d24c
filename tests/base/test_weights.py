"""`tarsier models download`, with the real client and a hub on loopback."""

import hashlib
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib.util import find_spec
from pathlib import Path
from unittest.mock import MagicMock
from urllib.parse import unquote

import pytest

from tarsier_py import TarsierError
from tarsier_py.grounding import _encoder
from tarsier_py.grounding._models import local
from tarsier_py.vision import ScreenParser, _weights
from tests.support.command import COMMAND, error_line, output, tarsier

OMNIPARSER = "/microsoft/OmniParser-v2.0/resolve/f55d0750e5b94db2125ef0b45b0fa4a85ddc59b4"
WEIGHTS = f"{OMNIPARSER}/icon_caption/model.safetensors"
FILES = {
    f"{OMNIPARSER}/icon_detect_v3/model.pt": b"detector",
    WEIGHTS: b"weights" * 1000,
    f"{OMNIPARSER}/icon_caption/config.json": b"config",
    "/florence-community/Florence-2-base/resolve/00921df66db728a9ceb750f5eca43e5c203a2051/tokenizer.json": b"tokenizer",
}
# The command, expecting the hashes of these stand-ins.
TRUSTING = f"""
from tarsier_py._cli import main
from tarsier_py.vision import _weights
hashes = {[hashlib.sha256(body).hexdigest() for body in FILES.values()]}
_weights.FILES = tuple(file._replace(sha256=each) for file, each in zip(_weights.FILES, hashes))
main()
"""


class Handler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        path, hub = unquote(self.path), self.server
        hub.requests.append((self.command, path, self.headers["User-Agent"]))
        body = FILES.get(path, b"")
        start = int(self.headers.get("Range", "bytes=0-").removeprefix("bytes=").rstrip("-"))
        self.send_response(hub.refusal or (206 if start else 200 if body else 404))
        self.send_header("X-Repo-Commit", path.split("/")[4])
        self.send_header("ETag", f'"{hashlib.sha256(body).hexdigest()}"')
        if not body and not hub.refusal:
            self.send_header("X-Error-Code", "EntryNotFound")
        if self.command == "HEAD":
            self.send_header("Content-Length", len(body))
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body[start:100] if path == hub.cut else body[start:])

    def do_GET(self):
        self.do_HEAD()

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(tmp_path):
    if not find_spec("huggingface_hub"):
        pytest.skip("needs huggingface_hub")
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.refusal, server.cut = [], None, None
        env = {
            "HF_ENDPOINT": f"http://127.0.0.1:{server.server_port}",
            "HF_HOME": str(tmp_path / "home"),
            "HF_HUB_CACHE": str(tmp_path / "cache"),
            "HF_HUB_OFFLINE": "0",
            "HF_TOKEN": "",
            "no_proxy": "127.0.0.1",
        }
        server.download = lambda *options, command=(sys.executable, "-c", TRUSTING): tarsier(
            "models", "download", *options, command=command, env=env
        )
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield server
        server.shutdown()


def contents(result):
    return [Path(line).read_bytes() for line in output(result).splitlines()]


def test_weights_are_fetched_once_and_copied_to_a_folder(hub, tmp_path):
    assert contents(hub.download()) == list(FILES.values())
    assert not any("agent/" in agent or "torch/" in agent for *_, agent in hub.requests)
    hub.requests.clear()
    copied = hub.download("--to", tmp_path / "weights")
    assert contents(copied) == list(FILES.values())
    assert copied.stdout.count(str(tmp_path / "weights")) == len(FILES)
    assert hub.requests == []


def test_an_interrupted_download_keeps_the_finished_files(hub):
    hub.cut = WEIGHTS
    failed = hub.download()
    assert failed.returncode == 1
    assert "Error: Cannot download icon_caption/model.safetensors" in failed.stderr
    hub.cut, hub.requests = None, []
    assert contents(hub.download()) == list(FILES.values())
    assert not any("icon_detect" in path for _, path, _ in hub.requests)


def test_a_refusal_names_the_cause_and_the_cure(hub):
    hub.refusal = 403
    line = error_line(hub.download())
    assert "403" in line
    assert "models download --to FOLDER" in line


def test_a_folder_that_cannot_be_made_costs_no_download(hub, tmp_path):
    (tmp_path / "file").touch()
    assert "Cannot write to" in error_line(hub.download("--to", tmp_path / "file"))
    assert hub.requests == []


def test_an_incomplete_folder_says_what_it_lacks(tmp_path, monkeypatch):
    (tmp_path / "icon_detect_v3").mkdir()
    (tmp_path / "icon_detect_v3/model.pt").touch()
    with pytest.raises(TarsierError, match=r"lacks icon_caption/model\.safetensors, .* models download"):
        ScreenParser.omniparser(tmp_path)
    monkeypatch.setenv("TARSIER_MODELS", str(tmp_path / "elsewhere"))
    with pytest.raises(TarsierError, match="elsewhere lacks icon_detect_v3"):
        ScreenParser.omniparser()


def test_a_file_that_is_not_the_pinned_one_is_refused(hub, tmp_path):
    refused = hub.download("--to", tmp_path / "weights", command=COMMAND)
    assert (refused.returncode, refused.stdout) == (1, "")
    assert "icon_detect_v3/model.pt of microsoft/OmniParser-v2.0 has the SHA-256" in refused.stderr
    assert "TARSIER_MODELS" in refused.stderr
    assert not list((tmp_path / "weights").rglob("*.pt"))


def test_a_file_that_changed_in_the_cache_is_fetched_again(hub):
    Path(output(hub.download()).splitlines()[0]).write_bytes(b"damaged")
    assert contents(hub.download()) == list(FILES.values())


def test_every_file_is_pinned():
    assert {(len(file.revision), len(file.sha256)) for file in (*_weights.FILES, *_encoder.FILES)} == {(40, 64)}


@pytest.mark.parametrize(
    ("name", "revision"), [(local.DEFAULT_MODEL, "66285546d2b821cf421d4f5eb2576359d3770cd3"), ("my/own", "main")]
)
def test_the_default_language_model_is_pinned(monkeypatch, name, revision):
    library = MagicMock()
    monkeypatch.setattr(local, "require", lambda *_: library)
    monkeypatch.setattr(local, "working_device", lambda: "cpu")
    local.load(name)
    for loader in (library.AutoProcessor, library.AutoModelForImageTextToText):
        assert loader.from_pretrained.call_args.kwargs["revision"] == revision
