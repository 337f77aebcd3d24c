"""Pinned files from the Hugging Face hub, through its cache."""

import hashlib
import shutil
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from tarsier_py._base.errors import TarsierError
from tarsier_py._base.extras import require


class Published(NamedTuple):
    repository: str
    name: str
    place: str
    """Its path within a folder of weights."""
    revision: str
    """A commit, since a branch can move."""
    sha256: str


def cached_or_downloaded(file: Published, extra: str) -> Path:
    """Once the cache has the file, no request is made. The hash is checked every time, as some weights are programs."""
    cached = hub_without_telemetry(extra).try_to_load_from_cache(file.repository, file.name, revision=file.revision)
    is_cached = isinstance(cached, str)
    if is_cached and _sha256(Path(cached)) == file.sha256:
        return Path(cached)
    path = _downloaded(file, extra, again=is_cached)
    if (found := _sha256(path)) != file.sha256:
        raise TarsierError(
            f"{file.name} of {file.repository} has the SHA-256 {found}, not {file.sha256}, so it is not loaded. "
            "Check HF_ENDPOINT and any proxy and try again, or name a folder of files that you trust in TARSIER_MODELS."
        )
    return path


def _sha256(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError as error:
        raise TarsierError(f"Cannot read {path} ({error.strerror}). Delete it, or set HF_HOME elsewhere.") from error


def hub_without_telemetry(extra: str) -> ModuleType:
    hub = require("huggingface_hub", extra)
    # The environment variable of this name is read on import, which may have happened already.
    vars(require("huggingface_hub.constants", extra))["HF_HUB_DISABLE_TELEMETRY"] = True
    return hub


def _downloaded(file: Published, extra: str, *, again: bool) -> Path:
    hub, errors = hub_without_telemetry(extra), require("huggingface_hub.errors", extra)
    try:
        return Path(hub.hf_hub_download(file.repository, file.name, revision=file.revision, force_download=again))
    except Exception as error:  # it lets the errors of its HTTP clients through, and those differ by version
        # "Not in the cache" hides why the hub could not be asked.
        cause = error.__cause__ if isinstance(error, errors.LocalEntryNotFoundError) else None
        raise TarsierError(
            f"Cannot download {file.name} of {file.repository} from {hub.constants.ENDPOINT} "
            f"({' '.join(str(cause or error).split())}). Check the network and the disk and try again, or run "
            "`tarsier models download --to FOLDER` on another machine and name a copy in TARSIER_MODELS."
        ) from error


def copy_to(folder: Path, files: Sequence[Published], fetch: Callable[[], Mapping[Published, Path]]) -> list[Path]:
    try:
        for file in files:  # first, so that a folder that cannot be made costs no download
            (folder / file.place).parent.mkdir(parents=True, exist_ok=True)
        for file, path in fetch().items():
            partial = folder / f"{file.place}.partial"
            shutil.copyfile(path, partial)
            partial.replace(folder / file.place)
    except OSError as error:
        raise TarsierError(f"Cannot write to {folder} ({error.strerror}). Choose another folder.") from error
    return [folder / file.place for file in files]
