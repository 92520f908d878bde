"""The rows of a log that lie under a header, each with the columns that the header gives."""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import chain, islice, pairwise, takewhile

from sabot.audit.log import IgnoredColumn
from sabot.audit.reading.amounts import amounts_in
from sabot.audit.reading.cells import passes, read_hand
from sabot.audit.reading.columns import ONLY_TOTALS, Columns, looks_like
from sabot.audit.reading.headings import (
    ALL_FIELDS,
    MOST_HEADINGS,
    Chosen,
    is_header,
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
# A quick sign that a cell may be a heading: three letters in a row, or a letter that cards seldom have.
_LIKE_A_HEADING = re.compile(r"[^\W\d_]{3}|[pbPB\u0400-\u04ff\u4e00-\u9fff]")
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

    def sample_unread(self, row: int, cells: list[str]) -> None:
        """Keep the first cells of each column that is not read, to see what it holds."""
        if len(cells) <= len(self._read) + 1:  # only the read columns, and the empty cell that ends a row
            return
        for place, cell in enumerate(cells):
            if cell and place not in self._read and len(kept := self._unread.setdefault(place, {})) < _SAMPLE:
                kept[row] = cell

    def ignored(self, bet_names: Names[str]) -> Iterator[IgnoredColumn]:
        """The columns that are not read, and have a heading or any cells."""
        for place, by_row in sorted(self._unread.items()):
            cells = list(by_row.values())
            heading, holds = self.columns.title(place), looks_like(cells, bet_names)
            words, is_for_one_bet = meaning(heading), _names_one_bet(heading, bet_names)
            may_be_money = is_for_one_bet or words & {"bet", "returned", "win"} or not words & _NOT_MONEY
            if holds == "amounts" and (not may_be_money or _only_counts(cells)):
                holds = None
            yield IgnoredColumn(heading, self.sheet.name, self.header_row, holds, is_for_one_bet)


def _names_one_bet(heading: str, bet_names: Names[str]) -> bool:
    """Whether a heading is like "Tie payout" or "Lucky 6". A bare "Banker" may be over the hand's total."""
    words = meaning(heading)
    if words & {"banker", "tie", "pair"} and words & {"bet", "stake", "returned"}:
        return True
    return bet_names.find(heading) not in (None, *Side)


def _only_counts(cells: Sequence[str]) -> bool:
    """Whether the cells are flags of 0 and 1, or a counter that may stand still or start again."""
    if not all(cell.isdecimal() and len(cell) < 20 for cell in cells):
        return False
    numbers = list(map(int, cells))
    steps = {later - earlier for earlier, later in pairwise(numbers) if later > 1}
    return steps <= {0, 1} and (numbers[0] <= 1 or 1 in steps)


class Rows:
    """The rows under every header of every sheet, each with its section. They can be read more than once."""

    def __init__(self, sheets: Sequence[Sheet], chosen: Chosen, bet_names: Names[str], most: float) -> None:
        self._sheets, self._chosen, self._bet_names, self.most = sheets, chosen, bet_names, most
        self._sections: dict[tuple[str | None, tuple[str, ...]], Section] = {}  # by sheet and header
        self._count = 0
        self.total: int | None = None  # of rows, once they have been read to the end

    def __iter__(self) -> Iterator[tuple[Section, Row]]:
        self._count = 0
        for sheet in self._sheets:
            yield from self._of_sheet(sheet)
        if not self._sections:
            raise self._why_no_header()
        self.total = self._count

    def have_column(self, field: str) -> bool:
        """Whether any header has a column for this field. Rows are read only if some header may be unseen."""
        sections = chain(self._sections.values(), () if self.total else (section for section, _ in self))
        return any(field in section.columns.places for section in sections)

    def headings_by_field(self) -> dict[str, str]:
        """The heading that each field was read from, under the first header that has the field."""
        return {
            field: " + ".join(
                section.columns.title(place)
                for place in places
                if place == places[0] or section.columns.headings[place]
            )
            for section in reversed(self._sections.values())
            for field in ALL_FIELDS
            if (places := section.columns.places.get(field))
        }

    def ignored_columns(self) -> list[IgnoredColumn]:
        """The columns that were not read. A sheet with no header counts as one such column."""
        ignored = [column for each in self._sections.values() for column in each.ignored(self._bet_names)]
        read = {name for name, _ in self._sections}
        for sheet in self._sheets:
            if sheet.name and sheet.name not in read:
                row = next((number for number, cells in sheet.top_rows() if _may_hold_cards(cells)), None)
                ignored.append(IgnoredColumn(None, sheet.name, row or 1, "cards" if row else None))
        return ignored

    def _of_sheet(self, sheet: Sheet) -> Iterator[tuple[Section, Row]]:
        rows, ahead, section = sheet.rows(), deque[Row](), None  # a new header looks ahead for its sample
        if not any(self._is_header(sheet, cells) for _, cells in sheet.top_rows()):
            if len(self._sheets) > 1 or not names_both_hands(self._chosen):
                return
            section = self._section(sheet, 0, [], rows, ahead)  # it is read by its columns' numbers
        while row := ahead.popleft() if ahead else next(rows, None):
            number, cells = row
            self._count += 1
            if self._count > self.most:
                raise invalid(Message("too_many_rows", most=self.most))
            if cells is not None and (not any(cells) or (section and cells == section.subheadings)):
                continue
            if cells and (not section or _may_be_header(cells, section)) and self._is_header(sheet, cells):
                section = self._section(sheet, number, cells, rows, ahead)
            elif section:
                yield section, row

    def _is_header(self, sheet: Sheet, cells: list[str]) -> bool:
        return (sheet.name, tuple(cells)) in self._sections or is_header(cells, self._chosen)

    def _section(
        self, sheet: Sheet, number: int, header: list[str], rows: Iterator[Row], ahead: deque[Row]
    ) -> Section:
        if (key := (sheet.name, tuple(header))) not in self._sections:
            if sum(name == sheet.name for name, _ in self._sections) == _MOST_HEADERS:
                raise invalid(Message("too_many_headers", most=_MOST_HEADERS))
            ahead.extend(islice(rows, _SAMPLE - len(ahead)))
            filled = (cells for _, cells in ahead if cells and any(cells))
            sample = list(
                takewhile(lambda cells: _has_number(cells) or not self._is_header(sheet, cells), filled)
            )
            joined = with_subheadings(header, sample[0]) if sample else None
            subheadings = sample.pop(0) if joined else []
            columns = Columns(joined or header, sample, self._chosen, self._bet_names)
            self._sections[key] = Section(sheet, number, columns, subheadings)
        return self._sections[key]

    def _why_no_header(self) -> RuleError:
        tops = [cells for sheet in self._sheets for _, cells in sheet.top_rows()]
        headings = {meaning(cell) for cells in tops for cell in cells[:MOST_HEADINGS]}
        if all({side, "total"} in headings for side in Side):
            return invalid(ONLY_TOTALS)
        has_results = headings & {*FIELDS["winner"]} or all({side} in headings for side in Side)
        if has_results and not any(map(_may_hold_cards, tops)):
            return invalid(Message("only_winners"))
        if len(tops) == 1 and self._sheets[0].encoding:
            return invalid(Message("one_row"))
        return invalid(Message("no_header", rows=HEADER_WITHIN))


def _may_hold_cards(cells: list[str]) -> bool:
    """Whether a row has the four cards that any coup has."""
    return sum(len(read_hand(cell)) for cell in cells[:MOST_HEADINGS] if passes(read_hand, cell)) >= 4


def _may_be_header(cells: list[str], section: Section) -> bool:
    """A quick test that spares most rows of coups the full one."""
    place = section.columns.first_card_place
    return place < len(cells) and bool(_LIKE_A_HEADING.search(cells[place])) and not _has_number(cells)


def _has_number(cells: list[str]) -> bool:
    return any(map(amounts_in, reversed(cells)))  # amounts tend to be in the last columns
