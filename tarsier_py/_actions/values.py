"""Whether a field holds what was asked for, allowing for a mask, and the other ways to write it. Pure functions.

test_only_punctuation_may_differ and test_what_counts_as_held have a case for each rule of `holds`.
"""

import datetime
import re
import unicodedata
from decimal import Decimal
from itertools import accumulate
from typing import NamedTuple

from tarsier_py._tree.words import folded, mentions, phrases

_PLAIN_NUMBER = re.compile(r"-?\d{1,20}(?:\.\d{1,20})?")
_AMOUNT = re.compile(r"(?P<before>\D{0,8}?)(?P<digits>[.,]?\d(?:[\d.,' ]{0,40}\d)?)(?P<after>\D{0,8})")
_GROUPED = re.compile(r"\d*|\d{1,3}([.,' ])(?:\d{2,3}\1)*\d{3}")
_SAME_MARKS = str.maketrans("−–—٫٬’", "---.,'", "\u200e\u200f\u061c")
_DIALLING_CODE = re.compile(r"\W*\+\d{1,3}\W|[A-Z]{2,3}\W")
_SHORTEST_PHONE_NUMBER = 6
_SHORTEST_SERIAL_NUMBER = 7
# Accountants write -250 as (250), 250- or △250. But "250,-" is a round price.
_NEGATIVE = re.compile(
    r"[^\w-]*[-△▲]\D{0,4}\d|\D{1,4}\s-\d|[^\w(]*\([^\d)]{0,4}[\d.,' ]+[^\d)]{0,4}\)$|\D*[\d.,' ]*\d ?-[^\d_-]{0,4}$"
)
_MARKS_OF_A_MASK = " _+#.,:/'()-△▲"

_LETTER_RUN = r"(?P<{0}>(?P<{0}_>[^\W\d_])(?P={0}_){{1,3}})"
_DATE_FORMAT = re.compile(r"(?:\W{0,2}|[年月년월] ?)".join(map(_LETTER_RUN.format, "abc")) + "[日일]?", re.IGNORECASE)
_BUDDHIST_ERA = 543
_MOMENT = r"(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d)?))?"


def holds(shown: str, wanted: str, decimal_mark: str = ".") -> bool:
    """`decimal_mark` is that of the page's language, and only says what "1.250" is."""
    shown, wanted = _plain(shown), _plain(wanted)
    if shown == wanted or not _bare(wanted):
        return shown == wanted or (not wanted and not _bare(shown).strip("0"))
    held, asked = _amount(shown, decimal_mark), _amount(wanted, decimal_mark)
    are_amounts = held is not None and asked is not None
    if are_amounts and not any(map(str.isalpha, wanted)):
        has_lost_zeros = wanted.startswith("0") and wanted.isdigit() and len(_bare(shown)) < len(wanted)
        return held == asked and not has_lost_zeros and _keeps_its_unit(shown, wanted)
    if _is_negative(shown) != _is_negative(wanted) or (are_amounts and held != asked):
        return False
    if _bare(shown) == _bare(wanted):
        # A mask adds and moves punctuation. A field that drops it has changed the text.
        if any(map(str.isalpha, wanted)):
            return set(wanted.casefold()) - set(" -") <= set(shown.casefold())
        # But 1/12 is not 11/2, 1.5 is not 15, and 5-10 is not 510.
        if not _is_a_serial_number(wanted):
            return _cuts(wanted, r"[^\d ()]") - {len(_bare(wanted))} <= _cuts(shown, r"\D")
        return _cuts(wanted, "[.,:/]") <= _cuts(shown, r"\D") or (shown.isdigit() and asked is None)
    if re.fullmatch(r"\d+([./-])\d+\1\d+", wanted):
        return _numbers_in(shown) == _numbers_in(wanted)
    # A mask may put a country's code or a currency in front.
    code = _DIALLING_CODE.match(shown)
    may_have_one = code and ("+" not in code[0] or len(_bare(wanted)) >= _SHORTEST_PHONE_NUMBER)
    return bool(code and may_have_one and holds(shown[code.end() :], wanted, decimal_mark))


def _plain(text: str) -> str:
    """With ASCII digits, signs and spaces."""
    text = re.sub(r"\d", lambda digit: str(unicodedata.decimal(digit[0])), text.translate(_SAME_MARKS))
    return re.sub(r"[\uff01-\uff5e\u00a0\u202f]", lambda wide: unicodedata.normalize("NFKC", wide[0]), text).strip()


def _bare(text: str) -> str:
    return re.sub(r"[\W_]", "", text).casefold()


def _numbers_in(text: str) -> list[int]:
    return [int(each) for each in re.findall(r"\d{1,20}", text)]


def _cuts(text: str, mark: str) -> set[int]:
    """After how many digits each such mark stands."""
    return set(accumulate(len(_bare(part)) for part in re.split(mark, text))) - {0}


def _is_negative(text: str) -> bool:
    return bool(_NEGATIVE.match(text))


def _is_a_serial_number(text: str) -> bool:
    """Such as a phone's or an account's, whose marks only help the eye. "1000-2000" is a range."""
    lengths = [len(each) for each in re.findall(r"\d+", text)]
    is_a_range = len(lengths) == 2 and lengths[0] == lengths[1]
    return sum(lengths) >= _SHORTEST_SERIAL_NUMBER and not is_a_range and 1 not in lengths[1:-1]


