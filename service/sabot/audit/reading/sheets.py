"""A file as sheets of rows of text, whether it is CSV, a workbook or a JSON list."""

import codecs
import csv
import json
import re
import subprocess
import sys
import zipfile
from collections import ChainMap, deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from decimal import Decimal
from functools import partial
from io import BytesIO, TextIOWrapper
from itertools import count, islice
from pathlib import Path
from typing import Any, BinaryIO

from charset_normalizer import from_bytes
from msgspec import Struct

from sabot.audit.reading.headings import Chosen, is_header
from sabot.audit.reading.words import meaning
from sabot.core.errors import RuleError, invalid
from sabot.core.messages import Message

Row = tuple[int, list[str] | None]  # its number from 1, and its cells. They are None if a quote is left open

HEADER_WITHIN = 50
ZIP_START = b"PK\x03\x04"
WORKBOOK_STARTS = (ZIP_START, b"\xd0\xcf\x11\xe0")

_MOST_COLUMNS = 1000
_MOST_KEYS = 50
_MOST_LINES_IN_A_ROW = 50
_BLOCK = 2**20
_BAD_WORKBOOK = Message("bad_workbook")
_ENCODINGS = [
    "utf_8",
    "utf_16",
    "utf_16_le",
    "utf_16_be",
    "utf_32",
    "cp1252",
    "cp1251",
    "cp1250",
    "cp1257",
    "gb18030",
    "cp950",
]


class Sheet(Struct, frozen=True):
    """A table of text. Each call of `rows` reads it from the start, so that no row need be kept."""

    rows: Callable[[], Iterator[Row]]
    name: str | None = None
    encoding: str | None = None
    delimiter: str = "\t"

    def top_rows(self) -> Iterator[tuple[int, list[str]]]:
        """The rows in which the first header may be, without the empty ones."""
        return (
            (number, cells) for number, cells in islice(self.rows(), HEADER_WITHIN) if cells and any(cells)
        )


def text_sheet(file: BinaryIO, encoding: str | None, chosen: Chosen) -> Sheet:
    """A text file, in the encoding and with the delimiter that give a header, and the most known words."""
    sheets = [
        Sheet(partial(_rows_of_file, file, name, delimiter), encoding=name, delimiter=delimiter)
        for name in ([encoding] if encoding else _likely_encodings(file))
        for delimiter in _likely_delimiters(file, name)
    ]
    if not sheets:
        raise invalid(Message("not_text"))
    if len(sheets) > 1:
        sheets = [
            each for each in sheets if any(is_header(row, chosen) for _, row in each.top_rows())
        ] or sheets
    return max(sheets, key=_known_words) if len(sheets) > 1 else sheets[0]


def _likely_encodings(file: BinaryIO) -> list[str]:
    """The likeliest comes first. A short file fits several code pages, and the library may rank them ill."""
    file.seek(0)
    while (block := file.read(_BLOCK)).isascii() and b"\0" not in block:
        if not block:
            return ["utf-8"]
    block += b"" if b"\0" in block else file.readline(_BLOCK)
    with suppress(UnicodeDecodeError):
        if not block.decode().isascii():
            return ["utf-8"]  # text in a code page is hardly ever valid UTF-8
    matches = from_bytes(block, cp_isolation=_ENCODINGS, threshold=1, preemptive_behaviour=False)
    names = [codecs.lookup(match.encoding).name for match in matches]
    return sorted(names, key="cp1250".__eq__)  # last, as Spanish and Estonian are often taken for it


def _likely_delimiters(file: BinaryIO, encoding: str) -> list[str]:
    first_lines = "".join(islice(_lines(file, encoding), HEADER_WITHIN))
    return [delimiter for delimiter in ",;\t|" if delimiter in first_lines] or [","]


def _known_words(sheet: Sheet) -> int:
    return sum(bool(meaning(cell)) for _, cells in sheet.top_rows() for cell in cells[:50])


def _lines(file: BinaryIO, encoding: str) -> Iterator[str]:
    file.seek(0)
    text = TextIOWrapper(file, encoding, errors="backslashreplace")
    try:
        yield from iter(partial(text.readline, 4 * _BLOCK), "")
    except UnicodeError:
        raise invalid(Message("not_text")) from None
    finally:
        text.detach()  # or it would close the file


def _rows_of_file(file: BinaryIO, encoding: str, delimiter: str) -> Iterator[Row]:
    return _rows(_lines(file, encoding), delimiter)


