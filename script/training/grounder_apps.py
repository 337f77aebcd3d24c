"""The apps of grounder_apps.toml as examples: each page with its own language's instructions, and with another's."""

import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tarsier_py.grounding import Candidate, Example, Target

_LINE_PX = 40


def from_apps() -> dict[str, list[Example]]:
    sets: dict[str, list[Example]] = {"apps, English": [], "apps, same": [], "apps, across": []}
    for name, app in tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8")).items():
        for language in (key for key, value in app.items() if isinstance(value, list)):
            sets["apps, English" if language == "en" else "apps, same"] += _examples(name, app, language, language)
            sets["apps, across"] += _examples(name, app, language, "en") if language != "en" else ()
    return sets


def _examples(name: str, app: dict[str, Any], page: str, spoken: str) -> Iterator[Example]:
    candidates = _candidates(app, app[page][0].split("|"))
    for instruction, key in zip(app[spoken][1].split("|"), app["targets"].split(), strict=True):
        right = [candidates[key]] if key != "-" else []
        yield Example(
            id=f"{name} {page} {instruction}",
            instruction=instruction,
            target=Target(boxes=tuple(each.box for each in right), elements=frozenset(each.id for each in right)),
            size=(1280, 720),
            candidates=tuple(candidates.values()),
            group=name,
        )


def _candidates(app: dict[str, Any], labels: list[str]) -> dict[str, Candidate]:
    roles = app["controls"].split()
    places = [(at, None) for at, role in enumerate(roles) if "*" not in role]
    places += [(at, row) for row in range(app["rows"]) for at, role in enumerate(roles) if "*" in role]
    found = {}
    for number, (at, row) in enumerate(places):
        role = roles[at].rstrip("*")
        # Where a control stands must not tell whether it is asked for.
        line, column = (divmod(7 * at % 13, 3)) if row is None else (5 + row, at % 3)
        left, top = 20 + 300 * column, _LINE_PX * line
        found[f"{at}" if row is None else f"{at}.{row}"] = Candidate(
            id=number,
            role=role,
            box=(left, top, left + 140, top + 24),
            text=labels[at] if role in ("link", "button") else "",
            name=labels[at],
            context="" if row is None else labels[len(roles) + row],
            lists=() if row is None else (f"column {at}",),
        )
    return found
