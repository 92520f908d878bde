"""Exact decimal amounts."""

import re
from collections.abc import Callable
from decimal import Context, Decimal, DivisionByZero, Inexact, InvalidOperation, getcontext, setcontext
from enum import StrEnum, auto
from fractions import Fraction
from functools import wraps
from typing import Literal

from sabot.core.errors import invalid
from sabot.core.messages import Message

ZERO = Decimal(0)
ONE = Decimal(1)
MAX_AMOUNT = Decimal(10**12)
DECIMALS = 8
SMALLEST_AMOUNT = ONE.scaleb(-DECIMALS)
# Odds and commission can make a payout larger than any stake, and give it more decimals.
MAX_PAYOUT = MAX_AMOUNT * 10**7
PAYOUT_DECIMALS = 4 * DECIMALS

RoundingMode = Literal["up", "down", "nearest"]
Label = str | int  # the caller's own name for a stake or a seat


class Result(StrEnum):
    """What happened to a stake."""

    WIN = auto()
    LOSE = auto()
    PUSH = auto()

    @staticmethod
    def of(net: Decimal | int) -> Result:
        """The result of a stake that gained this much."""
        if not net:
            return Result.PUSH
        return Result.WIN if net > 0 else Result.LOSE


# Wide enough for the square of stake x odds x commission, times a count of deals.
_EXACT = Context(prec=160, traps=[Inexact, InvalidOperation, DivisionByZero])

_ROUNDING = Context(prec=60, traps=[])
_PLAIN_AMOUNT = re.compile(r"[0-9]{1,13}(\.[0-9]{1,8})?")
_NUMBER = re.compile(r"[-+]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]{1,9})?")


def exact[**P, T](function: Callable[P, T]) -> Callable[P, T]:
    """Run `function` where decimal arithmetic raises rather than rounds."""

    @wraps(function)
    def run(*args: P.args, **kwargs: P.kwargs) -> T:
        outer = getcontext()
        setcontext(_EXACT)  # `localcontext` would copy it, which takes longer than most sums
        try:
            return function(*args, **kwargs)
        finally:
            setcontext(outer)

    return run


def round_to(amount: Decimal, unit: Decimal, mode: RoundingMode) -> Decimal:
    """A multiple of `unit` next to a non-negative amount. `nearest` rounds a half up.

    >>> round_to(Decimal("0.60"), Decimal("0.25"), "up")
    Decimal('0.75')
    """
    units, rest = divmod(amount, unit)
    if (mode == "up" and rest) or (mode == "nearest" and 2 * rest >= unit):
        units += 1
    return units * unit


def plain(amount: Decimal) -> str:
    """An amount with no exponent, trailing zero or negative zero.

    >>> plain(Decimal("1E+2")), plain(Decimal("12.50")), plain(Decimal("-0.0"))
    ('100', '12.5', '0')
    """
    if not amount:
        return "0"
    text = str(amount)
    if "E" in text:
        text = f"{amount:f}"
    return text.rstrip("0").rstrip(".") if text[-1] == "0" and "." in text else text


def ratio(value: Fraction) -> str:
    """An exact value as "n/d", even when it is whole."""
    return f"{value.numerator}/{value.denominator}"


def read_amount(
    sent: object, least: Decimal = SMALLEST_AMOUNT, most: Decimal = MAX_AMOUNT, decimals: int = DECIMALS
) -> Decimal:
    """Read a number, or a string of digits with a decimal point, exactly.

    >>> read_amount("12.50"), read_amount(Decimal("1E+2"))
    (Decimal('12.50'), Decimal('100'))
    """
    is_plain = type(sent) is int or (
        type(sent) is str and decimals >= DECIMALS and _PLAIN_AMOUNT.fullmatch(sent)
    )
    if is_plain and least <= (usual := Decimal(sent)) <= most:  # type: ignore[arg-type]
        return usual
    if (amount := as_number(sent)) is None:
        raise invalid(Message("not_a_number", sent=sent))
    if amount > most:
        raise invalid(Message("too_much", sent=sent, most=most))
    if amount <= 0 < least:
        raise invalid(Message("not_above_zero", sent=sent))
    if amount < least != SMALLEST_AMOUNT:  # anything under the smallest has too many decimals
        raise invalid(Message("too_little", sent=sent, least=least))
    if (shortened := amount.quantize(ONE.scaleb(-decimals), context=_ROUNDING)) != amount:
        raise invalid(Message("too_many_decimals", sent=sent, most=decimals))
    return Decimal(plain(shortened))


def read_count(sent: object, least: int, most: int) -> int:
    """Read a whole number, which may be sent as a string."""
    number = sent if type(sent) is int else as_number(sent)
    if number is None or not least <= number <= most or number != int(number):
        raise invalid(Message("not_a_count", least=least, most=most, sent=sent))
    return int(number)


def as_number(sent: object) -> Decimal | None:
    """The number that a JSON value holds or spells, if any. A boolean is not a number."""
    if type(sent) is int or (isinstance(sent, str) and _NUMBER.fullmatch(sent.strip())):
        return Decimal(sent)
    return sent if isinstance(sent, Decimal) else None
