"""Scores each way of asking a vision-language model, beside the ranking that needs none.

    python script/bench_models.py DATA --model HuggingFaceTB/SmolVLM-256M-Instruct

DATA is the folder that bench_models_data.py wrote. Replies and the adapter are kept there, so a second run goes on
where the first stopped. An answer is right if its click lies in the target's box.
"""

import argparse
import hashlib
import json
import sys
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from PIL.Image import Image

from tarsier_py import TarsierError
from tarsier_py.grounding import (
    Action,
    Example,
    Grounder,
    ModelGrounder,
    MouseAgent,
    TransformersModel,
    finetune,
    load_examples,
    reward,
)
from tarsier_py.grounding._models.coordinates import CONVENTIONS
from tarsier_py.grounding._reward import action_of

Way = Callable[[Example], Action]
FEATURES: dict[bytes, Any] = {}


class Remembering:
    """Keeps replies, since decoding is greedy, and the features of pictures, which an adapter does not change."""

    def __init__(self, model: TransformersModel, file: Path) -> None:
        self._model, self._file = model, file
        lines = file.read_text().splitlines() if file.exists() else []
        self._replies: dict[str, str] = {key: reply for key, _, reply in map(json.loads, lines)}
        tower = model._loaded[1].get_encoder(modality="image")
        tower.forward = partial(self._features, tower.forward)

    @staticmethod
    def _features(forward: Callable[..., Any], *given: Any, **named: Any) -> Any:
        pixels = given[0] if given else named["pixel_values"]
        key = hashlib.sha256(pixels.float().cpu().numpy().tobytes()).digest()
        if key not in FEATURES:
            FEATURES[key] = forward(*given, **named)
        # The caller writes into what it gets.
        return type(FEATURES[key])(**FEATURES[key])

    def ask(self, prompt: str, image: Image) -> str:
        key = hashlib.sha256(prompt.encode() + image.tobytes()).hexdigest()
        if key not in self._replies:
            self._replies[key] = self._model.ask(prompt, image)
            with self._file.open("a") as lines:
                lines.write(json.dumps([key, prompt, self._replies[key]]) + "\n")
        return self._replies[key]


def zoomed(model: Remembering, example: Example) -> Action:
    screen = SimpleNamespace(screenshot=lambda: example.image, move=lambda x, y: None)
    try:
        return Action(point=MouseAgent(model, screen).find(example.instruction))
    except TarsierError:
        return Action()


def verdict(action: Action, example: Example) -> str:
    earned = reward(action, example.target, example.size)
    return "invalid" if earned.invalid else "right" if earned.click else "wrong"


def say(*words: object) -> None:
    sys.stdout.write(" ".join(map(str, words)) + "\n")


def main(options: argparse.Namespace) -> None:
    grounder, kept = Grounder(), options.data / Path(options.model).name
    kept.mkdir(exist_ok=True)
    sets = {name: load_examples(options.data / f"{name}.jsonl").examples for name in ("refexp", "cuactspot")}

    def loaded(name: str, adapter: Path | None = None) -> Remembering:
        model = TransformersModel(options.model, adapter=adapter, max_new_tokens=options.tokens)
        return Remembering(model, kept / f"{name}.jsonl")

    def asked(model: Remembering, ask: Any) -> Way:
        asker = ModelGrounder(model, ask, coordinates=CONVENTIONS[options.coordinates], grounder=grounder)
        return lambda each: asker.ground(each.instruction, each.image, each.candidates)

    def report(title: str, way: Way, count: int) -> None:
        for name, examples in sets.items() if count else ():
            tally: Counter[str] = Counter()
            for each in examples[:count]:
                best = grounder.rank(each.instruction, each.candidates)[:10]
                ranked = [verdict(action_of(one, each.size), each) == "right" for one in best]
                tally.update({"examples": 1, verdict(way(each), each): 1})
                tally.update({"ranked first": ranked[0], "in ten": any(ranked), "by chance": sum(ranked) / len(ranked)})
            say(title, name, {key: round(value, 1) for key, value in tally.items()})

    model = loaded("replies")
    report("point", asked(model, "point"), options.points)
    report("both", asked(model, "both"), options.points)
    report("candidates", asked(model, "candidates"), options.choices)
    report("grid zoom", partial(zoomed, model), options.zooms)
    if options.steps:
        lessons, adapter = load_examples(options.data / "train.jsonl").examples, kept / f"adapter-{options.steps}"
        settings = {"steps": options.steps, "batch": options.batch, "learning_rate": options.learning_rate}
        finetune(lessons, adapter, model=options.model, grounder=grounder, on_step=say, **settings)
        report("candidates with the adapter", asked(loaded(adapter.name, adapter), "candidates"), options.choices)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--model", default="HuggingFaceTB/SmolVLM-256M-Instruct")
    parser.add_argument("--coordinates", choices=CONVENTIONS, default="thousandths")
    parser.add_argument("--tokens", type=int, default=20, help="the longest reply")
    parser.add_argument("--choices", type=int, default=60, help="examples of each set for candidate choice")
    parser.add_argument("--points", type=int, default=20, help="for a point, and for both paths")
    parser.add_argument("--zooms", type=int, default=10, help="for grid zoom")
    parser.add_argument("--steps", type=int, default=40, help="of fine-tuning, or 0 for none")
    parser.add_argument("--batch", type=int, default=2)
    parser.add_argument("--learning-rate", type=float, default=5e-4)
    main(parser.parse_args())
