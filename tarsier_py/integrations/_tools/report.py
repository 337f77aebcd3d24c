"""A run as one HTML file. Each step is added at its end, so the file is whole whenever the run stops."""

import base64
import json
from collections.abc import Mapping
from html import escape
from importlib import resources
from pathlib import Path


class Report:
    def __init__(self, file: Path) -> None:
        self._file = file
        self._steps = self._tokens = 0
        file.write_bytes(resources.files("tarsier_py.integrations._tools").joinpath("report.html").read_bytes())

    def add(
        self,
        name: str,
        arguments: Mapping[str, object],
        answer: str,
        png: bytes | None,
        *,
        is_error: bool,
        seconds: float,
        tokens: int,
    ) -> None:
        self._steps, self._tokens = self._steps + 1, self._tokens + tokens
        given = ", ".join(
            f"{key}={json.dumps(value, ensure_ascii=False, default=repr)}" for key, value in arguments.items()
        )
        source = f"data:image/png;base64,{base64.b64encode(png or b'').decode()}"
        picture = f'<img alt="The screen afterwards" src="{source}">' if png else "<p>No picture could be taken."
        with self._file.open("a", encoding="utf-8", errors="replace") as file:
            file.write(
                f'<section class="{"failed" * is_error}"><h2>{self._steps}. {escape(f"{name}({given})")}</h2>'
                f"<p>{seconds:.1f} s, {tokens:,} tokens ({self._tokens:,} so far){', failed' * is_error}</p>"
                f"<pre>\n{escape(answer)}</pre><div>{picture}</div></section>\n"
            )
