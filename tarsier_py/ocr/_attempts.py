"""One request to an engine: bounded in time, and repeated while the service is busy."""

import contextvars
import threading
import time
from collections.abc import Callable
from queue import Empty, SimpleQueue

from tarsier_py._errors import TarsierError
from tarsier_py.ocr._failures import explain, is_transient, retry_after
from tarsier_py.ocr._service import OCRService
from tarsier_py.ocr._words import Word

PAUSES_S = (0.5, 1.0, 2.0)


def attempt(service: OCRService, request: Callable[[], list[Word]]) -> list[Word]:
    timeout_s = getattr(service, "timeout_s", None) or OCRService.timeout_s
    deadline = time.monotonic() + timeout_s
    pauses = list(PAUSES_S)
    while True:
        outcome = _run(request, deadline)
        if isinstance(outcome, list):
            return outcome
        if outcome is None:
            raise TarsierError(
                f"{type(service).__name__} gave no answer in {timeout_s:g} s. Check the engine, or raise its timeout_s."
            )
        if isinstance(outcome, TarsierError):
            raise outcome
        pause = max(pauses.pop(0), retry_after(outcome)) if pauses and is_transient(outcome) else None
        if pause is None or time.monotonic() + pause >= deadline:
            raise explain(service, outcome)  # not chained: an SDK's error can quote a key
        time.sleep(pause)


def _run(request: Callable[[], list[Word]], deadline: float) -> list[Word] | BaseException | None:
    """A call that hangs cannot be stopped, only left behind, on a thread that does not hold up the program's exit."""
    outcomes: SimpleQueue[list[Word] | BaseException] = SimpleQueue()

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
