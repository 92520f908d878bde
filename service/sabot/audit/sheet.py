"""CSV as spreadsheets save it: any delimiter, a title above the header, and empty rows."""

import csv
import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from io import StringIO
from itertools import islice
from typing import NoReturn
from unicodedata import normalize

from msgspec import Struct

from sabot.baccarat.hand import TABLE_WORDS
from sabot.core.errors import invalid, shorten
from sabot.core.messages import Message
from sabot.core.names import plain_name

Row = tuple[int, dict[str, str]]  # its number from 1, and its filled cells by heading

MAX_ROWS = 100_000
_HEADER_WITHIN = 50
_MAX_COLUMNS = 1000
# A heading may carry a unit or a mark: "Stake (€)", "Coup #".
_DECORATION = re.compile(r"\(.*?\)|\[.*?\]|\W")
_NUMBER = re.compile(r"[0-9][0-9.]*")


class Sheet(Struct, frozen=True):
    """A file's rows below its header. A cell of an ignored column is under that column's number."""

    delimiter: str
    header_row: int
    columns: dict[str, str]  # the file's own heading for each that was asked for
    ignored: dict[str, str]  # the heading of each other column, by its name in `rows`
    rows: list[Row]


def read_sheet(text: str, headings: Collection[str], required: Collection[str]) -> Sheet:
    """Find the header, and read the filled cells of each row below it."""
    for delimiter in ",;\t|":
        lines = StringIO(text, newline="")
        for number, header in islice(_records(lines, delimiter, first=1, strict=False), _HEADER_WITHIN):
            names = [_heading(cell) for cell in header[:_MAX_COLUMNS]]
            if all(name in names for name in required):
                # Strictly from here on, or a quote left open would swallow the rows below it.
                records = _records(lines, delimiter, first=number + 1, strict=True)
                columns = _columns(number, names, headings)
                rows = list(_rows(records, columns, header, delimiter))
                read = {name: header[place].strip() for name, place in columns.items()}
                return Sheet(delimiter, number, read, _ignored(header, columns, rows), rows)
    raise invalid(Message("no_header", rows=_HEADER_WITHIN))


def _heading(cell: str) -> str:
    name = plain_name(_DECORATION.sub("", _tidy(cell[:100])))
    return TABLE_WORDS.get(name, name)


def _ignored(header: list[str], columns: dict[str, int], rows: list[Row]) -> dict[str, str]:
    headed = {
        place: shorten(cell.strip(), 100) for place, cell in enumerate(header[:_MAX_COLUMNS]) if cell.strip()
    }
    filled = {int(name) for _, cells in rows for name in cells if name not in columns}
    places = sorted((headed.keys() | filled) - set(columns.values()))
    return {str(place): headed.get(place, f"column {place + 1}") for place in places}


def refuse(row: int, column: object, cause: Message) -> NoReturn:
    """Refuse the file for one of its cells."""
    raise invalid(Message("in_cell", row=row, column=column, cause=cause))


def _columns(row: int, names: list[str], headings: Collection[str]) -> dict[str, int]:
    for heading in headings:
        if names.count(heading) > 1:
            refuse(row, heading, Message("heading_twice"))
        # Passing over a misspelt column would make a bad log look clean.
        if heading not in names and (close := get_close_matches(heading, names, n=1, cutoff=0.85)):
            refuse(
                row, names.index(close[0]) + 1, Message("heading_misspelt", sent=close[0], heading=heading)
            )
    return {heading: names.index(heading) for heading in headings if heading in names}


def _records(lines: StringIO, delimiter: str, first: int, strict: bool) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
    number = first - 1
    try:
        for number, cells in enumerate(reader, first):
            if number > MAX_ROWS:
                raise invalid(Message("too_many_rows", most=MAX_ROWS))
            yield number, cells
    except csv.Error:
        raise invalid(Message("not_csv", row=number + 1)) from None


def _rows(
    records: Iterator[tuple[int, list[str]]], columns: dict[str, int], header: list[str], delimiter: str
) -> Iterator[Row]:
    width = max(place for place, heading in enumerate(header, 1) if heading.strip())
    known = {place: name for name, place in columns.items()}
    names = [known.get(place, str(place)) for place in range(_MAX_COLUMNS)]
    for number, cells in records:
        # 19,50 unquoted would be misread as 19.
        if delimiter == "," and width < len(cells) and _NUMBER.match(cells[width]):
            refuse(number, width + 1, Message("number_without_heading"))
        tidied = ((name, _tidy(cell)) for name, cell in zip(names, cells, strict=False) if cell)
        if cells != header and (filled := {name: cell for name, cell in tidied if cell}):
            yield number, filled


def _tidy(cell: str) -> str:
    return normalize("NFKC", cell).strip()
