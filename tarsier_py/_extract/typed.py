"""Reads a page's words as the type that a model's field has. What can be read in two ways is not read."""

import contextlib
import datetime
import enum
import functools
import math
import re
import types
import typing
import unicodedata
from collections import Counter
from decimal import Decimal
from typing import Any
from urllib.parse import urljoin

from babel import Locale, UnknownLocaleError
from babel.core import get_global
from babel.dates import format_date
from babel.numbers import get_decimal_symbol, get_territory_currencies, list_currencies
from pydantic import BaseModel, BeforeValidator, PlainValidator, TypeAdapter, ValidationError, WrapValidator
from pydantic.fields import FieldInfo

from tarsier_py._tree.values import holds_a_price
from tarsier_py._tree.words import folded, has_currency, phrases

_NUMBER = re.compile(r"\d+(?:[.,'’]\d+| \d{3}(?!\d))*|(?<![\w.,])[.,]\d+")
_ARABIC_MARKS = str.maketrans("٫٬−^", ".,-.")
_DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f]")
_BUDDHIST_ERA = 543
_SIGNS = dict.fromkeys("kK千천", 10**3) | dict.fromkeys("万萬만", 10**4) | dict.fromkeys("亿億억", 10**8) | {"M": 10**6}
# The sign for a thousand also starts the words for kilogram, kilometre and kilowatt.
_IN_MYRIADS = re.compile(
    r"(?<![\d,.])(?:\d[\d,]*(?:\.\d+)?(?:[千천]?[万萬만亿億억]|[千천](?![克米瓦卡]))(?: (?=[\d,]+[천만]))?)+[\d,]*"
)
_POWER_OF_A_UNIT = re.compile(r"(?<=[^\W\d])[²³]|(?<=\d)( ?(?:[ck]?m|ft|м))[23]\b")
_CENTS_AFTER_THE_SIGN = re.compile(r"(?<=\d) ?€\.?(\d\d)(?!\d)")
_SCALES = ("5", "10", "20", "100")
# After bare minutes, a hyphen starts the end of a span and not a zone.
_TIME = re.compile(
    r"(?i)(?<![\d:])(\d\d?):(\d\d)(?::(\d\d))?(?![\d:])\s*(?:([ap])\.?m\b\.?)?\s*(Z\b|UTC|GMT)?"
    r"(?:((?(5)[+-]\d\d?|(?(3)[+-]|\+)\d\d)):?(\d\d)?(?![\d:]))?"
)
_ISO = re.compile(r"\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d\S*)?")


class UnreadableError(ValueError):
    """The words do not say one value of the type."""


def inner_type(annotation: Any) -> Any:
    """Without `Annotated` and `| None`."""
    while True:
        arguments = [each for each in typing.get_args(annotation) if each is not type(None)]
        is_optional = typing.get_origin(annotation) in (typing.Union, types.UnionType) and len(arguments) == 1
        if not is_optional and typing.get_origin(annotation) is not typing.Annotated:
            return annotation
        annotation = arguments[0]


def is_a(kind: Any, *classes: type) -> bool:
    return isinstance(kind, type) and typing.get_origin(kind) is None and issubclass(kind, classes)


def is_an_address(kind: Any) -> bool:
    return "Url" in getattr(kind, "__name__", "")


def takes(field: FieldInfo, value: object) -> bool:
    try:
        TypeAdapter(field.rebuild_annotation()).validate_python(value)
    except ValidationError:
        return False
    return True


def reads_for_itself(model: type[BaseModel], name: str) -> bool:
    """Whether a validator of the user's expects the page's own words."""
    field, decorators = model.model_fields[name], model.__pydantic_decorators__
    within = [mark for each in typing.get_args(field.annotation) for mark in getattr(each, "__metadata__", ())]
    own = [each.info for each in decorators.field_validators.values() if {name, "*"} & set(each.info.fields)]
    modes = [each.mode for each in own] + [each.info.mode for each in decorators.model_validators.values()]
    return any(each != "after" for each in modes) or any(
        isinstance(each, BeforeValidator | PlainValidator | WrapValidator) for each in (*field.metadata, *within)
    )


