"""Amounts as people write them: with either decimal mark, thousands marks and a currency."""

import re
from decimal import Decimal
from typing import Literal
from unicodedata import normalize

DecimalMark = Literal[".", ","]

_LONGEST = 100
# The last five letters are what £, € and ¥ turn into when a file is read in the wrong Windows code page.
_SIGN = r"[A-Za-z]{0,3}[$£¤¥֏؋৳฿៛\u20a0-\u20c0﷼]|[ŁЈЂĄҐ]"
_WORD = (
    r"USD[CT]|[A-Z]{3}|R[Mps]?\.?|S/|(?:港|澳门|澳門|人民|美)?[元円币幣]|"
    r"(?i:usd|eur|gbp|hkd|mop|rmb|rub|euros?|eurot|dollars?|pounds?|kr|kč|zł|ft|fr|lei|грн|руб|р)\.?"
)
_CURRENCY = re.compile(rf"^([-+]?) ?(?:{_SIGN}|{_WORD}) ?| ?(?:{_SIGN}|{_WORD})$")
_MINUS_SIGNS = str.maketrans("\u2212\u2013\u2014", "---")
_THOUSANDS_MARKS: dict[DecimalMark, str] = {".": ",", ",": "."}
_NUMBERS = {
    mark: re.compile(rf"([-+]?)(\d*|(?!0)\d{{1,3}}(?:[{thousands}'\u2019 ]\d{{3}})+)(?:[{mark}](\d*))?")
    for mark, thousands in _THOUSANDS_MARKS.items()
}


def readings(text: str) -> dict[DecimalMark, Decimal]:
    """The amount that `text` stands for, by each decimal mark that makes sense of it.

    >>> readings("$1,760")
    {'.': Decimal('1760'), ',': Decimal('1.760')}
    >>> readings("-14,75 €"), readings("5k")
    ({',': Decimal('-14.75')}, {})
    """
    if len(text) > _LONGEST:
        return {}
    number = _CURRENCY.sub(r"\1", normalize("NFKC", text).translate(_MINUS_SIGNS).strip())
    matches = ((mark, pattern.fullmatch(number)) for mark, pattern in _NUMBERS.items())
    return {
        mark: Decimal(match[1] + re.sub(r"\D", "", match[2]) + "." + (match[3] or ""))
        for mark, match in matches
        if match and (match[2] or match[3])
    }
