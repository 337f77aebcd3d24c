"""OmniParser's published detector and captioner."""

import os
from pathlib import Path

from tarsier_py._base.extras import require
from tarsier_py.vision._florence import Florence2Captioner
from tarsier_py.vision._weights import CAPTIONER, DETECTOR, TOKENIZER, from_hub, in_folder
from tarsier_py.vision._yolo_torchscript import OmniParserDetector

# OmniParser stretches every icon to this size.
_ICON_PX = 64


def published_models(folder: str | os.PathLike[str] | None) -> tuple[OmniParserDetector, Florence2Captioner]:
    folder = folder or os.environ.get("TARSIER_MODELS")
    paths = in_folder(Path(folder).expanduser()) if folder else None
    for module in ("torch", "transformers"):  # before a long download, not after it
        require(module, "torch")
    paths = paths or from_hub()
    captioner = Florence2Captioner(paths[CAPTIONER].parent, tokenizer=paths[TOKENIZER], size_px=_ICON_PX)
    return OmniParserDetector(paths[DETECTOR]), captioner
