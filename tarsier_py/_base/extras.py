"""Optional dependencies, imported on first use."""

import importlib
import os
from types import ModuleType

from tarsier_py._base.errors import TarsierError


def require(module: str, extra: str) -> ModuleType:
    """Import `module`, which the extra named `extra` installs."""
    if module.partition(".")[0] in {"onnxruntime", "rapidocr"}:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # read once, as the runtime starts
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise TarsierError(
            f"This needs {module}, which could not be imported ({error}). "
            f'In the folder of tarsier-py, run: pip install ".[{extra}]"'
        ) from error
