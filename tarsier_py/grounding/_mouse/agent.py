"""Moves the mouse to what a description names, by choosing ever smaller cells."""

import json
from typing import Any

from PIL.Image import Image

from tarsier_py._base.errors import TarsierError
from tarsier_py.grounding._grounder import check_instruction
from tarsier_py.grounding._models.asking import VisionLanguageModel, check_model
from tarsier_py.grounding._models.replies import number_in
from tarsier_py.grounding._mouse.grid import Cell, Grid, check_size
from tarsier_py.grounding._mouse.screens import Surface
from tarsier_py.grounding._reward import Point

_TRIES = 2
_LONGEST_DESCRIPTION = 1000


class MouseDescriptor:
    """The mouse of a screen, addressed by cells. With an async page, await each call."""

    def __init__(self, screen: object) -> None:
        self._surface = Surface(screen)

    def grid(self, size: int = 10) -> Any:
        """A Grid over what the screen shows now."""
        return self._surface.run(self._grid(size))

    def move(self, cell: Cell) -> Any:
        """To the centre of the cell, which it gives back."""
        if not isinstance(cell, Cell):
            raise TarsierError(f"move takes a cell, such as grid.cells[9], not {cell!r:.60}.")
        return self._surface.run(self._move(cell))

    async def _grid(self, size: int) -> Grid:
        return Grid.from_image(await self._surface.screenshot(), size)

    async def _move(self, cell: Cell) -> Point:
        await self._surface.move(*cell.center)
        return cell.center


class MouseAgent:
    """It chooses a cell `rounds` times: of `size` by `size` at first, and then of `zoom_size` by `zoom_size`."""

    def __init__(
        self, model: VisionLanguageModel, screen: object, *, rounds: int = 2, size: int = 10, zoom_size: int = 5
    ) -> None:
        check_model(model)
        check_size(size)
        check_size(zoom_size)
        if not isinstance(rounds, int) or not 1 <= rounds <= 8:
            raise TarsierError(f"rounds must be a whole number from 1 to 8, not {rounds!r}.")
        self._model, self._mouse = model, MouseDescriptor(screen)
        self._rounds, self._size, self._zoom_size = rounds, size, zoom_size

    def find(self, description: str) -> Any:
        """Moves the mouse there, and gives its x and y. With an async page, await it."""
        check_instruction(description)
        return self._mouse._surface.run(self._find(json.dumps(description, ensure_ascii=False)))

    async def _find(self, target: str) -> Point:
        grid = await self._mouse._grid(self._size)
        return await self._mouse._move(await self._mouse._surface.offload(lambda: self._narrowed(grid, target)))

    def _narrowed(self, grid: Grid, target: str) -> Cell:
        cell = self._selected(grid, target)
        for _ in range(self._rounds - 1):
            cell = self._selected(grid.zoom(cell, self._zoom_size), target)
        return cell

    def _selected(self, grid: Grid, target: str) -> Cell:
        picture, last = grid.image, len(grid.cells) - 1
        seen = self._said(f"Describe in one sentence how {target} looks in this picture, and where it is.", picture)
        prompt = (
            f"The picture has a grid of cells, numbered 0 to {last} in their top left corners. "
            f"Your description of {target} was: {json.dumps(seen[:_LONGEST_DESCRIPTION], ensure_ascii=False)}\n"
            'What is the number of the cell that holds its centre? Answer with the number only, or with "none".'
        )
        for _ in range(_TRIES):
            reply = self._said(prompt, picture)
            if (number := number_in(reply)) is not None and number in grid.cells:
                return grid.cells[number]
            prompt += f"\nGive one number from 0 to {last}."
        raise TarsierError(
            f"The model chose no cell for {target} (it said {reply!r:.100}), so the mouse has not moved. "
            "Check that it is on the screen, or describe it otherwise."
        )

    def _said(self, prompt: str, picture: Image) -> str:
        return str(self._model.ask(prompt, picture) or "")
