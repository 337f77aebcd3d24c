"""The small sentence model that tells paraphrases, in about fifty languages."""

import functools
import os
import re
import threading
from collections import OrderedDict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tarsier_py._base.errors import TarsierError
from tarsier_py._base.extras import require
from tarsier_py._base.weights import Published, cached_or_downloaded
from tarsier_py.grounding._bert import Bert
from tarsier_py.grounding._ranking.words import IS_UNSPACED

FOLDER_NAME = "paraphrase-multilingual-MiniLM-L12-v2"
_REVISION = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
_SHA256 = {
    "model.safetensors": "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b",
    "tokenizer.json": "2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8",
}
FILES = tuple(
    Published(f"sentence-transformers/{FOLDER_NAME}", name, f"{FOLDER_NAME}/{name}", _REVISION, sha256)
    for name, sha256 in _SHA256.items()
)
_MOST_TOKENS = 24
_BATCH = 64
# About 30 MB of vectors.
_MOST_REMEMBERED = 20_000


class Encoder:
    def __init__(self, model: Path, tokenizer: Path) -> None:
        self.numpy = require("numpy", "local")
        self._bert = Bert(model)
        tokenizers = require("tokenizers", "local")
        try:
            self._tokenizer = tokenizers.Tokenizer.from_file(str(tokenizer))
        except Exception as error:  # it raises no narrower class
            raise TarsierError(f"{tokenizer} is not a usable tokenizer ({error}). Download it again.") from error
        self._tokenizer.enable_truncation(_MOST_TOKENS)
        self._tokenizer.no_padding()
        self._vectors: OrderedDict[str, Any] = OrderedDict()
        self._lock = threading.Lock()

    def vectors(self, texts: Sequence[str]) -> Any:
        """A row of length 1 for each text, and of zeros for one without words."""
        with self._lock:
            new = [text for text in dict.fromkeys(texts) if text not in self._vectors]
            for batch in (new[at : at + _BATCH] for at in range(0, len(new), _BATCH)):
                rows = self._bert.vectors([self._encoded(text).ids for text in batch])
                self._vectors.update((text, row * bool(text.strip())) for text, row in zip(batch, rows, strict=True))
            for text in texts:
                self._vectors.move_to_end(text)
            found = self.numpy.stack([self._vectors[text] for text in texts])
            while len(self._vectors) > _MOST_REMEMBERED:
                self._vectors.popitem(last=False)
        return found

    def words_of(self, text: str) -> list[str]:
        """In a script without spaces, the model's own tokens stand in for words."""
        words: list[str] = []
        for word in text.split():
            spans = self._encoded(word).offsets if IS_UNSPACED.search(word) and not "가" <= word[0] <= "힣" else ()
            words += [word[start:end] for start, end in dict.fromkeys(spans)] or [word]
        return [each.strip("\"'“”.,:;!?()") for each in words if re.search(r"[^\W\d]", each)]

    def _encoded(self, text: str) -> Any:
        return self._tokenizer.encode(text.encode(errors="replace").decode())


@functools.cache
def encoder_in(folder: Path) -> Encoder:
    if missing := [file.name for file in FILES if not (folder / file.name).is_file()]:
        raise TarsierError(
            f"{folder} lacks {' and '.join(missing)}. Run `tarsier models download grounding --to FOLDER`, "
            f"and name FOLDER/{FOLDER_NAME}."
        )
    return Encoder(*(folder / file.name for file in FILES))


def from_hub() -> dict[Published, Path]:
    return {file: cached_or_downloaded(file, "local") for file in FILES}


@functools.cache
def _encoder_from_hub() -> Encoder:
    # Checked first, so that nothing is downloaded in vain.
    for module in ("safetensors", "tokenizers"):
        require(module, "local")
    return Encoder(*from_hub().values())


def default_encoder() -> Encoder:
    folder = Path(os.environ.get("TARSIER_MODELS", ""), FOLDER_NAME)
    return encoder_in(folder) if os.environ.get("TARSIER_MODELS") and folder.is_dir() else _encoder_from_hub()
