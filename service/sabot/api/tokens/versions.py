"""The steps that bring what an earlier release stored up to date.

A kind of token starts at version 1, and each of its steps adds one. A step takes the stored state as plain
dicts and lists. Once released, a step is never changed, and tests/data/stored/ keeps the shape that it gave.
"""

from collections.abc import Callable
from decimal import Decimal
from typing import Any

from sabot.core.money import exact

Stored = dict[str, Any]
Upgrade = Callable[[Stored], Stored]


def _table_1_to_2(table: Stored) -> Stored:
    """A table's shoe no longer keeps what punto banco had dealt from it."""
    dropped = {"burnt", "cut_card", "coups", "finished"}
    return table | {"shoe": {name: value for name, value in table["shoe"].items() if name not in dropped}}


def _table_2_to_3(table: Stored) -> Stored:
    """A table knows what was bought in. Nobody could come or go before, so that is all that it holds."""
    amounts = [*table["chips"], table.get("house", 0), table.get("bank", 0)]
    amounts += [punt["amount"] for punt in table.get("punts", [])]
    for hand in table.get("hands", []):
        if not hand.get("settled"):
            amounts += [hand.get("stake", 0), *hand.get("draws", {}).get("buys", [])]
    return table | {"bought_in": exact(sum)(map(Decimal, amounts))}


SHOE_UPGRADES: list[Upgrade] = []
TABLE_UPGRADES: list[Upgrade] = [_table_1_to_2, _table_2_to_3]
