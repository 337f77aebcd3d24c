"""Prices, article numbers, stock and ratings."""

import contextlib
import itertools
import re
from collections.abc import Iterator
from decimal import Decimal, InvalidOperation

from tarsier_py._base.markup import words_in_markup
from tarsier_py._extract.details.concepts import Wanted, concept
from tarsier_py._extract.details.labelled import labelled
from tarsier_py._extract.details.scope import Found, Scope
from tarsier_py._extract.details.texts import anything
from tarsier_py._extract.typed import UnreadableError, currency_in, number_in, truth_of
from tarsier_py._tree.labels import is_a_button
from tarsier_py._tree.values import PRICE, Value
from tarsier_py._tree.words import folded, phrases

_LONGEST_PRICE_LINE = 90
_OUT_OF_FIVE = re.compile(r"[0-5](?:[.,]\d\d?)? ?(\D{1,8}?) ?5(?![\d/]|[.,]\d)")
_COUNTED = re.compile(r"(?<![\d.,/])(\d+(?:[.,\s]\d{3})*) ?([^\W\d]+)")
_PER_UNIT = re.compile(r"(?i) ?(?:/|\w{2,3} ) ?[\d.,]* ?(?:k?g|[mc]?l|m[²2]?|oz|lb|кг|л)\b")
_YEAR = re.compile(r"(?:19|20)\d\d")
_CODE = re.compile(r"[#№]? ?([\w./-]*\d[\w./-]*(?: \d[\w-]*)*|[A-Z]+[_/-][A-Z_/-]+|[A-Z]{3,}$)(?!\w)")


def prices(scope: Scope, wanted: Wanted) -> Iterator[Found]:
    is_former = wanted.concept.key == "old_price"
    written = [] if is_former else scope.declared(concept("price").properties)
    declared = [amount for each in written if (amount := _declared_amount(each, scope))]
    shown = list(_shown_prices(scope, by_class=True))
    best = {was: found.score for found, _, was in sorted(shown, key=lambda each: each[0].score)}
    if best.get(True, 0) > best.get(False, 0) + 0.8:
        # Some shops give the usual price the class "old" or "regular" while there is no other.
        shown = list(_shown_prices(scope, by_class=False))
    for found, amount, was in shown:
        if was == is_former:
            agrees = amount in declared
            yield Found(
                found.text,
                found.node,
                "declared" if agrees else found.evidence,
                found.score + 1.2 * agrees,
                str(amount),
            )
    if declared and not any(amount in declared for _, amount, _ in shown):
        yield Found(written[0], None, "declared", 0.8, str(declared[0]))


def _declared_amount(text: str, scope: Scope) -> Decimal | None:
    with contextlib.suppress(InvalidOperation):
        if (amount := Decimal(text)).is_finite():
            return amount
    with contextlib.suppress(UnreadableError):
        return number_in(text, scope.data.language, is_whole=True)
    return None


