"""Seeded pages that show a state by looks alone, and what a read says of them.

    python -m tests.looks.variants tuning 6 -v     the rules may be fitted to these
    python -m tests.looks.variants aside 6         these only judge, so their failures are never shown

A technique in the TOML files has `css`, an `item` that is repeated, and perhaps `around`, which holds the $items. The item
that is on has the class `k7`, or is written as `on`. `$a` is drawn before the label or after it, by chance.
"""

# ruff: noqa: T201

import random
import re
import sys
import tomllib
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from string import Template
from typing import NamedTuple
from urllib.parse import quote

from tarsier_py import SyncTarsier, find_browser

LABELS = ["Osprey", "Petrel", "Heron", "Kestrel", "Plover", "Dunlin", "Avocet", "Curlew"]
ACCENTS = ["#1677ff", "#16a34a", "#7c3aed", "#0d9488", "#ea580c", "#db2777", "#4f46e5"]
COLOURS = {
    "green": ["#16a34a", "#4caf50", "#22c55e"],
    "red": ["#dc2626", "#f44336", "#e5484d"],
    "yellow": ["#facc15", "#fdd835"],
    "blue": ["#2563eb", "#2196f3"],
}
THEMES = [
    {"paper": "#fff", "ink": "#1a1a1a", "grey": "#c4c8ce", "line": "#767b83", "field": "#fff", "tint": "#e3edff"},
    {"paper": "#f5f5f4", "ink": "#333", "grey": "#b5b5b5", "line": "#999", "field": "#fff", "tint": "#d9edf7"},
    {"paper": "#16181d", "ink": "#e8e8e8", "grey": "#4a4f59", "line": "#8b919c", "field": "#23262d", "tint": "#1d3050"},
]
PATHS = {
    "tick": ["M4 13l5 5L20 6", "M20 6L9 17l-5-5", "M5 12l5 5l10-10"],
    "cross": ["M5 5l14 14M19 5L5 19", "M18 6L6 18M6 6l12 12"],
    "up": ["M5 15l7-7 7 7", "M12 19V5M5 12l7-7 7 7", "M8 7l4-4 4 4M12 3v18"],
    "down": ["M5 9l7 7 7-7", "M12 5v14M19 12l-7 7-7-7", "M8 17l4 4 4-4M12 21V3"],
}
STATE = r"(?:un)?checked|current|selected|expanded|collapsed|ascending|descending|green|red|yellow|blue"
SIGNS = {"✓": "checked", "✔": "checked", "✗": "unchecked", "▲": "ascending", "▼": "descending"}


class Variant(NamedTuple):
    kind: str
    name: str
    html: str
    wanted: dict[str, str]
    """The state of each label, or "" for none."""


def variants(file: str, count: int) -> Iterator[Variant]:
    kinds = tomllib.loads(Path(__file__).with_name(f"{file}.toml").read_text("utf-8"))
    for kind, techniques in kinds.items():
        for name, technique in techniques.items():
            for seed in range(count):
                yield Variant(kind, f"{name} {seed}", *_page(kind, technique, random.Random(f"{kind} {name} {seed}")))


def _wanted(kind: str, rng: random.Random) -> dict[str, str]:
    labels = rng.sample(LABELS, rng.randint(3, 5))
    if kind in ("switch", "box", "tick"):
        states = ["checked", "unchecked", *rng.choices(["checked", "unchecked"], k=3)]
    elif kind == "dot":
        states = [*rng.sample(list(COLOURS), 3), "green", "green"]
    elif kind == "page":
        first = rng.choice([1, 1, 4, 17])
        labels, states = [str(first + at) for at in range(len(labels) + 1)], ["current", *[""] * 5]
    else:
        one = rng.choice(["ascending", "descending"]) if kind == "sort" else "odd"
        states = [one, *[""] * 4]
    return dict(zip(labels, rng.sample(states[: len(labels)], len(labels)), strict=True))


