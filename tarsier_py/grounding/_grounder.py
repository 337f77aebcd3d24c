"""Ranks candidates for an instruction, with no language model to ask."""

import os
import warnings
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import Literal

from tarsier_py._base.errors import TarsierError
from tarsier_py.grounding._candidate import Candidate, Ranked
from tarsier_py.grounding._encoder import Encoder, default_encoder, encoder_in
from tarsier_py.grounding._learning.reranker import Reranker
from tarsier_py.grounding._ranking.evidence import gather, scores, shipped_weights

_LONGEST_INSTRUCTION = 1000
_already_said: set[str] = set()


class Grounder:
    """`model` is "auto", "words" for no model at all, or a folder that holds one."""

    def __init__(
        self, model: Literal["auto", "words"] | str | os.PathLike[str] = "auto", *, reranker: Reranker | None = None
    ) -> None:
        if not isinstance(model, str | os.PathLike):
            raise TarsierError(f'model must be "auto", "words" or a folder, not {type(model).__name__}.')
        if reranker is not None and not isinstance(reranker, Reranker):
            raise TarsierError(f"reranker must be a Reranker, such as Reranker.load(path), not {reranker!r:.60}.")
        self._model = model
        self._reranker = reranker

    @cached_property
    def _loaded(self) -> tuple[Encoder | None, tuple[str, ...]]:
        if self._model != "auto":
            return None if self._model == "words" else encoder_in(Path(self._model).expanduser()), ()
        try:
            return default_encoder(), ()
        except TarsierError as error:
            warning = f"Grounding matches words only, and will miss many paraphrases. {error}"
            if warning not in _already_said:
                _already_said.add(warning)
                warnings.warn(warning, stacklevel=4)
            return None, (warning,)

    @property
    def warnings(self) -> tuple[str, ...]:
        """Why no model is in use, if one was wanted. Reading this loads the model."""
        return self._loaded[1]

    def rank(self, instruction: str, candidates: Iterable[Candidate]) -> list[Ranked]:
        """All of the candidates, best first. Of equals, the earlier comes first."""
        check_instruction(instruction)
        given = list(candidates)
        if strangers := [each for each in given if not isinstance(each, Candidate)]:
            raise TarsierError(f"Each candidate must be a Candidate, not {type(strangers[0]).__name__}.")
        if len({each.id for each in given}) < len(given):
            raise TarsierError("Two candidates have one id. Give each its own.")
        if not given:
            return []
        encoder = self._loaded[0]
        columns, actions = gather(instruction, given, encoder)
        chances = scores(columns, shipped_weights("model" if encoder else "words"))
        ranked = sorted(map(Ranked, given, chances, actions), key=lambda each: -each.score)
        return self._reranker.rerank(instruction, ranked) if self._reranker else ranked


def check_instruction(instruction: object) -> None:
    if not isinstance(instruction, str) or not instruction.strip():
        raise TarsierError(f'The instruction is {instruction!r:.60}. Say what to find, such as "the search box".')
    if len(instruction) > _LONGEST_INSTRUCTION:
        raise TarsierError(f"The instruction is longer than {_LONGEST_INSTRUCTION} characters. Name one element.")
