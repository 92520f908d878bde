"""Advice is worth what the table then pays, under any rules."""

from collections import Counter
from decimal import Decimal
from itertools import combinations_with_replacement

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from sabot.core.shoe.state import Shoe
from sabot.core.table.protocol import advise, apply, open_table
from sabot.core.table.words import Action
from sabot.pontoon.rules import HOME
from sabot.pontoon.table.game import PONTOON
from tests.house_rules import overridden

STAKE = Decimal(2)


def staked(rules, hand, banker, later=()):
    """Seat 0 holds `hand` against the house or seat 1. Aces follow the `later` cards."""
    stack = (hand[0], banker[0], hand[1], banker[1], *later, *"AAAAAAAA")
    seats = [("Ann", Decimal(100)), ("Bo", Decimal(100))][: 1 if rules.banker == "house" else 2]
    table, _ = open_table(PONTOON, seats, rules, Shoe.open(stack=stack), banker=len(seats) - 1 or None)
    return apply(PONTOON, table, 0, Action("bet", amount=STAKE))[0]


def mean_net_of_sticking(rules, hand, banker, pack, later=()):
    """Plays the round at the table, and again for each card that the banker then turns out to need."""
    _, events = apply(PONTOON, staked(rules, hand, banker, later), 0, Action("stick"))
    if sum(event.type == "twist" for event in events) == len(later):
        return float(next(event.net for event in events if event.type == "settle") / STAKE)
    outcomes = (
        copies * mean_net_of_sticking(rules, hand, banker, pack - Counter(card), (*later, card))
        for card, copies in pack.items()
    )
    return sum(outcomes) / pack.total()


@settings(max_examples=4)
@example(rules=replace(HOME, banker="house"), hand="T5")
@given(rules=overridden(HOME), hand=st.sampled_from(["T5", "A7", "TT"]))
def test_sticking_wins_what_advice_says_over_every_hand_that_the_banker_can_make(rules, hand):
    rules = replace(rules, banker_sticks_on=min(rules.banker_sticks_on, 17))  # which keeps the hands few
    if rules.banker != "house":
        rules = replace(rules, banker_draw="fixed")  # a free seat plays as it likes
    pack = Counter({rank: (16 if rank == "T" else 4) * rules.decks for rank in "A23456789T"}) - Counter(hand)
    ways = {
        (low, high): pack[low] * (pack[high] - 1 if low == high else 2 * pack[high])
        for low, high in combinations_with_replacement(pack, 2)
        if (low, high) != ("A", "T")
    }
    played = sum(
        count * mean_net_of_sticking(rules, hand, banker, pack - Counter(banker))
        for banker, count in ways.items()
    )
    advice = advise(PONTOON, staked(rules, hand, "22"))
    (stick,) = (action.expected_value for action in advice.actions if action.type == "stick")
    assert stick == pytest.approx(played / sum(ways.values()), abs=1e-9)