def as_type(text: str, kind: Any, language: str, url: str) -> object:
    """The text itself for a type that is not known here, which pydantic then judges."""
    if is_a(kind, enum.Enum) or typing.get_origin(kind) is typing.Literal:
        return _choice(text, list(kind) if is_a(kind, enum.Enum) else typing.get_args(kind))
    if kind is bool:
        return truth_of(text)
    if is_a(kind, Decimal, float, int):
        number = number_in(text, language, is_whole=is_a(kind, int))
        if is_a(kind, int) and number != number.to_integral_value():
            raise UnreadableError(f"{text!r} is not a whole number")
        if is_a(kind, int) and _locale(language) and number != number_in(text, language):
            raise UnreadableError(f"{text!r} is a fraction in the page's language")
        return kind(number)
    if is_a(kind, datetime.date):
        has_time = is_a(kind, datetime.datetime)
        moment = _moment_in(text, language, has_time=has_time)
        return moment if has_time else moment.date()
    if is_a(kind, datetime.time):
        return _time_in(_plain(text))
    return urljoin(url, text) if is_an_address(kind) and not re.search(r"\s", text) else text


def _plain(text: str) -> str:
    """With ASCII digits and marks."""
    if text.isascii():
        return text.replace("^", ".")
    text = _DIRECTION_MARKS.sub("", unicodedata.normalize("NFKC", text).translate(_ARABIC_MARKS))
    return re.sub(r"\d", lambda digit: str(unicodedata.decimal(digit[0])), text)


@functools.lru_cache(maxsize=64)
def _locale(language: str) -> Locale | None:
    for name in (language.replace("-", "_"), language[:2]):
        with contextlib.suppress(ValueError, UnknownLocaleError):
            return Locale.parse(name)
    return None


@functools.lru_cache(maxsize=16)
def place_names(language: str) -> frozenset[str]:
    """Of countries and of the cities that time zones are named after, in English and in the page's language."""
    locales = [each for each in (Locale("en"), _locale(language)) if each]
    countries = [name for each in locales for code, name in each.territories.items() if code.isalpha()]
    cities = [
        zone.rpartition("/")[2]
        for zone in get_global("zone_territories")
        if zone.count("/") == 1 and not zone.startswith("Etc")
    ]
    cities += [zone["city"] for each in locales for zone in each.time_zones.values() if "city" in zone]
    return frozenset(map(folded, [*countries, *cities, "USA", "UK", "Remote"])) - {
        "center",
        "christmas",
        "easter",
        "wake",
        "reunion",
    }


def number_in(text: str, language: str = "", *, is_whole: bool = False) -> Decimal:
    plain = _CENTS_AFTER_THE_SIGN.sub(r",\1 €", _plain(_POWER_OF_A_UNIT.sub(r"\1", text)))
    plain = _IN_MYRIADS.sub(_summed, plain)
    found = list(_NUMBER.finditer(plain))
    between = plain[found[0].end() : found[1].start()].strip() if len(found) == 2 else ""
    # "4.5 out of 5" and "4/5" are one number and its scale, and "1/2" is not.
    has_a_scale = folded(between) in phrases("out_of") or (between == "/" and found[1][0] in _SCALES)
    if len(found) != 1 and not has_a_scale:
        raise UnreadableError(f"{text!r} holds {'several numbers' if found else 'no number'}")
    before, after = plain[: found[0].start()], plain[found[0].end() :]
    number = _decimal(
        re.sub(r"[ '’]", "", found[0][0]), language, is_counted=is_whole or holds_a_price(plain), text=text
    )
    number *= _factor(number, after, language, is_money=has_currency(plain) or holds_a_price(plain))
    is_negative = re.search(r"(?<![\w-])[-△▲](?:[A-Z]{0,3}\W? ?)$", before) and not before.endswith("- ")
    is_negative = is_negative or (before.endswith("-") and before[:-1].strip() in list_currencies())
    in_accounts = holds_a_price(plain) and re.fullmatch(r"\(\W*", before) and re.fullmatch(r"\W*\)", after)
    return -number if is_negative or in_accounts else number


def _summed(myriads: re.Match[str]) -> str:
    parts = re.findall(r"([\d.]+)(\D*)", re.sub("[, ]", "", myriads[0]))
    return str(int(sum(Decimal(digits) * math.prod(_SIGNS[each] for each in signs) for digits, signs in parts)))


def _factor(number: Decimal, after: str, language: str, *, is_money: bool) -> int:
    """By the word after the number. "2700 K" is a temperature, and "5 m" a length."""
    word = re.split(r"[\W\d]", after.removeprefix(" "), maxsplit=1)[0]
    if len(word) == 1:
        letter = "M" if is_money and after[0] == "m" else word
        return _SIGNS[letter] if letter in "kKM" and number < 1000 else 1
    if factor := _worded_factors(language).get(folded(word)):
        return factor
    if folded(word) in phrases("multiplier") and (is_money or len(word) > 3):
        raise UnreadableError(f"{word!r} multiplies the number, but not in the page's language")
    return 1


