"""One request to an engine: bounded in time, and repeated while the service is busy."""

import contextvars
import threading
import time
from collections.abc import Callable
from queue import Empty, SimpleQueue
from typing import TypeVar

from tarsier_py._base.errors import TarsierError
from tarsier_py.ocr._failures import explain, is_over_quota, is_transient, retry_after
from tarsier_py.ocr._service import OCRService
from tarsier_py.ocr._words import Word

PAUSES_S = (0.5, 1.0, 2.0)
# Quotas are counted by the minute, so these add up to just over one.
_QUOTA_PAUSES_S = (0.5, 1.0, 2.0, 4.0, 8.0, 15.0, 15.0, 16.0)

_Answer = TypeVar("_Answer")


def attempt(service: OCRService, request: Callable[[], list[Word]]) -> list[Word]:
    timeout_s = getattr(service, "timeout_s", None) or OCRService.timeout_s
    outcome = outcome_within(timeout_s, request)
    if outcome is None:
        raise TarsierError(
            f"{type(service).__name__} gave no answer in {timeout_s:g} s. Check the engine, or raise its timeout_s."
        )
    if isinstance(outcome, TarsierError):
        raise outcome
    if isinstance(outcome, BaseException):
        raise explain(service, outcome)  # not chained: an SDK's error can quote a key
    return outcome


def outcome_within(timeout_s: float, request: Callable[[], _Answer]) -> _Answer | BaseException | None:
    """The answer, or the last attempt's failure, or None if the time ran out during an attempt."""
    deadline = time.monotonic() + timeout_s
    for_faults, for_quota = list(PAUSES_S), list(_QUOTA_PAUSES_S)
    while True:
        outcome = _run(request, deadline)
        if not isinstance(outcome, BaseException) or not is_transient(outcome):
            return outcome
        pauses = for_quota if is_over_quota(outcome) else for_faults
        pause = max(pauses.pop(0), retry_after(outcome)) if pauses else None
        if pause is None or time.monotonic() + pause >= deadline:
            return outcome
        time.sleep(pause)


def _run(request: Callable[[], _Answer], deadline: float) -> _Answer | BaseException | None:
    """A call that hangs cannot be stopped, only left behind, on a thread that does not hold up the program's exit."""
    outcomes: SimpleQueue[_Answer | BaseException] = SimpleQueue()

    def work() -> None:
        try:
            outcomes.put(request())
        except BaseException as error:  # noqa: BLE001 - the caller reports it
            outcomes.put(error)

    threading.Thread(target=contextvars.copy_context().run, args=(work,), name="tarsier-ocr", daemon=True).start()
    try:
        return outcomes.get(timeout=min(max(0, deadline - time.monotonic()), threading.TIMEOUT_MAX))
    except Empty:
        return None
