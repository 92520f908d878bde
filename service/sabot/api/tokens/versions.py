"""The steps that bring what an earlier release stored up to date.

A kind of token starts at version 1, and each of its steps adds one. A step takes the stored state as plain
dicts and lists. Once released, a step is never changed, and tests/data/stored/ keeps the shape that it gave.
"""

from collections.abc import Callable
from typing import Any

Stored = dict[str, Any]
Upgrade = Callable[[Stored], Stored]


def _table_1_to_2(table: Stored) -> Stored:
    """A table's shoe no longer keeps what punto banco had dealt from it."""
    dropped = {"burnt", "cut_card", "coups", "finished"}
    return table | {"shoe": {name: value for name, value in table["shoe"].items() if name not in dropped}}


SHOE_UPGRADES: list[Upgrade] = []
TABLE_UPGRADES: list[Upgrade] = [_table_1_to_2]
