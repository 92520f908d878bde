"""An audit of a file, as a table for a terminal."""

from typing import Any, BinaryIO

from marshmallow import ValidationError
from msgspec.structs import asdict
from tabulate import tabulate

from sabot.api.http.problems import located
from sabot.api.schemas.audit import load_log
from sabot.api.schemas.reading.base import field_errors
from sabot.api.schemas.reading.json_text import MAX_BODY, check_bytes
from sabot.audit.judging import Audit, audit
from sabot.core.errors import RuleError
from sabot.core.messages import Message
from sabot.core.money import plain
from sabot.locales.catalogue import catalogue


class LogError(Exception):
    """Why a log cannot be audited."""


def audit_file(file: BinaryIO, rules: str | None, decks: str | None) -> Audit:
    """Audit a file as the endpoint would, under the command's options."""
    body = file.read(MAX_BODY + 1)
    try:
        check_bytes(body)
        options: dict[str, Any] = {"decks": decks} if decks else {}
        if rules:
            options["rules"] = rules
        return audit(**load_log(body, options, "" if body.strip() else "text/csv"))
    except (ValidationError, RuleError) as error:
        errors = field_errors(error.messages) if isinstance(error, ValidationError) else [error]
        raise LogError("\n".join(_printable(located(each)) for each in errors)) from None


def report(found: Audit) -> str:
    """The findings as a table, and then what was read and checked."""
    summary, read = found.summary, found.read
    columns = ", ".join(f"{field} = {heading}" for field, heading in read.columns.items())
    closing = [
        Message("report_read", encoding=read.encoding, columns=columns) if columns else None,
        Message("report_ignored", columns=", ".join(read.ignored_columns)) if read.ignored_columns else None,
        Message("report_checked", **asdict(summary)),
        Message("report_found", findings=len(found.findings), **asdict(summary)),
    ]
    rows = [
        (each.coup, each.row, each.code, plain(each.overpaid), plain(each.underpaid), _printable(each.detail))
        for each in found.findings
    ]
    headings = _printable(Message("report_headings")).split("|")
    table = (
        tabulate(rows, headings, disable_numparse=True, maxcolwidths=[None] * 5 + [60]) + "\n\n"
        if rows
        else ""
    )
    return table + "\n".join(_printable(line) for line in closing if line)


def _printable(message: Message) -> str:
    """Headings and seats' names are the log's own text, and must not drive the terminal."""
    return "".join(filter(str.isprintable, catalogue().render(message)))
