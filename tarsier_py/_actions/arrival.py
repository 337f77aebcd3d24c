"""Tells the page that a link stands for from an error page, a sign-in or a page that was shown in its place."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from urllib.parse import parse_qsl, unquote, urlsplit

from tarsier_py._drivers.requests import Reply
from tarsier_py._extract.record import Record
from tarsier_py._snapshot.snapshot import Snapshot

_LONGEST_NOTICE = 1000
_ERROR_STATUS = re.compile(r"(?<!\d)(?:403|404|410|502|503)(?!\d)")


def own_values(records: Sequence[Record | None]) -> list[list[str]]:
    """For each record, the values that no record with another link has. They tell its page from the others."""
    values = [[_bare(value) for value in each.fields.values()] if each else [] for each in records]
    linked = {(value, each.links[:1]) for each, own in zip(records, values, strict=True) if each for value in own}
    counts = Counter(value for value, _ in linked)
    return [[value for value in own if counts[value] == 1 and len(value.encode()) > 3] for own in values]


def failed_data(link: str, replies: Iterable[Reply]) -> Reply | None:
    """An app's page comes with status 200, and then asks for its subject by the name that the link has."""
    names = _names_in(link)
    latest = {each.url: each for each in replies if not each.is_page}
    return next((each for each in latest.values() if not 0 < each.status < 400 and names & _parts(each.url)), None)


def is_a_notice(snapshot: Snapshot, values: Sequence[str]) -> bool:
    """Whether the page says little, and nothing of its record."""
    text = _bare(snapshot.text)
    return not any(each in text for each in values) and len(snapshot.markdown(main=True)) < _LONGEST_NOTICE


def doubt_about(snapshot: Snapshot, link: str, values: Sequence[str], *, is_at_rest: bool) -> str | None:
    landed = urlsplit(snapshot.url)
    if landed.scheme not in ("http", "https"):
        return "The link leads to no web page. It may be a download."
    if any(each in _bare(snapshot.title) for each in values):
        return None
    asked = urlsplit(link)
    has_moved = unquote(landed.path).rstrip("/") != unquote(asked.path).rstrip("/")
    is_thin = is_a_notice(snapshot, values)
    if (has_moved or is_thin) and any(map(_signs_in, (each._attributes for each in snapshot.elements.values()))):
        return "The page asks to sign in. Sign in, and try again."
    if not _keeps_its_names(link, snapshot.url):
        # Without the query, which may hold a token.
        place = f"{landed.hostname}{landed.path[:120]}"
        return f"The link led on to {place}, which may not be its page. If it is, give that address."
    if is_thin and not is_at_rest:
        return "The page did not finish loading."
    if is_thin and (values or _ERROR_STATUS.search(snapshot.title)):
        return f"The page seems to be an error page, with the title {snapshot.title[:80]!r}."
    return None


def _signs_in(attributes: Mapping[str, str]) -> bool:
    kinds = f"{attributes.get('type', '')} {attributes.get('autocomplete', '')}".lower()
    return "password" in kinds or "username" in kinds


def _keeps_its_names(link: str, landed: str) -> bool:
    """/p/12 may become /en/p/12-lamp. A sign-in keeps the address too, but as a whole, in one value of its query."""
    words = {word for part in _parts(landed) if "/" not in part for word in _words(part)}
    wanted = [_words(name) for name in _names_in(link) if "/" not in name]
    numbers = {word for each in wanted for word in each if word.isdecimal() and len(word) > 3}
    return _route(link) == _route(landed) or bool(numbers & words) or any(each and each <= words for each in wanted)


def _names_in(link: str) -> set[str]:
    """The values of its query if it has numbers, as in item.php?id=12, and else the end of its path."""
    numbered = {value for _, value in parse_qsl(urlsplit(link).query) if value.isdecimal()}
    last = _route(link)[0][-1:]
    return set(last) if not numbered or re.search(r"\d", "".join(last)) else numbered


def _route(url: str) -> tuple[list[str], str]:
    parts = urlsplit(url)
    path = parts.path + (parts.fragment.partition("?")[0] if "/" in parts.fragment else "")
    return [re.sub(r"\.[a-z]{3,4}$", "", unquote(each)) for each in path.split("/") if each], parts.query


def _parts(url: str) -> set[str]:
    path, query = _route(url)
    return {*path, *(value for _, value in parse_qsl(query))}


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", text.casefold()))


def _bare(text: str) -> str:
    return re.sub(r"\W", "", text.casefold())
