"""Reading an answer that is an amount, a list of chips, or a word such as "push"."""

import re
from decimal import Decimal

from sabot.core.errors import RuleError, invalid
from sabot.core.messages import Message
from sabot.core.money import (
    MAX_AMOUNT,
    MAX_PAYOUT,
    PAYOUT_DECIMALS,
    ZERO,
    Result,
    exact,
    read_amount,
    read_count,
)
from sabot.core.names import plain_name
from sabot.core.written_amounts import DecimalMark, readings

# A word for what becomes of the stake, or every amount that an answer can be read as.
PaymentAnswer = Result | set[Decimal]

_MOST_IN_A_STACK = 10**20
MOST_PARTS = 1000  # chips, stacks or steps in one answer
_PLAIN_AMOUNT = re.compile(r"[0-9]{1,12}(\.[0-9]{1,2})?")  # it has only one reading
_WORDS: dict[str, PaymentAnswer] = {
    **dict.fromkeys(("push", "pushes", "stand_off", "standoff", "no_action"), Result.PUSH),
    **dict.fromkeys(("lose", "loses", "lost", "loss", "take", "take_it"), Result.LOSE),
    **{word: {ZERO} for word in ("none", "nothing", "nil", "zero", "no_commission")},
}


@exact
def read_payment(sent: object) -> PaymentAnswer:
    """Read a word, an amount or a list of chips, as generously as a teacher would.

    >>> read_payment("Push"), sorted(read_payment("$1,760"))
    (<Result.PUSH: 'push'>, [Decimal('1.76'), Decimal('1760')])
    """
    if isinstance(sent, str):
        if _PLAIN_AMOUNT.fullmatch(sent):
            return {Decimal(sent)}
        if meaning := _WORDS.get(plain_name(sent)):
            return meaning
    parts = sent if isinstance(sent, list) else [sent]
    if len(parts) > MOST_PARTS:
        raise invalid(Message("too_many", most=MOST_PARTS))
    amounts, errors = set(), []
    for mark in ".", ",":
        try:
            amounts.add(sum((_amount(part, mark) for part in parts), ZERO))
        except RuleError as error:
            errors.append(error)
    if not amounts:
        raise errors[0]
    return amounts


def _amount(sent: object, mark: DecimalMark) -> Decimal:
    if isinstance(sent, dict) and sent.keys() == {"value", "count"}:
        return _amount(sent["value"], mark) * read_count(sent["count"], 0, _MOST_IN_A_STACK)
    reading = readings(sent).get(mark, sent) if isinstance(sent, str) else sent
    return read_amount(reading, least=-MAX_AMOUNT, most=MAX_PAYOUT, decimals=PAYOUT_DECIMALS)
