"""Every error the library raises on purpose. Each message names the cause and the cure."""


class TarsierError(Exception):
    """The base of all errors of this library."""


class DocumentGoneError(TarsierError):
    """The document that a call was aimed at has been replaced or removed."""


class StaleTagError(TarsierError):
    """A tag's element has gone, or now means something else. Nothing was done."""


class DialogOpenError(TarsierError):
    """An alert, a confirmation or a prompt holds the page up."""


class PageClosedError(TarsierError):
    """The page, or its browser, has been closed."""


def check_timeout(timeout_s: object) -> None:
    if not isinstance(timeout_s, int | float) or not timeout_s > 0:
        raise TarsierError(f"timeout_s must be a positive number of seconds, not {timeout_s!r}.")
