"""Node-RED, judged by the flows that are deployed."""

from pathlib import Path
from typing import Any

from app import NODE_PROGRAMS, App, Job

CODE = "const factor = 10;\nmsg.payload = msg.payload * factor;\nreturn msg;"
TIMER = {"props": [{"p": "payload"}, {"p": "topic", "vt": "str"}], "payloadType": "date", "repeat": "", "crontab": ""}
TEST = {"property": "payload", "propertyType": "msg", "rules": [{"t": "lt", "v": "5", "vt": "num"}], "outputs": 1}


def _node(kind: str, name: str, flow: str, x: int, y: int, feeds: str = "", **settings: Any) -> dict[str, Any]:
    wires = [] if kind == "debug" else [[feeds] if feeds else []]
    return {"id": name, "type": kind, "name": name, "z": flow, "x": x, "y": y, "wires": wires, **settings}


FLOWS = [
    {"id": "Sensors", "type": "tab", "label": "Sensors"},
    {"id": "Alerts", "type": "tab", "label": "Alerts"},
    _node("inject", "Tick", "Sensors", 110, 80, "Scale", **TIMER),
    _node("function", "Scale", "Sensors", 290, 80, "Log", func=CODE, outputs=1),
    _node("debug", "Log", "Sensors", 490, 80, active=True),
    _node("debug", "Archive", "Sensors", 500, 180, active=True),
    _node("debug", "Unused", "Sensors", 500, 260, active=True),
    _node("switch", "Route", "Alerts", 200, 80, "Frost", **TEST),
    _node("debug", "Frost", "Alerts", 420, 80, active=True),
]


class NodeRed(App):
    def prepare(self) -> list[str | Path]:
        self.write("flows.json", FLOWS)
        theme = {"tours": False, "palette": {"editable": False, "catalogues": []}}
        self.write("settings.json", {"uiHost": "127.0.0.1", "editorTheme": theme, "telemetry": {"enabled": False}})
        flags = f"--no-telemetry --userDir {self.folder} --settings {self.folder}/settings.json --port {self.port}"
        return [NODE_PROGRAMS / "node-red", *flags.split(), "flows.json"]

    @property
    def nodes(self) -> dict[str, dict[str, Any]]:
        return {each.get("name") or each.get("label"): each for each in self.api("/flows")}

    def has(self, name: str, **settings: Any) -> bool:
        return settings.items() <= self.nodes[name].items()

    rounds = (
        [
            Job(
                'Rename the flow "Sensors" to "Greenhouse", and deploy.',
                lambda app: app.has("Greenhouse", id="Sensors"),
            ),
            Job('Make the node "Tick" repeat every 5 minutes, and deploy.', lambda app: app.has("Tick", repeat="300")),
            Job(
                'In the function "Scale", change the factor to 100, and deploy.',
                lambda app: app.nodes["Scale"]["func"].strip() == CODE.replace("10", "100"),
            ),
            Job(
                'Add a delay node named "Pause" to the flow "Sensors", and deploy.',
                lambda app: app.has("Pause", type="delay", z="Sensors"),
            ),
            Job(
                'Wire the output of "Scale" to "Archive" as well, and deploy.',
                lambda app: sorted(app.nodes["Scale"]["wires"][0]) == ["Archive", "Log"],
            ),
            Job(
                'Delete the node "Unused", disable the flow "Alerts", and deploy.',
                lambda app: app.has("Alerts", disabled=True) and "Unused" not in app.nodes and len(app.nodes) == 8,
            ),
        ],
        [
            Job(
                'In the flow "Alerts", give the switch "Route" a second rule, greater than 30, and deploy.',
                lambda app: (
                    [(each["t"], each["v"]) for each in app.nodes["Route"]["rules"]] == [("lt", "5"), ("gt", "30")]
                ),
            ),
            Job(
                'Add a flow named "Reports" with an environment variable REGION whose value is eu, and deploy.',
                lambda app: (
                    [(each["name"], each["value"]) for each in app.nodes["Reports"]["env"]] == [("REGION", "eu")]
                ),
            ),
            Job(
                'Make "Tick" send the number 42 as its payload, with the topic temp, and deploy.',
                lambda app: app.has("Tick", payload="42", payloadType="num", topic="temp"),
            ),
        ],
    )