def _page(kind: str, technique: dict[str, str], rng: random.Random) -> tuple[str, dict[str, str]]:
    wanted, is_rtl, drawing = _wanted(kind, rng), rng.random() < 0.25, rng.randrange(6)
    theme = rng.choice(THEMES)
    values = {**theme, "accent": rng.choice([*ACCENTS, theme["ink"]]), "sign": -1 if is_rtl else 1}
    values |= {"start": "right" if is_rtl else "left", "end": "left" if is_rtl else "right"}
    values |= {"h": f"{rng.choice([16, 18, 20, 24, 28, 32])}px", "s": f"{rng.choice([14, 16, 18, 20, 24])}px"}
    values |= {"d": f"{rng.choice([6, 8, 10, 12, 14])}px", "r": f"{rng.choice([0, 2, 4])}px"}
    values |= {"wide": rng.choice([1.7, 1.85, 2, 2.2])}
    for name, paths in PATHS.items():
        lines = 'viewBox="0 0 24 24" fill="none" stroke-width="2.5" stroke-linecap="round"'
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" {lines} stroke="%s"><path d="{paths[drawing % len(paths)]}"/></svg>'
        values[name] = svg % "currentColor"
        values[f"{name}_url"] = f"url('data:image/svg+xml,{quote(svg % '#888')}')"
    items, leads = [], rng.random() < 0.5
    for label, state in wanted.items():
        is_on = state not in ("", "unchecked")
        own = {**values, "label": label, "k": "k7" * is_on, "way": "up" if state == "ascending" else "down"}
        own |= {"colour": rng.choice(COLOURS.get(state, [""])), "arrow": values[own["way"]], "n": len(items)}
        own["a"] = Template(technique.get("on_a" if is_on and "on_a" in technique else "a", "")).substitute(own)
        own["both"] = f"{own['a']}<span>{label}</span>" if leads else f"<span>{label}</span>{own['a']}"
        items.append(Template(technique.get("on" if is_on and "on" in technique else "item", ROW)).substitute(own))
    options = "".join(f"<option {'selected' * bool(state)}>{label}" for label, state in wanted.items())
    values |= {"items": "".join(items), "options": options, "chosen": max(wanted, key=wanted.__getitem__)}
    values["cells"] = "".join(f"<td>{at}7 kg</td>" for at in range(len(wanted)))
    html = Template(PAGE.replace("CSS", technique.get("css", "")).replace("AROUND", technique.get("around", "$items")))
    if kind == "decoy":
        wanted = dict.fromkeys(wanted, "")
    return html.substitute(values, direction="rtl" if is_rtl else "ltr", size=rng.randint(13, 17)), wanted


ROW = '<div class="row p $k">$both</div>'
PAGE = """<style>body{margin:24px;background:$paper;color:$ink;font:${size}px/1.5 sans-serif;direction:$direction}
*,::before,::after{box-sizing:border-box}a{color:inherit;text-decoration:none}svg{width:$s;height:$s;flex:none}
button{font:inherit;color:inherit;background:none;border:0;padding:0}ul{list-style:none;padding:0}td,th{padding:6px 14px}
.row{display:flex;align-items:center;gap:10px;width:320px;margin:10px 0}.p{cursor:pointer}.bar{display:flex;gap:6px}
CSS</style><h1>Birds</h1>AROUND<p>Counted each spring.</p>"""


def verdict(variant: Variant, text: str) -> str:
    """One of "right", "missed", and "false" if it gives any state that the page does not show."""
    if variant.kind == "menu":
        chosen = max(variant.wanted, key=variant.wanted.__getitem__)
        has_tag = re.search(rf"\[[$#]\d+\].*{chosen}|{chosen}.*\[[$#]\d+\]", text)
        return "right" if has_tag and text.count(chosen) == 1 else "missed"
    said = {label: _said(variant.kind, label, text) for label in variant.wanted}
    if any(said[label] - {state} for label, state in variant.wanted.items()):
        return "false"
    return "right" if all(state in said[label] for label, state in variant.wanted.items() if state) else "missed"


def _said(kind: str, label: str, text: str) -> set[str]:
    text = re.sub(r"\[[#@$]?\d+\] ?", "", text)
    beside = rf"(?:\([^()]*\) )?(?:[▲▼] ?)?\b{label}\b(?: ?[▲▼]| \((?:a|de)scending\)(?! \S))?"
    found = re.search(beside if kind in ("sort", "page") else rf".*{label}.*", text)
    words = found[0] if found else ""
    states = {"current" if each == "selected" else each for each in re.findall(rf"\b(?:{STATE})\b", words)}
    states |= {state for sign, state in SIGNS.items() if sign in words}
    return states - set(COLOURS) if kind == "decoy" else states


def main(file: str, count: str, *flags: str) -> None:
    from playwright.sync_api import sync_playwright

    scores: defaultdict[str, Counter[str]] = defaultdict(Counter)
    tarsier = SyncTarsier()
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=find_browser()).new_page()
        page.set_content("<!doctype html><body>")
        for variant in variants(file, int(count)):
            page.evaluate("html => { document.body.innerHTML = html }", variant.html)
            text = tarsier.page_to_text(page)[0]
            scores[variant.kind][result := verdict(variant, text)] += 1
            if result != "right" and "-v" in flags and file != "aside":
                print(result, variant.kind, variant.name, repr(" ".join(text.split()[1:-3])[:150]))
    for kind, score in {**scores, "all": sum(scores.values(), Counter())}.items():
        print(f"{kind}: {score['right']} of {score.total()} right, {score['false']} false")


if __name__ == "__main__":
    main(*sys.argv[1:])
