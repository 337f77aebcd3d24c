"""The small sentence model that tells paraphrases."""

import functools
import os
import threading
from collections import OrderedDict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tarsier_py._base.errors import TarsierError
from tarsier_py._base.extras import require
from tarsier_py._base.onnx import open_session
from tarsier_py._base.weights import Published, cached_or_downloaded

FOLDER_NAME = "all-MiniLM-L6-v2"
_REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
_SHA256 = {
    "onnx/model.onnx": "759c3cd2b7fe7e93933ad23c4c9181b7396442a2ed746ec7c1d46192c469c46e",
    "tokenizer.json": "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
}
FILES = tuple(
    Published(f"Xenova/{FOLDER_NAME}", name, f"{FOLDER_NAME}/{name}", _REVISION, sha256)
    for name, sha256 in _SHA256.items()
)
_MOST_TOKENS = 32
_BATCH = 32
# About 30 MB of vectors.
_MOST_REMEMBERED = 20_000


class Encoder:
    def __init__(self, model: Path, tokenizer: Path) -> None:
        self._numpy = require("numpy", "local")
        self._session = open_session(model)
        tokenizers = require("tokenizers", "local")
        try:
            self._tokenizer = tokenizers.Tokenizer.from_file(str(tokenizer))
        except Exception as error:  # it raises no narrower class
            raise TarsierError(f"{tokenizer} is not a usable tokenizer ({error}). Download it again.") from error
        self._tokenizer.enable_truncation(_MOST_TOKENS)
        self._tokenizer.no_padding()
        self._vectors: OrderedDict[str, Any] = OrderedDict()
        self._lock = threading.Lock()

    def similarities(self, query: str, texts: Sequence[str]) -> list[float]:
        """Cosines, with 0 for an empty text."""
        with self._lock:
            self._learn([text for text in dict.fromkeys([query, *texts]) if text not in self._vectors])
            for text in (query, *texts):
                self._vectors.move_to_end(text)
            cosines = (self._numpy.stack([self._vectors[text] for text in texts]) * self._vectors[query]).sum(axis=1)
            while len(self._vectors) > _MOST_REMEMBERED:
                self._vectors.popitem(last=False)
        return [value if text else 0.0 for text, value in zip(texts, cosines.tolist(), strict=True)]

    def _learn(self, texts: list[str]) -> None:
        by_length: dict[int, list[tuple[str, list[int]]]] = {}
        for text in texts:
            ids = self._tokenizer.encode(text.encode(errors="replace").decode()).ids
            by_length.setdefault(len(ids), []).append((text, ids))
        # Texts of one length need no padding, which would be most of the work.
        for alike in by_length.values():
            for start in range(0, len(alike), _BATCH):
                names, rows = zip(*alike[start : start + _BATCH], strict=True)
                self._vectors.update(zip(names, self._embedded(rows), strict=True))

    def _embedded(self, rows: Sequence[list[int]]) -> list[Any]:
        numpy = self._numpy
        ids = numpy.array(rows, numpy.int64)
        inputs = {"input_ids": ids, "attention_mask": numpy.ones_like(ids), "token_type_ids": numpy.zeros_like(ids)}
        states = self._session.run(None, {each.name: inputs[each.name] for each in self._session.get_inputs()})[0]
        return [vector / numpy.linalg.norm(vector) for vector in states.mean(axis=1)]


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
    for module in ("onnxruntime", "tokenizers"):
        require(module, "local")
    return Encoder(*from_hub().values())


def default_encoder() -> Encoder:
    folder = Path(os.environ.get("TARSIER_MODELS", ""), FOLDER_NAME)
    return encoder_in(folder) if os.environ.get("TARSIER_MODELS") and folder.is_dir() else _encoder_from_hub()
