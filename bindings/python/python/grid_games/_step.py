"""What goes into a step of a VectorEnv, and what comes out."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray


class Step(NamedTuple):
    """The arrays of a VectorEnv. The first axis of each is the game."""

    observation: NDArray[Any]
    """What the seat to move sees: games, planes, rows, columns."""
    mask: NDArray[np.bool_]
    """Which actions are legal: games, actions."""
    player: NDArray[np.uint8]
    """The seat to move: 0 for the first and 1 for the second."""
    rewards: NDArray[np.float32]
    """What the step earned each seat, as 1, 0 or -1: games, seats."""
    done: NDArray[np.bool_]
    """Whether the step ended the game."""


Step.__module__ = "grid_games"


def as_actions(given: ArrayLike) -> NDArray[np.int64]:
    """Converts whole numbers of any width, and refuses whatever would have to be rounded."""
    actions = np.asarray(given)
    if actions.dtype.kind not in "iu":
        raise TypeError(f"actions are whole numbers, not {actions.dtype}")
    if actions.ndim != 1:
        raise ValueError(f"actions have one axis, not the shape {actions.shape}")
    return actions.astype(np.int64)
