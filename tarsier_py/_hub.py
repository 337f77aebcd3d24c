"""Files from the Hugging Face hub, through its cache."""

import shutil
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from tarsier_py._errors import TarsierError
from tarsier_py._extras import require


class Published(NamedTuple):
    repository: str
    name: str
    place: str
    """Its path within a folder of weights."""
    revisions: tuple[str, ...] = ("main",)


def cached_or_downloaded(file: Published, extra: str) -> Path:
    """Once the cache has the file, no request is made."""
    hub = hub_without_telemetry(extra)
    found = (hub.try_to_load_from_cache(file.repository, file.name, revision=each) for each in file.revisions)
    return next((Path(path) for path in found if isinstance(path, str)), None) or downloaded(file, extra)


def hub_without_telemetry(extra: str) -> ModuleType:
    hub = require("huggingface_hub", extra)
    # The environment variable of this name is read on import, which may have happened already.
    vars(require("huggingface_hub.constants", extra))["HF_HUB_DISABLE_TELEMETRY"] = True
    return hub


def downloaded(file: Published, extra: str) -> Path:
    revision, *others = file.revisions
    hub, errors = hub_without_telemetry(extra), require("huggingface_hub.errors", extra)
    try:
        return Path(hub.hf_hub_download(file.repository, file.name, revision=revision))
    except Exception as error:  # it lets the errors of its HTTP clients through, and those differ by version
        if others and isinstance(error, errors.RemoteEntryNotFoundError):
            return downloaded(file._replace(revisions=tuple(others)), extra)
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