def _rows(lines: Iterator[str], delimiter: str) -> Iterator[Row]:
    ahead = deque[str]()  # lines that were looked at for a closing quote
    for number in count(1):
        if (line := ahead.popleft() if ahead else next(lines, None)) is None:
            return
        line = line.removeprefix("\ufeff")
        cells = (
            _quoted(line, ahead, lines, delimiter) if '"' in line else line.split(delimiter, _MOST_COLUMNS)
        )
        yield number, cells and list(map(str.strip, cells[:_MOST_COLUMNS]))


def _quoted(line: str, ahead: deque[str], lines: Iterator[str], delimiter: str) -> list[str] | None:
    """A row with quotes, which may run over several lines. A quote left open must not swallow other rows."""

    def its_lines() -> Iterator[str]:
        yield line
        for place in range(_MOST_LINES_IN_A_ROW):
            if place == len(ahead):
                ahead.extend(islice(lines, 1))
            # A line with as many delimiters as the first is a row of its own.
            if place >= len(ahead) or ahead[place].count(delimiter) >= line.count(delimiter) > 1:
                return
            yield ahead[place]

    try:
        reader = csv.reader(
            its_lines(), delimiter=delimiter, skipinitialspace=True, strict=line.count('"') % 2 == 1
        )
        cells = next(reader)
    except csv.Error:
        return None
    for _ in range(reader.line_num - 1):
        ahead.popleft()
    return cells


def workbook_sheets(content: bytes, most_megabytes: int) -> list[Sheet]:
    """The sheets of an xlsx, xls or ods file. It is refused if it unpacks to over `most_megabytes`."""
    too_large = RuleError("too_large", Message("workbook_too_large", megabytes=most_megabytes))
    if content.startswith(ZIP_START) and _unpacked_size(content) > most_megabytes * 2**20:
        raise too_large
    memory, seconds = 6 * most_megabytes * 2**20, most_megabytes // 8
    command = [sys.executable, "-P", str(Path(__file__).with_name("workbook.py")), str(memory), str(seconds)]
    done = subprocess.run(command, input=content, capture_output=True, check=False)
    if done.returncode < 0 or re.search(rb"MemoryError|limit exceeded", done.stderr):
        raise too_large
    if done.returncode:
        raise invalid(_BAD_WORKBOOK)
    return [Sheet(partial(_rows_of_text, text), name) for name, text in json.loads(done.stdout).items()]


def _unpacked_size(content: bytes) -> int:
    try:
        parts = zipfile.ZipFile(BytesIO(content)).infolist()
    except zipfile.BadZipFile, ValueError, NotImplementedError:
        raise invalid(_BAD_WORKBOOK) from None
    if not any(part.filename.startswith(("xl/", "content.xml")) for part in parts):
        raise RuleError("unsupported_encoding", Message("compressed", coding="zip"))
    return sum(part.file_size for part in parts)


def _rows_of_text(text: str) -> Iterator[Row]:
    return _rows(iter(text.split("\n")), "\t")


def records_sheet(records: list[dict[str, Any]], encoding: str) -> Sheet:
    """A list of JSON objects, with their keys as headings. Each of an object's `bets` is a row of its own."""

    def flattened() -> Iterator[tuple[int, Mapping[str, Any]]]:
        for number, record in enumerate(records, 1):
            bets = record.get("bets")
            if bets and isinstance(bets, list) and all(isinstance(bet, dict) for bet in bets):
                yield from ((number, ChainMap(bet, {"bets": None}, record)) for bet in bets)
            else:
                yield number, record

    def rows() -> Iterator[Row]:
        yield 0, [_as_text(key) for key in keys]
        for number, row in flattened():
            yield number, [_as_text(row.get(key)) for key in keys]

    named = dict.fromkeys(key for record in records for key in record)
    named |= dict.fromkeys(key for _, row in flattened() if isinstance(row, ChainMap) for key in row.maps[0])
    if len(keys := list(named)) > _MOST_KEYS:
        raise invalid(Message("too_many_keys", most=_MOST_KEYS))
    return Sheet(rows, encoding=encoding)


def _as_text(value: object) -> str:
    if isinstance(value, dict):  # a hand as Sabot gives it
        value = value.get("cards", "{…}")
    parts = value[:20] if isinstance(value, list) else [] if value is None else [value]
    return " ".join(map(_part_as_text, parts)).encode(errors="replace").decode().strip()


def _part_as_text(part: object) -> str:
    if isinstance(part, Decimal):
        return f"{part}0" if part.as_tuple().exponent == -3 else str(part)  # so that 1.425 is not 1,425
    return "{…}" if isinstance(part, list | dict) else str(part)[:200]
