"""A model that `transformers` runs on this machine."""

import os
import re
import threading
from functools import cached_property
from pathlib import Path
from typing import Any

from PIL.Image import Image

from tarsier_py._base.errors import TarsierError
from tarsier_py._base.extras import require
from tarsier_py._base.weights import hub_without_telemetry
from tarsier_py.vision._torch import working_device

DEFAULT_MODEL = "Qwen/Qwen2.5-VL-3B-Instruct"
_REVISIONS = {DEFAULT_MODEL: "66285546d2b821cf421d4f5eb2576359d3770cd3"}


class TransformersModel:
    """`name` is a model on the Hugging Face hub or a folder, and `adapter` a folder that `finetune` wrote.

    The default model's licence forbids commercial use. Qwen/Qwen2.5-VL-7B-Instruct is under Apache-2.0.
    """

    def __init__(
        self,
        name: str | os.PathLike[str] = DEFAULT_MODEL,
        *,
        adapter: str | os.PathLike[str] | None = None,
        max_new_tokens: int = 96,
    ) -> None:
        if adapter is not None and not Path(adapter, "adapter_config.json").is_file():
            raise TarsierError(f"{adapter} holds no adapter. Name the folder that finetune wrote.")
        self._name, self._adapter, self._max_new_tokens = os.fspath(name), adapter, max_new_tokens
        self._lock = threading.Lock()

    @cached_property
    def _loaded(self) -> tuple[Any, Any]:
        processor, network = load(self._name)
        if self._adapter is not None:
            network = require("peft", "torch").PeftModel.from_pretrained(network, os.fspath(self._adapter))
        return processor, network.eval()

    def ask(self, prompt: str, image: Image) -> str:
        with self._lock, require("torch", "torch").inference_mode():
            processor, network = self._loaded
            inputs = encoded(processor, network, prompt, image)
            output = network.generate(**inputs, max_new_tokens=self._max_new_tokens, do_sample=False)
            written = output[0, inputs["input_ids"].shape[1] :]
            reply = str(processor.decode(written, skip_special_tokens=True)).strip()
        is_cut = len(written) == self._max_new_tokens and int(written[-1]) not in processor.tokenizer.all_special_ids
        # Half of a number would name another element.
        return re.sub(r"[\d.]+$", "", reply) if is_cut else reply


def load(name: str) -> tuple[Any, Any]:
    """The processor and the network. No code from the checkpoint runs."""
    torch, transformers = require("torch", "torch"), require("transformers", "torch")
    hub_without_telemetry("torch")
    device = working_device()
    options = {"trust_remote_code": False, "revision": _REVISIONS.get(name, "main")}
    try:
        processor = transformers.AutoProcessor.from_pretrained(name, **options)
        dtype = torch.bfloat16 if device == "cuda" else torch.float32
        return processor, transformers.AutoModelForImageTextToText.from_pretrained(name, dtype=dtype, **options).to(
            device
        )
    except (OSError, ValueError, ImportError) as error:
        cause = " ".join(str(error).split())[:300]
        raise TarsierError(f"Cannot load {name} ({cause}). Name a vision-language model, or its folder.") from error


def encoded(processor: Any, network: Any, prompt: str, image: Image, answer: str | None = None) -> Any:
    # A page could otherwise write the model's own control tokens, such as the one that stands for a picture.
    for token in processor.tokenizer.get_added_vocab():
        if len(token) > 2 and token[0] in "<[" and token in prompt:
            prompt = prompt.replace(token, f"{token[0]} {token[1:]}")
    turns = [{"role": "user", "content": [{"type": "image"}, {"type": "text", "text": prompt}]}]
    if answer is not None:
        turns.append({"role": "assistant", "content": [{"type": "text", "text": answer}]})
    text = processor.apply_chat_template(turns, add_generation_prompt=answer is None)
    # Tiles cost a thousand tokens, and the marks and the shortlist already say where to look.
    whole = {"do_image_splitting": False} if hasattr(processor.image_processor, "do_image_splitting") else {}
    return processor(text=[text], images=[image], return_tensors="pt", **whole).to(network.device, network.dtype)
