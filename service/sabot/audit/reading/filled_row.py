"""One row of a log, read by its fields."""

import re
from collections.abc import Callable

from sabot.audit.reading.amounts import amounts_in
from sabot.audit.reading.rows import Section
from sabot.core.errors import RuleError
from sabot.core.messages import Message

_LONGEST_LABEL = 100
_THOUSANDS_ALONE = re.compile(r"0\d\d\b")


class CellError(Exception):
    """Why a row cannot be read, and the place of the cell at fault."""

    def __init__(self, place: int | None, cause: Message) -> None:
        self.place, self.cause = place, cause


class FilledRow:
    """The cells of one row, by field. It is filled out with empty cells, to one past the last column."""

    def __init__(self, section: Section, number: int, cells: list[str]) -> None:
        self.section, self.number, self.cells = section, number, cells
        self._place_of, self._is_too_long = section.columns.place_of, len(cells) > section.columns.usual_width
        cells += [""] * max(section.columns.width + 1 - len(cells), 1)

    def text(self, field: str) -> str:
        """A field's cell, which is empty if the log has no such column."""
        return self.cells[self._place_of[field]]

    def label(self, field: str) -> str | None:
        """A field's cell, as a finding carries it."""
        return self.cells[self._place_of[field]][:_LONGEST_LABEL] or None

    def time(self) -> str | None:
        """The date and the time, which may be in two columns."""
        if not (places := self.section.columns.places.get("time")):
            return None
        return " ".join(self.cells[place] for place in places).strip()[:_LONGEST_LABEL] or None

    def read[T](self, field: str, reader: Callable[[str], T]) -> T | None:
        """What the reader makes of a field, or None if it is empty."""
        try:
            return reader(text) if (text := self.cells[self._place_of[field]]) else None
        except RuleError as error:
            raise self.error(field, error.detail) from None

    def error(self, field: str, cause: Message) -> CellError:
        """The error for a field's cell."""
        return CellError(self._place_of[field], cause)

    def card_cells(self) -> list[str]:
        """The cells of both hands."""
        return [self.cells[place] for places in self.section.columns.hands for place in places]

    def check_no_amount_is_split(self) -> None:
        """Refuse a row in which a comma seems to have split an amount.

        An unquoted 1,170 would be read as 1. The sign of it is a number in the column after the amounts,
        where the other rows have none, or a last amount such as 000.
        """
        columns, cells = self.section.columns, self.cells
        if (
            not (place := columns.place_after_amounts)
            or self.section.sheet.delimiter != ","
            or not cells[place - 1]
        ):
            return
        if cells[place - 1][0] == "0" and _THOUSANDS_ALONE.match(cells[place - 1]):
            raise CellError(place - 2, Message("amount_was_split", sent=cells[place - 1]))
        is_stray = cells[place] and (self._is_too_long or not columns.has_numbers_after_amounts)
        if is_stray and amounts_in(cells[place]):
            raise CellError(place - 1, Message("amount_was_split", sent=cells[place]))
