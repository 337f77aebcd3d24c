"""Restores the controls that tagger_js/src/repeats.ts sends in short, as they have not changed."""

from tarsier_py._drivers.base import Wire


class Repeats:
    def __init__(self) -> None:
        self.serial = -1
        self._known: dict[int, Wire] = {}

    def restore(self, capture: Wire) -> None:
        if capture["afresh"]:
            self._known.clear()
        self._restore_in(capture)
        self.serial = capture["serial"]

    def _restore_in(self, capture: Wire) -> None:
        controls, known = capture["controls"], self._known
        for at, wire in enumerate(controls):
            if isinstance(wire, list):
                controls[at] = {**known[wire[0]], "box": wire[1]}
            elif "key" in wire and "drawn" not in wire:
                known[wire["key"]] = wire
        for frame in capture["frames"]:
            if frame["capture"]:
                self._restore_in(frame["capture"])
