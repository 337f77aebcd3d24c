"""What an action found when it read its result back."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Outcome:
    report: str = ""
    """A sentence for a model, or nothing if there is nothing to add."""
    is_complete: bool = True
    """False if the page does not show what was asked for."""


DONE = Outcome()
