"""The three ways to ask a vision-language model where to act."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal, Protocol

from PIL.Image import Image

from tarsier_py._base.errors import TarsierError
from tarsier_py._base.geometry import Box, intersection
from tarsier_py._base.images import ImageSource, load_image
from tarsier_py.grounding._candidate import Candidate
from tarsier_py.grounding._grounder import Grounder, check_instruction
from tarsier_py.grounding._models import prompts
from tarsier_py.grounding._models.coordinates import Coordinates
from tarsier_py.grounding._models.dual_path import verified
from tarsier_py.grounding._models.replies import action_in
from tarsier_py.grounding._reward import Action, action_of

Ask = Literal["candidates", "point", "both"]


class VisionLanguageModel(Protocol):
    def ask(self, prompt: str, image: Image) -> str:
        """The model's reply to a prompt about a picture."""


def check_model(model: object) -> None:
    if isinstance(model, type) or not callable(getattr(model, "ask", None)):
        raise TarsierError(f"A model needs the method ask(prompt, image), as OpenAIModel has. {model!r:.60} lacks it.")


class ModelGrounder:
    """`coordinates` is how the model writes places, which asking for a point must know."""

    def __init__(
        self,
        model: VisionLanguageModel,
        ask: Ask = "candidates",
        *,
        coordinates: Coordinates | None = None,
        grounder: Grounder | None = None,
        shortlist: int = 10,
    ) -> None:
        check_model(model)
        if ask not in ("candidates", "point", "both"):
            raise TarsierError(f'ask must be "candidates", "point" or "both", not {ask!r}.')
        if not isinstance(coordinates, Coordinates) and (ask != "candidates" or coordinates is not None):
            raise TarsierError('Say how the model writes a point, such as coordinates=Coordinates("thousandths").')
        if not isinstance(shortlist, int) or shortlist < 1:
            raise TarsierError(f"shortlist must be a whole number from 1, not {shortlist!r}.")
        if not isinstance(grounder, Grounder | None):
            raise TarsierError(f"grounder must be a Grounder, not {grounder!r:.60}.")
        self._model, self._ask, self._coordinates = model, ask, coordinates or Coordinates()
        self._grounder, self._shortlist = grounder or Grounder(), shortlist

    def ground(self, instruction: str, image: ImageSource, candidates: Iterable[Candidate] = ()) -> Action:
        """The candidates' boxes are in pixels of the picture. A reply that makes no sense gives an invalid action."""
        check_instruction(instruction)
        picture = load_image(image)
        if self._ask == "point":
            return self._pointed(instruction, picture)
        chosen = self._chosen(instruction, picture, list(candidates))
        return verified(self._pointed(instruction, picture), chosen, picture.size) if self._ask == "both" else chosen

    def _reply(self, prompt: str, picture: Image) -> Action:
        reply = self._model.ask(prompt, picture.resize(self._coordinates.shown_size(picture.size)))
        return action_in(reply, self._coordinates, picture.size)

    def _pointed(self, instruction: str, picture: Image) -> Action:
        action = self._reply(prompts.point_prompt(instruction, self._coordinates, picture.size), picture)
        return replace(action, element=None, type=action.type or (action.point and "click"))

    def _chosen(self, instruction: str, picture: Image, candidates: list[Candidate]) -> Action:
        whole, everything = Box(0, 0, *picture.size), self._grounder.rank(instruction, candidates)
        ranked = [each for each in everything if intersection(each.candidate.box, whole)][: self._shortlist]
        if not ranked:
            raise TarsierError('No candidate lies in the picture. Pass some that do, or use ask="point".')
        shortlist = prompts.in_reading_order([each.candidate for each in ranked])
        said = self._reply(prompts.candidate_prompt(instruction, shortlist), prompts.marked(picture, shortlist))
        if (choice := next((each for each in ranked if each.id == said.element), None)) is None:
            return Action(type=said.type)
        return replace(action_of(choice, picture.size), type=said.type or choice.action, confidence=said.confidence)
