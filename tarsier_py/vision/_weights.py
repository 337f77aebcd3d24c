"""Finds OmniParser's published weights: in a folder, in the Hugging Face cache, or on the hub."""

from pathlib import Path

from tarsier_py._base.errors import TarsierError
from tarsier_py._base.weights import Published, cached_or_downloaded


def _of_omniparser(name: str, sha256: str) -> Published:
    return Published("microsoft/OmniParser-v2.0", name, name, "f55d0750e5b94db2125ef0b45b0fa4a85ddc59b4", sha256)


DETECTOR = _of_omniparser("icon_detect_v3/model.pt", "11c6cbb77f22569fab22d86c76407a83ec81ab89dbfe28279854822d6e3fb00c")
CAPTIONER = _of_omniparser(
    "icon_caption/model.safetensors", "01b934b0fe2d07b181e2d07752f16ae27c9d0ea88ddffe13a9a003aa9680f233"
)
_CONFIG = _of_omniparser("icon_caption/config.json", "1c3c63bb16910b8fa7f3b74fb7ae4c8ffefbe7b008847e2e0b21be6aa807593b")
TOKENIZER = Published(
    "florence-community/Florence-2-base",
    "tokenizer.json",
    "icon_caption/tokenizer.json",
    "00921df66db728a9ceb750f5eca43e5c203a2051",
    "3ad7001f773409abe6bba33eac92662611a73d72f459bda2f00d2a221dd31ce4",
)
FILES = (DETECTOR, CAPTIONER, _CONFIG, TOKENIZER)


def in_folder(folder: Path) -> dict[Published, Path]:
    if missing := [file.place for file in FILES if not (folder / file.place).is_file()]:
        raise TarsierError(
            f"{folder} lacks {', '.join(missing)}. On a machine with a network, "
            "run `tarsier models download --to FOLDER`, and copy that folder here."
        )
    return {file: folder / file.place for file in FILES}


def from_hub() -> dict[Published, Path]:
    return {file: cached_or_downloaded(file, "torch") for file in FILES}
