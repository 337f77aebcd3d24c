"""Finds OmniParser's published weights: in a folder, in the Hugging Face cache, or on the hub."""

from pathlib import Path

from tarsier_py._errors import TarsierError
from tarsier_py._hub import Published, cached_or_downloaded, downloaded

_OMNIPARSER = "microsoft/OmniParser-v2.0"

# Microsoft published the detector in a pull request, which may or may not have been merged since.
DETECTOR = Published(_OMNIPARSER, "icon_detect_v3/model.pt", "icon_detect_v3/model.pt", ("main", "refs/pr/37"))
CAPTIONER = Published(_OMNIPARSER, "icon_caption/model.safetensors", "icon_caption/model.safetensors")
_CONFIG = Published(_OMNIPARSER, "icon_caption/config.json", "icon_caption/config.json")
TOKENIZER = Published("florence-community/Florence-2-base", "tokenizer.json", "icon_caption/tokenizer.json")
FILES = (DETECTOR, CAPTIONER, _CONFIG, TOKENIZER)


def in_folder(folder: Path) -> dict[Published, Path]:
    if missing := [file.place for file in FILES if not (folder / file.place).is_file()]:
        raise TarsierError(
            f"{folder} lacks {', '.join(missing)}. On a machine with a network, "
            "run `tarsier models download --to FOLDER`, and copy that folder here."
        )
    return {file: folder / file.place for file in FILES}


def from_hub() -> dict[Published, Path]:
    paths = {file: cached_or_downloaded(file, "torch") for file in FILES}
    # The cache has a folder for each commit, and the repository may have changed since an interrupted download.
    if paths[CAPTIONER].parent != paths[_CONFIG].parent:
        paths |= {file: downloaded(file, "torch") for file in (CAPTIONER, _CONFIG)}
    return paths
