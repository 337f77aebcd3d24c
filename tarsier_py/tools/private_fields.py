"""Tells whether a text, in the field that it is meant for, is a password, a card number or a code."""

import re
from collections.abc import Collection

from tarsier_py import Element

_DECLARED = re.compile(r'(?i) type="password"| autocomplete="[^"]*(?:-password|cc-number|cc-csc|one-time-code)')
_HAS_ANOTHER_PURPOSE = re.compile(r'(?i) type="(?:search|date|time|month|week|email)| autocomplete="(?!off|on"|")')
_IDENTIFIER = re.compile(r' (?:id|name)="([^"]*)"')
# What programmers call these fields, in any country. The short ones stand in labels too.
_TECHNICAL_NAME = re.compile(
    r"(?<![a-z])(?:cv[vcn]|csc|t?otp|2fa|mfa|pin(?! ?code)|pwd|pass(?:word|wd|code|phrase)|(?:cc|card) ?n(?:o|um|umber)"
    r"|(?:security|verification|auth|sms|one ?time|recovery|backup) ?code)(?![a-z])"
)
# Stems in the web's common languages: for a code or its checking, and for the codes that are no secret.
_CODE = re.compile(
    r"c[oó]d[ei]|\bcod\b|\bk[oó]d|kode?\b|koodi|\bmã\b|verif|prüf|cryptogram|doğrula|код|κωδικ|رمز|کد|كود|קוד|कोड|কোড"
    r"|รหัส|コード|認証|確認番号|暗証|[验驗][证證][码碼]|安全[码碼]|校验码|动态码|코드|인증|보안"
)
_PUBLIC_CODE = re.compile(
    r"po[sșš]t|zip|pocztow|\bpin ?code|bưu|по[чш]т|ταχυδρ|بريد|پستی|ไปรษณีย์|郵便|우편|promo|coupon|discount|product"
    r"|produkt|item|art[ií]|\bbar|area|country|sort|bank|branch|商品|상품|товар"
)
_LONG_NUMBER = re.compile(r"(?<![\w+])[2-6](?:[ .-]?[0-9]){12,18}(?!\w)")
_BOXES_OF_A_CODE = 4


def is_private(text: str, field: Element, page: Collection[Element], *, follows_a_card: bool) -> bool:
    """By what the field declares, else by its names, else by the shape of the text and of the form."""
    markup = field._opening_tag
    if field.symbol != "#":
        return False
    if _DECLARED.search(markup):
        return True
    if _HAS_ANOTHER_PURPOSE.search(markup):
        return False
    identifiers = re.sub(r"(?<=[a-z])(?=[A-Z])|[_-]", " ", " ".join(_IDENTIFIER.findall(markup)))
    names, bare = f"{field.name} {identifiers}".casefold(), re.sub(r"[\s-]", "", text)
    fields = [each for each in page if each.symbol == "#"]
    if _TECHNICAL_NAME.search(names) and (" " not in text or bare.isdigit() or "pass" in names):
        return True
    if _is_a_box(field) and sum(map(_is_a_box, fields)) >= _BOXES_OF_A_CODE:
        return True
    if not bare.isdigit() or _PUBLIC_CODE.search(names):
        return False
    is_a_year = re.fullmatch(r"20[2-5]\d|(?:0[1-9]|1[0-2])[2-5]\d", bare)
    return bool(
        (3 <= len(bare) <= 8 and _CODE.search(names))
        or (3 <= len(bare) <= 4 and follows_a_card and not is_a_year)
        or (len(bare) == 6 and len(fields) == 1)
    )


def _is_a_box(field: Element) -> bool:
    return ' maxlength="1"' in field._opening_tag or field.box.width <= 1.2 * field.box.height


def card_numbers_in(text: str) -> list[str]:
    return [each for each in _LONG_NUMBER.findall(text) if _passes_luhn(re.sub(r"\D", "", each))]


def _passes_luhn(digits: str) -> bool:
    return sum(sum(divmod(int(digit) * (1 + at % 2), 10)) for at, digit in enumerate(reversed(digits))) % 10 == 0
