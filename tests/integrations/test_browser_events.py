"""What the browser shows or keeps outside the page."""

import base64
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest


def test_bubbles_copies_and_printing_are_told(tools, server):
    frame = server.add("<button onclick=print()>Paper</button>")
    call = tools(
        f"""<form><label>Seats <input type=number max=4 value=9 oninput=checkValidity()></label><button>Book</button></form>
        <button onclick="navigator.clipboard.writeText('key swordfish-77')">New way</button>
        <button onclick="document.oncopy = e => {{ e.clipboardData.setData('text/plain', 'A\\nB'); e.preventDefault();
        e.stopPropagation() }}; document.execCommand('copy')">Old way</button>
        <iframe src={frame.replace(server.origin, server.other_origin)}></iframe>
        <object data=/terms type=application/pdf></object>""",
        secrets={"key": "swordfish-77"},
    )
    assert f"(embedded PDF: {server.url('terms')})" in call("read_page")
    assert "objects" not in call("type_text", tag=0, text="8")
    assert 'The browser objects to "Seats": "Value must be less than or equal to 4."' in call("click", tag=1)
    assert 'Copied to the clipboard: "key {{key}}"' in call("click", tag=2)
    assert r'Copied to the clipboard: "A\nB"' in call("click", tag=3)
    assert "print dialog" in call("click", tag=4)


@pytest.mark.parametrize("target", ["_self", "_blank"])
def test_an_error_status_is_told_once(tools, server, target):
    call = tools(f"<a href={server.add('<button>Sorry</button>', status=503)} target={target}>Go</a>")
    assert "status 503" in call("click", tag=0)
    assert "503." not in call("click", tag=1)


class _Guarded(BaseHTTPRequestHandler):
    def do_GET(self):
        is_known = self.headers["Authorization"] == f"Basic {base64.b64encode(b'ada:sword:fish7').decode()}"
        self.send_response(200 if is_known else 401)
        self.send_header("WWW-Authenticate", 'Basic realm="Staff"')
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(f"<a href=/more>Inside {self.path}</a>".encode() if is_known else b"Keep out")

    def log_message(self, *_):
        pass


@pytest.fixture
def guarded():
    with ThreadingHTTPServer(("127.0.0.1", 0), _Guarded) as http:
        threading.Thread(target=http.serve_forever, args=(0.05,), daemon=True).start()
        yield f"http://127.0.0.1:{http.server_port}/wiki"
        http.shutdown()


@pytest.mark.parametrize("way", ["click", "go_to"])
def test_a_sign_in_prompt_is_answered_with_secrets(tools, guarded, tmp_path, monkeypatch, way):
    file = tmp_path / "test_run.py"
    options = {"allowed_hosts": ["127.0.0.1"]} if way == "click" else {}
    call = tools(f"<a href={guarded}>Wiki</a>", secrets={"pw": "sword:fish7"}, record_to=file, **options)
    assert "sign-in prompt" in (call("click", tag=0) if way == "click" else call("go_to", url=guarded))
    assert "not accepted" in call("answer_dialog", accept=True, text="ada:wrong guess")
    assert "Inside /wiki" in call("answer_dialog", accept=True, text="ada:{{pw}}")
    assert "Inside /more" in call("click", tag="Inside /wiki")
    assert not [each for each in ("fish", "guess") if each in file.read_text()]
    if way == "go_to":
        monkeypatch.setenv("TARSIER_SECRET_PW", "sword:fish7")
        monkeypatch.setenv("TARSIER_SECRET_TYPED1", "ada:wrong guess")
        exec(file.read_text() + "test_run()", {})
