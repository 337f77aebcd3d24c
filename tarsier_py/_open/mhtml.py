"""An MHTML archive (RFC 2557) as a set of resources that a browser can ask for by URL."""

import email
import re
from collections.abc import Mapping
from dataclasses import dataclass
from email.errors import CloseBoundaryNotFoundDefect, HeaderParseError
from email.header import decode_header, make_header
from email.message import Message
from urllib.parse import quote, unquote, urljoin, urlsplit

from tarsier_py._base.errors import TarsierError
from tarsier_py._open import charsets

_PAGE_TYPES = ("text/html", "application/xhtml+xml")
_REWRITTEN_TYPES = (*_PAGE_TYPES, "text/css")

# Requests in other schemes never reach the router. A page saved from one gets an address that no host can have.
_ROUTABLE_SCHEMES = ("http", "https", "file")
_STAND_IN_URL = "http://archive.invalid/"

_MIME_HEADERS = re.compile(rb"(?:[\w-]+:.*\n(?:[ \t].*\n)*)*?(?:MIME-Version|Content-Type):", re.IGNORECASE)
_TOKEN = re.compile(r"[\w.+-]+(/[\w.+-]+)?", re.ASCII)

# Only in an attribute, url() or @import: prose may mention "cid:" too.
_CID_REFERENCE = re.compile(rb"""((?:=|url\(|@import)\s*(?:["']|&quot;)?)cid:([^\s"'<>()&]+)""", re.IGNORECASE)

# Chromium saves shadow roots under attribute names that only its MHTML viewer understands.
_SHADOW_TEMPLATE = re.compile(rb"(<template\s(?:[^<>]*?\s)?)shadowmode=")


@dataclass(frozen=True)
class Resource:
    body: bytes
    content_type: str


@dataclass(frozen=True)
class Archive:
    url: str
    page: Resource
    resources: Mapping[str, Resource]
    warnings: tuple[str, ...] = ()

    def find(self, url: str) -> Resource | None:
        return self.resources.get(_key(url))


def looks_like_mhtml(data: bytes) -> bool:
    return _MIME_HEADERS.match(_undo_editor(data[:65_536].lstrip())) is not None


def parse_mhtml(data: bytes, name: str) -> Archive:
    """Read an archive. `name` is what messages call it."""
    try:
        message = email.message_from_bytes(_undo_editor(data.lstrip()))
        parts = [part for part in message.walk() if not part.is_multipart()]
    except (RecursionError, ValueError) as error:
        raise TarsierError(f"{name} is a damaged MHTML archive. Save the page again.") from error
    root = _root(message, parts)
    if root is None:
        raise TarsierError(f"{name} holds no web page: the archive is cut short or damaged. Save the page again.")

    url = _location(root, _STAND_IN_URL) or _STAND_IN_URL
    cid_urls: dict[str, str] = {}
    by_key: dict[str, Message] = {}
    for index, part in enumerate([root, *(part for part in parts if part is not root)]):
        location = _location(part, url)
        if location:
            by_key.setdefault(_key(location), part)
        for cid in _content_ids(part):
            alias = _alias(part, index, beside=location or url)
            cid_urls.setdefault(cid, alias)
            by_key[_key(alias)] = part

    resources = {key: _resource(part, cid_urls) for key, part in by_key.items()}
    cut_short = any(isinstance(defect, CloseBoundaryNotFoundDefect) for defect in message.defects)
    warnings = (f"{name} is cut short, so text, styles or frames may be missing. Save the page again.",)
    return Archive(url, _resource(root, cid_urls), resources, warnings if cut_short else ())


def _undo_editor(data: bytes) -> bytes:
    """Repair CR line ends and padded lines, if the first line shows them. Any other archive may have binary parts."""
    if re.match(rb"[^\r\n]*(?:[ \t][\r\n]|\r[^\n])", data):
        return b"\n".join(line.rstrip(b" \t") for line in data.splitlines())
    return data


def _root(message: Message, parts: list[Message]) -> Message | None:
    pages = [part for part in parts if part.get_content_type() in _PAGE_TYPES]
    start = str(message.get_param("start", "")).strip("<>")
    root = next((page for page in pages if start in _content_ids(page)), pages[0] if pages else None)
    return root if root is not None and _body(root).strip() else None


def _header(part: Message, name: str) -> str:
    """Return a header unfolded, whether it is written in raw UTF-8 or in encoded words."""
    raw = next((value for key, value in part.raw_items() if key.lower() == name), "")
    text = re.sub(r"[\r\n]+[ \t]*", "", raw.encode("utf-8", "surrogateescape").decode("utf-8", "replace")).strip()
    try:
        return str(make_header(decode_header(text))) if text.startswith("=?") else text
    except (HeaderParseError, LookupError, ValueError):
        return text


def _location(part: Message, base: str) -> str | None:
    written = _header(part, "content-location")
    try:
        url = urljoin(base, written)
        return url if written and urlsplit(url).scheme in _ROUTABLE_SCHEMES else None
    except ValueError:
        return None


def _content_ids(part: Message) -> list[str]:
    # Chromium gives an inline stylesheet a "cid:" location in place of a Content-ID.
    scheme, _, rest = _header(part, "content-location").partition(":")
    ids = (_header(part, "content-id").strip("<>"), unquote(rest) if scheme.lower() == "cid" else "")
    return [cid for cid in ids if cid]


def _alias(part: Message, index: int, *, beside: str) -> str:
    """Give a part a URL of its own, as frames often share a location. The folder stays, for relative URLs."""
    suffix = ".css" if part.get_content_type() == "text/css" else ""  # a file: stylesheet is ignored without it
    return quote(urljoin(beside, f"__part-{index}{suffix}"), safe=":/%@[]")


def _key(url: str) -> str:
    """Reduce a URL to what survives the browser, which upgrades http to https and changes escapes and case."""
    try:
        split = urlsplit(url)
    except ValueError:
        return url
    host = split.netloc.rpartition("@")[2].lower().removesuffix(":80").removesuffix(":443")
    return unquote(f"{host}{split.path or '/'}?{split.query}")


def _body(part: Message) -> bytes:
    body = part.get_payload(decode=True)
    return body if isinstance(body, bytes) else b""


def _resource(part: Message, cid_urls: Mapping[str, str]) -> Resource:
    body, kind = _body(part), part.get_content_type()
    if kind not in _REWRITTEN_TYPES:
        return Resource(body, kind if _TOKEN.fullmatch(kind) else "application/octet-stream")

    def routable(reference: re.Match[bytes]) -> bytes:
        cid = unquote(reference[2])
        # Chromium also refers to frames that it failed to save.
        url = cid_urls.get(cid, "about:blank" if cid.endswith("@mhtml.blink") else None)
        return reference[1] + url.encode() if url else reference[0]

    body, charset = charsets.searchable(body, part.get_content_charset())
    body = _SHADOW_TEMPLATE.sub(rb"\1shadowrootmode=", _CID_REFERENCE.sub(routable, body))
    return Resource(body, f"{kind}; charset={charset}" if charset and _TOKEN.fullmatch(charset) else kind)
