"""The amounts of one file, read with the decimal mark that the file itself shows."""

from collections.abc import Iterable
from decimal import Decimal

from sabot.core.errors import invalid
from sabot.core.messages import Message
from sabot.core.written_amounts import readings


class AmountReader:
    """Reads a file's amounts, and never guesses."""

    def __init__(self, cells: Iterable[str], delimiter: str) -> None:
        shown = {mark for found in map(readings, set(cells)) if len(found) == 1 for mark in found}
        self._is_plain_csv = delimiter == "," and not shown
        self._mark = shown.pop() if len(shown) == 1 else None

    def read(self, cell: str) -> Decimal | str:
        """The cell's amount, or the cell itself if it is plain digits or no amount at all."""
        found = {} if cell.isdigit() else readings(cell)
        if len(set(found.values())) < 2:
            return next(iter(found.values()), cell)
        if self._mark or (self._is_plain_csv and "." in cell):
            return found[self._mark or "."]
        small, large = sorted(found.values())
        raise invalid(Message("ambiguous_amount", sent=cell, small=small, large=large))
