"""An encoding's actions as numbers, and its tables as one flat array."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from remiza.core.encoding import Action, Encoding, Grid
from remiza.core.protocol import Move, View

LARGEST_VALUE = 2**24  # up to here, a float32 holds every whole number
_WAIT: Action = ("wait",)
WAIT = 0  # its number

# The moves on offer, by the numbers of their actions. None is to wait, and not cut in.
Offer = dict[tuple[int, ...], Move | None]


class Spaces:
    """The shapes that stay fixed for one setup, and the way from a view into them."""

    def __init__(self, encoding: Encoding[Any]) -> None:
        self._encoding = encoding
        self._numbers = {action: n for n, action in enumerate([_WAIT, *encoding.actions])}
        self.action_names = tuple(" ".join(map(str, action)) for action in self._numbers)
        self.grids = {**encoding.tables, "begun": Grid(1, self.action_names)}
        self._starts: dict[str, int] = {}
        self._columns: dict[str, dict[str, int]] = {}
        self.length = 0
        for name, grid in self.grids.items():
            self._starts[name] = self.length
            self._columns[name] = {column: index for index, column in enumerate(grid.columns)}
            self.length += grid.rows * len(grid.columns)

    def action_space(self) -> spaces.Space[Any]:
        """A new one, since each agent's is seeded by itself."""
        return spaces.Discrete(len(self.action_names))

    def observation_space(self) -> spaces.Space[Any]:
        """A new one, in the form of PettingZoo's own board games."""
        values = spaces.Box(-LARGEST_VALUE, LARGEST_VALUE, (self.length,), np.float32)
        mask = spaces.Box(0, 1, (len(self.action_names),), np.int8)
        return spaces.Dict({"observation": values, "action_mask": mask})

    def offer(self, view: View) -> Offer:
        """Every one of the view's moves."""
        return {
            tuple([self._numbers[action] for action in spelling]): move
            for spelling, move in zip(self._encoding.spell(view), view.moves, strict=True)
        }

    def observation(self, view: View, begun: Sequence[int]) -> NDArray[np.float32]:
        """`begun` is the actions that the viewer has taken towards a move."""
        places = [self._starts["begun"] + action for action in begun]
        values = [1] * len(places)
        for table, row, cells in self._encoding.describe(view):
            columns = self._columns[table]
            start = self._starts[table] + row * len(columns)
            places += [start + columns[name] for name in cells]
            values += cells.values()
        array = np.zeros(self.length, np.float32)
        array[places] = np.array(values, np.float32).clip(-LARGEST_VALUE, LARGEST_VALUE)
        return array

    def mask(self, actions: Sequence[int]) -> NDArray[np.int8]:
        """With a 1 for each of those actions."""
        mask = np.zeros(len(self.action_names), np.int8)
        mask[list(actions)] = 1
        return mask

    def split(self, array: Any) -> dict[str, Any]:
        """Cuts the last axis into tables. It only slices and reshapes, so tensors work too."""
        tables = {}
        for name, (rows, columns) in self.grids.items():
            part = array[..., self._starts[name] : self._starts[name] + rows * len(columns)]
            tables[name] = part.reshape(*array.shape[:-1], rows, len(columns))
        return tables
