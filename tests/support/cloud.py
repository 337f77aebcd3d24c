"""The three OCR services on loopback, with their documented limits and errors. Each "reads" any ink as one word."""

import base64
import io
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from PIL import Image, ImageOps

KEY = "dummy-secret-0123456789"
MB = 1_000_000


class Cloud:
    """`script` holds replies, as (status, body, headers), that are sent before any real one."""

    def __init__(self):
        self.script = []
        self.requests = 0
        self.delay_s = 0
        self.closing = threading.Event()
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._http.cloud = self
        self.url = f"http://127.0.0.1:{self._http.server_port}"
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()

    def close(self):
        self.closing.set()
        self._http.shutdown()
        self._http.server_close()

    def answer(self, path, headers, body):
        if path == "/token":
            return 200, {"access_token": KEY, "expires_in": 3600}, {}
        self.requests += 1
        self.closing.wait(self.delay_s)
        if self.script:
            return self.script.pop(0)
        if path.startswith("/v1/images:annotate"):
            return _google(headers, body)
        if path.startswith("/computervision/imageanalysis:analyze") and "features=read" in path:
            return _azure(headers, body)
        if headers["X-Amz-Target"] == "Textract.DetectDocumentText":
            return _textract(headers, body)
        return 404, {}, {}


def failure(provider, status, message, headers=None):
    if provider == "textract":
        name = {400: "UnsupportedDocumentException", 403: "AccessDeniedException", 429: "ThrottlingException"}
        return (
            400 if status < 500 else 500,
            {"__type": name.get(status, "InternalServerError"), "Message": message},
            headers or {},
        )
    return (
        status,
        {"error": {"code": status if provider == "google" else str(status), "message": message}},
        headers or {},
    )


def _ink(image):
    return ImageOps.invert(image.convert("L")).point(lambda level: level > 127).getbbox()


def _corners(left, top, right, bottom):
    return [{"x": x, "y": y} for x, y in [(left, top), (right, top), (right, bottom), (left, bottom)]]


def _google(headers, body):
    if headers["x-goog-api-key"] != KEY and not headers.get("Authorization", "").startswith("Bearer "):
        return failure("google", 400, f"API key not valid: {headers['x-goog-api-key']}")
    if len(body) > 10 * MB:
        return failure("google", 400, "The request is too large")
    image = Image.open(io.BytesIO(base64.urlsafe_b64decode(json.loads(body)["requests"][0]["image"]["content"])))
    if image.width * image.height > 75 * MB:
        return 200, {"responses": [{"error": {"code": 3, "message": "Bad image data"}}]}, {}
    if not (box := _ink(image)):
        return 200, {"responses": [{}]}, {}
    vertices = [{axis: value for axis, value in corner.items() if value} for corner in _corners(*box)]
    word = {"description": "ink", "boundingPoly": {"vertices": vertices}}
    return 200, {"responses": [{"textAnnotations": [{**word, "description": "all the ink"}, word]}]}, {}


def _azure(headers, body):
    if (key := headers["Ocp-Apim-Subscription-Key"]) != KEY:
        return failure("azure", 401, f"The key {key} is not valid")
    image = Image.open(io.BytesIO(body))
    if len(body) > 6 * MB or min(image.size) <= 50 or max(image.size) >= 16_000:
        return failure("azure", 400, "InvalidImageSize")
    blocks = []
    if box := _ink(image):
        word = {"text": "ink", "boundingPolygon": _corners(*box), "confidence": 0.9}
        blocks.append({"lines": [{**word, "words": [word]}]})
    size = {"width": image.width, "height": image.height}
    return 200, {"modelVersion": "2023-10-01", "metadata": size, "readResult": {"blocks": blocks}}, {}


def _textract(headers, body):
    if (key := headers["Authorization"].partition("Credential=")[2].partition("/")[0]) != KEY:
        return failure("textract", 403, f"The key {key} is not valid")
    data = base64.b64decode(json.loads(body)["Document"]["Bytes"])
    image = Image.open(io.BytesIO(data))
    if len(data) > 5 * MB or max(image.size) > 10_000:
        return failure("textract", 400, "The document is too large")
    blocks = [{"BlockType": "PAGE"}]
    if (box := _ink(image)) and box[3] - box[1] >= 15:
        left, top, right, bottom = (edge / side for edge, side in zip(box, image.size * 2, strict=True))
        geometry = {"BoundingBox": {"Left": left, "Top": top, "Width": right - left, "Height": bottom - top}}
        blocks += [
            {"BlockType": kind, "Text": "ink", "Confidence": 90, "Geometry": geometry} for kind in ("LINE", "WORD")
        ]
    return 200, {"Blocks": blocks}, {}


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = self.rfile.read(int(self.headers["Content-Length"]))
        status, reply, headers = self.server.cloud.answer(self.path, self.headers, request)
        body = json.dumps(reply).encode()
        try:
            self.send_response(status)
            for name, value in {"Content-Type": "application/json", "Content-Length": len(body), **headers}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)
        except ConnectionError:
            pass  # the client has given up

    def log_message(self, *_):
        pass
