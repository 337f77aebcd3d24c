"""Takes tokens, passwords and keys out of addresses, bodies and messages, by their names and by their shapes."""

import contextlib
import html
import json
import re
from collections.abc import Callable, Iterable
from typing import Any
from urllib.parse import parse_qsl, quote, quote_plus, unquote, urlsplit

from tarsier_py._base.markup import words_in_markup
from tarsier_py._tree.words import mentions, mentions_within_words, without
from tarsier_py.tools._private_fields import card_numbers_in

HIDDEN = "(hidden)"
# What programmers call them, whatever the language of the page.
_NAME_IN_CODE = re.compile(
    r"auth(?!or(?!i))|cookie|credential|session|csrf|xsrf|nonce|signature|assertion|api ?key|saml|private"
    r"|\b(?:pw|pass|sid|sig|jwt|bearer|hmac|iban|ssn)\b|sessid"
)
_TOKEN = re.compile(
    r"(?i:(?<=bearer )|(?<=basic ))(?=\S*[\d=._-]|\S{12})[\w.~+/=-]{6,}|\beyJ[\w-]{5,}\.[\w.-]*"
    r"|(?<![\w-])(?=[\w-]*?(?:\d[a-zA-Z]+\d|[a-zA-Z]\d+[a-zA-Z]))[\w-]{20,}=*|(?<=://)[^/\s@]{1,200}(?=@)",
    re.ASCII,
)
_HEADER = re.compile(r"(?i)\b((?:set-)?cookie|authorization)([\"']?\s*[:=]\s*)[^\n]+")
_NAME = re.compile(r"""(?<![\w.-])([\w.\[\]-]{1,60})\\?["']?\s*[:=]\s*|<([\w:.-]{1,60})>""")
_VALUE = re.compile(r"""\{\{[\w.-]+\}\}[^\s&,;<}]*|\\".*?\\"|"(?:[^"\\]|\\.)*"|'[^']*'|[^\s&,;<}]+""")
_PART = re.compile(r'(?s)name="([^"]*)"([^\r\n]*)\r\n(?:[^\r\n]+\r\n)*\r\n(.*?)\r\n--')
_SHORTEST_KNOWN = 4

Hide = Callable[[str], str]
"""Takes out the values that are private wherever they stand."""


def is_private_name(name: str, value: object = "") -> bool:
    words = " ".join(words_in_markup(name)).lower() if name.isascii() else name
    if _NAME_IN_CODE.search(words) or mentions(words, "secret") or mentions_within_words(words, "secret"):
        return True
    # The code of an error is a status, or words in capitals.
    is_a_status = re.fullmatch(r"[1-5]\d\d|[A-Z_]+|[a-z]+(?:_[a-z]+)+|[a-z]+", str(value)) and "code" in words
    return mentions(without(words, "public"), "code") and not (is_a_status and not re.search("sec|card", words))


def without_values(text: str, known: Iterable[str]) -> str:
    for word in sorted((each for each in known if len(each) >= _SHORTEST_KNOWN), key=len, reverse=True):
        for spelling in (word, quote(word), quote_plus(word), unquote(word), json.dumps(word)[1:-1]):
            text = text.replace(spelling, HIDDEN)
    return text


def without_tokens(text: str) -> str:
    return _TOKEN.sub(HIDDEN, text)


def in_text(text: str, hide: Hide = str) -> str:
    # Known values go first: a rule that takes half of one would leave the rest past knowing.
    text = without_tokens(_HEADER.sub(rf"\1\2{HIDDEN}", hide(text)))
    for name in reversed(list(_NAME.finditer(text))):
        if (value := _VALUE.match(text, name.end())) and is_private_name(name[1] or name[2], value[0].strip("\"'")):
            text = text[: value.start()] + HIDDEN + text[value.end() :]
    for number in card_numbers_in(text):
        text = text.replace(number, HIDDEN)
    return text


def in_address(url: str, hide: Hide, *, with_host: bool, with_query: bool = False) -> str:
    parts = urlsplit(url)
    query = "&".join(f"{name}={_in_data(value, name, hide)}" for name, value in parse_qsl(parts.query)) * with_query
    return parts.netloc.rpartition("@")[2] * with_host + in_text(unquote(parts.path), hide) + f"?{query}" * bool(query)


def in_body(body: str, content_type: str, hide: Hide) -> str:
    data: Any = None
    with contextlib.suppress(ValueError, RecursionError):
        data = json.loads(body)
    if "multipart/" in content_type:
        data = {name: "(a file)" if rest else value for name, rest, value in _PART.findall(body)}
    elif "urlencoded" in content_type and data is None:
        pairs = parse_qsl(body, keep_blank_values=True)
        return in_text("&".join(f"{name}={_in_data(value, name, hide)}" for name, value in pairs))
    elif "html" in content_type and data is None:
        # Attributes and scripts are where a page keeps its tokens.
        words = re.sub(r"(?is)<(script|style|textarea)\b.*?(?:</\1>|\Z)|<!--.*?(?:-->|\Z)|<[^>]*(?:>|\Z)", " ", body)
        body = re.sub(r"\s*\n\s*", "\n", re.sub(r"[ \t]+", " ", html.unescape(words))).strip()
    return in_text(body, hide) if data is None else json.dumps(_in_data(data, "", hide), ensure_ascii=False)


def _in_data(data: Any, name: str, hide: Hide) -> Any:
    if name and data not in (None, "") and not isinstance(data, bool) and is_private_name(name, data):
        return HIDDEN
    if isinstance(data, dict):
        # As in {"name": "password", "value": ...}.
        label = str(data.get("name") or data.get("key") or "")
        return {key: _in_data(each, f"{label} " * (key == "value") + key, hide) for key, each in data.items()}
    if isinstance(data, list):
        return [_in_data(each, "", hide) for each in data]
    return data if (hidden := in_text(str(data), hide)) == str(data) else hidden
