"""Takes dates and ages out of a reference, so that it still fits on another day."""

import contextlib
from dataclasses import replace

from tarsier_py import Element, Snapshot, TarsierError
from tarsier_py._references.candidates import candidates_in
from tarsier_py._references.notation import parsed
from tarsier_py._references.resolving import resolved
from tarsier_py.tools._expectations import Shown
from tarsier_py.tools._times import times_in


def timeless_reference(element: Element, page: Snapshot) -> str:
    """Another cell of its row names the record, if one does. Otherwise the reference stays as it is."""
    old = parsed(element.reference)
    needs, hints = (
        {key: each for key, each in facts.items() if key in ("like", "to") or not times_in(each)}
        for facts in (old.needs, old.hints)
    )
    if (needs, hints) == (old.needs, old.hints):
        return element.reference
    cells = [cell for row in Shown(page).rows if element.id in row.tags for cell in row.words]
    names = [each for each in cells if not times_in(each) and each != old.name] * ("in" in old.needs.keys() - needs)
    names.sort(key=lambda each: any(map(str.isdigit, each)))
    for facts in [*(needs | {"in": each} for each in names), needs]:
        with contextlib.suppress(TarsierError):
            new = replace(old, needs=facts, hints=hints)
            if element.id in resolved(candidates_in(page._structure_for("references")), new).tags:
                return str(new)
    return element.reference
