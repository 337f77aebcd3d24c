"""Opens an ONNX model, on CUDA if that really works."""

import contextlib
import threading
from pathlib import Path
from types import ModuleType
from typing import Any

from tarsier_py._base.errors import TarsierError
from tarsier_py._base.extras import require

_CUDA, _CPU = "CUDAExecutionProvider", "CPUExecutionProvider"
_PRELOADING = threading.Lock()


def open_session(path: Path, **cuda_options: str) -> Any:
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
            _preload_quietly(runtime)
            return runtime.InferenceSession(str(path), options, [(_CUDA, cuda_options), _CPU], enable_fallback=0)
    try:
        return runtime.InferenceSession(str(path), options, [_CPU])
    except failures as error:
        raise TarsierError(f"{path} is not a usable ONNX model ({error}). Export or download it again.") from error


def _preload_quietly(runtime: ModuleType) -> None:
    """It prints each library that it misses, which would corrupt a protocol on stdout, such as MCP.

    Only its own `print` is silenced: redirecting stdout would swallow the output of the application's other threads.
    """
    with _PRELOADING:
        vars(runtime)["print"] = lambda *_, **__: None
        try:
            runtime.preload_dlls()
        finally:
            del vars(runtime)["print"]


def device_of(session: Any) -> str:
    """A session that was asked for CUDA and could not have it only warns, so this asks what it got."""
    return "cuda" if _CUDA in session.get_providers() else "cpu"
