"""Captions crops with Florence-2."""

import hashlib
from collections import OrderedDict
from collections.abc import Sequence
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any

from PIL.Image import Image, Resampling

from tarsier_py._base.errors import TarsierError
from tarsier_py._base.extras import require
from tarsier_py.vision._florence_loading import load_network, load_tokenizer
from tarsier_py.vision._torch import working_device

_PROMPT = "What does the image describe?"  # what the task <CAPTION> stands for
_MEAN, _DEVIATION = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)
_MOST_TOKENS = 20
_MOST_REMEMBERED = 4096
_PIXELS_PER_BATCH = 2 * 768 * 768
_CROPS_PER_BATCH = 64


class Florence2Captioner:
    """Runs the Florence-2 checkpoint in `folder`, which is in the layout of transformers or in the original one.

    `tokenizer` is the path of a tokenizer.json, if the folder has none. Crops are stretched to `size_px` square.
    """

    def __init__(
        self, folder: str | PathLike[str], *, tokenizer: str | PathLike[str] | None = None, size_px: int = 768
    ) -> None:
        if not isinstance(size_px, int) or not 32 <= size_px <= 768:
            raise TarsierError(f"size_px must be a whole number from 32 to 768, not {size_px!r}.")
        self._folder = Path(folder).expanduser()
        self._tokenizer_path = Path(tokenizer or self._folder / "tokenizer.json").expanduser()
        self._size_px = size_px
        self._remembered: OrderedDict[bytes, str] = OrderedDict()

    @property
    def device(self) -> str:
        return str(self._network.device.type)

    def caption(self, crops: Sequence[Image]) -> list[str]:
        keys = [_key(crop) for crop in crops]
        new = list({key: crop for key, crop in zip(keys, crops, strict=True) if key not in self._remembered}.items())
        step = min(_CROPS_PER_BATCH, _PIXELS_PER_BATCH // self._size_px**2)
        for start in range(0, len(new), step):
            batch = dict(new[start : start + step])
            self._remembered.update(zip(batch, self._generate(list(batch.values())), strict=True))
        captions = [self._remembered[key] for key in keys]
        for key in keys:
            self._remembered.move_to_end(key)
        while len(self._remembered) > _MOST_REMEMBERED:
            self._remembered.popitem(last=False)
        return captions

    def _generate(self, crops: Sequence[Image]) -> list[str]:
        torch, network = require("torch", "torch"), self._network
        text = network.config.text_config
        words = self._tokenizer.encode(_PROMPT, add_special_tokens=False).ids
        prompts = torch.tensor([[text.bos_token_id, *words, text.eos_token_id]] * len(crops), device=network.device)
        with torch.inference_mode():
            # Embeddings, because the processor's image placeholders fit only 768 pixels.
            seen = network.get_image_features(self._pixels(crops).to(network.device, network.dtype)).pooler_output
            inputs = torch.cat([seen, network.get_input_embeddings()(prompts)], 1)
            mask = prompts.new_ones(inputs.shape[:2])
            encoded = network.get_encoder()(inputs_embeds=inputs, attention_mask=mask)
            tokens = network.generate(encoder_outputs=encoded, attention_mask=mask, generation_config=_greedy(text))
        return [caption.strip() for caption in self._tokenizer.decode_batch(tokens.tolist())]

    def _pixels(self, crops: Sequence[Image]) -> Any:
        numpy, size = require("numpy", "torch"), (self._size_px, self._size_px)
        pixels = numpy.stack([crop.convert("RGB").resize(size, Resampling.BICUBIC) for crop in crops])
        return require("torch", "torch").from_numpy((pixels / 255 - _MEAN) / _DEVIATION).permute(0, 3, 1, 2)

    @cached_property
    def _network(self) -> Any:
        torch, device = require("torch", "torch"), working_device()
        return load_network(self._folder).to(device, torch.float16 if device == "cuda" else torch.float32)

    @cached_property
    def _tokenizer(self) -> Any:
        return load_tokenizer(self._tokenizer_path)


def _key(crop: Image) -> bytes:
    return hashlib.sha256(f"{crop.size}".encode() + crop.convert("RGB").tobytes()).digest()


def _greedy(text: Any) -> Any:
    return require("transformers", "torch").GenerationConfig(
        max_new_tokens=_MOST_TOKENS,
        do_sample=False,
        num_beams=1,
        no_repeat_ngram_size=3,
        decoder_start_token_id=text.decoder_start_token_id,
        forced_bos_token_id=text.bos_token_id,
        forced_eos_token_id=text.eos_token_id,
        bos_token_id=text.bos_token_id,
        eos_token_id=text.eos_token_id,
        pad_token_id=text.pad_token_id,
    )
