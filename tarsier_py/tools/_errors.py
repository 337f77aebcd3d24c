"""The tools' own refusals."""

from tarsier_py import TarsierError


class ToolError(TarsierError):
    """Its message may quote an argument or a page, and has yet to be made safe to show."""
