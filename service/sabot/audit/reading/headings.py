"""Recognising a header, which is the row of headings above a log's coups."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import zip_longest

from sabot.audit.reading.cells import is_a_hand, passes
from sabot.audit.reading.words import FIELDS, meaning, squashed
from sabot.baccarat.hand import Side

Chosen = Mapping[str, Sequence[str]]  # by field, the headings that the user has named

HAND_FIELDS = {side: [str(side), *(f"{side}_{nth}" for nth in "123")] for side in Side}
ALL_FIELDS = [*HAND_FIELDS[Side.PLAYER], *HAND_FIELDS[Side.BANKER], *FIELDS]
MOST_HEADINGS = 100

_SIDES = frozenset(map(str, Side))
_CARD_NUMBERS = frozenset("123")


def hand_field(heading: str) -> str | None:
    """The field that a heading names, if that is a hand or one card of a hand.

    >>> hand_field("PLAYER_CARDS"), hand_field("bcard2"), hand_field("Player total")
    ('player', 'banker_2', None)
    """
    words = meaning(heading)
    if "dealer" in words and words & {"card", "hand"}:
        words = words - {"dealer"} | {"banker"}
    if "draw" in words:
        words = words - {"draw"} | {"3"}
    sides, numbers = words & _SIDES, words & _CARD_NUMBERS
    if len(sides) != 1 or len(numbers) > 1 or words - sides - numbers - {"card", "hand"}:
        return None
    return "_".join([*sides, *numbers])


def is_header(cells: Sequence[str], chosen: Chosen) -> bool:
    """Whether a row has headings for both hands.

    A coup's row can name both too, as a call of Player and a bet on Banker. So a row with cards is no header.
    """
    cells = cells[:MOST_HEADINGS]
    filled = [cell.upper() for cell in cells if cell]
    if len(filled) > 2 and {*filled} <= {"P", "B", "T"}:  # a run of results
        return False
    headings = {squashed(cell) for cell in cells} if chosen else set()
    named = [field for field, names in chosen.items() if headings & {*map(squashed, names)}]
    return names_both_hands([*named, *filter(None, map(hand_field, cells))]) and not any(
        passes(is_a_hand, cell) for cell in cells
    )


def names_both_hands(fields: Iterable[str]) -> bool:
    """Whether these fields include one for Player's cards and one for Banker's."""
    return {field.partition("_")[0] for field in fields} >= _SIDES


def with_subheadings(header: list[str], below: list[str]) -> list[str] | None:
    """A header joined with the row below it, if that row has subheadings for the hands. Otherwise None.

    >>> with_subheadings(["Player", "", "Banker", ""], ["Cards", "Total", "Cards", "Total"])
    ['Player Cards', 'Player Total', 'Banker Cards', 'Banker Total']
    """
    words = [meaning(cell) for cell in below if cell]
    numbers_the_cards = [number for each in words for number in sorted(each & _CARD_NUMBERS)] == [*"123123"]
    if not numbers_the_cards and sum("card" in each for each in words) < 2:
        return None
    joined, above = [], ""
    for top, under in zip_longest(header, below, fillvalue=""):
        above = top or above
        if under and hand_field(above) in _SIDES and meaning(under) & {*_CARD_NUMBERS, "card", "total"}:
            joined.append(f"{above} {under}")
        elif top and under and top != under:
            return None  # the row is a coup whose cards happen to be 1, 2, 3 and 1, 2, 3
        else:
            joined.append(top or under)
    return joined
