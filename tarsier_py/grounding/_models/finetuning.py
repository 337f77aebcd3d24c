"""Supervised, candidate-aware fine-tuning with LoRA."""

import os
import random
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from PIL.Image import Image

from tarsier_py._base.errors import TarsierError
from tarsier_py._base.extras import require
from tarsier_py._base.geometry import holds
from tarsier_py.grounding._data.example import Example
from tarsier_py.grounding._grounder import Grounder
from tarsier_py.grounding._learning.proposals import picture_of
from tarsier_py.grounding._models import prompts
from tarsier_py.grounding._models.checkpoints import Checkpoints
from tarsier_py.grounding._models.coordinates import Coordinates
from tarsier_py.grounding._models.local import DEFAULT_MODEL, encoded, load

# The language model's projections, in Qwen2.5-VL and in SmolVLM. The vision tower stays as it is.
_ADAPTED = r".*(language|text)_model.*\.(q|k|v|o|gate|up|down)_proj"
_SHORTLIST = 10
_STEPS_BETWEEN_SAVES = 25


def finetune(
    examples: Sequence[Example],
    folder: str | os.PathLike[str],
    *,
    model: str | os.PathLike[str] = DEFAULT_MODEL,
    steps: int = 500,
    batch: int = 4,
    learning_rate: float = 2e-4,
    rank: int = 16,
    grounder: Grounder | None = None,
    on_step: Callable[[int, float], object] | None = None,
) -> list[float]:
    """Writes an adapter into the folder, or goes on with the one there. Returns the loss of each step."""
    if not examples or min(steps, batch, learning_rate, rank) <= 0:
        raise TarsierError("Fine-tuning needs examples, and steps, batch, learning_rate and rank above 0.")
    if unfit := next((each for each in examples if each.image is None or not _right_ones(each)), None):
        raise TarsierError(f"The example {unfit.id} lacks a picture or a right candidate. Leave such examples out.")
    torch = require("torch", "torch")
    saves = Checkpoints(Path(folder), {"model": os.fspath(model), "rank": rank, "batch": batch})
    processor, network = _with_adapter(os.fspath(model), rank)
    trained = [each for each in network.parameters() if each.requires_grad]
    optimiser = torch.optim.AdamW(trained, lr=learning_rate)
    losses, ranker = saves.restore(network, optimiser), grounder or Grounder()
    for step in range(len(losses), steps):
        optimiser.param_groups[0]["lr"] = learning_rate * min(1, (step + 1) / (0.05 * steps), 2 * (1 - step / steps))
        total = 0.0
        for example in _batch(examples, step * batch, batch):
            loss = _loss(processor, network, *lesson_of(example, ranker)) / batch
            loss.backward()
            total += loss.item()
        torch.nn.utils.clip_grad_norm_(trained, 1.0)
        optimiser.step()
        optimiser.zero_grad()
        losses.append(total)
        if len(losses) % _STEPS_BETWEEN_SAVES == 0 or len(losses) == steps:
            saves.save(network, optimiser, losses)
        if on_step:
            on_step(len(losses), total)
    return losses


def _with_adapter(name: str, rank: int) -> tuple[Any, Any]:
    peft = require("peft", "torch")
    processor, network = load(name)
    require("torch", "torch").manual_seed(0)
    config = peft.LoraConfig(r=rank, lora_alpha=2 * rank, lora_dropout=0.05, target_modules=_ADAPTED)
    if network.device.type == "cuda":
        network.gradient_checkpointing_enable({"use_reentrant": False})
    return processor, peft.get_peft_model(network, config).train()


def _batch(examples: Sequence[Example], start: int, size: int) -> list[Example]:
    """The order depends only on the step, so that a resumed run sees what an unbroken one would."""
    places = (divmod(at, len(examples)) for at in range(start, start + size))
    return [random.Random(epoch).sample(examples, len(examples))[at] for epoch, at in places]


def _right_ones(example: Example) -> set[int]:
    inside = (
        each.id for each in example.candidates if any(holds(box, each.box.center) for box in example.target.boxes)
    )
    return set(example.target.elements or inside)


def lesson_of(example: Example, grounder: Grounder) -> tuple[str, Image, str]:
    """The prompt, the picture and the answer. A shortlist that lacks the target gets it in place of its last."""
    ranked, right = grounder.rank(example.instruction, example.candidates), _right_ones(example)
    best = next(each for each in ranked if each.id in right)
    shown = [each.candidate for each in [best, *(each for each in ranked if each is not best)][:_SHORTLIST]]
    shortlist = prompts.in_reading_order(shown)
    picture = prompts.marked(picture_of(example), shortlist)
    fitted = picture.resize(Coordinates("resized").shown_size(picture.size))
    return prompts.candidate_prompt(example.instruction, shortlist), fitted, str(best.id)


def _loss(processor: Any, network: Any, prompt: str, picture: Image, answer: str) -> Any:
    """On the answer's tokens alone."""
    asked = encoded(processor, network, prompt, picture)["input_ids"].shape[1]
    inputs = encoded(processor, network, prompt, picture, answer)
    wanted = inputs["input_ids"][0, asked:]
    logits = network(**inputs, logits_to_keep=len(wanted) + 1, use_cache=False).logits[0, :-1]
    return require("torch", "torch").nn.functional.cross_entropy(logits.float(), wanted)
