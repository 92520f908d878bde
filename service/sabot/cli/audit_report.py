"""An audit of a file, written as a table for a terminal, as JSON or as CSV.

Labels and headings come from the log, so they are cleaned of control characters and spreadsheet formulas.
"""

import csv
import os
import re
import sys
from collections.abc import Iterable, Iterator
from decimal import Decimal
from io import TextIOWrapper
from shutil import copyfileobj
from tempfile import SpooledTemporaryFile, TemporaryFile
from textwrap import wrap
from typing import IO, Any, BinaryIO
from unicodedata import east_asian_width

import click
from marshmallow import ValidationError
from msgspec.structs import asdict, astuple, replace
from tabulate import tabulate

from sabot.api.http.body import Streamed
from sabot.api.http.problems import located
from sabot.api.schemas.audit import OF_A_FILE, load_file
from sabot.api.schemas.reading.base import field_errors
from sabot.audit.judging import Auditor
from sabot.audit.log import LoggedCoup, Reading
from sabot.audit.report import AuditSummary, Finding
from sabot.core.errors import RuleError
from sabot.core.messages import Message
from sabot.core.money import plain
from sabot.locales.catalogue import catalogue, first_known

_WIDTHS = (7, 7, 16, 10, 10)  # of the table's columns before the detail
_DETAIL_WIDTH = 60
_LABELS = ("sheet", "table", "shoe", "label", "dealer", "time")
# A spreadsheet may take a semicolon for the start of a cell.
_FORMULA_START = re.compile(r"(^|;)(?=[\s\"]*[-=+@＝＋－＠])")
_UNPRINTABLE_IN_JSON = re.compile("[\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_COUPS_PER_PROGRESS_STEP = 1000


class AuditError(click.ClickException):
    """Why a log could not be audited, or its report written. Exit code 1 would mean that it has findings."""

    exit_code = 2


def audit_file(file: BinaryIO, options: dict[str, Any], form: str) -> bool:
    """Print a file's audit, and say whether it has any finding."""
    try:
        return _print_audit(file, options, form) > 0
    except (ValidationError, RuleError) as error:
        errors = field_errors(error.messages) if isinstance(error, ValidationError) else [error]
        raise AuditError("\n".join(_as_text(located(each)) for each in errors)) from None
    except BrokenPipeError:  # as under `head`; click ends quietly
        raise
    except OSError as error:
        raise AuditError(str(error)) from None


def _print_audit(file: BinaryIO, options: dict[str, Any], form: str) -> int:
    """Nothing is printed until all is judged, as a log can still be refused at its last row."""
    with SpooledTemporaryFile(2**20, "w+", encoding="utf-8", newline="") as out, TemporaryFile() as copy:
        if not file.seekable():  # a pipe, and the log is read more than once
            copyfileobj(file, copy)
            file = copy
        count = _write(file, options, form, out)
        out.seek(0)
        if isinstance(sys.stdout, TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")  # the terminal's encoding may lack the log's letters
        while text := out.read(2**16):
            click.echo(text if form == "table" else text.encode(), nl=False)
    return count


def _write(file: BinaryIO, options: dict[str, Any], form: str, out: IO[str]) -> int:
    """Write the report to `out`, and return the number of findings."""
    size, count = file.seek(0, 2), 0
    file.seek(0)
    loaded = load_file(file, options, "" if size else "text/csv", OF_A_FILE)
    log = loaded.pop("log")
    auditor = Auditor(replace(log, coups=_with_progress(log.coups, file, size)), **loaded)

    def findings() -> Iterator[Finding]:
        nonlocal count
        for count, finding in enumerate(auditor.findings(), 1):  # noqa: B007
            yield finding

    if form == "json":
        parts = Streamed("findings", findings(), summary=lambda: auditor.summary, read=log.reading).parts(
            _language()
        )
        out.writelines(
            _UNPRINTABLE_IN_JSON.sub(lambda char: f"\\u{ord(char[0]):04x}", part.decode()) for part in parts
        )
        out.write("\n")
    elif form == "csv":
        writer = csv.writer(out)
        writer.writerow(Finding.__struct_fields__)
        writer.writerows(
            [_FORMULA_START.sub(r"\1'", _as_text(cell)) for cell in astuple(each)] for each in findings()
        )
        click.echo(_summary_text(auditor.summary, log.reading(), count), err=True)
    else:
        out.writelines(_table(findings()))
        out.write("\n" * bool(count) + _summary_text(auditor.summary, log.reading(), count) + "\n")
    return count


def _with_progress(coups: Iterable[LoggedCoup], file: BinaryIO, size: int) -> Iterator[LoggedCoup]:
    hidden = not sys.stderr.isatty() or size < 2**20
    with click.progressbar(length=size, file=sys.stderr, hidden=hidden) as bar:
        for number, coup in enumerate(coups):
            if number % _COUPS_PER_PROGRESS_STEP == 0:
                bar.update(file.tell() - bar.pos)
            yield coup
        bar.update(size - bar.pos)


def _table(findings: Iterable[Finding]) -> Iterator[str]:
    for number, finding in enumerate(findings):
        if number == 0:
            yield _line(*_as_text(Message("report_headings")).split("|"))
        labels = [Message(f"label.{name}", text=text) for name in _LABELS if (text := getattr(finding, name))]
        first, *others = wrap(" ".join(map(_as_text, [*labels, finding.detail])), _DETAIL_WIDTH)
        yield _line(finding.coup, finding.row, finding.code, finding.overpaid, finding.underpaid, first)
        yield from (_line(*[None] * len(_WIDTHS), more) for more in others)


def _line(*cells: object) -> str:
    return (
        "  ".join(_padded(_as_text(cell), width) for cell, width in zip(cells, (*_WIDTHS, 0), strict=True))
        + "\n"
    )


def _padded(text: str, width: int) -> str:
    """A Chinese character takes two of a terminal's columns."""
    return text.ljust(width - sum(east_asian_width(char) == "W" for char in text))


def _summary_text(summary: AuditSummary, read: Reading, findings: int) -> str:
    """The sums by dealer and table, and then what was read and checked."""
    tables = [
        tabulate(
            [list(map(_as_text, (name, *astuple(sums)))) for name, sums in subtotals.items()],
            _as_text(Message(f"report_by.{field}")).split("|"),
            disable_numparse=True,
        )
        + "\n"
        for field, subtotals in asdict(summary.by).items()
        if subtotals
    ]
    columns = ", ".join(f"{field} = {heading}" for field, heading in read.columns.items())
    lines = [
        columns and Message("report_read", columns=columns),
        read.ignored_columns and Message("report_ignored", columns=", ".join(read.ignored_columns)),
        read.ignored_sheets and Message("report_sheets", sheets=", ".join(read.ignored_sheets)),
        read.ignored_rows and Message("report_rows", rows=read.ignored_rows),
        columns and read.encoding and Message("report_encoding", encoding=read.encoding),
        "returned" in read.columns
        and (Message("report_with_stake") if read.payouts_include_stake else Message("report_without_stake")),
        Message("report_checked", **asdict(summary)),
        Message("report_found", findings=findings, **asdict(summary)),
    ]
    return "\n".join([*tables, *(_as_text(line) for line in lines if line)])


def _language() -> str:
    """The user's language, from the environment variables that gettext reads, in the same order."""
    chosen = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    return first_known(next(filter(None, chosen), "").split(":"))


def _as_text(value: object) -> str:
    if isinstance(value, Message):
        value = catalogue(_language()).render(value)
    text = "" if value is None else plain(value) if isinstance(value, Decimal) else str(value)
    return text if text.isprintable() else "".join(char if char.isprintable() else " " for char in text)
