"""Prints the sheets of the workbook on standard input, as a JSON object of tab-separated texts.

It runs as a process of its own, within the bytes of memory and the seconds that its arguments give. The
reader sets aside room for every cell between a sheet's corners, and aborts if there is none, so that one
stray cell far from the others would otherwise end a server.
"""

import json
import re
import resource
import sys
from contextlib import suppress
from io import BytesIO

from python_calamine import CalamineWorkbook

_BREAKS = re.compile(r'[\t\r\n"]')
_THREE_DECIMALS = re.compile(r"\.\d{3}$")
_LONGEST_CELL = 200


def as_text(cell: object) -> str:
    """A cell as a log's text would have it."""
    if type(cell) is str and cell.isprintable() and '"' not in cell:  # as most are
        return cell[:_LONGEST_CELL]
    if isinstance(cell, float):
        # 1.425 gets a fourth decimal, so that its point cannot be taken for a thousands mark.
        return str(int(cell)) if cell.is_integer() else _THREE_DECIMALS.sub(r"\g<0>0", str(cell))
    return _BREAKS.sub(" ", str(getattr(cell, "value", cell))[:_LONGEST_CELL])  # an error has a value: #REF!


if __name__ == "__main__":
    for limit, most in zip(
        (resource.RLIMIT_CORE, resource.RLIMIT_AS, resource.RLIMIT_CPU),
        (0, *map(int, sys.argv[1:])),
        strict=True,
    ):
        with suppress(ValueError):  # the system's own limit is lower
            resource.setrlimit(limit, (most, most))
    workbook, texts = CalamineWorkbook.from_filelike(BytesIO(sys.stdin.buffer.read())), {}
    for name in workbook.sheet_names:
        sheet = workbook.get_sheet_by_name(name, load_merged_cells=False)
        rows = sheet.iter_rows(preserve_errors=True) if sheet.height else ()
        texts[name] = "\n".join("\t".join(map(as_text, row)) for row in rows)
    json.dump(texts, sys.stdout)
