"""Writes rows as CSV in which a page's words stay words."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable

# https://owasp.org/www-community/attacks/CSV_Injection
_STARTS_OF_A_FORMULA = ("=", "+", "-", "@", "＝", "＋", "－", "＠")
# In any locale's digits and separators. It holds no operator, name or bracket, so nothing in it can run.
_SIGNED_NUMBER = re.compile(r"[-+－＋] ?(?:\d+(?:[.,'’٫٬]\d+|[ \u00a0\u202f]\d{3})*|[.,]\d+)(?:[eE][-+]?\d+)?\s?[%٪]?")
# Where decimals have a comma, Excel starts a cell at each semicolon.
_FORMULA_IN_A_CELL = re.compile(r'(?<=;)(?="?(?:=|[-+@][^;]*[(|!]))')


def csv_of(rows: Iterable[Iterable[str]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(_inert, row) for row in rows)
    return text.getvalue()


def _inert(cell: str) -> str:
    """With an apostrophe before what a spreadsheet would run."""
    amount = "".join(each for each in cell if unicodedata.category(each) != "Sc").strip()
    may_run = cell.lstrip().startswith(_STARTS_OF_A_FORMULA) and not _SIGNED_NUMBER.fullmatch(amount)
    return "'" * may_run + _FORMULA_IN_A_CELL.sub("'", cell)
