"""Snapshots as SVG."""

from collections.abc import Sequence

from ._native import draw_snapshot
from .types import Heat, Snapshot, TreeMark


class Picture(str):
    """The text of an SVG file, which a notebook shows as a picture."""

    __module__ = "grid_games"

    def _repr_svg_(self) -> str:
        return str(self)


def draw(
    snapshot: Snapshot,
    heat: Heat | None = None,
    *,
    numbers: bool = False,
    marks: Sequence[TreeMark] = (),
) -> Picture:
    """Draws a snapshot, with any odds and marks on the last board, and the moves' numbers.

    >>> duel = Match.random("planes")
    >>> draw(duel.snapshot("first"), duel.heat("first"))[:4]
    '<svg'
    """
    return Picture(draw_snapshot(snapshot, {"heat": heat, "numbers": numbers, "marks": [*marks]}))
