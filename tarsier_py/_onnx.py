"""Opens an ONNX model, on CUDA if that really works."""

import contextlib
from pathlib import Path
from typing import Any

from tarsier_py._errors import TarsierError
from tarsier_py._extras import require

_CUDA, _CPU = "CUDAExecutionProvider", "CPUExecutionProvider"


def open_session(path: Path) -> Any:
    runtime = require("onnxruntime", "local")
    if not path.is_file():
        raise TarsierError(f"There is no model at {path}. Pass the path of an .onnx file.")
    options = runtime.SessionOptions()
    options.log_severity_level = 4
    # Threads that spin between calls would slow the next model, which has threads of its own.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    states = vars(runtime.capi.onnxruntime_pybind11_state).values()
    own: list[type[Exception]] = [kind for kind in states if isinstance(kind, type) and issubclass(kind, Exception)]
    failures: tuple[type[Exception], ...] = (RuntimeError, *own)
    if _CUDA in runtime.get_available_providers():
        with contextlib.suppress(*failures):
            runtime.preload_dlls()
            return runtime.InferenceSession(str(path), options, [_CUDA, _CPU], enable_fallback=0)
    try:
        return runtime.InferenceSession(str(path), options, [_CPU])
    except failures as error:
        raise TarsierError(f"{path} is not a usable ONNX model ({error}). Export or download it again.") from error


def device_of(session: Any) -> str:
    """A session that was asked for CUDA and could not have it only warns, so this asks what it got."""
    return "cuda" if _CUDA in session.get_providers() else "cpu"
