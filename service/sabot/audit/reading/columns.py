"""Which column holds which field, going by its heading and by what its first cells look like."""

from collections.abc import Callable, Sequence
from itertools import chain, islice, pairwise, takewhile
from operator import itemgetter
from statistics import mode
from typing import Literal

from sabot.audit.log import ANY_TEN
from sabot.audit.reading.amounts import amounts_in
from sabot.audit.reading.cells import is_a_hand, is_blank, passes, read_bet, read_call, read_hand
from sabot.audit.reading.headings import HAND_FIELDS, Chosen, hand_field
from sabot.audit.reading.words import FIELDS, meaning, squashed
from sabot.baccarat.hand import Side
from sabot.core.errors import invalid, shorten
from sabot.core.messages import Message
from sabot.core.names import Names

ONLY_TOTALS = Message("only_totals")

_BET_FIELDS = ("bet", "stake", "returned")
_AUDITED_FIELDS = ("winner", *_BET_FIELDS)  # the others only label a finding
_ENOUGH_CELLS = 20  # to tell what a column holds


class Columns:
    """Where each field is under one header. A place is a column's index, and `sample` is the first rows."""

    def __init__(
        self, header: list[str], sample: list[list[str]], chosen: Chosen, bet_names: Names[str]
    ) -> None:
        self.width = width = max(map(len, [header, *sample]))
        self.usual_width = max(len(header), mode(map(len, sample or [header])))
        self.headings, *self._sample = ([*row, *[""] * (width - len(row))] for row in (header, *sample))
        self._bet_names = bet_names
        self._find_places(chosen)
        self.hands = [self._places_of_hand(side) for side in Side]
        if not all(self.hands):
            raise invalid(Message("hand_is_partial"))
        self.first_card_place = min(map(min, self.hands))
        # A field with no column has the place -1, as `FilledRow` ends every row with an empty cell.
        self.place_of = {field: self.places.get(field, [-1])[0] for field in FIELDS}
        of_the_coup = (places for field, places in self.places.items() if field not in (*_BET_FIELDS, "seat"))
        self.coup_cells = itemgetter(*chain(*of_the_coup))
        self.place_after_amounts = max(self.place_of["stake"], self.place_of["returned"]) + 1
        self.has_numbers_after_amounts = self._holds_numbers(self.place_after_amounts)
        self.zero_is_no_card = self._pads_with_zeros()

    def title(self, place: int) -> str:
        """A column's heading, or else its number."""
        heading = self.headings[place] if place < self.width else ""
        return shorten(heading, 100) or f"column {place + 1}"

    def _find_places(self, chosen: Chosen) -> None:
        """The user's choices come first, then the hands, and then the other fields in turn."""
        self.places = {field: [self._place_named(name) for name in names] for field, names in chosen.items()}
        for side in Side:
            if not self._places_of_hand(side):
                self.places |= self._find_hand(side)
        for field in FIELDS:
            if field not in chosen:
                self.places[field] = self._find_field(field)
        if not (self.places["bet"] and self.places["stake"]):  # half a bet cannot be checked
            self.places |= {field: [] for field in _BET_FIELDS}
        self.places = {field: places for field, places in self.places.items() if places}

    def _place_named(self, name: str) -> int:
        for place, heading in enumerate(self.headings):
            if squashed(name) in (squashed(heading), f"column{place + 1}"):
                return place
        raise invalid(Message("no_such_heading", sent=name))

    def _places_of_hand(self, side: Side) -> list[int]:
        return [place for field in HAND_FIELDS[side] for place in self.places.get(field, [])]

    def _free_headings(self) -> list[tuple[int, str]]:
        taken = {*chain(*self.places.values())}
        return [(place, heading) for place, heading in enumerate(self.headings) if place not in taken]

    def _first_cells(self, place: int) -> list[str]:
        """A column's first cells that are not blank."""
        return list(islice((row[place] for row in self._sample if not is_blank(row[place])), _ENOUGH_CELLS))

    def _find_hand(self, side: Side) -> dict[str, list[int]]:
        """A column for the whole hand, perhaps with one for its third card, or else one for each card."""
        fields = {place: hand_field(heading) for place, heading in self._free_headings()}
        whole, first, second, third = (
            [place for place in fields if fields[place] == field] for field in HAND_FIELDS[side]
        )
        if fitting := [place for place in whole if _mostly(self._first_cells(place), is_a_hand)]:
            whole, first, second = self._at_most_one(side, fitting), [], []
        elif first and second:
            whole = []
        elif not whole or not (whole := self._under_merged_heading(whole[0])):
            return {}
        return {
            field: places if field == side else self._at_most_one(field, places)
            for field, places in zip(HAND_FIELDS[side], (whole, first, second, third), strict=True)
        }

    def _under_merged_heading(self, start: int) -> list[int]:
        """The columns, up to three, that share a hand's heading. There are none if they cannot be a hand."""
        nearby = range(start, min(start + 3, self.width))
        places = list(takewhile(lambda place: self.headings[place] in ("", self.headings[start]), nearby))
        if len(places) == 1:
            cells = self._first_cells(start)
            if _mostly(cells, lambda cell: cell.isdigit() and len(cell) == 1):
                raise invalid(ONLY_TOTALS)
            if _mostly(cells, read_hand):
                return []  # it holds one card, and nothing says where the others are
        return places

    def _find_field(self, field: str) -> list[int]:
        """Of the columns that fit, prefer one with cells, then one with the field's name, then by meaning."""
        meanings, ranks = FIELDS[field], {}
        for place, heading in self._free_headings():
            if (words := meaning(heading)) in meanings:
                cells = self._first_cells(place)
                if self._numbers_the_coups(place) if field == "coup" else self._could_hold(cells, field):
                    ranks[place] = not cells, squashed(heading) != field, meanings.index(words)
        if field == "time":  # a date and a time may have a column each
            return list(ranks)
        best = [place for place, rank in ranks.items() if rank == min(ranks.values())]
        return self._at_most_one(field, best) if field in _AUDITED_FIELDS else best[:1]

    def _could_hold(self, cells: list[str], field: str) -> bool:
        """False if the cells look like another field's. Typing errors pass, so that they are reported."""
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
        hands = [at for side in Side for at in self._places_of_hand(side)]
        dealt = [(row[place], cards) for row in self._sample if any(cards := [row[at] for at in hands])]
        changes = [
            one != other for (one, cards), (other, next_cards) in pairwise(dealt) if cards != next_cards
        ]
        return 2 * sum(changes) >= len(changes) - 1

    def _at_most_one(self, field: str, places: list[int]) -> list[int]:
        if len(places) > 1:
            headings = [repr(self.title(place)) for place in places[:5]]
            raise invalid(Message("two_columns", headings=headings, field=field, number=places[0] + 1))
        return places

    def _holds_numbers(self, place: int) -> bool:
        """Whether most of the first rows have a number in this column, unless it is for notes."""
        if place >= self.width or "note" in meaning(self.headings[place]):
            return False
        numbers = [row for row in self._sample if not is_blank(row[place]) and amounts_in(row[place])]
        return 2 * len(numbers) > len(self._sample)

    def _pads_with_zeros(self) -> bool:
        """Whether the log writes 0 where a hand took no third card."""
        thirds = [row[places[-1]] for places in self.hands if len(places) > 1 for row in self._sample]
        if len(thirds) < _ENOUGH_CELLS or any(map(is_blank, thirds)) or ANY_TEN not in thirds:
            return False
        if ANY_TEN in (row[place] for places in self.hands for place in places[:-1] for row in self._sample):
            raise invalid(Message("zero_means_two_things"))
        return True


def looks_like(cells: Sequence[str], bet_names: Names[str]) -> Literal["cards", "calls", "amounts"] | None:
    """What at least half of these cells look like, if it is anything that can be audited."""
    if _mostly(
        cells, lambda cell: bet_names.find(cell) or meaning(cell) & {"win", "loss"} or read_call(cell)
    ):
        return "calls"
    if _mostly(cells, amounts_in):
        return "amounts"
    return "cards" if _mostly(cells, read_hand) else None


def _mostly(cells: Sequence[str], test: Callable[[str], object]) -> bool:
    """Whether at least half of the first cells pass a test. It stops as soon as that many have."""
    cells = cells[:_ENOUGH_CELLS]
    half = (len(cells) + 1) // 2
    return len(list(islice((cell for cell in cells if passes(test, cell)), half))) == half > 0
