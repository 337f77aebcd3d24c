"""Screen parsers by the names that options give them."""

from typing import TYPE_CHECKING

from tarsier_py._base.errors import TarsierError

if TYPE_CHECKING:
    from tarsier_py.vision import RemoteScreenParser, ScreenParser

LOCAL_MODELS = ("builtin", "omniparser")


def parser_named(name: str) -> "ScreenParser | RemoteScreenParser":
    from tarsier_py.vision import RemoteScreenParser, ScreenParser

    if name in LOCAL_MODELS:
        return ScreenParser() if name == "builtin" else ScreenParser.omniparser()
    if not any(mark in name for mark in ".:"):
        raise TarsierError(f"There is no parser {name!r}. Give {' or '.join(LOCAL_MODELS)}, or a server's URL.")
    return RemoteScreenParser(name)
