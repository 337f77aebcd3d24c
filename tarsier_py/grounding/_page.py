"""The tagged elements of a page as candidates, each with its label, row, section and lists."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from tarsier_py._tree.content import Node
from tarsier_py._tree.element import Element
from tarsier_py.grounding._candidate import Candidate
from tarsier_py.grounding._outline import Outline, Place

_TELLING_ATTRIBUTE = re.compile(r"id|class|name|type|title|rel|alt|data-[\w-]*(?:test|action|icon)[\w-]*")
_INDEX = re.compile(r"\[\d+\]")
_MOST_HINTS = 160
# Steps of a path further up than this do not make a list.
_MOST_LEVELS = 24


@dataclass(slots=True)
class _Entry:
    element: Element
    place: Place
    path: str
    lists: list[str] = field(default_factory=list)


def candidates_of(content: Node | None, elements: Mapping[int, Element]) -> list[Candidate]:
    if content is None:
        return []
    outline = Outline(content, {element.tag: element.text for element in elements.values()})
    entries = [
        _Entry(element, place, "/".join(step.xpath for step in element._path))
        for element in elements.values()
        if (place := outline.places.get(element.tag))
    ]
    twins: dict[int, list[Place]] = {}
    peers: dict[int, list[Place]] = {}
    for key, members in sorted(_lists(entries).items(), key=lambda item: len(item[1])):
        places = sorted((entry.place for entry in members), key=lambda place: place.order)
        for entry in members:
            entry.lists.append(key)
        # A row ends before the next twin, and before the next entry of the longest list, which comes last here.
        for at, place in enumerate(places if key.startswith(("twins", "path")) else ()):
            neighbours = places[max(0, at - 1) : at] + places[at + 1 : at + 2]
            (twins if key.startswith("twins") else peers)[place.order] = neighbours
    return [_candidate(each, outline, _kin(each.place, twins, peers)) for each in entries]


def _kin(place: Place, twins: dict[int, list[Place]], peers: dict[int, list[Place]]) -> list[Place]:
    """A twin's neighbours on its own line are other parts of its row, and not other rows."""
    alike, listed = twins.get(place.order, []), peers.get(place.order, [])
    return alike + [each for each in listed if not alike or each.phrase.box.top != place.phrase.box.top]


def _lists(entries: Iterable[_Entry]) -> dict[str, list[_Entry]]:
    """Elements are of one list if their paths differ in one step, or if they look or read alike at one depth."""
    by_key = defaultdict(list)
    for entry in entries:
        element, path = entry.element, entry.path
        shape = _INDEX.sub("", path)
        keys = [f"{path[: step.start()]}[]{path[step.end() :]}" for step in _INDEX.finditer(path)][-_MOST_LEVELS:]
        if (style := element._attributes.get("class")) is not None:
            keys.append(f"style {style} {entry.place.phrase.heading}")
        keys += [f"shape {shape}", f"column {shape} {element.box.left:.0f}"]
        for key in keys if path else ():
            by_key[key].append(entry)
        by_key[f"twins {element.symbol} {re.sub(r'[0-9][0-9,.]*|s$', '', element.text or element.name)}"].append(entry)
    lists = [(key, members) for key, members in by_key.items() if len(members) > 1]
    return {
        f"{key.partition(' ')[0] if ' ' in key else 'path'} {number}": each for number, (key, each) in enumerate(lists)
    }


def _candidate(entry: _Entry, outline: Outline, kin: list[Place]) -> Candidate:
    element, place = entry.element, entry.place
    is_toggle = element.role in ("checkbox", "radio", "switch")
    is_field = element.symbol == "#" or element.role in ("combobox", "listbox", "slider", "file")
    needs_label = is_field or not any(map(str.isalnum, element.text))
    telling = (value for name, value in element._attributes.items() if _TELLING_ATTRIBUTE.fullmatch(name))
    hints = " ".join(telling)[:_MOST_HINTS]
    return Candidate(
        id=element.id,
        box=element.box,
        role="textbox" if element.symbol == "#" else element.role,
        text=element.text or ("" if element.symbol == "#" else element.value or ""),
        name=element.name,
        label=outline.label_of(place, element.box, follows=is_toggle) if needs_label else "",
        context=outline.row_of(place, kin),
        href=element.href,
        section=outline.section_of(place),
        hints=f"heading {hints}" if place.phrase.heading else hints,
        options=element.options,
        lists=tuple(entry.lists),
    )
