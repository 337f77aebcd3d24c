"""A page's words as numbers, dates and choices."""

import datetime
import enum
from decimal import Decimal

import pytest
from babel.dates import format_date
from babel.numbers import format_currency
from hypothesis import given, settings
from hypothesis import strategies as st

from tarsier_py._extract.typed import UnreadableError, as_type, currency_in

LANGUAGES = [
    "en-US",
    "en-IN",
    "de",
    "de-CH",
    "fr",
    "es",
    "pt-BR",
    "it",
    "nl",
    "pl",
    "cs",
    "ru",
    "uk",
    "tr",
    "sv",
    "fi",
    "hu",
    "ja",
    "ko",
    "zh",
    "vi",
    "id",
    "th",
    "he",
    "ar",
    "el",
    "hi",
]


class Size(enum.Enum):
    EXTRA_LARGE = "XL"


@pytest.mark.parametrize(
    ("text", "language", "value"),
    [
        ("1.299,00 €", "", Decimal(1299)),
        ("$1,299", "", Decimal(1299)),
        ("１２９９円", "ja", Decimal(1299)),
        ("−2,90 €", "de", Decimal("-2.90")),
        ("1,299 kg", "de", 1.299),
        ("4.5 out of 5", "en", 4.5),
        ("1.2k reviews", "en", 1200),
        ("129 Kč", "cs", Decimal(129)),
        ("49€90", "fr", Decimal("49.90")),
        ("１万２８００円", "ja", Decimal(12800)),
        ("1억 2,000만원", "ko", 120_000_000),
        ("€ 1,2 miljoen", "nl", 1_200_000),
        ("1,2 Mio. €", "de", 1_200_000),
        ("£1.2m", "en", 1_200_000),
        ("5 m", "en", 5),
        ("2700 K", "en", 2700),
        ("10千克", "zh", 10),
        ("85 m²", "nl", 85),
        ("4/5", "en", 4),
        ("6 April 2031, 10:00-12:00", "en", datetime.date(2031, 4, 6)),
        ("20:30 GMT+2", "en", datetime.time.fromisoformat("20:30+02:00")),
        ("03/04/2031", "fr", datetime.date(2031, 4, 3)),
        ("2031年3月4日", "ja", datetime.date(2031, 3, 4)),
        ("4 มี.ค. 2574", "th", datetime.date(2031, 3, 4)),
        ("2:30 pm", "en", datetime.time(14, 30)),
        ("Not in stock", "en", False),
        ("extra large", "en", Size.EXTRA_LARGE),
    ],
)
def test_what_is_read(text, language, value):
    assert as_type(text, type(value), language, "") == value


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("03/04/2031", datetime.date),
        ("$5 - $9", Decimal),
        ("2.5", int),
        ("1.250 kg", int),
        ("1/2 cup", float),
        ("1,2 Mio. €", Decimal),
        ("6-18 April 2031", datetime.date),
        ("April 6-18, 2031", datetime.date),
        ("2031-04-06 to 2031-04-08", datetime.date),
        ("10:00-12:00", datetime.time),
        ("Perhaps", bool),
        ("3 days ago", datetime.date),
    ],
)
def test_what_is_not_guessed(text, kind):
    with pytest.raises(UnreadableError):
        as_type(text, kind, "en", "")


def test_a_shared_sign_needs_a_country():
    assert [currency_in("$5", each) for each in ("en", "en-CA", "en-US")] == [None, "CAD", "USD"]
    assert [currency_in(each, "en") for each in ("£1.2 million", "1万2800円")] == ["GBP", "JPY"]


@settings(derandomize=True, deadline=None, max_examples=400)
@given(st.sampled_from(LANGUAGES), st.decimals(-(10**7), 10**7, places=2), st.sampled_from(["EUR", "USD", "CZK"]))
def test_a_price_in_any_language_is_its_amount(language, amount, currency):
    text = format_currency(amount, currency, locale=language.replace("-", "_"))
    assert as_type(text, Decimal, language, "") == amount, text


@settings(derandomize=True, deadline=None, max_examples=600)
@given(
    st.sampled_from(LANGUAGES),
    st.dates(datetime.date(1950, 1, 1), datetime.date(2090, 1, 1)),
    st.sampled_from(["short", "medium", "long", "full"]),
)
def test_a_date_in_any_language_is_right_or_not_read(language, day, length):
    text = format_date(day, length, locale=language.replace("-", "_"))
    try:
        assert as_type(text, datetime.date, language, "") == day, text
    except UnreadableError:
        assert length == "short", text


@pytest.mark.parametrize("text", ["Er ikke på lager", "Finns inte i lager", "Zboží není skladem", "Pas en stock"])
def test_a_denial_of_stock_is_never_read_as_yes(text):
    try:
        assert as_type(text, bool, "", "") is False
    except UnreadableError as error:
        said = str(error)
    else:
        said = "neither yes nor no"
    assert "neither yes nor no" in said