def _shown_prices(scope: Scope, *, by_class: bool) -> Iterator[tuple[Found, Decimal, bool]]:
    """Each with its amount, and whether it is a former price."""
    price, former, side = concept("price"), concept("old_price"), concept("side_amount")
    sizes = sorted(each.holder.row.size for each in scope.values if each.holder.row.size)
    for at, value in enumerate(scope.values):
        if len(value.text) > _LONGEST_PRICE_LINE or not re.search(r"\d", value.text):
            continue
        near = [each for each in value.first.nearest(6) if each.length <= len(value.text) + 40]
        markup = {word for each in near for word in words_in_markup(f"{each.row.classes} {each.row.itemprop}")}
        is_marked = not price.markup.isdisjoint(markup)
        previous = scope.labels[at - 1] if at and not re.search(r"\d", scope.values[at - 1].text) else ""
        previous = previous if len(previous.split()) <= 3 else ""
        is_bare = value.form == "number" and (is_marked or previous in price.labels) and "%" not in value.text
        end, text = 0, _with_numbers_apart(scope, value)
        for found in [*PRICE.finditer(text)] or [*re.finditer(r".+", text)] * is_bare:
            before, end = folded(text[end : found.start()]) or previous, found.end()
            # Words between two amounts belong to the second.
            after = "" if PRICE.search(text, end) else " ".join(folded(text[end:]).split()[:2])
            try:
                # The next word may say "million".
                worded = found[0] + re.split(r"(?<=\S)[\W\d]|\d", text[end:], maxsplit=1)[0].rstrip()
                plain, amount = (number_in(each, scope.data.language, is_whole=True) for each in (found[0], worded))
            except UnreadableError:
                continue
            is_side = side.is_mentioned(before) or (side.is_mentioned(after) and after.split()[0] in side.labels)
            own = {
                word
                for each in near
                if each.length <= len(value.text) + 15
                for word in words_in_markup(each.row.classes)
            }
            was = value.is_struck or former.is_mentioned(before) or (by_class and not former.markup.isdisjoint(own))
            is_labelled = (text[: found.start()] or scope.values[at - 1].text).rstrip().endswith(":") and bool(before)
            size = max((each.row.size for each in near), default=0) / sizes[len(sizes) // 2] if sizes else 1
            score = (
                1.6 * scope.nearness(value.first)
                + 0.6 * is_marked
                + 0.3 * price.is_mentioned(before)
                + 0.5 * min(max(size - 1, 0), 1.5)
            )
            score -= (
                1.5 * is_side
                + 1.5 * (not side.markup.isdisjoint(own))
                + 0.6 * ("tax" in own)
                + 0.4 * (is_labelled and not price.is_mentioned(before) and not was)
                + 0.5 * is_bare
                + 0.3 * bool(_PER_UNIT.match(text, end))
                + 0.5 * (len(folded(value.text).split()) > 4)
            )
            if amount > 0:
                written = found[0] if amount == plain else worded
                yield Found(written.strip(" .,"), value.first, "markup" if is_marked else "place", score), amount, was


def _with_numbers_apart(scope: Scope, value: Value) -> str:
    """Digits of two elements that touch are an amount and its cents, or else two numbers."""
    words = [each.row for each in scope.page.nodes[value.first.index : value.last.end] if each.row.text]
    text = value.text
    for before, after in itertools.pairwise(words):
        if after.joint == "" and before.text[-1].isdigit() and after.text[0].isdigit():
            are_cents = len(after.text) == 2 and after.text.isdigit() and not re.search(r"[.,]\d\d$", before.text)
            mark = "," if re.search(r"\.\d{3}$", before.text) else "."
            text = text.replace(before.text + after.text, before.text + (mark if are_cents else " | ") + after.text)
    return text


def currencies(scope: Scope, wanted: Wanted) -> Iterator[Found]:
    price = max(prices(scope, Wanted(concept("price"), frozenset())), key=lambda each: each.score, default=None)
    declared = scope.declared(wanted.concept.properties)[:1]
    code = price and price.node and currency_in(price.text, "" if declared else scope.data.language)
    if price and code:
        yield Found(code, price.node, price.evidence, 1)
    elif declared:
        yield Found(declared[0], None, "declared", 1)


def codes(scope: Scope, wanted: Wanted) -> Iterator[Found]:
    """A bare "id" or "number" may be that of a job or of a product."""
    kinds = [concept(key) for key in ("id", "job_id", "sku")] if wanted.concept.key == "id" else [wanted.concept]
    declared = scope.declared([name for each in kinds for name in each.properties])
    for found in labelled(scope, wanted.labels.union(*(each.labels for each in kinds))):
        if (code := _CODE.match(found.text)) and len(code[1]) > 2 and len(found.text) < len(code[0]) + 40:
            yield Found(code[1].rstrip("."), found.node, "label", 1 + found.score + (code[1] in declared))
    for node, is_property in (each for kind in kinds for each in scope.marked(kind)):
        text = scope.text_of(node).rpartition(":")[2].strip()
        if (
            len(text) < 50
            and (code := _CODE.fullmatch(text) or _CODE.fullmatch(text.rpartition(" ")[2]))
            and len(code[1]) > 2
            and not PRICE.search(text)
        ):
            yield Found(code[1], node, "markup", 0.5 + 0.5 * is_property + scope.nearness(node))
    in_address = (
        {*re.split(r"[/_?&=#]|\.html", scope.url), *re.findall(r"\d{6,}", scope.url)}
        if wanted.concept.key != "gtin" and not scope.is_entry
        else ()
    )
    for value in scope.values:
        # A code that the page shows by itself, and that its address has too.
        if (
            (text := value.text.rpartition(": ")[2].strip("#() ")) in in_address
            and len(re.findall(r"\d", text)) > 2
            and not _YEAR.fullmatch(text)
        ):
            yield Found(text, value.first, "place", 0.6 + scope.nearness(value.first))
    for text in declared[:1]:
        shown = scope.showing(text) if len(text) > 3 else None
        if len(text) < 50 and "://" not in text:
            yield Found(text, shown.first if shown else None, "declared", 1.6 if shown else 1.1)


def stock(scope: Scope, wanted: Wanted) -> Iterator[Found]:
    """The page's words come first. A control that says "sold out" is taken at its word, but is not the value."""
    buy, sold_out = concept("buy"), concept("sold_out")
    said = [
        (value, words) for value, words in zip(scope.values, scope.labels, strict=True) if 0 < len(words.split()) <= 7
    ]
    can_buy = [
        value
        for value, words in said
        if buy.is_mentioned(words) and _is_usable(value) and scope.nearness(value.first) > 0.2
    ]
    is_denied = any(_says_in_stock(value, words) for value, words in said)
    for value, words in said:
        is_an_option = any(each.name in ("option", "select", "label") for each in value.first.nearest(4))
        if sold_out.is_mentioned(words) and not is_an_option:
            # Shops leave the button in place. Only words that lie further off may be about one size, or one store.
            bare = " ".join(each for each in words.split() if each not in concept("for_now").labels)
            is_plain = bare in sold_out.labels and not is_denied and scope.nearness(value.first) > 0.8
            is_plain = is_plain and not scope.is_in_an_entry(value.first)
            score = 2 * scope.nearness(value.first) - 0.5 * (len(words.split()) > 4)
            yield Found(value.text, value.first, "place", score - 1.2 * bool(can_buy and not is_plain), "false")
        elif _says_in_stock(value, words):
            yield Found(value.text, value.first, "place", 1.6 * scope.nearness(value.first), "true")
    for text in scope.declared(wanted.concept.properties):
        with contextlib.suppress(UnreadableError):
            is_there = truth_of(text)
            yield Found(text.rpartition("/")[2], None, "declared", 1.3 + 0.01 * is_there, str(is_there).lower())
    if can_buy:
        yield Found("", can_buy[0].first, "place", 0.8, "true")


def _says_in_stock(value: Value, words: str) -> bool:
    """The phrase "Available colours" is about something else, and "3 pieces available" is not."""
    is_denied = concept("no").is_mentioned(words) or concept("sold_out").is_mentioned(words)
    if is_denied or len(words.split()) > 4 or not concept("in_stock").is_mentioned(words):
        return False
    own = [each for each in words.split() if each not in concept("for_now").labels | concept("availability").labels]
    return len(own) == 1 or concept("available").labels.isdisjoint(own) or bool(re.search(r"\d", value.text))


def ratings(scope: Scope, wanted: Wanted) -> Iterator[Found]:
    yield from anything(scope, wanted)
    for value in scope.values:
        found = len(value.text) <= _LONGEST_PRICE_LINE and _OUT_OF_FIVE.match(value.text)
        is_a_score = found and (found[1] == "/" or folded(found[1]) in phrases("out_of"))
        # The "1 / 5" of a gallery has no decimals.
        is_a_score = is_a_score and (scope.is_entry or re.match(r"\d[.,]", value.text))
        if found and is_a_score and not scope.is_in_an_entry(value.first):
            yield Found(found[0], value.first, "place", 1.3 * scope.nearness(value.first))


def review_counts(scope: Scope, wanted: Wanted) -> Iterator[Found]:
    yield from anything(scope, wanted)
    for value in scope.values:
        for found in _COUNTED.finditer(value.text) if len(value.text) <= _LONGEST_PRICE_LINE else ():
            if folded(found[2]) in concept("reviews").labels and not scope.is_in_an_entry(value.first):
                yield Found(found[1], value.first, "label", 1.3 * scope.nearness(value.first))


def _is_usable(value: Value) -> bool:
    return any(each.row.tags for each in value.first.nearest(5)) and (is_a_button(value) or value.holder.name != "p")
