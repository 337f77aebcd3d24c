"""JupyterLab, judged by the files that it saves."""

import json
import re
from pathlib import Path
from typing import Any

from app import PYTHON_PROGRAMS, App, Job

UTILS = 'CURRENCY = "EUR"\nTAX_RATE = 0.19\n\n\ndef gross(net):\n    return round(net * (1 + TAX_RATE), 2)\n'
CELLS = ["values = [3, 5, 8]", 'print("debug")', "total = sum(values)", "total * 2"]
SALES = "order,region,amount\n" + "".join(f"{1000 + n},{'NESW'[n % 4]},{n * 7919 % 900 + 100}\n" for n in range(200))


class JupyterLab(App):
    path = "/lab"

    def prepare(self) -> list[str | Path]:
        blank = {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": None}
        notebook = {
            "cells": [{**blank, "id": f"c{at}", "source": source} for at, source in enumerate(CELLS)],
            "metadata": {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}},
            "nbformat": 4,
            "nbformat_minor": 5,
        }
        files = {"analysis.ipynb": notebook, "utils.py": UTILS, "draft.txt": "A draft.\n", "data/sales.csv": SALES}
        for name, content in (files | dict.fromkeys(["old/a.log", "old/keep.txt", "old/z.log"], "old\n")).items():
            self.write(f"work/{name}", content)
        self.write("settings/@jupyterlab/apputils-extension/notification.jupyterlab-settings", {"fetchNews": "false"})
        self.environment = {"JUPYTERLAB_SETTINGS_DIR": str(self.folder / "settings")}
        flags = f"--no-browser --allow-root --ip=127.0.0.1 --port={self.port} --IdentityProvider.token="
        return [PYTHON_PROGRAMS / "jupyter-lab", *flags.split(), "--LabApp.extension_manager=readonly", "work"]

    def text(self, name: str) -> str:
        return (self.folder / "work" / name).read_text("utf-8")

    def names(self, folder: str = "") -> set[str]:
        return {each.name for each in (self.folder / "work" / folder).glob("[!.]*")}

    def cells(self, name: str) -> list[dict[str, Any]]:
        return [each for each in json.loads(self.text(name))["cells"] if each["source"]]

    def sources(self, name: str) -> list[str]:
        return ["".join(each["source"]).strip() for each in self.cells(name)]

    def result(self, name: str) -> str:
        return json.dumps(self.cells(name)[-1]["outputs"])

    def is_set(self, pattern: str) -> bool:
        files = (self.folder / "settings").rglob("*.jupyterlab-settings")
        return any(re.search(pattern, each.read_text("utf-8")) for each in files)

    rounds = (
        [
            Job(
                "Make a Python notebook named gauss.ipynb with one cell, sum(range(101)). Run it and save it.",
                lambda app: "5050" in app.result("gauss.ipynb"),
            ),
            Job(
                "In utils.py, change TAX_RATE to 0.25 and save. Leave the rest as it is.",
                lambda app: app.text("utils.py").strip() == UTILS.replace("0.19", "0.25").strip(),
            ),
            Job(
                "Make a folder named archive and move draft.txt into it.",
                lambda app: app.names("archive") == {"draft.txt"} and "draft.txt" not in app.names(),
            ),
            Job(
                "In analysis.ipynb, delete the cell that prints debug, then run all cells and save.",
                lambda app: (
                    app.sources("analysis.ipynb") == [CELLS[0], *CELLS[2:]] and '"32"' in app.result("analysis.ipynb")
                ),
            ),
            Job(
                "Switch to the dark theme, and turn off the autosaving of documents.",
                lambda app: app.is_set('"theme": "JupyterLab Dark"') and app.is_set('"autosave": false'),
            ),
            Job(
                "What is the amount of order 1142 in data/sales.csv?",
                lambda app: str(142 * 7919 % 900 + 100) in app.answer,
            ),
        ],
        [
            Job(
                "Duplicate analysis.ipynb as report.ipynb. At the top of the copy, "
                "add a Markdown cell: # Report. Save.",
                lambda app: (
                    app.sources("report.ipynb") == ["# Report", *CELLS]
                    and app.cells("report.ipynb")[0]["cell_type"] == "markdown"
                    and app.sources("analysis.ipynb") == CELLS
                ),
            ),
            Job(
                "Open a terminal and run: wc -l data/sales.csv > count.txt  Then tell me the number in count.txt.",
                lambda app: app.text("count.txt").startswith("201") and "201" in app.answer,
            ),
            Job(
                "With the file browser, delete the log files in the folder old, and rename that folder to kept.",
                lambda app: app.names("kept") == {"keep.txt"} and "old" not in app.names(),
            ),
        ],
    )
