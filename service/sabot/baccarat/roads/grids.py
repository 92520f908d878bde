"""The roads: a shoe's results, laid out as a casino's scoreboard has them."""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum, auto
from itertools import groupby
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from sabot.baccarat.hand import Winner
from sabot.core.descriptions import doc

ROWS = 6
# Big eye boy, small road and cockroach pig look this many streaks back.
LOOKBACKS = (1, 2, 3)


class Color(StrEnum):
    """Red marks a big road that repeats its pattern, and blue one that breaks it."""

    RED = auto()
    BLUE = auto()


class Outcome(Struct, frozen=True):
    """What a scoreboard records of a coup."""

    winner: Winner
    player_pair: bool = False
    banker_pair: bool = False
    natural: bool = False


class Cell(Struct, frozen=True):
    """A place on a road's grid."""

    column: Annotated[int, doc("The cell's column, from 0 at the left.")]
    row: Annotated[int, doc("The cell's row, from 0 at the top to 5.")]


class Bead(Cell, frozen=True):
    """One coup on a road."""

    winner: Annotated[Winner, doc("The hand that won, or `tie`.")]
    player_pair: Annotated[bool, doc("Whether Player had a pair.")]
    banker_pair: Annotated[bool, doc("Whether Banker had a pair.")]
    natural: Annotated[bool, doc("Whether a natural ended the coup.")]


class BigRoadCell(Bead, frozen=True):
    """A win on the big road. Until the first win, ties wait in one cell whose `winner` is `tie`."""

    ties: Annotated[int, doc("The ties that followed this win; on the first cell, leading ties too.")]


class DerivedCell(Cell, frozen=True):
    """A mark on a derived road."""

    color: Annotated[Color, doc("The mark's colour.")]


class NextMarks(Struct, frozen=True):
    """The mark that each derived road would gain; null where it has not started."""

    big_eye_boy: Annotated[Color | None, doc("The mark on big eye boy.")]
    small_road: Annotated[Color | None, doc("The mark on the small road.")]
    cockroach_pig: Annotated[Color | None, doc("The mark on cockroach pig.")]


class AskRoad(Struct, frozen=True):
    """What the next win would mark."""

    banker: Annotated[NextMarks, doc("The marks that a win for Banker would add.")]
    player: Annotated[NextMarks, doc("The marks that a win for Player would add.")]


class Roads(Struct, frozen=True):
    """All five roads, each in the order marked."""

    bead_plate: Annotated[list[Bead], doc("Every coup, down each column.")]
    big_road: Annotated[list[BigRoadCell], doc("The wins, with a column for each streak.")]
    big_eye_boy: Annotated[list[DerivedCell], doc("The big road against itself one streak back.")]
    small_road: Annotated[list[DerivedCell], doc("The big road against itself two streaks back.")]
    cockroach_pig: Annotated[list[DerivedCell], doc("The big road against itself three streaks back.")]
    ask: Annotated[AskRoad, doc("What the next win would mark on the derived roads.")]


def roads(outcomes: Sequence[Outcome]) -> Roads:
    """Lay out these results on all five roads."""
    beads = [
        Bead(index // ROWS, index % ROWS, each.winner, each.player_pair, each.banker_pair, each.natural)
        for index, each in enumerate(outcomes)
    ]
    wins: list[Winner] = [each.winner for each in outcomes if each.winner is not Winner.TIE]
    big_eye_boy, small_road, cockroach_pig = (_derived_road(_streaks(wins), back) for back in LOOKBACKS)
    ask = AskRoad(_next_marks([*wins, Winner.BANKER]), _next_marks([*wins, Winner.PLAYER]))
    return Roads(beads, _big_road(outcomes, wins), big_eye_boy, small_road, cockroach_pig, ask)


def _big_road(outcomes: Sequence[Outcome], wins: list[Winner]) -> list[BigRoadCell]:
    places = _places(_streaks(wins))
    cells: list[BigRoadCell] = []
    leading_ties = 0
    for each in outcomes:
        if each.winner is not Winner.TIE:
            ties = 0 if cells else leading_ties
            flags = each.player_pair, each.banker_pair, each.natural
            cells.append(BigRoadCell(*next(places), each.winner, *flags, ties))
        elif cells:
            cells[-1] = replace(cells[-1], ties=cells[-1].ties + 1)
        else:
            leading_ties += 1
    if leading_ties and not cells:
        return [BigRoadCell(0, 0, Winner.TIE, False, False, False, leading_ties)]
    return cells


def _derived_road(heights: list[int], back: int) -> list[DerivedCell]:
    marks = (
        _mark(heights, streak, depth, back)
        for streak, height in enumerate(heights)
        for depth in range(height)
    )
    colors = [color for color in marks if color]
    return [
        DerivedCell(*place, color) for place, color in zip(_places(_streaks(colors)), colors, strict=True)
    ]


def _mark(heights: list[int], streak: int, depth: int, back: int) -> Color | None:
    """The derived mark for the win at `depth` in a streak, or None if the road has not started."""
    if depth == 0 and streak > back:
        return Color.RED if heights[streak - 1] == heights[streak - 1 - back] else Color.BLUE
    if depth > 0 and streak >= back:
        return Color.BLUE if heights[streak - back] == depth else Color.RED
    return None


def _next_marks(wins: list[Winner]) -> NextMarks:
    heights = _streaks(wins)
    return NextMarks(*(_mark(heights, len(heights) - 1, heights[-1] - 1, back) for back in LOOKBACKS))


def _streaks(marks: Iterable[object]) -> list[int]:
    return [len(list(streak)) for _, streak in groupby(marks)]


def _places(heights: list[int]) -> Iterator[tuple[int, int]]:
    """The column and row of each mark: down the column, then right for good once the way is blocked."""
    taken: set[tuple[int, int]] = set()
    start = 0
    for height in heights:
        while (start, 0) in taken:
            start += 1
        column, row = start, 0
        for _ in range(height):
            taken.add((column, row))
            yield column, row
            if column == start and row + 1 < ROWS and (column, row + 1) not in taken:
                row += 1
            else:
                column += 1
