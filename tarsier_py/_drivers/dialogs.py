"""Playwright and WebDriver both cancel a dialog that nobody handles, and say nothing. An action must know of it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Protocol


@dataclass
class Questions:
    """The dialogs of one action."""

    accept: bool = False
    text: str | None = None
    """For a prompt."""
    cancelled: list[str] = field(default_factory=list)
    """The words of those that nobody answered."""


class DialogWatch(Protocol):
    def start(self, questions: Questions) -> None: ...

    def stop(self) -> None: ...


class PlaywrightDialogs:
    def __init__(self, page: Any) -> None:
        self._page = page
        self._listener: Callable[[Any], Any] | None = None

    def start(self, questions: Questions) -> None:
        # A handler from `once` has taken itself off by the time that this one runs.
        had_handler = self._handlers() > 0

        def on_dialog(dialog: Any) -> Any:
            nonlocal had_handler
            is_handled, had_handler = had_handler or self._handlers() > 1, False
            if is_handled and not questions.accept:
                return None
            if questions.accept or dialog.type in ("alert", "beforeunload"):
                return dialog.accept(dialog.default_value if questions.text is None else questions.text)
            questions.cancelled.append(dialog.message)
            return dialog.dismiss()

        self._listener = on_dialog
        self._page.on("dialog", on_dialog)

    def stop(self) -> None:
        self._page.remove_listener("dialog", self._listener)

    def _handlers(self) -> int:
        """No public call tells, and waiting to see would overrule a handler that takes its time."""
        return sum(len(each._impl_obj.listeners("dialog")) for each in (self._page, self._page.context))
