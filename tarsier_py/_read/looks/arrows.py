"""States that an arrow shows: the order of a sorted column, and whether a node of a tree is open."""

from collections import Counter

from tarsier_py._drivers.wire import WireControl, WireDrawing, WireHeader, WireLooks
from tarsier_py._icons.naming import guess_for

_ORDERS = {"up arrow": "ascending", "down arrow": "descending"}
_OPEN, _CLOSED = {"down arrow", "minus"}, {"right arrow", "play", "plus"}
# Of two arrows, the one that is lit stands out at least this many times as much.
_LIT = 1.3


def add_states(controls: list[WireControl], looks: WireLooks) -> None:
    for row in looks["headers"]:
        _add_order(row, controls, looks["drawings"])
    _add_expansion(controls, looks)


def _add_order(row: list[WireHeader], controls: list[WireControl], drawings: list[WireDrawing]) -> None:
    """An arrow that several columns have opens a menu, or only offers to sort."""
    if any(set(_ORDERS.values()).intersection(controls[each["control"]].get("state", ())) for each in row):
        return
    arrows = [(header["control"], *arrow) for header in row for arrow in _arrows_in(header, drawings)]
    arrows.sort(key=lambda arrow: -arrow[2])
    if arrows and (len(arrows) == 1 or arrows[0][2] >= _LIT * arrows[1][2]):
        control = controls[arrows[0][0]]
        if not {"expanded", "collapsed"}.intersection(control.get("state", ())):
            control.setdefault("state", []).append(arrows[0][1])


def _arrows_in(header: WireHeader, drawings: list[WireDrawing]) -> list[tuple[str, int]]:
    named = ((guess_for(drawings[index]["rows"]).name, sum(drawings[index]["weights"])) for index in header["arrows"])
    return [(_ORDERS[name], weight) for name, weight in named if name in _ORDERS]


def _add_expansion(controls: list[WireControl], looks: WireLooks) -> None:
    """The arrow and what lies under the node must agree."""
    states = []
    # A down arrow that as many nodes have with nothing under them is some other icon.
    votes: Counter[str] = Counter()
    for node in looks["treeNodes"]:
        names = {_twisty(looks["drawings"][index]["rows"]) for index in node["arrows"]}
        votes[node["kind"]] += ("down arrow" in names) * (1 if node["showsChildren"] else -1) + 2 * ("minus" in names)
        if names & _OPEN and node["showsChildren"]:
            states.append((node, "expanded"))
        elif names & _CLOSED and not node["showsChildren"]:
            states.append((node, "collapsed"))
    kinds = {"", *(node["kind"] for node, state in states if state == "expanded" and votes[node["kind"]] > 0)}
    for node, state in states:
        control = controls[node["control"]]
        if node["kind"] in kinds and not {"expanded", "collapsed"}.intersection(control.get("state", ())):
            control.setdefault("state", []).append(state)


def _twisty(drawing: str) -> str:
    """An arrow with a shaft is as high as it is wide, and downloads something."""
    name, rows = guess_for(drawing).name, drawing.split()
    return "" if name == "down arrow" and len(rows) >= 0.97 * len(rows[0]) and _has_shaft(rows) else name


def _has_shaft(rows: list[str]) -> bool:
    top = rows[len(rows) // 8]
    return len(top.strip("0123")) < len(top) / 2
