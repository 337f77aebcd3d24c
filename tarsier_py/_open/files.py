"""Reading a saved page from disk. Its content decides what it is, since names lose and change their extensions."""

import gzip
import io
import re
import zlib
from dataclasses import dataclass
from pathlib import Path

from tarsier_py._base.errors import TarsierError
from tarsier_py._open import charsets
from tarsier_py._open.mhtml import Archive, Resource, looks_like_mhtml, parse_mhtml

# A routed document travels to the browser as one message. At this size that takes about half a minute.
_MAX_SERVED_BYTES = 32 * 2**20
_MAX_FILE_BYTES = 512 * 2**20

_GZIP_MARK = b"\x1f\x8b"
_HTML_SUFFIXES = (".html", ".htm")
_XML_TYPES = {".xhtml": "application/xhtml+xml", ".svg": "image/svg+xml"}
_MARKUP = re.compile(rb"<[a-z!]", re.IGNORECASE)


@dataclass(frozen=True)
class HtmlFile:
    url: str
    page: Resource | None  # what to serve in the file's place; None where the browser reads it correctly itself
    is_ascii: bool
    warnings: tuple[str, ...] = ()


def read_saved_page(path: Path) -> HtmlFile | Archive:
    stored = _read(path)
    data, charset = charsets.searchable(_gunzip(stored, path) if stored.startswith(_GZIP_MARK) else stored)
    if not data.strip():
        raise TarsierError(f"{path} is empty. Save the page again.")
    saved: HtmlFile | Archive
    if looks_like_mhtml(data):
        saved = parse_mhtml(data, str(path))
    elif _suffix(path) in (".mhtml", ".mht"):
        raise TarsierError(f"{path} is not an MHTML archive. If it is HTML, rename it to .html; or save it again.")
    else:
        saved = _html_file(path, data, charset, is_as_stored=data == stored)
    if saved.page and len(saved.page.body) > _MAX_SERVED_BYTES:
        raise TarsierError(f"{path} is too large to open. Save it as a plain .html file with <meta charset=utf-8>.")
    return saved


def _suffix(path: Path) -> str:
    return Path(path.name.lower().removesuffix(".gz")).suffix


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return _read_bounded(file, path)
    except OSError as error:
        raise TarsierError(f"Cannot read {path}: {error.strerror}. Check the path and its permissions.") from error


def _gunzip(data: bytes, path: Path) -> bytes:
    try:
        return _read_bounded(gzip.GzipFile(fileobj=io.BytesIO(data)), path)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise TarsierError(f"{path} is a damaged or incomplete gzip file. Copy or save it again.") from error


def _read_bounded(file: io.BufferedIOBase, path: Path) -> bytes:
    data = file.read(_MAX_FILE_BYTES + 1)
    if len(data) > _MAX_FILE_BYTES:
        raise TarsierError(f"{path} holds over {_MAX_FILE_BYTES >> 20} MiB. Give a single saved page.")
    return data


def _html_file(path: Path, data: bytes, charset: str | None, *, is_as_stored: bool) -> HtmlFile:
    is_binary = b"\0" in data[:1024] or data.startswith(b"%PDF-")
    if is_binary or not (_suffix(path) in _HTML_SUFFIXES or _MARKUP.search(data)):
        raise TarsierError(f"{path} is not a web page. Give an HTML file, an MHTML file or a URL.")
    warnings = []
    if _is_cut_short(data):
        warnings.append(f"{path} seems to be cut short, so text may be missing. Save the page again.")

    real = path.resolve()
    needs_no_help = is_as_stored and real.suffix in _HTML_SUFFIXES
    kind = _XML_TYPES.get(_suffix(path), "text/html")
    page = None if needs_no_help else Resource(data, f"{kind}; charset={charset}" if charset else kind)
    return HtmlFile(real.as_uri(), page, data.isascii(), tuple(warnings))


def _is_cut_short(html: bytes) -> bool:
    """End tags are optional, but a page that closes its head closes its body too."""
    html = html.lower()
    ends_inside_tag = re.search(rb"</?[a-z]", html[html.rfind(b">") + 1 :]) is not None
    return ends_inside_tag or (b"</head>" in html and b"</body>" not in html and b"</html>" not in html)
