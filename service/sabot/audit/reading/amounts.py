"""The amounts of one file, read with the decimal mark that the file itself shows."""

import re
from collections.abc import Iterable
from decimal import Context, Decimal

from sabot.audit.reading.cells import is_blank, tidy
from sabot.core.errors import invalid
from sabot.core.messages import Message
from sabot.core.money import MAX_PAYOUT, PAYOUT_DECIMALS, ZERO, as_number, read_amount
from sabot.core.written_amounts import DecimalMark, readings

_ENOUGH = 1000  # cells with a point or a comma, to settle the mark
_DASH_FOR_ZERO = re.compile(r"^(\D*)[-‐–—−](\D*)$")
_IN_BRACKETS = re.compile(r"^(\D*)\((.+)\)(\D*)$")  # an accountant's minus
_IDLE_ZERO = re.compile(r"([.,])\d{2,}0\D*$")
_PLAIN = re.compile(r"[0-9]{1,10}(?:\.([0-9]{1,4}))?")
_BARE = re.compile(r"[-+]?[\d.,]+")
_WITHOUT_NOISE = Context(prec=13)


def amounts_in(cell: str) -> dict[DecimalMark, Decimal]:
    """The cell's amount, by each decimal mark that makes sense of it."""
    text = _IN_BRACKETS.sub(r"-\1\2\3", _DASH_FOR_ZERO.sub(r"\g<1>0\2", tidy(cell[:200]))).removesuffix(",-")
    if (found := readings(text)) or (number := as_number(text)) is None:
        return found
    return {".": number, ",": number}  # with an exponent


def decimal_mark(cells: Iterable[tuple[str, str]]) -> DecimalMark | None:
    """The one mark that these cells show, if they agree. Each comes with the name of its column.

    People do not write 1.000 for 1 as a price, or in a column that has a plain 500. So that point is a
    thousands mark, unless the file has such idle zeros where they can only be decimals, as in 0.540.

    >>> [decimal_mark([("stake", "1.000"), (column, "500")]) for column in ("stake", "paid")]
    [',', None]
    """
    shown, whole, grouped = set[DecimalMark](), set[str](), set[tuple[str, DecimalMark]]()
    marked, has_idle_zeros = 0, False
    for column, cell in cells:
        if "." not in (cell := tidy(cell)) and "," not in cell:
            if column not in whole and any(amounts_in(cell).values()):
                whole.add(column)
            continue
        found, zeros = amounts_in(cell), _IDLE_ZERO.search(cell)
        if len(found) == 1:
            shown |= found.keys()
            has_idle_zeros |= bool(zeros and zeros[1] in found)
        elif found and zeros:
            grouped.add((column if _BARE.fullmatch(cell) else "", "," if zeros[1] == "." else "."))
        if (marked := marked + 1) >= _ENOUGH and shown:
            break
    shown |= {mark for column, mark in grouped if column in (*whole, "") and not has_idle_zeros}
    return shown.pop() if len(shown) == 1 else None


def read_logged_amount(cell: str, mark: DecimalMark | None) -> Decimal | None:
    """A cell's amount, which may be negative. One that the file leaves open is refused, and never guessed."""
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
