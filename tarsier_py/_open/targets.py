"""Deciding whether what a person typed is an address or a file."""

import os
import re
from dataclasses import dataclass, replace
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from tarsier_py._base.errors import TarsierError
from tarsier_py._open.files import HtmlFile, read_saved_page
from tarsier_py._open.mhtml import Archive

_DEMO = "about:demo"

_SCHEME = re.compile(r"([a-z][a-z0-9+.-]+)://|(data|about|file):", re.IGNORECASE)
_AUTHORITY = re.compile(r"(?:[^@/\s]+@)?(?P<host>[\w-]+(?:\.[\w-]+)*\.?|\[[0-9a-f:.]+\])(?::(?P<port>\d+))?")

# No top-level domain is spelled like one of these, so "page.html" is never a host.
_FILE_NAME = re.compile(r".*\.(x?html?|shtml|mht|mhtml?|gz|svg|xml|pdf|txt|json|php|aspx?|png|jpe?g|webarchive)")

# Hosts that cannot get a public certificate.
_PRIVATE_HOST = re.compile(r"(.*\.)?(localhost|local|internal|test|lan)|[\d.]+|\[.*\]")


@dataclass(frozen=True)
class Address:
    url: str
    warnings: tuple[str, ...] = ()


Target = Address | HtmlFile | Archive


def resolve_target(typed: str) -> Target:
    """Turn a URL, with or without its scheme, or the path of a saved page into something to open."""
    text = typed.strip()
    if not text:
        raise TarsierError("The target is empty. Give a URL, an HTML file or an MHTML file.")
    if text == _DEMO:
        return read_saved_page(Path(__file__).with_name("demo.html"))
    if scheme := _SCHEME.match(text):
        return _from_url(text, (scheme[1] or scheme[2]).lower())
    # Path's own versions of these raise for an unknown user or an overlong name, and a URL can be either.
    path = os.path.expanduser(typed)  # noqa: PTH111
    if not os.path.lexists(path) and (url := _complete_url(text)):
        return Address(url)
    return _from_path(Path(path))


def _from_url(url: str, scheme: str) -> Target:
    if scheme in ("http", "https", "data", "about"):
        return Address(url)
    if scheme != "file":
        raise TarsierError(f"Cannot open a {scheme}:// address. Give an http:// or https:// one, or a file.")
    try:
        split = urlsplit(url)
    except ValueError as error:
        raise TarsierError(f"{url} is not a valid address. Give the file's path instead.") from error
    if split.netloc not in ("", "localhost"):
        raise TarsierError(f"{url} names a host. Write file:/// and an absolute path, or just the path.")
    saved = _from_path(Path(url2pathname(split.path)))
    if isinstance(saved, Archive):
        return saved
    # A page's scripts may choose what to show by the query or the fragment.
    return replace(saved, url=urlsplit(saved.url)._replace(query=split.query, fragment=split.fragment).geturl())


def _from_path(path: Path) -> HtmlFile | Archive:
    if os.path.isdir(path):  # noqa: PTH112
        raise TarsierError(f"{path} is a directory. Give an HTML or MHTML file in it, or a URL with its scheme.")
    if not os.path.lexists(path):
        raise TarsierError(f"No such file: {path}. Check the path; if it is an address, start it with http://.")
    return read_saved_page(path)


def _complete_url(text: str) -> str | None:
    """Add the scheme to an address that lacks one. Return None for what reads as a path."""
    start = re.split(r"[/?#]", text, maxsplit=1)[0]
    authority = _AUTHORITY.fullmatch(start.lower())
    if authority is None or _FILE_NAME.fullmatch(authority["host"]):
        return None
    host, port = authority["host"], authority["port"]
    if port:
        return f"{'https' if port in ('443', '8443') else 'http'}://{text}"
    if _PRIVATE_HOST.fullmatch(host) and not host.isdigit():
        return f"http://{text}"
    return f"https://{text}" if "." in host else None
