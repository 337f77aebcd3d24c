"""The dialogs of a Selenium WebDriver, where the caller's handler is the capability `unhandledPromptBehavior`."""

import contextlib
from collections.abc import Callable
from typing import Any

from selenium.common.exceptions import ElementNotInteractableException, NoAlertPresentException

from tarsier_py._base.errors import TarsierError
from tarsier_py._drivers.dialogs import Questions

_DEFAULT_POLICY = "dismiss and notify"


class SeleniumDialogs:
    def __init__(self, webdriver: Any, script: Callable[..., Any]) -> None:
        self._webdriver = webdriver
        self._script = script
        self._has_handler = webdriver.capabilities.get("unhandledPromptBehavior", _DEFAULT_POLICY) != _DEFAULT_POLICY
        self._questions: Questions | None = None

    def start(self, questions: Questions) -> None:
        self._mute_alerts(True)
        self._questions = questions

    def stop(self) -> None:
        with contextlib.suppress(TarsierError):
            self._mute_alerts(False)
        self._questions = None

    def _mute_alerts(self, is_muted: bool) -> None:
        """WebDriver does not say of what kind a dialog is, and would close an alert unread anyway."""
        if not self._has_handler:
            self._script("muteAlerts", is_muted)

    def answer(self) -> None:
        """Straight after input, since any other command would dismiss the dialog."""
        if self._questions and self._questions.accept:
            with contextlib.suppress(NoAlertPresentException):
                dialog = self._webdriver.switch_to.alert
                with contextlib.suppress(ElementNotInteractableException):
                    if self._questions.text is not None:
                        dialog.send_keys(self._questions.text)
                dialog.accept()

    def note_closed(self, words: str | None) -> None:
        if self._questions and not self._has_handler:
            self._questions.cancelled.append(words or "")
