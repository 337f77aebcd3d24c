"""What a grounder, and perhaps a vision-language model, would do for an example. No label is read here."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from tarsier_py._base.errors import TarsierError
from tarsier_py._base.geometry import Box, holds
from tarsier_py._base.images import load_image
from tarsier_py.grounding._candidate import Candidate, Ranked, candidates_in
from tarsier_py.grounding._data.example import Example
from tarsier_py.grounding._grounder import Grounder
from tarsier_py.grounding._learning.pools import without_words
from tarsier_py.grounding._models.asking import ModelGrounder
from tarsier_py.grounding._reward import Action, action_of

if TYPE_CHECKING:
    from PIL.Image import Image

    from tarsier_py.vision._types import Parser


@dataclass(frozen=True)
class Proposer:
    grounder: Grounder
    depth: int
    parser: "Parser | None" = None
    model: ModelGrounder | None = None
    boxes_only: bool = False

    def candidates(self, example: Example) -> list[Candidate]:
        given = list(example.candidates)
        if self.parser and not any(each.text or each.name for each in given):
            seen = candidates_in(self.parser.parse(picture_of(example)))
            given = [_described(each, seen) for each in given] if given else seen
        elif not given and not self.model:
            raise TarsierError(f"The example {example.id} has no candidates. Find them with --vision builtin.")
        return [without_words(each) for each in given] if self.boxes_only else given

    def proposals(self, example: Example) -> list[tuple[Ranked, Action]]:
        candidates = self.candidates(example)
        ranked = self.grounder.rank(example.instruction, candidates)[: self.depth]
        proposed = [(each, action_of(each, example.size)) for each in ranked]
        if not self.model:
            return proposed
        action = self.model.ground(example.instruction, picture_of(example), candidates)
        chosen = next((each for each in candidates if each.id == action.element), None)
        answer = Ranked(chosen or Candidate(id=-1, box=action.box or Box(0, 0, 0, 0)), 1.0, action.type or "click")
        return [(answer, action), *(pair for pair in proposed if pair[0].id != action.element)][: self.depth]


def picture_of(example: Example) -> "Image":
    if example.image is None:
        raise TarsierError(f"The example {example.id} has no picture. Use data that has screenshots.")
    return load_image(example.image)


def _described(option: Candidate, seen: list[Candidate]) -> Candidate:
    """A bare box takes the words that were read inside it."""
    inside = sorted((each for each in seen if holds(option.box, each.box.center)), key=lambda each: each.box[1::-1])
    text, name = (" ".join(dict.fromkeys(getattr(each, key) for each in inside)).strip() for key in ("text", "name"))
    return replace(option, text=text, name=name)
