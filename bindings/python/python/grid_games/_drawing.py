"""Snapshots as SVG."""

from collections.abc import Iterator
from html import escape

from .types import Board, Heat, Hue, Look, Mark, Snapshot, Surface

_CELL = 26
_LEFT = 26
_TOP = 22
_LINE = 22
_INK, _RED, _PAPER = "#222", "#d3302f", "#fdfdfa"
_SURFACES: dict[Surface, str] = {
    "felt": "#2f8f5b",
    "wood": "#e6c17d",
    "sea": "#e3f0fa",
    "sky": "#eef6fc",
}
_HUES: dict[Hue, str] = {
    "black": _INK,
    "white": "#fff",
    "red": _RED,
    "yellow": "#f5c518",
    "blue": "#2563c9",
}
_SHADES = ["#8fa3b5", "#b5a38f", "#9bb58f", "#b08fb5", "#b58f8f"]

_CROSS = '<path d="M-6-6 6 6M6-6-6 6" stroke="{}" stroke-width="2.5"/>'
_SQUARE = '<rect x="-13" y="-13" width="26" height="26" fill="{}" opacity="{:.2f}"/>'
_MARKS: dict[Mark, str] = {
    "head": f'<circle r="5" fill="{_INK}"/>',
    "called": f'<circle r="6" fill="none" stroke="{_INK}" stroke-dasharray="3 2"/>',
    "miss": '<circle r="3" fill="#35618a"/>',
    "water": '<circle r="1.5" fill="#8fb2d1"/>',
    "hit": _CROSS.format(_RED),
    "down": _SQUARE.format(_RED, 1) + _CROSS.format("#fff"),
}


class Picture(str):
    """The text of an SVG file, which a notebook shows as a picture."""

    __module__ = "grid_games"

    def _repr_svg_(self) -> str:
        return str(self)


def draw(snapshot: Snapshot, heat: Heat | None = None) -> Picture:
    """Draws a snapshot, with any odds on the sheet that its viewer shoots at.

    >>> duel = Match.random("planes")
    >>> draw(duel.snapshot("first"), duel.heat("first"))[:4]
    '<svg'
    """
    boards, left, parts = snapshot["boards"], 0, []
    top = _TOP + (_LINE if any(board["title"] for board in boards) else 0)
    for board in boards:
        drawn = "".join(_board(snapshot, board, heat if board is boards[-1] else None))
        parts.append(f'<g transform="translate({left + _LEFT} {top})">{drawn}</g>')
        left += _LEFT + _CELL * len(board["columns"]) + 10
    bottom, caption = top + _CELL * len(boards[0]["rows"]), _caption(snapshot)
    width, height = max(left, _LEFT + 7 * len(caption)), bottom + _LINE + 6
    return Picture(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="12" fill="{_INK}">'
        f'<rect width="{width}" height="{height}" fill="{_PAPER}"/>{"".join(parts)}'
        f"{_text(_LEFT, bottom + _LINE - 4, caption, 'start')}</svg>"
    )


def _text(x: float, y: float, text: str, anchor: str = "middle") -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}">{escape(text)}</text>'


def _caption(snapshot: Snapshot) -> str:
    def called(seat: str) -> str:
        about = snapshot["seats"][seat == "second"]
        hue = about["color"] and snapshot["look"][about["color"]]
        return about["name"] or hue or f"the {seat} player"

    result, turn, decision = snapshot["result"], snapshot["turn"], snapshot["decision"]
    if result and isinstance(result["outcome"], dict):
        return f"{called(result['outcome']['win'])} wins: {result['text']}"
    if result:
        return f"{result['outcome']}: {result['text']}"
    return f"{called(turn)}: {decision['text']}" if turn and decision else snapshot["phase"]


def _board(snapshot: Snapshot, board: Board, heat: Heat | None) -> Iterator[str]:
    centres = {
        (column + row if board["naming"] == "column-row" else row + column): (
            _CELL * across + _CELL // 2,
            _CELL * down + _CELL // 2,
        )
        for down, row in enumerate(board["rows"])
        for across, column in enumerate(board["columns"])
    }

    def on(cell: str, shape: str) -> str:
        return '<g transform="translate({} {})">{}</g>'.format(*centres[cell], shape)

    yield from _frame(board, snapshot["look"])
    if heat:
        chances = [chance for row in heat["chances"] for chance in row]
        highest = max(chances) or 1
        for cell, chance in zip(centres, chances, strict=True):
            yield on(cell, _SQUARE.format("#f08c00", 0.85 * chance / highest))
    for piece in board["pieces"]:
        shade = _SQUARE.format(_SHADES[piece["shade"] % len(_SHADES)], 0.9)
        yield from (on(cell, shade) for cell in piece["cells"])
    marks = (mark for row in board["marks"] for mark in row)
    for cell, mark in zip(centres, marks, strict=True):
        if mark in ("black", "white"):
            fill = _HUES[snapshot["look"]["black" if mark == "black" else "white"]]
            yield on(cell, f'<circle r="11" fill="{fill}" stroke="{_INK}"/>')
        elif mark in _MARKS:
            yield on(cell, _MARKS[mark])
    yield from (on(cell, '<circle r="3" opacity=".35"/>') for cell in snapshot["flips"])
    yield from (on(cell, _MARKS["hit"]) for cell in snapshot["forbidden"])
    yield from (on(cell, _MARKS["called"]) for cell in snapshot["offered"])
    for line in snapshot["lines"]:
        ends = " ".join("{} {}".format(*centres[end]) for end in line["ends"])
        yield f'<path d="M{ends}" stroke="#f08c00" stroke-width="3" stroke-linecap="round"/>'
    if board["last"]:
        yield on(board["last"], '<circle r="12" fill="none" stroke="#f08c00" stroke-width="2"/>')


def _frame(board: Board, look: Look) -> Iterator[str]:
    """The ground, the grid and the labels."""
    width, height = _CELL * len(board["columns"]), _CELL * len(board["rows"])
    inset = _CELL // 2 if look["on_points"] else 0
    upright = (f"M{x} {inset}V{height - inset}" for x in range(inset, width + 1, _CELL))
    level = (f"M{inset} {y}H{width - inset}" for y in range(inset, height + 1, _CELL))
    ground = _SURFACES.get(look["surface"], _PAPER)
    yield f'<rect width="{width}" height="{height}" fill="{ground}"/>'
    yield f'<path d="{"".join([*upright, *level])}" stroke="{_INK}" opacity=".4"/>'
    yield _text(0, -_LINE - 6, board["title"] or "", "start")
    for index, label in enumerate(board["columns"]):
        yield _text(_CELL * (index + 0.5), -6, label)
    for index, label in enumerate(board["rows"]):
        yield _text(-6, _CELL * (index + 0.5) + 4, label, "end")
