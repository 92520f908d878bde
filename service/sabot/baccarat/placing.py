"""Which bets a table takes, and what they play for."""

import re
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal

from msgspec import Struct
from msgspec.structs import replace

from sabot.baccarat.coup import Coup
from sabot.baccarat.hand import Side
from sabot.baccarat.layout.bets import MAIN_BETS, Spot
from sabot.baccarat.rules import Rules
from sabot.core.cards import has_suit
from sabot.core.errors import RuleError, invalid
from sabot.core.messages import Message
from sabot.core.money import ZERO, Label

MAX_BETS = 100  # on one coup

_NUMBERS = re.compile(r"(^-?\d+|\d+)")


class Bet(Struct, frozen=True):
    """A stake on one spot."""

    on: str
    stake: Decimal
    id: Label | None = None
    seat: Label | None = None


def placed(bets: Sequence[Bet], rules: Rules) -> Sequence[Bet]:
    """The bets under their proper names, or an error for the first that the table will not take."""
    bets = named(bets, rules)
    if rules.restricts_bets and (refusal := next(refusals(bets, rules), None)):
        raise refusal
    return bets


def checked_bets(coup: Coup, bets: Sequence[Bet], rules: Rules) -> Sequence[Bet]:
    """The bets as `placed` gives them, or an error for one that needs suits which the cards lack."""
    bets, spots = placed(bets, rules), rules.spots
    for bet in bets:
        if spots[bet.on].judge.reads == "suits":
            check_suits(spots[bet.on], coup)
    return bets


def named[B: Bet](bets: Sequence[B], rules: Rules) -> Sequence[B]:
    """The bets under the names that the rules know them by."""
    spots = rules.spots
    for bet in bets:
        if bet.on not in spots:
            return [_renamed(bet, index, rules) for index, bet in enumerate(bets)]
    return bets


def _renamed[B: Bet](bet: B, index: int, rules: Rules) -> B:
    try:
        return replace(bet, on=rules.names.read(bet.on))
    except RuleError as error:
        raise error.within("bets", index, "on") from None


def refusals(bets: Sequence[Bet], rules: Rules) -> Iterator[RuleError]:
    """An error for each of the house's rules that the bets break."""
    if rules.offer:
        for index, bet in enumerate(bets):
            if bet.on not in rules.offered:
                yield invalid(Message("not_offered_here", on=rules.spots[bet.on].title), f"/bets/{index}/on")
    if rules.limits or rules.side_bets_need_main or not rules.both_sides:
        for seat, spots in _by_seat(bets).items():
            for detail, pointer in _broken_by_seat(spots, bets, rules):
                yield RuleError(
                    "limit_broken", detail + Message("from_seat", seat=seat) if seat else detail, pointer
                )
    if rules.differential is not None:
        stakes = list(zip(bets, played(bets, rules), strict=True))
        player, banker = (sum((stake for bet, stake in stakes if bet.on == side), ZERO) for side in Side)
        if abs(player - banker) > rules.differential:
            detail = Message("over_differential", player=player, banker=banker, most=rules.differential)
            yield RuleError("limit_broken", detail, "/bets")


def played(bets: Sequence[Bet], rules: Rules) -> list[Decimal]:
    """What each bet plays for. Under `cap`, a seat's earlier bets on a spot use up its maximum first."""
    stakes = [bet.stake for bet in bets]
    for spots in _by_seat(bets).values() if rules.over_max == "cap" else ():
        for on, indexes in spots.items():
            if on in rules.limits and (room := rules.limits[on].max) is not None:
                for index in indexes:
                    stakes[index] = min(stakes[index], room)
                    room -= stakes[index]
    return stakes


def check_suits(spot: Spot, coup: Coup) -> None:
    """Refuse a bet that reads suits, if one of the first four cards has none."""
    if spot.judge.reads != "suits":
        return
    for side, hand in (Side.PLAYER, coup.player), (Side.BANKER, coup.banker):
        for index, card in enumerate(hand.cards[:2]):
            if not has_suit(card):
                detail = Message("suits_needed", on=spot.title, hand=side, card=card)
                raise RuleError("suits_needed", detail, f"/{side}/{index}")


def has_seats(bets: Sequence[Bet]) -> bool:
    """Whether any of the bets names its seat."""
    for bet in bets:  # noqa: SIM110 - `any` takes several times as long, and every coup comes here
        if bet.seat is not None:
            return True
    return False


def seat_name(seat: Label | None) -> str | None:
    """The key by which seats are compared. Seat 3 is seat "3", and bets with no seat count as one seat's."""
    return None if seat is None else str(seat)


def in_seat_order(seats: Iterable[str | None], descending: bool = False) -> list[str | None]:
    """Seats by their numbers, or else by their names. The bets with no seat come last.

    >>> in_seat_order(["Box 10", None, "box 9", "12", "3"])
    ['3', '12', 'box 9', 'Box 10', None]
    """
    seats = set(seats)
    names = sorted((seat for seat in seats if seat is not None), key=_natural_order, reverse=descending)
    return [*names, None] if None in seats else [*names]


def _natural_order(seat: str) -> tuple[list[str | int], str]:
    words_and_numbers = _NUMBERS.split(seat.casefold())
    return [int(part) if place % 2 else part for place, part in enumerate(words_and_numbers)], seat


def _by_seat(bets: Sequence[Bet]) -> dict[str | None, dict[str, list[int]]]:
    """The indexes of the bets, by seat and spot."""
    seats: dict[str | None, dict[str, list[int]]] = {}
    for index, bet in enumerate(bets):
        seats.setdefault(seat_name(bet.seat), {}).setdefault(bet.on, []).append(index)
    return seats


def _broken_by_seat(
    spots: dict[str, list[int]], bets: Sequence[Bet], rules: Rules
) -> Iterator[tuple[Message, str]]:
    for on, indexes in spots.items():
        title, last = rules.spots[on].title, f"/bets/{indexes[-1]}"
        if limit := rules.limits.get(on):
            staked = sum((bets[index].stake for index in indexes), ZERO)
            if limit.min is not None and staked < limit.min:
                yield Message("under_minimum", on=title, staked=staked, least=limit.min), last + "/stake"
            elif limit.max is not None and staked > limit.max and rules.over_max == "refuse":
                yield Message("over_maximum", on=title, staked=staked, most=limit.max), last + "/stake"
        if rules.side_bets_need_main and spots.keys().isdisjoint(MAIN_BETS):
            yield Message("needs_main_bet", on=title), last + "/on"
    if not rules.both_sides and spots.keys() >= {*Side}:
        yield Message("both_sides"), f"/bets/{max(spots[side][0] for side in Side)}/on"
