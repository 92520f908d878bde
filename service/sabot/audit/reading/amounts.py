"""Amounts in a log, and working out whether the file's decimal mark is a point or a comma."""

import re
from collections.abc import Iterable
from decimal import Context, Decimal

from sabot.audit.reading.cells import is_blank, tidy
from sabot.core.errors import invalid
from sabot.core.messages import Message
from sabot.core.money import MAX_PAYOUT, PAYOUT_DECIMALS, ZERO, as_number, read_amount
from sabot.core.written_amounts import DecimalMark, readings

_ENOUGH_MARKED_CELLS = 1000
_DASH_FOR_ZERO = re.compile(r"^(\D*)[-‐–—−](\D*)$")
_IN_BRACKETS = re.compile(r"^(\D*)\((.+)\)(\D*)$")  # an accountant's minus
_TRAILING_ZERO = re.compile(r"([.,])\d{2,}0\D*$")  # as in 1.200 or 0.540
_PLAIN = re.compile(r"[0-9]{1,10}(?:\.([0-9]{1,4}))?")
_WITHOUT_CURRENCY = re.compile(r"[-+]?[\d.,]+")
_WITHOUT_NOISE = Context(prec=13)


def amounts_in(cell: str) -> dict[DecimalMark, Decimal]:
    """The cell's amount, by each decimal mark that makes sense of it. It is empty for any other cell."""
    if (plain := _PLAIN.fullmatch(cell)) and len(plain[1] or "") != 3:  # as most are; 1.200 may be 1200
        amount = Decimal(cell)
        return {".": amount} if plain[1] else {".": amount, ",": amount}
    text = _IN_BRACKETS.sub(r"-\1\2\3", _DASH_FOR_ZERO.sub(r"\g<1>0\2", tidy(cell[:200]))).removesuffix(",-")
    if (found := readings(text)) or (number := as_number(text)) is None:
        return found
    return {".": number, ",": number}  # with an exponent


def decimal_mark(cells: Iterable[tuple[str, str]]) -> DecimalMark | None:
    """The decimal mark that these cells show, or None if they show neither or both.

    Each cell comes with the name of its column. Most, such as 12.5, can be read in only one way. 1.000 can
    be read in two, but people do not write 1 so beside a currency, or in a column that also has a plain 500.
    There its point is a thousands mark, unless the file pads other decimals with zeros, as in 0.540.

    >>> [decimal_mark([("stake", "1.000"), (column, "500")]) for column in ("stake", "paid")]
    [',', None]
    """
    shown = set[DecimalMark]()
    hinted = set[tuple[str | None, DecimalMark]]()  # by cells like 1.000; the column is None with a currency
    columns_with_whole_numbers = set[str]()
    marked_cells, pads_decimals = 0, False
    for column, cell in cells:
        if column in columns_with_whole_numbers and cell.isdigit():  # it can show nothing new
            continue
        if "." not in (cell := tidy(cell)) and "," not in cell:
            if column not in columns_with_whole_numbers and any(amounts_in(cell).values()):
                columns_with_whole_numbers.add(column)
            continue
        found, trailing_zero = amounts_in(cell), _TRAILING_ZERO.search(cell)
        if len(found) == 1:
            shown.update(found)
            pads_decimals |= bool(trailing_zero and trailing_zero[1] in found)
        elif found and trailing_zero:
            other_mark: DecimalMark = "," if trailing_zero[1] == "." else "."
            hinted.add((column if _WITHOUT_CURRENCY.fullmatch(cell) else None, other_mark))
        marked_cells += 1
        if marked_cells >= _ENOUGH_MARKED_CELLS and shown:
            break
    if not pads_decimals:
        shown |= {mark for column, mark in hinted if column is None or column in columns_with_whole_numbers}
    return shown.pop() if len(shown) == 1 else None


def read_logged_amount(cell: str, mark: DecimalMark | None) -> Decimal | None:
    """A cell's amount, which may be negative. With no `mark`, one that has two readings is refused."""
    if (plain := _PLAIN.fullmatch(cell)) and (mark == "." or len(plain[1] or "") != 3):
        return Decimal(cell)
    if not (found := amounts_in(cell)):
        return None if is_blank(cell) else read_amount(cell)
    if len(amounts := sorted(set(found.values()), key=Decimal.copy_abs)) > 1 and not mark:
        raise invalid(Message("ambiguous_amount", sent=cell, small=amounts[0], large=amounts[1]))
    amount = found[mark] if mark in found else amounts[0]
    return read_amount(_without_noise(amount), -MAX_PAYOUT, MAX_PAYOUT, PAYOUT_DECIMALS)


def _without_noise(amount: Decimal) -> Decimal:
    """A spreadsheet's binary arithmetic leaves 48.749999999999993 for 48.75, and 5.5E-17 for nothing."""
    if amount.adjusted() < -10:
        return ZERO
    if len(amount.as_tuple().digits) < 15 or amount.adjusted() > 12:
        return amount
    short = _WITHOUT_NOISE.normalize(amount)
    return short if len(short.as_tuple().digits) <= 11 else amount
