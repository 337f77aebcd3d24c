"""Recognises what one capture has drawn."""

from tarsier_py._drivers.wire import Capture
from tarsier_py._read.looks.arrows import add_states
from tarsier_py._read.looks.names import name_controls
from tarsier_py._read.looks.signs import SIGN_START, Signs


def recognise_looks(capture: Capture) -> Signs | None:
    """Completes its controls and tables in place, and gives the signs of its phrases, if they have any."""
    looks = capture.get("looks")
    if not looks:
        return None
    name_controls(capture["controls"], looks["drawings"])
    add_states(capture["controls"], looks)
    if not looks["signs"]:
        return None
    signs = Signs(looks)
    for table in capture["tables"]:
        for row in () if isinstance(table, int) else table["rows"]:
            row[:] = [signs.written_in(cell) if SIGN_START in cell else cell for cell in row]
    return signs
