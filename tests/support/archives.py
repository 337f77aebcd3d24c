"""Small MHTML archives, written the way Chromium writes them."""

import base64
import quopri


def part(body, location=None, *, kind="text/html", cid=None, encoding="quoted-printable") -> bytes:
    data = body.encode() if isinstance(body, str) else body
    headers = {
        "Content-Type": kind,
        "Content-ID": cid and f"<{cid}>",
        "Content-Transfer-Encoding": encoding,
        "Content-Location": location,
    }
    head = "".join(f"{name}: {value}\r\n" for name, value in headers.items() if value)
    encode = {"quoted-printable": quopri.encodestring, "base64": base64.encodebytes}.get(encoding)
    return head.encode() + b"\r\n" + (encode(data).replace(b"\n", b"\r\n") if encode else data)


def archive(*parts: bytes, parameters: str = "") -> bytes:
    head = (
        "From: <Saved by Blink>\r\nMIME-Version: 1.0\r\n"
        f'Content-Type: multipart/related;\r\n\ttype="text/html";{parameters}\r\n\tboundary="--cut"\r\n\r\n'
    )
    return head.encode() + b"".join(b"\r\n----cut\r\n" + each for each in parts) + b"\r\n----cut--\r\n"
