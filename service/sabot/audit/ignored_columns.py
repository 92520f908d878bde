"""What a log's unread column seems to hold, so that the audit never passes what it has not checked."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Literal

from sabot.baccarat.hand import TABLE_WORDS
from sabot.baccarat.layout.bets import BET_NAMES
from sabot.core.names import Names, plain_name
from sabot.core.written_amounts import readings

_SAMPLE = 50
_LABELS = re.compile(r"(shoe|table|dealer|shift|pit|date|time|timestamp)(_?(id|no|number|#))?\.?")
_CARD = r"(?:10|[0-9ATJQK])[SHDC♠♥♦♣]\ufe0f?|[SHDC♠♥♦♣](?:10|[2-9ATJQK])"
_RANK = r"(?:10|[0-9ATJQK])"
_CARDS = re.compile(rf"(?:(?:{_CARD})[ ,/-]*)+|{_RANK}(?:[ /-]{_RANK})+|[AJQK]", re.IGNORECASE)
_CALLS_AND_BETS = Names(
    [*BET_NAMES.spellings, "p", "b", "t", "bank", "win", "won", "lose", "lost", "loss", "push"],
    synonyms=TABLE_WORDS,
)
_WINS = re.compile("_(wins?|won)$")


def looks_like(heading: str, cells: Sequence[str]) -> Literal["cards", "calls", "amounts"] | None:
    """What at least half of a column's first filled cells look like, if anything that can be audited.

    >>> looks_like("Call", ["P", "banco", "?"]), looks_like("Paid", ["$500"]), looks_like("Hand", ["1", "2"])
    ('calls', 'amounts', None)
    """
    cells = [cell[:100] for cell in cells[:_SAMPLE]]
    if not cells or _LABELS.fullmatch(plain_name(heading)) or _counts_up(cells):
        return None
    half = len(cells) / 2
    if sum(bool(_CALLS_AND_BETS.find(_WINS.sub("", plain_name(cell)))) for cell in cells) >= half:
        return "calls"
    cards = sum(bool(_CARDS.fullmatch(cell)) for cell in cells)
    if cards and cards + sum(bool(re.fullmatch(_RANK, cell)) for cell in cells) >= half:
        return "cards"
    return "amounts" if sum(bool(readings(cell)) for cell in cells) >= half else None


def _counts_up(cells: Sequence[str]) -> bool:
    """Whether the cells number the coups: each is the last, or the next, or starts again from 1."""
    if not all(cell.isdecimal() for cell in cells):
        return False
    numbers = list(map(int, cells))
    steps = [later - earlier for earlier, later in pairwise(numbers) if later != 1]
    return set(steps) <= {0, 1} and (numbers[0] == 1 or 1 in steps)
