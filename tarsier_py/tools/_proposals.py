"""What a test should say after a redesign, as a diff. The test itself is never written."""

import ast
import contextlib
import difflib
import os
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from tarsier_py import Snapshot, TarsierError
from tarsier_py._references.candidates import candidates_in
from tarsier_py._references.notation import Reference, parsed
from tarsier_py._references.resolving import resolved
from tarsier_py._tree.numbers import numbers_in
from tarsier_py.tools._script import Source, call_of

_WEIGHTS = {"id": 3.0, "to": 3.0, "label": 1.0, "under": 0.5, "like": 1.0}
_LEAST_SCORE, _CLEAR_LEAD = 1.0, 0.75
_PRESSED = frozenset({"button", "link", "menuitem", "tab"})
_MOST_CANDIDATES = 400


class Where(NamedTuple):
    file: str
    line: int


class Proposals:
    def __init__(self) -> None:
        self._changes: dict[Where, dict[str, object]] = {}

    def add(self, where: Where, arguments: Mapping[str, object]) -> None:
        self._changes.setdefault(where, {}).update(arguments)

    def diffs(self) -> dict[Path, str]:
        """By the file that each is for."""
        return {Path(file): self._diff(file) for file in {each.file for each in self._changes}}

    def _diff(self, file: str) -> str:
        old = Path(file).read_text("utf-8")
        calls = [
            each
            for each in ast.walk(ast.parse(old))
            if isinstance(each, ast.Call) and isinstance(each.func, ast.Attribute)
        ]
        # The parser counts columns in bytes.
        lines = old.encode().splitlines(keepends=True)
        for where in sorted((each for each in self._changes if each.file == file), reverse=True):
            call = next(each for each in calls if each.lineno <= where.line <= (each.end_lineno or 0) and not each.args)
            kept = {
                each.arg: Source(ast.get_source_segment(old, each.value) or "") for each in call.keywords if each.arg
            }
            for each in call.keywords:
                with contextlib.suppress(ValueError):
                    kept |= {"expect": ast.literal_eval(each.value)} if each.arg == "expect" else {}
            start, end = lines[call.lineno - 1], lines[(call.end_lineno or 0) - 1]
            written = call_of(ast.unparse(call.func), kept | self._changes[where], len(start) - len(start.lstrip()))
            lines[call.lineno - 1 : call.end_lineno] = [
                start[: call.col_offset] + written.encode() + end[call.end_col_offset :]
            ]
        name, new = Path(os.path.relpath(file)).as_posix(), b"".join(lines).decode()
        sides = ([f"{line}\n" for line in each.removesuffix("\n").split("\n")] for each in (old, new))
        return "".join(difflib.unified_diff(next(sides), next(sides), f"a/{name}", f"b/{name}"))


def successor_of(written: str, page: Snapshot) -> str:
    """The reference of the one control that has clearly taken this one's place, or else the same reference."""
    old = parsed(written)
    with contextlib.suppress(TarsierError):
        resolved(candidates_in(page._structure_for("references")), old)
        return written
    scores: dict[str, float] = {}
    for element in list(page.elements.values())[:_MOST_CANDIDATES]:
        with contextlib.suppress(TarsierError):
            scores[element.reference] = _likeness(old, parsed(element.reference))
    fitting = sorted((each for each in scores if scores[each] >= 0), key=scores.__getitem__, reverse=True)
    best, second = [*(scores[each] for each in fitting), -1.0, -1.0][:2]
    is_clear = best >= _LEAST_SCORE and best - second >= _CLEAR_LEAD
    return fitting[0] if is_clear else written


def _likeness(old: Reference, new: Reference) -> float:
    """Less than 0 for another kind of control, and for that of another record."""
    was, now = old.needs | old.hints, new.needs | new.hints
    is_same_kind = old.kind == new.kind or {old.kind, new.kind} <= _PRESSED
    is_same_record = not old.needs.get("in") or old.needs["in"].casefold() == now.get("in", "").casefold()
    if not is_same_kind or not is_same_record or numbers_in(old.name or "") != numbers_in(new.name or ""):
        return -1
    names = [(each.name or "").casefold() for each in (old, new)]
    spelling = difflib.SequenceMatcher(None, names[0], names[1]).ratio()
    is_within = all(names) and (names[0] in names[1] or names[1] in names[0])
    score = (
        3 * max(spelling if spelling > 0.6 else 0, 0.8 * is_within)
        + bool(old.needs.get("in"))
        + 0.5 * (old.kind == new.kind)
    )
    return score + sum(weight for key, weight in _WEIGHTS.items() if was.get(key) and was[key] == now.get(key))
