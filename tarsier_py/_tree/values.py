"""Joins the words of a page into values: a title, a price, a sentence."""

import functools
import re
from collections.abc import Sequence
from dataclasses import dataclass

from tarsier_py._tree.nodes import Node, common_ancestor
from tarsier_py._tree.rows import NAME, WORDS
from tarsier_py._tree.words import folded, phrases

# An element with this many words of its own is a sentence, and its links and spans are parts of that.
_LEAST_WORDS_OF_PROSE = 6
_STAND_ALONE = frozenset({"a", "button", "time", "label", "td", "th", "li", "dt", "dd", "div", "p", "small"})
_CURRENCY_CODES = (
    "USD|EUR|GBP|CHF|JPY|CAD|AUD|INR|SEK|NOK|DKK|PLN|CZK|AED|BRL|CNY|HKD|HUF|IDR|ILS|KRW|MXN|MYR|NZD|RON|RSD|RUB|SAR"
    "|SGD|THB|TWD|UAH|VND|ZAR|Rs|kr|zł|Kč|Ft|lei|TL|Rp|RM|đ|руб|грн|лв|дин|บาท|تومان|ریال|ريال|ر\\.س|د\\.إ|ج\\.م"
)
_CURRENCY = rf"(?:[A-Z]{{0,3}}[$£¥￥฿৳\u20a0-\u20c0]|(?<![^\W\d])(?:{_CURRENCY_CODES})(?![^\W\d])\.?|[円元원])"
_AMOUNT = r"\d[\d.,'’٫٬，． ]*(?:[-–]|[kKM]\b|(?:[千万萬亿億천만억](?: ?\d[\d,]*)?){1,4})?"
_CENTS_AFTER_THE_SIGN = r"(?:(?<=€)\^?\d\d(?![\d%.,]| ?€))?"
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_PRICE = rf"[-−+]?(?:{_CURRENCY} ?{_AMOUNT}|{_AMOUNT} ?{_CURRENCY}{_CENTS_AFTER_THE_SIGN})"
PRICE = re.compile(_PRICE)
_FORMS = {
    "price": re.compile(rf"{_PRICE}(?: ?[-–] ?{_PRICE})?(?: ?/ ?\w+)?"),
    "date": re.compile(
        rf"(?i)(?:\w+,? )?(?:\d{{1,4}}([-/.])\d\d?\1\d{{1,4}}|\d\d?(?:st|nd|rd|th|\.)?[- ]{_MONTH}(?:,?[- ]\d{{2,4}})?"
        rf"|{_MONTH} \d\d?(?:st|nd|rd|th)?(?:,? \d{{4}})?|{_MONTH} \d{{4}}|\d\d?\.? \w+ \d{{4}}|(?:\d+|an?) ?\w+ ago"
        r"|(?:\d{4} ?[年년] ?)?\d\d? ?[月월] ?\d\d? ?[日일])"
        r"(?:,? (?:at )?\d\d?:\d\d.{0,10})?"
    ),
    "email": re.compile(r"[\w.+-]+@[\w-]+\.[\w.-]+"),
    "rating": re.compile(r"[★☆]+"),
    "phone": re.compile(r"(?=(?:\D*\d){9})\+?\(?\d+[-.) ][-\d.() ]+"),
    "size": re.compile(r"\(?[\d.,]+ ?[kKMG]i?[Bb]\)?"),
    "number": re.compile(r"[(#]?[-−+]?\d[\d.,: ]*[%kKM]?[.)]?"),
}
_RATING = re.compile(r"[\d.,]+ (\D+) 5(?: \w+)?")
_LONGEST_FORM = 60
_SEPARATORS = " |·•,;/\\–—-:()[]"


@dataclass(slots=True, eq=False)
class Value:
    text: str
    first: Node
    last: Node
    holder: Node
    """The innermost element that holds all of it."""

    @property
    def is_struck(self) -> bool:
        return self.first.row.struck

    @property
    def form(self) -> str:
        return form_of(self.text)


def form_of(text: str) -> str:
    """Such as "price" or "date", or nothing for plain words."""
    return _form(text) if len(text) <= _LONGEST_FORM else ""


def holds_a_price(text: str) -> bool:
    return re.search(_PRICE, text) is not None


@functools.lru_cache(maxsize=4096)
def _form(text: str) -> str:
    form = next((name for name, pattern in _FORMS.items() if pattern.fullmatch(text)), "")
    return form or (_worded_form(text) if any(map(str.isdecimal, text)) else "")


