"""What the apps of the trial share: each starts on loopback with fresh data, and judges its jobs by its own state."""

import contextlib
import json
import os
import socket
import subprocess
import tempfile
import time
import urllib.request
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, ClassVar, NamedTuple, Self

import psutil

INSTALLED = Path(__file__).resolve().parents[2] / ".venv/real-apps"
PYTHON_PROGRAMS, NODE_PROGRAMS = INSTALLED / "bin", INSTALLED / "node_modules/.bin"
START_S = 120


class Job(NamedTuple):
    words: str
    is_done: Callable[[Any], object]
    """Gets the app, whose `answer` is the model's last word."""


class App:
    rounds: ClassVar[tuple[list[Job], ...]]
    path = "/"

    def __init__(self, folder: Path, port: int) -> None:
        self.folder, self.port, self.answer = folder, port, ""
        self.origin = f"http://127.0.0.1:{port}"
        self.environment: dict[str, str] = {}

    def prepare(self) -> list[str | Path]:
        """Writes the app's files, and gives the command that starts it."""
        raise NotImplementedError

    def fill(self) -> None:
        """Adds the data that only the running app takes."""

    def cookies(self) -> list[dict[str, Any]]:
        """Those of a user who has signed in."""
        return []

    def write(self, name: str, content: str | dict[str, Any] | list[Any]) -> None:
        file = self.folder / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(content if isinstance(content, str) else json.dumps(content), "utf-8")

    def api(self, path: str, body: object = None) -> Any:
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(self.origin + path, data, {"Content-Type": "application/json"})
        with urllib.request.urlopen(request, timeout=30) as response:
            return json.load(response)

    @classmethod
    @contextlib.contextmanager
    def running(cls) -> Iterator[Self]:
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            port = probe.getsockname()[1]
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, Path(folder, "log").open("w") as log:
            app = cls(Path(folder), port)
            command = app.prepare()
            environment = {**os.environ, "HOME": folder, "PATH": f"{PYTHON_PROGRAMS}:{os.environ['PATH']}"}
            server = subprocess.Popen(command, cwd=folder, env=environment | app.environment, stdout=log, stderr=log)
            try:
                app._wait_for(server)
                app.fill()
                yield app
            finally:
                with contextlib.suppress(psutil.NoSuchProcess):
                    for each in [*psutil.Process(server.pid).children(recursive=True), server]:
                        with contextlib.suppress(psutil.NoSuchProcess):
                            each.kill()
                server.wait()

    def _wait_for(self, server: subprocess.Popen[bytes]) -> None:
        give_up_at = time.monotonic() + START_S
        while server.poll() is None and time.monotonic() < give_up_at:
            with contextlib.suppress(OSError), urllib.request.urlopen(self.origin + self.path, timeout=30):
                return
            time.sleep(0.3)
        raise RuntimeError(f"{type(self).__name__} did not start:\n{(self.folder / 'log').read_text()}")
