"""The rows of a log that lie under a header, each with the columns that the header gives."""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise, takewhile

from sabot.audit.log import IgnoredColumn
from sabot.audit.reading.amounts import amounts_in
from sabot.audit.reading.cells import read_hand
from sabot.audit.reading.columns import (
    MOST_HEADINGS,
    ONLY_TOTALS,
    Chosen,
    Columns,
    is_header,
    is_so,
    looks_like,
    names_both_hands,
    with_subheadings,
)
from sabot.audit.reading.sheets import HEADER_WITHIN, Row, Sheet
from sabot.audit.reading.words import FIELDS, meaning
from sabot.baccarat.hand import Side
from sabot.core.errors import RuleError, invalid
from sabot.core.messages import Message
from sabot.core.names import Names

_SAMPLE = 100  # rows, or cells of a column
_MOST_HEADERS = 20
_NO_CARDS = re.compile(
    r"[^\W\d_]{3}|[pbPB\u0400-\u04ff\u4e00-\u9fff]"
)  # a quick sign that a cell may be a heading
# Columns of numbers under these words hold no money.
_NOT_MONEY = {
    "total",
    "note",
    "natural",
    "pair",
    "time",
    "number",
    "shoe",
    "table",
    "dealer",
    "coup",
    "hand",
    "round",
}


class Section:
    """The rows under one header of one sheet."""

    def __init__(self, sheet: Sheet, header_row: int, columns: Columns, subheadings: list[str]) -> None:
        self.sheet, self.header_row, self.columns, self.subheadings = sheet, header_row, columns, subheadings
        self._read = {place for places in columns.places.values() for place in places}
        self._unread: dict[int, dict[int, str]] = {
            place: {} for place, heading in enumerate(columns.headings) if heading and place not in self._read
        }

    def gather(self, row: int, cells: list[str]) -> None:
        """Keep the first cells of each column that is not read, to see what it holds."""
        for place in range(len(cells)) if len(cells) > len(self._read) + 1 else ():
            if (
                (cell := cells[place])
                and place not in self._read
                and len(kept := self._unread.setdefault(place, {})) < _SAMPLE
            ):
                kept[row] = cell

    def ignored(self, bet_names: Names[str]) -> Iterator[IgnoredColumn]:
        """The columns that are not read, and have a heading or any cells."""
        for place, by_row in sorted(self._unread.items()):
            cells = list(by_row.values())
            heading, holds = self.columns.title(place), looks_like(cells, bet_names)
            words = meaning(heading)
            if holds == "amounts" and (
                (words & _NOT_MONEY and not words & {"bet", "returned", "win"}) or _only_counts(cells)
            ):
                holds = None
            yield IgnoredColumn(heading, self.sheet.name, self.header_row, holds)


def _only_counts(cells: Sequence[str]) -> bool:
    """Whether the cells are flags, or each is the last, the next, or starts again from 1."""
    if not all(cell.isdecimal() and len(cell) < 20 for cell in cells):
        return False
    numbers = list(map(int, cells))
    steps = {later - earlier for earlier, later in pairwise(numbers) if later > 1}
    return steps <= {0, 1} and (numbers[0] <= 1 or 1 in steps)


class Rows:
    """Finds each sheet's header, and any other header further down. It can be read more than once."""

    def __init__(self, sheets: Sequence[Sheet], chosen: Chosen, bet_names: Names[str], most: float) -> None:
        self.sheets, self._chosen, self._bet_names, self.most = sheets, chosen, bet_names, most
        self.sections: dict[tuple[str | None, tuple[str, ...]], Section] = {}
        self._count = 0

    def __iter__(self) -> Iterator[tuple[Section, Row]]:
        self._count = 0
        for sheet in self.sheets:
            yield from self._of_sheet(sheet)
        if not self.sections:
            raise self._no_header()

    def _of_sheet(self, sheet: Sheet) -> Iterator[tuple[Section, Row]]:
        rows, ahead, section = sheet.rows(), deque[Row](), None  # a new header looks ahead for its sample
        tops = [cells for _, cells in islice(sheet.rows(), HEADER_WITHIN) if cells]
        if not any(is_header(cells, self._chosen) for cells in tops):
            if len(self.sheets) > 1 or not names_both_hands(self._chosen):
                return
            section = self._section(sheet, 0, [], rows, ahead)  # it is read by its columns' numbers
        while row := ahead.popleft() if ahead else next(rows, None):
            number, cells = row
            self._count += 1
            if self._count > self.most:
                raise invalid(Message("too_many_rows", most=self.most))
            if cells is not None and (not any(cells) or (section and cells == section.subheadings)):
                continue
            if cells and (not section or _may_be_headings(cells, section)) and is_header(cells, self._chosen):
                section = self._section(sheet, number, cells, rows, ahead)
            elif section:
                yield section, row

    def _section(
        self, sheet: Sheet, number: int, header: list[str], rows: Iterator[Row], ahead: deque[Row]
    ) -> Section:
        if (key := (sheet.name, tuple(header))) not in self.sections:
            if sum(name == sheet.name for name, _ in self.sections) == _MOST_HEADERS:
                raise invalid(Message("too_many_headers", most=_MOST_HEADERS))
            ahead.extend(islice(rows, _SAMPLE - len(ahead)))
            filled = (cells for _, cells in ahead if cells and any(cells))
            sample = list(
                takewhile(
                    lambda cells: any(map(amounts_in, cells)) or not is_header(cells, self._chosen), filled
                )
            )
            joined = with_subheadings(header, sample[0]) if sample else None
            subheadings = sample.pop(0) if joined else []
            columns = Columns(joined or header, sample, self._chosen, self._bet_names)
            self.sections[key] = Section(sheet, number, columns, subheadings)
        return self.sections[key]

    def unread_sheets(self) -> Iterator[IgnoredColumn]:
        """A sheet with no header counts as one ignored column, if it seems to hold cards."""
        read = {name for name, _ in self.sections}
        for sheet in self.sheets:
            if sheet.name and sheet.name not in read:
                rows = [
                    number
                    for number, cells in islice(sheet.rows(), HEADER_WITHIN)
                    if cells and _may_hold_cards(cells)
                ]
                yield IgnoredColumn(None, sheet.name, rows[0] if rows else 1, "cards" if rows else None)

    def _no_header(self) -> RuleError:
        tops = [
            cells
            for sheet in self.sheets
            for _, cells in islice(sheet.rows(), HEADER_WITHIN)
            if cells and any(cells)
        ]
        headings = {meaning(cell) for cells in tops for cell in cells[:MOST_HEADINGS]}
        if all({side, "total"} in headings for side in Side):
            return invalid(ONLY_TOTALS)
        has_results = headings & {*FIELDS["winner"]} or all({side} in headings for side in Side)
        if has_results and not any(map(_may_hold_cards, tops)):
            return invalid(Message("only_winners"))
        if len(tops) == 1 and self.sheets[0].encoding:
            return invalid(Message("one_row"))
        return invalid(Message("no_header", rows=HEADER_WITHIN))


def _may_hold_cards(cells: list[str]) -> bool:
    """Whether a row has the four cards that any coup has."""
    return sum(len(read_hand(cell)) for cell in cells[:MOST_HEADINGS] if is_so(read_hand, cell)) >= 4


def _may_be_headings(cells: list[str], section: Section) -> bool:
    place = section.columns.first_cards
    return place < len(cells) and bool(_NO_CARDS.search(cells[place])) and not any(map(amounts_in, cells))
