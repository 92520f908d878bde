"""An audit of a file, as a table for a terminal."""

from typing import Any, BinaryIO

from marshmallow import ValidationError
from tabulate import tabulate
from werkzeug.exceptions import HTTPException

from sabot.api.audit import load_log
from sabot.api.body import MAX_BODY, check_uncompressed, parse_json
from sabot.api.problems import TOO_LARGE, field_problems
from sabot.core.errors import RuleError
from sabot.core.money import plain
from sabot.training.audit import Audit, Reading, audit


class LogError(Exception):
    """Why a log cannot be audited."""


def audit_file(file: BinaryIO, rules: str | None, decks: str | None) -> Audit:
    body = file.read(MAX_BODY + 1)
    if len(body) > MAX_BODY:
        raise LogError(TOO_LARGE)
    try:
        check_uncompressed(body)
        options: dict[str, Any] = {"decks": decks} if decks else {}
        if rules:
            options["rules"] = (
                parse_json(rules.encode(errors="replace"), "--rules") if "{" in rules else rules
            )
        return audit(**load_log(body, options, "" if body.strip() else "text/csv"))
    except ValidationError as error:
        raise LogError(
            "\n".join(f"{each.pointer}: {each.detail}" for each in field_problems(error))
        ) from None
    except RuleError as error:
        raise LogError(error.detail) from None
    except HTTPException as error:
        raise LogError(error.description) from None


def report(found: Audit) -> str:
    summary, count = found.summary, len(found.findings)
    closing = (
        f"{_what_was_read(found.read)}Coups: {summary.coups}. Calls checked: {summary.calls_checked}. "
        f"Bets checked: {summary.bets_checked}. Bets not checked: {summary.unchecked_bets}.\n"
        f"Findings: {count}. Overpaid: {plain(summary.overpaid)}. Underpaid: {plain(summary.underpaid)}."
    )
    rows = [
        (
            each.coup,
            each.row,
            each.code,
            plain(each.overpaid),
            plain(each.underpaid),
            _printable(each.detail),
        )
        for each in found.findings
    ]
    if not rows:
        return closing
    headings = "Coup", "Row", "Finding", "Overpaid", "Underpaid", "Detail"
    return f"{tabulate(rows, headings, disable_numparse=True, maxcolwidths=[None] * 5 + [60])}\n\n{closing}"


def _what_was_read(read: Reading) -> str:
    if not read.columns:
        return ""
    columns = ", ".join(f"{heading} as {field}" for field, heading in read.columns.items())
    ignored = ", ".join(read.ignored_columns) or "none"
    return _printable(f"Columns read ({read.encoding}): {columns}. Ignored: {ignored}.") + "\n"


def _printable(text: str) -> str:
    """Headings and seats' names are the log's own text, and must not drive the terminal."""
    return "".join(filter(str.isprintable, text))
