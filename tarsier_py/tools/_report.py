"""A run as one HTML file. Each step is added at its end, so the file is whole whenever the run stops."""

import base64
from collections.abc import Callable
from html import escape
from importlib import resources
from pathlib import Path
from typing import NamedTuple


class Step(NamedTuple):
    call: str
    answer: str
    png: bytes | None
    words_in_picture: str
    trouble: str
    """Empty if all went well."""
    seconds: float
    tokens: int


class Report:
    def __init__(self, file: Path) -> None:
        self._file = file
        self._steps: list[Step] = []
        self._start = resources.files("tarsier_py.tools").joinpath("report.html").read_text("utf-8")
        file.write_text(self._start, "utf-8")

    def add(self, step: Step) -> None:
        self._steps.append(step)
        with self._file.open("a", encoding="utf-8", errors="replace") as file:
            file.write(self._section(len(self._steps)))

    def hide(self, hidden: Callable[[str], str]) -> None:
        """In the steps so far, since a code is often read before it is typed. A picture that shows it goes."""
        steps = [
            each._replace(
                call=hidden(each.call),
                answer=hidden(each.answer),
                png=each.png if hidden(each.words_in_picture) == each.words_in_picture else None,
            )
            for each in self._steps
        ]
        if steps != self._steps:
            self._steps, draft = steps, self._file.with_name(f".{self._file.name}.part")
            sections = "".join(self._section(number + 1) for number in range(len(steps)))
            draft.write_text(self._start + sections, "utf-8", "replace")
            draft.replace(self._file)

    def _section(self, number: int) -> str:
        step, so_far = self._steps[number - 1], sum(each.tokens for each in self._steps[:number])
        source = f"data:image/png;base64,{base64.b64encode(step.png or b'').decode()}"
        lack = "The picture is left out: it shows a secret." if step.words_in_picture else "No picture could be taken."
        picture = f'<img alt="The screen afterwards" src="{source}">' if step.png else f"<p>{lack}"
        trouble = f", {step.trouble}" * bool(step.trouble)
        return (
            f'<section class="{"failed" * bool(step.trouble)}"><h2>{number}. {escape(step.call)}</h2>'
            f"<p>{step.seconds:.1f} s, {step.tokens:,} tokens ({so_far:,} so far){trouble}</p>"
            f"<pre>\n{escape(step.answer)}</pre><div>{picture}</div></section>\n"
        )
