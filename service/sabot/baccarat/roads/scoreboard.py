"""The roads drawn as a casino's display, in SVG.

`xml.etree` writes every shape and all text, so that text stays text. A picture has hundreds of shapes but
only a few dozen that differ, so each is written once, and groups are joined as strings.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from xml.etree.ElementTree import Element, tostring

from sabot.baccarat.hand import Winner
from sabot.baccarat.roads.grids import ROWS, Bead, BigRoadCell, Cell, Color, DerivedCell, NextMarks, Roads
from sabot.core.messages import Message

_RED, _BLUE, _GREEN, _GOLD, _PAPER, _FRAME = "#d1262f", "#1d56c4", "#14864a", "#e0a416", "#fffdf7", "#13251f"
_INK = {Winner.BANKER: _RED, Winner.PLAYER: _BLUE, Winner.TIE: _GREEN, Color.RED: _RED, Color.BLUE: _BLUE}
_CELL, _MARGIN, _TITLE = 24, 12, 22
_SUMMARY_COLUMNS = 12

_Parts = Iterator[str]


class Scoreboard:
    """The picture, which widens to hold every result. `render` words its labels."""

    def __init__(self, roads: Roads, render: Callable[[Message], str]) -> None:
        self._roads, self._render = roads, render
        self._initials = {winner: render(Message(f"initial.{winner}")) for winner in Winner}

    def svg(self) -> str:
        """The whole document."""
        roads = self._roads
        derived = [
            (Message("big_eye_boy"), roads.big_eye_boy, _ring),
            (Message("small_road"), roads.small_road, _dot),
            (Message("cockroach_pig"), roads.cockroach_pig, _slash),
        ]
        small_columns = max(24, *(_columns(cells) for _, cells, _ in derived))
        columns = max(
            3 * small_columns // 2 + 2,
            _columns(roads.big_road),
            _columns(roads.bead_plate) + _SUMMARY_COLUMNS,
        )
        width, band = columns * _CELL, ROWS * _CELL + _TITLE
        small_width = (width + _MARGIN) // 3
        parts = [_moved(0, 0, *self._panel(Message("big_road"), columns, 1, roads.big_road, _big_road_cell))]
        for index, (title, cells, draw) in enumerate(derived):
            fitting = (small_width - _MARGIN) * 2 // _CELL
            parts.append(
                _moved(index * small_width, band + 4, *self._panel(title, fitting, 0.5, cells, draw))
            )
        bottom = band + ROWS * _CELL // 2 + _TITLE + 8
        beads = self._panel(
            Message("bead_plate"), columns - _SUMMARY_COLUMNS, 1, roads.bead_plate, self._bead
        )
        parts += _moved(0, bottom, *beads), _moved(width - 11 * _CELL, bottom + _TITLE, *self._summary())
        width, height = width + 2 * _MARGIN, bottom + band + _MARGIN + 4
        name = _tag("title", self._render(Message("scoreboard")))
        frame = _tag("rect", width="100%", height="100%", rx=10, fill=_FRAME)
        return (
            '<svg xmlns="http://www.w3.org/2000/svg" role="img" font-family="sans-serif" font-size="12"'
            f' width="{width}" height="{height}" viewBox="0 0 {width} {height}">'
            f"{name}{frame}{_moved(_MARGIN, 4, *parts)}</svg>"
        )

    def _panel[C: Cell](
        self, title: Message, columns: int, scale: float, cells: Sequence[C], draw: Callable[[C], _Parts]
    ) -> _Parts:
        width, height = columns * _CELL, ROWS * _CELL
        lines = [f"M{at} 0V{height}" for at in range(_CELL, width, _CELL)]
        lines += [f"M0 {at}H{width}" for at in range(_CELL, height, _CELL)]
        paper = _tag("rect", width=width, height=height, fill=_PAPER)
        grid = _tag("path", d="".join(lines), stroke="#dcd8cb")
        marks = [_moved((cell.column + 0.5) * _CELL, (cell.row + 0.5) * _CELL, *draw(cell)) for cell in cells]
        yield self._label(0, 16, title)
        yield _group(f"translate(0 {_TITLE}) scale({scale})", paper, grid, *marks)

    def _summary(self) -> _Parts:
        beads, ask = self._roads.bead_plate, self._roads.ask
        tally = Counter(bead.winner for bead in beads)
        for row, winner in enumerate((Winner.BANKER, Winner.PLAYER, Winner.TIE)):
            wins = self._label(18, 4, Message("tally", winner=winner, wins=tally[winner]))
            yield _moved(12, 14 + 28 * row, *self._badge(winner), wins)
        yield self._label(2, 112, Message("coups_tally", coups=len(beads)))
        yield self._label(160, -6, Message("ask_road"))
        yield _moved(170, 14, *self._ask(Winner.BANKER, ask.banker))
        yield _moved(210, 14, *self._ask(Winner.PLAYER, ask.player))

    def _ask(self, winner: Winner, marks: NextMarks) -> _Parts:
        yield _tag("rect", x=-16, y=-14, width=32, height=122, rx=6, fill=_PAPER)
        yield from self._badge(winner)
        asked = (marks.big_eye_boy, _ring), (marks.small_road, _dot), (marks.cockroach_pig, _slash)
        for row, (color, draw) in enumerate(asked, 1):
            if color:
                yield _moved(0, 30 * row, *draw(DerivedCell(0, 0, color)))

    def _bead(self, bead: Bead) -> _Parts:
        yield from (*self._badge(bead.winner), *_corner_dots(bead))

    def _badge(self, winner: Winner) -> _Parts:
        yield _tag("circle", r=10.5, fill=_INK[winner])
        yield _tag("text", self._initials[winner], y=4, text_anchor="middle", font_weight="bold", fill="#fff")

    def _label(self, x: int, y: int, text: Message) -> str:
        return _tag("text", self._render(text), x=x, y=y, fill="#e9e2cc")


def _columns(cells: Sequence[Cell]) -> int:
    return max((cell.column for cell in cells), default=0) + 2


def _big_road_cell(cell: BigRoadCell) -> _Parts:
    if cell.winner is not Winner.TIE:
        yield _tag("circle", r=8.5, fill="none", stroke=_INK[cell.winner], stroke_width=3)
    if cell.ties:
        yield _tag("path", d="M-9 9L9-9", stroke=_GREEN, stroke_width=2.5)
    if cell.ties > 1:
        halo = {"stroke": _PAPER, "stroke_width": "3", "paint_order": "stroke"}
        yield _tag(
            "text", str(cell.ties), y=4, text_anchor="middle", font_size=11, font_weight="bold", **halo
        )
    yield from _corner_dots(cell)


def _corner_dots(bead: Bead) -> _Parts:
    dots = (bead.banker_pair, -8, -8, _RED), (bead.player_pair, 8, 8, _BLUE), (bead.natural, 8, -8, _GOLD)
    return (_tag("circle", cx=x, cy=y, r=3.2, fill=ink, stroke=_PAPER) for shown, x, y, ink in dots if shown)


def _ring(cell: DerivedCell) -> _Parts:
    yield _tag("circle", r=8, fill="none", stroke=_INK[cell.color], stroke_width=4)


def _dot(cell: DerivedCell) -> _Parts:
    yield _tag("circle", r=9.5, fill=_INK[cell.color])


def _slash(cell: DerivedCell) -> _Parts:
    yield _tag("path", d="M-8 8L8-8", stroke=_INK[cell.color], stroke_width=4.5, stroke_linecap="round")


def _moved(x: float, y: float, *parts: str) -> str:
    return _group(f"translate({x:g} {y:g})", *parts)


def _group(transform: str, *parts: str) -> str:
    return f'<g transform="{transform}">{"".join(parts)}</g>'


@lru_cache(maxsize=256, typed=True)
def _tag(name: str, text: str | None = None, /, **attributes: float | str) -> str:
    element = Element(name, {key.replace("_", "-"): str(value) for key, value in attributes.items()})
    element.text = text
    return tostring(element, encoding="unicode")
