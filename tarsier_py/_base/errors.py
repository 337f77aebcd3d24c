"""Every error the library raises on purpose. Each message names the cause and the cure."""


class TarsierError(Exception):
    """The base of all errors of this library."""

    input_was_sent = False
    """Whether the action had already clicked or typed when it failed, so that the page may have changed."""


class DocumentGoneError(TarsierError):
    """The document that a call was aimed at has been replaced or removed."""


class StaleTagError(TarsierError):
    """A tag's element has gone, or now means something else. Nothing else was acted on."""


class DialogOpenError(TarsierError):
    """An alert, a confirmation or a prompt holds the page up."""


class DialogCancelledError(TarsierError):
    """An action made the page ask a question, which nobody answered."""


class KeptNavigatingError(TarsierError):
    """Each new document has gone before it could be read."""


class PageTimeoutError(TarsierError):
    """The page has not answered in time."""


class PageTooLargeError(TarsierError):
    """The whole page is past a limit, though a part of it can be read."""


class PageClosedError(TarsierError):
    """The page, or its browser, has been closed or has crashed."""


def check_timeout(timeout_s: object) -> None:
    if not isinstance(timeout_s, int | float) or not timeout_s > 0:
        raise TarsierError(f"timeout_s must be a positive number of seconds, not {timeout_s!r}.")
