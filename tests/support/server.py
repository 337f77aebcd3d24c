"""A loopback web server for tests, reachable under two origins."""

import itertools
import mimetypes
import threading
from collections.abc import Mapping
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

HTML = "text/html; charset=utf-8"


@dataclass(frozen=True)
class Reply:
    body: bytes
    content_type: str = HTML
    headers: Mapping[str, str] = field(default_factory=dict)
    status: int = 200
    delay_s: float = 0


class Server:
    """Serves what `add` was given, and the files of `folder` for every other path.

    `other_origin` is the same server under another site name, so Chromium gives its frames a process of their own.
    In HTML, `{{OTHER}}` stands for it.
    """

    def __init__(self, folder: Path):
        self._folder = folder.resolve()
        self._replies: dict[str, Reply] = {}
        self._numbers = itertools.count()
        self._closing = threading.Event()
        self._http = _HTTPServer(self)
        self.port = self._http.server_port
        self.origin = f"http://127.0.0.1:{self.port}"
        self.other_origin = f"http://localhost:{self.port}"
        self.requests: list[str] = []
        self.posts: list[tuple[str, bytes]] = []
        threading.Thread(target=self._http.serve_forever, args=(0.05,), daemon=True).start()

    def url(self, path: str = "") -> str:
        return f"{self.origin}/{path.lstrip('/')}"

    def add(self, html: str | bytes, path=None, content_type=HTML, headers=None, status=200, delay_s=0) -> str:
        """Serve `html` at `path`, or at a new path, and return its URL."""
        path = (f"page-{next(self._numbers)}.html" if path is None else path).lstrip("/")
        body = html.encode() if isinstance(html, str) else html
        self._replies[path] = Reply(body, content_type, headers or {}, status, delay_s)
        return self.url(path)

    def close(self) -> None:
        self._closing.set()
        self._http.shutdown()
        self._http.server_close()

    def answer(self, target: str) -> tuple[Reply, bytes]:
        path = unquote(urlsplit(target).path).lstrip("/")
        self.requests.append(path)
        reply = self._replies.get(path) or self._from_folder(path)
        self._closing.wait(reply.delay_s)
        if reply.content_type.startswith("text/html"):
            return reply, reply.body.replace(b"{{OTHER}}", self.other_origin.encode())
        return reply, reply.body

    def _from_folder(self, path: str) -> Reply:
        file = (self._folder / path).resolve()
        if not (file.is_relative_to(self._folder) and file.is_file()):
            return Reply(b"Not found", "text/plain", status=404)
        kind = mimetypes.guess_type(file.name)[0] or "application/octet-stream"
        return Reply(file.read_bytes(), f"{kind}; charset=utf-8" if kind.startswith("text/") else kind)


class _HTTPServer(ThreadingHTTPServer):
    request_queue_size = 128  # the default of 5 stalls a page with many frames

    def __init__(self, owner: Server):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.owner = owner


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        reply, body = self.server.owner.answer(self.path)
        headers = {"Content-Type": reply.content_type, "Content-Length": len(body), "Cache-Control": "no-store"}
        try:
            self.send_response(reply.status)
            for name, value in {**headers, **reply.headers}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)
        except ConnectionError:
            pass  # a browser hangs up on whatever it no longer needs

    def do_POST(self):
        self.server.owner.posts.append((self.path, self.rfile.read(int(self.headers["Content-Length"]))))
        self.do_GET()

    def log_message(self, *_):
        pass
