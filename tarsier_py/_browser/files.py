"""Reading a saved page from disk. Its content decides what it is, since names lose and change their extensions."""

import gzip
import io
import re
import zlib
from dataclasses import dataclass
from pathlib import Path

from tarsier_py._browser import charsets
from tarsier_py._browser.mhtml import Archive, Resource, looks_like_mhtml, parse_mhtml
from tarsier_py._errors import TarsierError

# A document travels to the browser as one base64 message, which Chromium limits to 100 MB.
_MAX_PAGE_BYTES = 64 * 2**20
_MAX_FILE_BYTES = 512 * 2**20

_GZIP_MARK = b"\x1f\x8b"
_XML_TYPES = {".xhtml": "application/xhtml+xml", ".svg": "image/svg+xml"}
_MARKUP = re.compile(rb"<[a-z!]", re.IGNORECASE)
_DECLARES_UTF8 = re.compile(rb"""<meta[^<>]*charset\s*=\s*["']?utf-?8""", re.IGNORECASE)


@dataclass(frozen=True)
class HtmlFile:
    url: str
    page: Resource
    warnings: tuple[str, ...] = ()


def read_saved_page(path: Path) -> HtmlFile | Archive:
    data, charset = charsets.normalize(_read(path))
    if not data.strip():
        raise TarsierError(f"{path} is empty. Save the page again.")
    suffix = Path(path.name.lower().removesuffix(".gz")).suffix
    saved: HtmlFile | Archive
    if looks_like_mhtml(data):
        saved = parse_mhtml(data, str(path))
    elif suffix in (".mhtml", ".mht"):
        raise TarsierError(f"{path} is not an MHTML archive. If it is HTML, rename it to .html; or save it again.")
    else:
        saved = _html_file(path, suffix, data, charset)
    if len(saved.page.body) > _MAX_PAGE_BYTES:
        raise TarsierError(f"{path} has over {_MAX_PAGE_BYTES >> 20} MiB of HTML. Serve it over HTTP and give its URL.")
    return saved


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(_MAX_FILE_BYTES + 1)
        if data.startswith(_GZIP_MARK):
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(_MAX_FILE_BYTES + 1)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise TarsierError(f"{path} is a damaged or incomplete gzip file. Copy or save it again.") from error
    except OSError as error:
        raise TarsierError(f"Cannot read {path}: {error.strerror}. Check the path and its permissions.") from error
    if len(data) > _MAX_FILE_BYTES:
        raise TarsierError(f"{path} holds over {_MAX_FILE_BYTES >> 20} MiB. Give a single saved page.")
    return data


def _html_file(path: Path, suffix: str, data: bytes, charset: str | None) -> HtmlFile:
    is_binary = b"\0" in data[:1024] or data.startswith(b"%PDF-")
    if is_binary or not (suffix in (".html", ".htm") or _MARKUP.search(data)):
        raise TarsierError(f"{path} is not a web page. Give an HTML file, an MHTML file or a URL.")
    warnings = []
    if _is_cut_short(data):
        warnings.append(f"{path} seems to be cut short, so text may be missing. Save the page again.")
    if charset is None and _DECLARES_UTF8.search(data[:1024]) and not charsets.is_utf8(data):
        warnings.append(f"{path} says it is UTF-8 but is not, so some letters are lost. Correct its <meta charset>.")
    kind = _XML_TYPES.get(suffix, "text/html")
    page = Resource(data, f"{kind}; charset={charset}" if charset else kind)
    return HtmlFile(path.resolve().as_uri(), page, tuple(warnings))


def _is_cut_short(html: bytes) -> bool:
    """End tags are optional, but a page that closes its head closes its body too."""
    html = html.lower()
    ends_inside_tag = re.search(rb"</?[a-z]", html[html.rfind(b">") + 1 :]) is not None
    return ends_inside_tag or (b"</head>" in html and b"</body>" not in html and b"</html>" not in html)
