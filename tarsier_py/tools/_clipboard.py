"""Keeps secrets off the clipboard, from where a model could paste them into any site."""

import re
from collections.abc import Iterable

from tarsier_py import Element
from tarsier_py._base.secrets import Secrets
from tarsier_py.tools._errors import ToolError

_COPYING = re.compile(r"(?i)(?:control|ctrl|meta|cmd|command)\w*\W+(?:\w+\W+)*(?:key)?(?:c|x|insert)\b|shift\W+del")


def refuse_copying(key: str, elements: Iterable[Element], secrets: Secrets) -> None:
    if _COPYING.search(key) and any(secrets.are_in(each.value or "") for each in elements):
        raise ToolError(
            "A field on this page holds a secret, so nothing was copied. Use type_text to enter text again."
        )
