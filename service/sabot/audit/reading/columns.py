"""Which column holds which field, by its heading and by what its first cells look like."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain, pairwise, takewhile, zip_longest
from operator import itemgetter
from statistics import mode
from typing import Literal

from sabot.audit.log import ANY_TEN
from sabot.audit.reading.amounts import amounts_in
from sabot.audit.reading.cells import is_blank, read_bet, read_call, read_hand
from sabot.audit.reading.words import FIELDS, meaning, squashed
from sabot.baccarat.hand import Side
from sabot.core.errors import RuleError, invalid, shorten
from sabot.core.messages import Message
from sabot.core.names import Names

Chosen = Mapping[str, Sequence[str]]  # by field, the headings that the user has named

HAND_FIELDS = {side: [str(side), *(f"{side}_{nth}" for nth in "123")] for side in Side}
ALL_FIELDS = [*HAND_FIELDS[Side.PLAYER], *HAND_FIELDS[Side.BANKER], *FIELDS]
MOST_HEADINGS = 100
BET_FIELDS = ("bet", "stake", "returned")

ONLY_TOTALS = Message("only_totals")

_CHECKED = ("winner", *BET_FIELDS)
_ENOUGH_CELLS = 20
_NTH = frozenset("123")


def hand_field(heading: str) -> str | None:
    """The hand, or the card of one, that a heading names.

    >>> hand_field("PLAYER_CARDS"), hand_field("bcard2"), hand_field("Player total")
    ('player', 'banker_2', None)
    """
    words = meaning(heading)
    if "dealer" in words and words & {"card", "hand"}:
        words = words - {"dealer"} | {"banker"}
    words = words - {"draw"} | {"3"} if "draw" in words else words
    sides, nth = words & {*Side}, words & _NTH
    if len(sides) != 1 or len(nth) > 1 or words - sides - nth - {"card", "hand"}:
        return None
    return "_".join([*sides, *nth])


def is_header(cells: Sequence[str], chosen: Chosen) -> bool:
    """Whether a row has headings for both hands. A coup may have a call of one and a bet on the other."""
    cells = cells[:MOST_HEADINGS]
    if (
        len(cells) > 2
        and {cell.upper() for cell in cells} <= {"P", "B", "T", ""}
        and cells.count("") < len(cells) - 2
    ):
        return False  # a run of results
    headings = {squashed(cell) for cell in cells} if chosen else set()
    named = [field for field, names in chosen.items() if headings & {*map(squashed, names)}]
    return names_both_hands([*named, *filter(None, map(hand_field, cells))]) and not any(
        is_so(_is_a_hand, cell) for cell in cells
    )


def names_both_hands(fields: Iterable[str]) -> bool:
    """Whether some field is of Player's cards, and some of Banker's."""
    return {field.partition("_")[0] for field in fields} >= {*Side}


def with_subheadings(header: list[str], below: list[str]) -> list[str] | None:
    """The headings of two rows as one, if the second names the cards under a merged Player and Banker."""
    words = [meaning(cell) for cell in below if cell]
    numbers_cards = [nth for each in words for nth in each & _NTH] == [*"123123"]
    if not numbers_cards and sum("card" in each for each in words) < 2:
        return None
    joined, above = [], ""
    for top, under in zip_longest(header, below, fillvalue=""):
        above = top or above
        if under and hand_field(above) in (*Side,) and meaning(under) & {*_NTH, "card", "total"}:
            joined.append(f"{above} {under}")
        elif top and under and top != under:
            return None  # it is a coup of those very values
        else:
            joined.append(top or under)
    return joined


class Columns:
    """The places of the fields under one header."""

    def __init__(
        self, header: list[str], sample: list[list[str]], chosen: Chosen, bet_names: Names[str]
    ) -> None:
        self.width = width = max(map(len, [header, *sample]))
        self.usual_width = max(len(header), mode(map(len, sample or [header])))
        self.headings = [*header, *[""] * (width - len(header))]
        self._sample, self._bet_names = [[*row, *[""] * (width - len(row))] for row in sample], bet_names
        self.places = {field: [self._named(name) for name in names] for field, names in chosen.items()}
        for side in Side:
            if not any(self.places.get(field) for field in HAND_FIELDS[side]):
                self.places |= self._hand(side)
        for field in FIELDS:
            if field not in chosen:
                self.places[field] = self._best(field)
        if not (self.places["bet"] and self.places["stake"]):  # half a bet cannot be checked
            self.places |= {field: [] for field in BET_FIELDS}
        self.places = {field: places for field, places in self.places.items() if places}
        self.hands = [
            [place for field in HAND_FIELDS[side] for place in self.places.get(field, [])] for side in Side
        ]
        if not all(self.hands):
            raise invalid(Message("hand_is_partial"))
        self.first_cards = min(map(min, self.hands))
        # A field with no column has the place of the empty cell that ends every row.
        self.place_of = {field: self.places.get(field, [-1])[0] for field in FIELDS}
        of_the_coup = (places for field, places in self.places.items() if field not in (*BET_FIELDS, "seat"))
        self.coup_cells = itemgetter(*chain(*of_the_coup))
        self.after_amounts = max(self.place_of["stake"], self.place_of["returned"]) + 1
        self.has_numbers_after = self._holds_numbers(self.after_amounts)
        self.zero_is_no_card = self._pads_with_zeros()

    def title(self, place: int) -> str:
        """A column's heading, or else its number."""
        heading = self.headings[place] if place < len(self.headings) else ""
        return shorten(heading, 100) or f"column {place + 1}"

    def cells(self, place: int) -> list[str]:
        """A column's first filled cells."""
        return [row[place] for row in self._sample if place < len(row) and not is_blank(row[place])]

    def _holds_numbers(self, place: int) -> bool:
        """Whether most of the first rows have a number in this column."""
        is_for_notes = place < len(self.headings) and "note" in meaning(self.headings[place])
        return not is_for_notes and 2 * sum(bool(amounts_in(cell)) for cell in self.cells(place)) > len(
            self._sample
        )

    def _named(self, name: str) -> int:
        for place, heading in enumerate(self.headings):
            if squashed(name) in (squashed(heading), f"column{place + 1}"):
                return place
        raise invalid(Message("no_such_heading", sent=name))

    def _free(self) -> Iterator[tuple[int, str]]:
        taken = {place for places in self.places.values() for place in places}
        return ((place, heading) for place, heading in enumerate(self.headings) if place not in taken)

    def _hand(self, side: Side) -> dict[str, list[int]]:
        """A whole hand with perhaps its third card beside it, or else a column for each card."""
        whole, first, second, third = (
            [place for place, heading in self._free() if hand_field(heading) == field]
            for field in HAND_FIELDS[side]
        )
        if fitting := [place for place in whole if _mostly(self.cells(place), _is_a_hand)]:
            whole, first, second = self._only(side, fitting), [], []
        elif first and second:
            whole = []
        elif whole:
            whole = [
                whole[0],
                *takewhile(lambda place: self._continues(place, whole[0]), range(whole[0] + 1, whole[0] + 3)),
            ]
            if len(whole) == 1 and _mostly(
                self.cells(whole[0]), lambda cell: cell.isdigit() and len(cell) == 1
            ):
                raise invalid(ONLY_TOTALS)
            if len(whole) == 1 and _mostly(self.cells(whole[0]), read_hand):
                return {}  # it holds one card, and nothing says where the others are
        else:
            return {}
        return {
            field: places if field == side else self._only(field, places)
            for field, places in zip(HAND_FIELDS[side], (whole, first, second, third), strict=True)
        }

    def _continues(self, place: int, merged: int) -> bool:
        """Whether a column lies under the same merged heading as an earlier one."""
        return place < len(self.headings) and self.headings[place] in ("", self.headings[merged])

    def _best(self, field: str) -> list[int]:
        ranks = {
            place: (not self.cells(place), squashed(heading) != field, FIELDS[field].index(meaning(heading)))
            for place, heading in self._free()
            if meaning(heading) in FIELDS[field] and self._could_hold(place, field)
        }
        best = [place for place, rank in ranks.items() if rank == min(ranks.values())]
        if field == "time":  # a date and a time
            return list(ranks)
        return self._only(field, best) if field in _CHECKED else best[:1]

    def _could_hold(self, place: int, field: str) -> bool:
        """A column of slips is still its field's, so that they are found.

        One that holds another thing is not.
        """
        cells = self.cells(place)
        if field == "coup":
            return self._numbers_the_coups(place)
        readers: dict[str, Callable[[str], object]] = {
            "winner": read_call,
            "bet": lambda cell: read_bet(cell, self._bet_names),
            "stake": amounts_in,
            "returned": amounts_in,
        }
        return (
            field not in readers or _mostly(cells, readers[field]) or not looks_like(cells, self._bet_names)
        )

    def _numbers_the_coups(self, place: int) -> bool:
        """Whether the column changes about as often as the cards do."""
        hands = [
            at for fields in HAND_FIELDS.values() for field in fields for at in self.places.get(field, [])
        ]
        dealt = [(row[place], cards) for row in self._sample if any(cards := [row[at] for at in hands])]
        changes = [
            one != other for (one, cards), (other, next_cards) in pairwise(dealt) if cards != next_cards
        ]
        return 2 * sum(changes) >= len(changes) - 1

    def _only(self, field: str, places: list[int]) -> list[int]:
        if len(places) > 1:
            headings = [repr(self.title(place)) for place in places[:5]]
            raise invalid(Message("two_columns", headings=headings, field=field, number=places[0] + 1))
        return places

    def _pads_with_zeros(self) -> bool:
        """Whether the log writes 0 where a hand took no third card."""
        thirds = [places[-1] for places in self.hands if len(places) > 1]
        cells = [row[place] for place in thirds for row in self._sample]
        if len(cells) < 20 or any(map(is_blank, cells)) or ANY_TEN not in cells:
            return False
        if any(ANY_TEN in self.cells(place) for places in self.hands for place in places[:-1]):
            raise invalid(Message("zero_means_two_things"))
        return True


def looks_like(cells: Sequence[str], bet_names: Names[str]) -> Literal["cards", "calls", "amounts"] | None:
    """What at least half of these cells look like, if it is anything that can be audited."""
    if _mostly(
        cells, lambda cell: bet_names.find(cell) or meaning(cell) & {"win", "loss"} or read_call(cell)
    ):
        return "calls"
    if _mostly(cells, read_hand) and not _mostly(cells, amounts_in):
        return "cards"
    return "amounts" if _mostly(cells, amounts_in) else None


def _is_a_hand(cell: str) -> bool:
    return len(read_hand(cell)) > 1


def is_so(test: Callable[[str], object], cell: str) -> bool:
    """Whether a cell passes a test, or a reader makes something of it."""
    try:
        return bool(test(cell))
    except RuleError:
        return False


def _mostly(cells: Sequence[str], test: Callable[[str], object]) -> bool:
    cells = cells[:_ENOUGH_CELLS]
    return 2 * sum(is_so(test, cell) for cell in cells) >= len(cells) > 0
