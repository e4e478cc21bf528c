"""The one exception of the package."""

from collections.abc import Iterable, Mapping


class Refusal(ValueError):
    """Something that the rules or a reader refused. Nothing was changed.

    `str` gives a sentence that a player could be shown.

    >>> try:
    ...     Match("reversi").play("a1")
    ... except Refusal as refusal:
    ...     print(refusal, refusal.code, refusal.cells, sep=" | ")
    a1 flips nothing | flips-nothing | ['a1']
    """

    __module__ = "grid_games"

    code: str
    """Names the cause, and stays the same in later releases."""
    cells: list[str]
    """The cells concerned."""
    values: dict[str, str]
    """What a translation of the sentence needs."""

    def __init__(
        self,
        sentence: str,
        code: str = "",
        cells: Iterable[str] = (),
        values: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(sentence)
        self.code, self.cells, self.values = code, list(cells), dict(values or {})