def _keeps_its_unit(shown: str, wanted: str) -> bool:
    """A field may add a currency or a unit, or leave one out. It may not change one, or scale the number."""
    held, asked = ({c for c in text if not c.isdecimal() and c not in _MARKS_OF_A_MASK} for text in (shown, wanted))
    is_a_unit = all(unicodedata.category(c)[0] in "LMN" or unicodedata.category(c) == "Sc" or c in "%٪°" for c in held)
    is_scaled = mentions(re.split(r"\d", shown)[-1], "multiplier")
    return held == asked or not held or (asked <= held and is_a_unit and not is_scaled)


def _amount(text: str, decimal_mark: str) -> Decimal | None:
    # The full stop of "Rs. 40" is no decimal point, and that of ".5" is.
    if not (parts := _AMOUNT.fullmatch(re.sub(r"(?<=[^\W\d])\.", " ", text))):
        return None
    whole, fraction = parts["digits"], ""
    if last := re.fullmatch(r"(.*)([.,])(\d+)", whole):
        could_group = _GROUPED.fullmatch(whole) and not whole.startswith("0")
        if last[2] not in last[1] and (last[2] == decimal_mark or not could_group):
            whole, fraction = last[1], last[3]
    if not _GROUPED.fullmatch(whole):
        return None
    return Decimal(f"{'-' * _is_negative(text)}0{_bare(whole)}.{fraction}")


def respelt(wanted: str, shown: str) -> str:
    """A number with the decimal mark and the decimals that its field has shown."""
    found = re.search(r"([.,])(\d{2})\D*$", shown)
    if not _PLAIN_NUMBER.fullmatch(wanted) or len(wanted.partition(".")[2]) > 2:
        return wanted
    return f"{Decimal(wanted):.2f}".replace(".", found[1]) if found else wanted.replace(".", ",")


class Moment(NamedTuple):
    date: datetime.date
    time: datetime.time | None

    def __str__(self) -> str:
        return str(self.date) if self.time is None else f"{self.date} {self.time:%H:%M}"


def moments_in(text: str) -> list[Moment]:
    """An ISO date, perhaps with a time, or two of them with a dash or a word between."""
    if not re.fullmatch(rf"{_MOMENT}(?:[^\d\n]{{1,7}}{_MOMENT})?", text):
        return []
    try:
        return [
            Moment(datetime.date.fromisoformat(date), datetime.time.fromisoformat(time) if time else None)
            for date, time in re.findall(_MOMENT, text)
        ]
    except ValueError:
        return []


def time_in_format(time: datetime.time, written: str) -> str:
    """`written` is a placeholder, or what a field held."""
    clock = f"{time:%M:%S}" if time.second or re.search(r":\w\w:\w\w", written) else f"{time:%M}"
    if re.search(r":\w\w ?(aa?|tt|[ap]m)\b", written, re.IGNORECASE):
        return f"{time:%I}:{clock} {'AM' if time.hour < 12 else 'PM'}"
    return f"{time:%H}:{clock}"


def _pattern_in(written: str) -> str | None:
    """The strftime pattern of a placeholder such as "MM/DD/YYYY", "tt.mm.jjjj" or "gg.aa.yyyy"."""
    for found in _DATE_FORMAT.finditer(written):
        runs = [found[name].lower() for name in "abc"]
        for letters in sorted(phrases("day_and_month")):
            codes = [
                {2 * letters[0]: "%d", 2 * letters[1]: "%m"}.get(run, "%Y" if len(run) == 4 else "%y") for run in runs
            ]
            if sorted(map(str.lower, codes)) == ["%d", "%m", "%y"]:
                gaps = [written[found.end("a") : found.start("b")], written[found.end("b") : found.start("c")]]
                gaps.append(written[found.end("c") : found.end()])
                return "".join(code + gap.replace("%", "%%") for code, gap in zip(codes, gaps, strict=True))
    return None


def in_format(date: datetime.date, written: str) -> str | None:
    """None for "yy", by which some fields mean two digits and others four."""
    pattern = _pattern_in(written)
    return date.strftime(pattern) if pattern and "%Y" in pattern else None


def is_day_first(written: str) -> bool | None:
    """By a placeholder, if that says."""
    pattern = _pattern_in(written)
    return pattern.index("%d") < pattern.index("%m") if pattern else None


def shows_date(shown: str, date: datetime.date, named_month: int | None, day_first: bool | None) -> bool:
    """`named_month` is the one that `shown` has in words. With `day_first` None, either order will do."""
    numbers = _numbers_in(re.sub(r"\d\d?(:\d\d)+", "", _plain(shown)))
    day, month = date.day, date.month
    if named_month not in (None, month):
        return False
    for year in (date.year, date.year % 100, date.year + _BUDDHIST_ERA):
        forms = [[year, month, day]] if year > 99 or not day_first else []
        if named_month:
            forms += [[day, year], [day, month, year], *[[year, day]] * (year > 99)]
        else:
            is_clear = day > 12 or day_first is None
            forms += [[day, month, year]] * (is_clear or day_first is True)
            forms += [[month, day, year]] * (is_clear or day_first is False)
        if any(numbers[at : at + len(form)] == form for form in forms for at in range(len(numbers))):
            return True
    return False


def first_number(text: str) -> float | None:
    found = re.search(r"\d+(?:[.,]\d+)?", _plain(text))
    return float(found[0].replace(",", ".")) if found else None


def confirms(label: str) -> bool:
    """Two Chinese signs on a button are often set apart."""
    words = folded(label)
    return not {words, words.replace(" ", "")}.isdisjoint(phrases("confirm")) and not any(map(str.isdigit, label))


def number_in(text: str, decimal_mark: str) -> float | None:
    """Of an amount with its unit, unless a word such as "k" scales it."""
    amount = _amount(_plain(text), decimal_mark)
    return None if amount is None or mentions(re.split(r"\d", text)[-1], "multiplier") else float(amount)
