"""Running the cookbook's programs as a user does."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent.parent
COOKBOOK = ROOT / "cookbook"


def environment():
    """No key reaches a recipe, so that none can call a provider or send a trace."""
    kept = {name: value for name, value in os.environ.items() if not name.endswith("_API_KEY")}
    return kept | {"LANGSMITH_TRACING": "false", "LANGCHAIN_TRACING_V2": "false", "PYTHONUTF8": "1"}


def python(*arguments, **variables):
    return subprocess.run(
        [sys.executable, *map(str, arguments)],
        cwd=ROOT,
        env=environment() | variables,
        capture_output=True,
        encoding="utf-8",
        timeout=150,
        check=False,
    )
