"""States that an arrow shows: the order of a sorted column, and whether a node of a tree is open."""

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
    for node in looks["treeNodes"]:
        names = {guess_for(looks["drawings"][index]["rows"]).name for index in node["arrows"]}
        if names & _OPEN and node["showsChildren"]:
            states.append((node, "expanded"))
        elif names & _CLOSED and not node["showsChildren"]:
            states.append((node, "collapsed"))
    kinds = {"", *(node["kind"] for node, state in states if state == "expanded")}
    for node, state in states:
        control = controls[node["control"]]
        if node["kind"] in kinds and not {"expanded", "collapsed"}.intersection(control.get("state", ())):
            control.setdefault("state", []).append(state)
