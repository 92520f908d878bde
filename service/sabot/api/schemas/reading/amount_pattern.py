"""The range of an amount as a regular expression, as JSON Schema has no other way to bound a string."""

from decimal import Decimal


def amount_pattern(least: Decimal, most: Decimal, decimals: int) -> str:
    """Matches only amounts from `least` to `most`, and all of them where the bounds are powers of ten.

    >>> import re
    >>> pattern = amount_pattern(Decimal(-1), Decimal(100), 2)
    >>> [text for text in ("-1.5", "-1", "0", "99.25", "0.125", "100.0", "101") if re.match(pattern, text)]
    ['-1', '0', '99.25', '100.0']
    """
    forms = _from_one_to(most, decimals)
    if least <= 0:
        forms += _from_zero_to(most, decimals)
    elif least < 1:
        forms += [rf"0\.[0-9]{{0,{decimals - 1}}}[1-9]0*"]
    if least < 0:
        forms += [f"-{form}" for form in _from_one_to(-least, decimals) + _from_zero_to(-least, decimals)]
    return f"^({'|'.join(forms)})$"


def _from_one_to(most: Decimal, decimals: int) -> list[str]:
    """The amounts from 1 to `most`."""
    zeros = most.adjusted()
    below = [rf"[1-9][0-9]{{0,{zeros - 1}}}(\.[0-9]{{1,{decimals}}})?"] if zeros > 0 else []
    return [*below, rf"{10**zeros}(\.0+)?"] if most >= 1 else []


def _from_zero_to(most: Decimal, decimals: int) -> list[str]:
    """The amounts under 1, and not over `most`."""
    if most >= 1 - Decimal(1).scaleb(-decimals):
        return [rf"0(\.[0-9]{{1,{decimals}}})?"]
    zeros = -most.adjusted()
    return [rf"0(\.0{{{zeros}}}[0-9]{{0,{decimals - zeros}}})?", rf"0\.{'0' * (zeros - 1)}10*"]
