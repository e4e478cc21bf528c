"""The arrays that go into a VectorEnv, and that come out."""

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


class Found(NamedTuple):
    """What a search makes of each game."""

    action: NDArray[np.int64]
    """The action to play."""
    policy: NDArray[np.float32]
    """The improved policy, for a network to learn: games, actions."""
    value: NDArray[np.float32]
    """The mean value for the seat to move."""


class Examples(NamedTuple):
    """Games that were played. The first axis of each array is the action."""

    observation: NDArray[Any]
    """What the seat to move saw."""
    mask: NDArray[np.bool_]
    """Which actions were legal."""
    player: NDArray[np.uint8]
    """That seat: 0 for the first and 1 for the second."""
    action: NDArray[np.int64]
    """The index of the action that it took."""
    result: NDArray[np.float32]
    """What the game earned it, as 1, 0 or -1, or NaN if the game has no result."""
    game: NDArray[np.int64]
    """The game's place among those given."""


Step.__module__ = Found.__module__ = Examples.__module__ = "grid_games"


def as_actions(given: ArrayLike) -> NDArray[np.int64]:
    """Converts whole numbers of any width, and refuses whatever would have to be rounded."""
    actions = np.asarray(given)
    if actions.dtype.kind not in "iu":
        raise TypeError(f"indices are whole numbers, not {actions.dtype}")
    if actions.ndim != 1:
        raise ValueError(f"indices have one axis, not the shape {actions.shape}")
    return actions.astype(np.int64)


def as_evaluation(
    given: object, games: int, actions: int
) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """Converts a network's answer, and refuses any other shape."""
    if not isinstance(given, tuple | list) or len(given) != 2:
        raise TypeError("evaluate must return a pair: the logits and the values")
    logits, values = (np.require(np.asarray(part), np.float32, ["C", "A"]) for part in given)
    if logits.shape != (games, actions):
        raise ValueError(f"the logits have the shape {logits.shape}, not {(games, actions)}")
    if values.shape not in [(games,), (games, 1)]:
        raise ValueError(f"the values have the shape {values.shape}, not {(games,)}")
    return logits, values.reshape(games)
