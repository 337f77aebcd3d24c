"""Loads Florence-2 from local files. No code in them runs, and no weight is left at a random value."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from tarsier_py._base.errors import TarsierError
from tarsier_py._base.extras import require
from tarsier_py.vision._florence_layout import is_original, native_config, native_weights

_EMBEDDINGS = [
    f"model.language_model.{part}.weight" for part in ("shared", "encoder.embed_tokens", "decoder.embed_tokens")
]
_HEAD = "lm_head.weight"


def load_network(folder: Path) -> Any:
    torch, transformers = require("torch", "torch"), require("transformers", "torch")
    config, weights = _read(folder)
    with torch.device("meta"):
        network = transformers.Florence2ForConditionalGeneration(transformers.Florence2Config.from_dict(config))
    # A file holds tied weights once. A fine-tuned head that was saved apart stays apart.
    if stored := [name for name in _EMBEDDINGS if name in weights]:
        weights = dict.fromkeys([*_EMBEDDINGS, _HEAD], weights[stored[0]]) | weights
    _check_fit(folder, weights, network.state_dict())
    network.load_state_dict(weights, assign=True)
    return network.eval()


def load_tokenizer(path: Path) -> Any:
    tokenizers = require("tokenizers", "torch")
    try:
        return tokenizers.Tokenizer.from_file(str(path))
    except Exception as error:  # it raises nothing narrower
        raise TarsierError(
            f"Cannot read the tokenizer {path} ({error}). "
            "Pass tokenizer= the tokenizer.json of florence-community/Florence-2-base."
        ) from error


def _read(folder: Path) -> tuple[dict[str, Any], dict[str, Any]]:
    load_file = require("safetensors.torch", "torch").load_file
    damaged = require("safetensors", "torch").SafetensorError
    try:
        config = json.loads((folder / "config.json").read_bytes())
        weights = load_file(folder / "model.safetensors")
        return (native_config(config), native_weights(weights)) if is_original(config) else (config, weights)
    except (OSError, ValueError, KeyError, TypeError, damaged) as error:
        raise TarsierError(
            f"{folder} does not hold Florence-2's config.json and model.safetensors ({error!r}). Download them again."
        ) from error


def _check_fit(folder: Path, given: Mapping[str, Any], wanted: Mapping[str, Any]) -> None:
    faults = {
        "missing": wanted.keys() - given.keys(),
        "unknown": given.keys() - wanted.keys(),
        "of the wrong shape": {
            name for name in given.keys() & wanted.keys() if given[name].shape != wanted[name].shape
        },
    }
    if found := "; ".join(f"{len(names)} {fault}, such as {min(names)}" for fault, names in faults.items() if names):
        raise TarsierError(f"The weights in {folder} do not fit Florence-2 ({found}). Download them again.")
