"""Credentials from a dict or a JSON file. No message here quotes them."""

import json
import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeAlias

from tarsier_py._base.errors import TarsierError

Credentials: TypeAlias = Mapping[str, Any] | str | os.PathLike[str] | None

_MAX_BYTES = 1_000_000


class CredentialsError(TarsierError, ValueError):
    """Also a ValueError, which is what programs written for Tarsier catch."""


def read_credentials(source: Credentials) -> dict[str, Any]:
    """Empty when none are given, which leaves them to the provider's environment."""
    if source is None:
        return {}
    if isinstance(source, str | os.PathLike):
        source = _read_file(Path(source))
    if not isinstance(source, Mapping) or not source:
        raise CredentialsError("The credentials must be a dict that is not empty, or the path of a JSON file with one.")
    return {name: value.strip() if isinstance(value, str) else value for name, value in source.items()}


def connect(make_client: Callable[[], Any], provider: str, cure: str) -> Any:
    try:
        return make_client()
    except Exception as error:  # noqa: BLE001 - each SDK has errors of its own
        kind = type(error).__name__
    # Raised out here so that the SDK's error, which can quote a key, is not attached.
    raise CredentialsError(f"The credentials for {provider} are missing or unusable ({kind}). {cure}")


def _read_file(path: Path) -> Any:
    # What was given as a path may be the key itself.
    name = f"file {path}" if path.suffix.lower() == ".json" else "file"
    try:
        with path.expanduser().open("rb") as file:
            return json.loads(file.read(_MAX_BYTES))  # from bytes, it detects a BOM and UTF-16
    except OSError as error:
        problem = f"cannot be opened ({error.strerror})"
    except (ValueError, RuntimeError):
        problem = "is not valid JSON"
    raise CredentialsError(f"The credentials {name} {problem}. Give a dict, or the path of a JSON file.")