@functools.lru_cache(maxsize=16)
def _worded_factors(language: str) -> dict[str, int]:
    return {"bn": 10**9} | {
        folded(each.pattern): int(size) // 10 ** (each.pattern.count("0") - 1)
        for locale in filter(None, (Locale("en"), _locale(language)))
        for width in locale.compact_decimal_formats.values()
        for sizes in width.values()
        for size, each in sizes.items()
        if "0" in each.pattern and folded(each.pattern)
    }


def _decimal(digits: str, language: str, *, is_counted: bool, text: str) -> Decimal:
    *whole, last = re.split("[.,]", digits)
    marks = re.findall("[.,]", digits)
    if not marks:
        return Decimal(digits)
    is_fraction = marks.count(marks[-1]) == 1
    if len(marks) == 1 and len(last) == 3 and 0 < len(whole[0].lstrip("0")) <= 3:
        # Money and counts have no thousandths. Elsewhere "1,299" is what the language makes of it.
        if (locale := _locale(language)) is None and not is_counted:
            raise UnreadableError(f"{text!r} may be thousands or a fraction, and the page names no language")
        is_own_mark = locale is not None and get_decimal_symbol(locale) == marks[0]
        is_fraction = is_own_mark and (
            not is_counted or bool(re.search(r"KWD|BHD|OMR|JOD|TND|KD|/ ?(?:l|gal|kWh)", text))
        )
    groups = whole[1:] if is_fraction else [*whole[1:], last]
    if any(len(each) not in (2, 3) for each in groups) or (groups and len(groups[-1]) != 3):
        raise UnreadableError(f"{text!r} is not a number")
    return Decimal(f"{''.join(whole)}.{last}" if is_fraction else "".join([*whole, last]))


def currency_in(text: str, language: str) -> str | None:
    """Its ISO code. A sign that several currencies share counts only where the page's country uses one of them."""
    plain, locale = _plain(text), _locale(language)
    if code := next(
        (each for each in re.findall(r"(?<![A-Za-z])[A-Z]{3}(?![A-Za-z])", plain) if each in list_currencies()), None
    ):
        return str(code)
    sign = re.sub(r"[\d\s,'’–-]|\.(?=\d)", "", _IN_MYRIADS.sub("0", plain)).rstrip(".")
    # In "$1.2 million", the sign is the one that comes first.
    sign = leading[0].strip() if (leading := re.match(r"[A-Z]{0,2}[^\w\s.,+-](?= ?\d)", plain)) else sign
    likely = get_global("likely_subtags").get(locale.language, "") if locale and locale.language != "en" else ""
    territory = (locale and locale.territory) or str(likely).rpartition("_")[2]
    for code in get_territory_currencies(territory) if locale and territory else ():
        own = unicodedata.normalize("NFKC", locale.currency_symbols.get(code, "")) if locale else ""
        if sign and (own.rstrip(".").endswith(sign) or sign in locale.currencies.get(code, "") if locale else False):
            return code
    signs = {sign: code for code, sign in Locale("en").currency_symbols.items() if sign not in "$¥"}
    return (
        signs | {"US$": "USD", "円": "JPY", "원": "KRW", "zł": "PLN", "Kč": "CZK", "₽": "RUB", "руб": "RUB", "₺": "TRY"}
    ).get(sign)


def _moment_in(text: str, language: str, *, has_time: bool) -> datetime.datetime:
    plain = _plain(text)
    try:
        iso = _ISO.findall(plain)
        if len(iso) == 1 and len(iso[0]) > 10 and not re.search(r"(?i)[ap]m|UTC|GMT|\d \d\d:\d\d-", plain):
            with contextlib.suppress(ValueError):
                return datetime.datetime.fromisoformat(iso[0])
        day = _day_in(iso[0][:10] if len(iso) == 1 else _TIME.sub(" ", _with_common_years(plain, language)), language)
        return datetime.datetime.combine(day, _time_in(plain) if has_time and _TIME.search(plain) else datetime.time())
    except (ValueError, OverflowError) as error:
        raise UnreadableError(f"{text!r} is not one date ({error})") from None


