"""Reversi, gomoku, sea battle and bombing planes: matches, analysis and batches for self-play.

Actions are text, and snapshots and records are plain dictionaries, whose types are in
`grid_games.types`. PettingZoo environments are in `grid_games.pettingzoo`.

>>> match = Match("gomoku", rules="renju")
>>> events = match.play("h8")
>>> Match.load(match.record()).turn
'second'
"""

from ._drawing import Picture, draw
from ._native import (
    Book,
    Chart,
    Match,
    Peer,
    Rules,
    Tree,
    VectorEnv,
    __version__,
    catalogue,
    read,
    to_arrays,
)
from ._refusal import Refusal
from ._step import Examples, Found, Step

__all__ = [
    "Book",
    "Chart",
    "Examples",
    "Found",
    "Match",
    "Peer",
    "Picture",
    "Refusal",
    "Rules",
    "Step",
    "Tree",
    "VectorEnv",
    "__version__",
    "catalogue",
    "draw",
    "read",
    "to_arrays",
]
