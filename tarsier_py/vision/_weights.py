"""Finds OmniParser's published weights: in a folder, in the Hugging Face cache, or on the hub."""

import shutil
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from tarsier_py._errors import TarsierError
from tarsier_py._extras import require

_OMNIPARSER = "microsoft/OmniParser-v2.0"


class Published(NamedTuple):
    repository: str
    name: str
    place: str
    """Its path within a folder of weights."""
    revisions: tuple[str, ...] = ("main",)


# Microsoft published the detector in a pull request, which may or may not have been merged since.
DETECTOR = Published(_OMNIPARSER, "icon_detect_v3/model.pt", "icon_detect_v3/model.pt", ("main", "refs/pr/37"))
CAPTIONER = Published(_OMNIPARSER, "icon_caption/model.safetensors", "icon_caption/model.safetensors")
_CONFIG = Published(_OMNIPARSER, "icon_caption/config.json", "icon_caption/config.json")
TOKENIZER = Published("florence-community/Florence-2-base", "tokenizer.json", "icon_caption/tokenizer.json")
_FILES = (DETECTOR, CAPTIONER, _CONFIG, TOKENIZER)


def in_folder(folder: Path) -> dict[Published, Path]:
    if missing := [file.place for file in _FILES if not (folder / file.place).is_file()]:
        raise TarsierError(
            f"{folder} lacks {', '.join(missing)}. On a machine with a network, "
            "run `tarsier models download --to FOLDER`, and copy that folder here."
        )
    return {file: folder / file.place for file in _FILES}


def from_hub() -> dict[Published, Path]:
    """Once the cache has every file, no request is made."""
    hub = require("huggingface_hub", "torch")
    # The environment variable of this name is read on import, which may have happened already.
    vars(require("huggingface_hub.constants", "torch"))["HF_HUB_DISABLE_TELEMETRY"] = True
    paths = {file: _cached(hub, file) or _download(hub, file) for file in _FILES}
    # The cache has a folder for each commit, and the repository may have changed since an interrupted download.
    if paths[CAPTIONER].parent != paths[_CONFIG].parent:
        paths |= {file: _download(hub, file) for file in (CAPTIONER, _CONFIG)}
    return paths


def copy_from_hub(folder: Path) -> dict[Published, Path]:
    try:
        for file in _FILES:  # first, so that a folder that cannot be made costs no download
            (folder / file.place).parent.mkdir(parents=True, exist_ok=True)
        for file, path in from_hub().items():
            partial = folder / f"{file.place}.partial"
            shutil.copyfile(path, partial)
            partial.replace(folder / file.place)
    except OSError as error:
        raise TarsierError(f"Cannot write to {folder} ({error.strerror}). Choose another folder.") from error
    return in_folder(folder)


def _cached(hub: ModuleType, file: Published) -> Path | None:
    found = (hub.try_to_load_from_cache(file.repository, file.name, revision=each) for each in file.revisions)
    return next((Path(path) for path in found if isinstance(path, str)), None)


def _download(hub: ModuleType, file: Published) -> Path:
    revision, *others = file.revisions
    errors = require("huggingface_hub.errors", "torch")
    try:
        return Path(hub.hf_hub_download(file.repository, file.name, revision=revision))
    except Exception as error:  # it lets the errors of its HTTP clients through, and those differ by version
        if others and isinstance(error, errors.RemoteEntryNotFoundError):
            return _download(hub, file._replace(revisions=tuple(others)))
        # "Not in the cache" hides why the hub could not be asked.
        cause = error.__cause__ if isinstance(error, errors.LocalEntryNotFoundError) else None
        raise TarsierError(
            f"Cannot download {file.name} of {file.repository} from {hub.constants.ENDPOINT} "
            f"({' '.join(str(cause or error).split())}). Check the network and the disk and try again, or run "
            "`tarsier models download --to FOLDER` on another machine and name a copy in TARSIER_MODELS."
        ) from error