def _with_common_years(text: str, language: str) -> str:
    """Other calendars write their dates in the same way."""
    if language[:2] in ("fa", "ar", "ps", "ur") and re.search(r"(?<!\d)1[34]\d\d(?!\d)", text):
        raise ValueError("it is of a Hijri calendar")
    if language[:2] not in ("th", "lo"):
        return text
    return re.sub(r"(?<!\d)2[4-6]\d\d(?!\d)", lambda year: str(int(year[0]) - _BUDDHIST_ERA), text)


def _day_in(text: str, language: str) -> datetime.date:
    numbers = re.findall(r"\d+", text)
    locale = _locale(language)
    months = _months(locale.language if locale else "en")
    words = f" {folded(text)} "
    named = [(words.rfind(name) + len(name), len(name), month) for name, month in months.items() if name in words]
    if named and len(numbers) == 2 and [len(each) for each in numbers].count(4) == 1:
        day, year = sorted(numbers, key=len)
        # A weekday may be spelt like a month, and comes first.
        return datetime.date(int(year), max(named)[2], int(day))
    if len(numbers) != 3 or 4 not in (len(numbers[0]), len(numbers[2])):
        raise ValueError("it lacks a day, a month or a year of four digits")
    first, second, third = map(int, numbers)
    _, one, other, _ = re.split(r"\d+", text)
    if (named and one.strip() != other.strip()) or (folded(other) and not folded(one)):
        raise ValueError("it is a span of days")
    if len(numbers[0]) == 4:
        return datetime.date(first, second, third)
    if first > 12 or second > 12 or first == second:
        return datetime.date(third, min(first, second), max(first, second))
    # Pages all over the world say that they are in English, or in American English.
    order = re.sub("[^dM]", "", locale.date_formats["short"].pattern)[:1] if locale else ""
    if order != "d" or not locale or (locale.language == "en" and not locale.territory):
        raise ValueError("either number may be the month")
    return datetime.date(third, second, first)


@functools.cache
def _months(language: str) -> dict[str, int]:
    names = (
        Locale(each).months[use][width]
        for each in ("en", language)
        for use in ("format", "stand-alone")
        for width in ("wide", "abbreviated")
    )
    months = {name: number for each in names for number, name in each.items() if not re.search(r"\d", name)}
    # Some languages join a particle to the month.
    written = {
        format_date(datetime.date(2000, number, 1), length, language): number
        for number in range(1, 13)
        for length in ("medium", "long")
    }
    counts = Counter(map(folded, written))
    months |= {each: number for each, number in written.items() if counts[folded(each)] <= 2}
    return {f" {folded(name)} ": number for name, number in (months | {"sept": 9}).items()}


def _time_in(text: str) -> datetime.time:
    if len(found := _TIME.findall(text)) != 1:
        raise UnreadableError(f"{text!r} is not one time")
    hours, minutes, seconds, half, utc, zone_hours, zone_minutes = found[0]
    half = half.lower() or ("p" if re.search("午後|下午|晚上|오후", text) else "")
    hour = int(hours) % 12 + 12 * (half == "p") if half else int(hours)
    zone = f"{zone_hours.zfill(3)}:{zone_minutes or '00'}" if zone_hours else "Z" * bool(utc)
    try:
        return datetime.time.fromisoformat(f"{hour:02}:{minutes}:{seconds or '00'}{zone}")
    except ValueError:
        raise UnreadableError(f"{text!r} is not a time") from None


def truth_of(text: str) -> bool:
    from tarsier_py._extract.details.concepts import concept

    words = folded(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text.rpartition("schema.org/")[2]))
    if text.strip() in ("✓", "✔", "1") or words in concept("yes").labels:
        return True
    if text.strip() in ("✗", "✘", "0") or words in concept("no").labels or concept("sold_out").is_mentioned(words):
        return False
    if concept("in_stock").is_mentioned(words) and not concept("no").is_mentioned(words):
        return True
    raise UnreadableError(f"{text!r} says neither yes nor no")


def _choice(text: str, choices: typing.Sequence[Any]) -> object:
    def spelling(words: object) -> str:
        return re.sub(r"[\W_]", "", str(words).casefold()) or str(words)

    def names(choice: Any) -> set[str]:
        return {spelling(choice.name), spelling(choice.value)} if isinstance(choice, enum.Enum) else {spelling(choice)}

    fitting = [each for each in choices if spelling(text.rpartition("schema.org/")[2]) in names(each)]
    if len(fitting) != 1:
        raise UnreadableError(f"{text!r} is none of the choices")
    return fitting[0]
