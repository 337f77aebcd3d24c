"""Whether a field holds what was asked for, allowing for a mask, and the other ways to write it. Pure functions."""

import datetime
import re
from decimal import Decimal

_PLAIN_NUMBER = re.compile(r"-?\d{1,20}(?:\.\d{1,20})?")
_SHOWN_NUMBER = re.compile(r"[^\d\-−]{0,4}([-−]?)[^\d]{0,4}(\d[\d.,' \u00a0\u202f]*)[^\d]{0,8}")
_FRACTION = re.compile(r"([.,])(\d{1,2}|\d{4,})$")
_DATE_PART = re.compile(r"(?i)(?P<Y>yyyy|jjjj|aaaa)|(?P<m>mm)|(?P<d>dd|tt|jj|gg)")
_LONGEST_PREFIX = 4


def holds(shown: str, wanted: str) -> bool:
    if shown == wanted or not _bare(wanted):
        return shown.strip() == wanted.strip() or (not wanted and not _bare(shown).strip("0"))
    numbers = _numbers_in(shown) if _PLAIN_NUMBER.fullmatch(wanted) else set()
    # With a fraction on either side, the same digits may well be another amount.
    if numbers and (Decimal(wanted) in numbers or "." in wanted or _FRACTION.search(shown.rstrip(" %€$£"))):
        return Decimal(wanted) in numbers and not (
            wanted.startswith("0") and wanted.isdigit() and len(_bare(shown)) < len(wanted)
        )
    if _bare(shown) == _bare(wanted):
        # A mask adds and moves punctuation. A field that drops it has changed the text.
        return not any(map(str.isalpha, wanted)) or set(wanted.casefold()) - set(" -") <= set(shown.casefold())
    # A mask may put a country's code or a currency in front.
    prefix = _bare(shown).removesuffix(_bare(wanted))
    return prefix != _bare(shown) and len(prefix) <= _LONGEST_PREFIX and bool(re.match(r"\W*\+\d|[A-Z]{2,3}\W", shown))


def _bare(text: str) -> str:
    return re.sub(r"[\W_]", "", text).casefold()


def _numbers_in(shown: str) -> set[Decimal]:
    """Both readings of "1.250", which is a thousand or so in much of the world."""
    if not (parts := _SHOWN_NUMBER.fullmatch(shown.strip())):
        return set()
    digits = parts[2].strip()
    whole, fraction = (digits[: found.start()], found[2]) if (found := _FRACTION.search(digits)) else (digits, "0")
    readings = {f"{_bare(whole)}.{fraction}"} | ({digits} if re.fullmatch(r"\d+\.\d{3}", digits) else set())
    return {Decimal(("-" if parts[1] else "") + each) for each in readings}


def respelt(wanted: str, shown: str) -> str:
    """A number with the decimal mark and the decimals that its field has shown."""
    found = re.search(r"([.,])(\d{2})\D*$", shown)
    if not _PLAIN_NUMBER.fullmatch(wanted) or len(wanted.partition(".")[2]) > 2:
        return wanted
    return f"{Decimal(wanted):.2f}".replace(".", found[1]) if found else wanted.replace(".", ",")


def date_in(text: str) -> datetime.date | None:
    try:
        return datetime.date.fromisoformat(text) if re.fullmatch(r"\d{4}-\d\d-\d\d", text) else None
    except ValueError:
        return None


def in_format(date: datetime.date, written: str) -> str | None:
    """By a placeholder such as "MM/DD/YYYY" or "tt.mm.jjjj"."""
    parts = list(_DATE_PART.finditer(written))
    if sorted(part.lastgroup or "" for part in parts) != ["Y", "d", "m"]:
        return None
    return _DATE_PART.sub(lambda part: date.strftime(f"%{part.lastgroup}"), written[parts[0].start() : parts[-1].end()])


def shows_date(shown: str, date: datetime.date) -> bool:
    numbers = [int(each) for each in re.findall(r"\d+", shown)]
    has_month = date.month in numbers or bool(re.search(r"[^\W\d_]{3}", shown))
    return date.day in numbers and has_month and (date.year in numbers or date.year % 100 in numbers)