def _worded_form(text: str) -> str:
    """The forms that have words of the page's language in them."""
    before, *after = map(folded, re.split(_PRICE, text))
    if after:
        # What follows "per" is the unit.
        words = [before, *after[:-1], *after[-1].split()[:1]]
        is_short = len(after) <= 2 and len(after[-1].split()) <= 2
        return "price" if is_short and set(words) <= {"", *phrases("by_a_price")} else ""
    if (rating := _RATING.fullmatch(text)) and folded(rating[1]) in phrases("out_of"):
        return "rating"
    words, numbers = folded(text).split(), re.findall(r"\d+", text)
    is_an_age = len(numbers) == 1 and " ".join(words) in phrases("ago")
    long_words = [each for each in words if len(each) > 2]
    is_a_day = len(long_words) == 1 and long_words[0] in phrases("months") and len(numbers) <= 4
    return "date" if is_an_age or is_a_day else ""


def joined_values(nodes: Sequence[Node], starts: frozenset[int]) -> list[Value]:
    """`starts` are the indexes at which a record starts, and so a value too."""
    values: list[Value] = []
    own_words = functools.cache(lambda node: sum(len(each.row.text.split()) for each in node.children))
    is_parted = False
    for node in nodes:
        is_parted |= node.index in starts
        if not node.row.text or node.name == NAME:
            continue
        joint = None
        if values and not is_parted and node.name == values[-1].last.name == WORDS:
            holder = common_ancestor(node, values[-1].first)
            joint = _joint(values[-1], node, own_words(holder) >= _LEAST_WORDS_OF_PROSE)
        if joint is None:
            values.append(Value(node.row.text, node, node, node.parent or node))
        else:
            value = values[-1]
            value.text, value.last, value.holder = value.text + joint + node.row.text, node, holder
        is_parted = False
    for value in values:
        value.text = _with_cents(value.text) if "^" in value.text else value.text
    return values


def _with_cents(text: str) -> str:
    """Raised cents follow a comma where points part the thousands."""
    price = re.sub(r"\^(?=\d\d(?!\d))", "," if re.search(r"\.\d{3}\^", text) else ".", text)
    return price if form_of(price) == "price" else text


def _joint(value: Value, words: Node, is_prose: bool) -> str | None:
    """What goes between a value and the words that go on with it. None if they start another."""
    before, joint, text = value.last, words.row.joint, words.row.text
    if before.row.struck != words.row.struck and not is_prose:
        return None
    shared = common_ancestor(words, before)
    sides = [each for side in (before, words) for each in _below(shared, side)]
    is_a_label = text.endswith(":") and words.parent is not shared and len(text.split()) <= 3 and text[0].isupper()
    if is_a_label or any(each.is_cell for each in sides):
        return None
    is_cents = len(text) == 2 and text.isdigit() and value.form == "price"
    if joint is None:
        touches = abs(words.box.left - before.box.right) <= 1 and words.box.top < before.box.bottom
        is_one_word = before.row.text[-1].isalnum() and text[0].isalnum()
        if not touches or (is_one_word and not is_cents) or not form_of(value.text + text):
            return None
        joint = "^" if is_one_word else ""
    if is_prose or form_of(value.text + joint + text) == "price" != value.form != form_of(text):
        return joint
    is_apart = any(each.classes or each.row.itemprop or each.name in _STAND_ALONE for each in sides)
    is_apart |= shared not in (before.parent, words.parent) and value.form != form_of(text) and ":" not in value.text
    is_glued = not joint.isspace() and not value.text.endswith((":", "|", "·", "•", ",")) and text[0] not in "|·•,"
    return joint if is_glued or not is_apart or _is_highlight(shared, sides) else None


def _below(ancestor: Node, words: Node) -> list[Node]:
    elements = []
    while words is not ancestor and words.parent:
        elements.append(words)
        words = words.parent
    return elements


def _is_highlight(shared: Node, sides: list[Node]) -> bool:
    # See test_a_highlighted_word_stays_in_its_title.
    marks = ("mark", "em", "b", "strong")
    is_title = shared.is_heading or shared.name == "a"
    return is_title and all(each.name in (WORDS, *marks) or "highlight" in each.row.classes for each in sides)


def tidied(text: str) -> str:
    """Without the bars and dots that part it from its neighbours."""
    if not text.strip(_SEPARATORS):
        return text.strip() if text.strip() in ("-", "–", "—") else ""
    return " ".join(re.sub(r"^[,;] ", "", text.strip(" |·•").rstrip(",;")).split())
