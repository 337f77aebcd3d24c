"""Every error the library raises on purpose. Each message names the cause and the cure."""


class TarsierError(Exception):
    """The base of all errors of this library."""


class DocumentGoneError(TarsierError):
    """The document that a call was aimed at has been replaced or removed."""
