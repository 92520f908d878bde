"""Players come and go at random, under any rules."""

import random
from decimal import Decimal

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import msgpack

from sabot.core.errors import RuleError
from sabot.core.table.protocol import advise, apply, change_seat, default_action, legal_actions
from sabot.core.table.seating import SeatChange
from sabot.core.table.views import private_views, public_view
from sabot.core.table.words import SEAT_CHANGES
from tests.core.table.test_protocol import copy, every_preset, made, opened, with_other_hidden_cards, worth
from tests.house_rules import overridden


def random_change(dice, table):
    change = dice.choice([*SEAT_CHANGES, "join", "sit_in"])
    seat = None if change == "join" else dice.randrange(len(table.names))
    chips = Decimal(dice.choice([2, 7, 100, 1000])) if change in ("join", "top_up") else Decimal(0)
    return SeatChange(change, seat, f"Guest {dice.randrange(10)}" * (change == "join"), chips)


def step(game, table, dice, changes=0.3):
    """Make one random move or change, and give it with its events. A change may be refused."""
    offers = legal_actions(game, table)
    if offers and dice.random() > changes:
        offer = dice.choice(offers)
        move = table.turn, made(offer, dice.choice([offer.min, offer.min, offer.max]))
        return move, apply(game, table, *move)[1]
    before, change = copy(table), random_change(dice, table)
    try:
        return change, change_seat(game, table, change)[1]
    except RuleError:
        assert table == before
        return None, []


@every_preset
@settings(max_examples=12)
@given(data=st.data(), seed=st.integers())
def test_chips_balance_and_play_goes_on_whenever_enough_seats_are_there(game, rules, data, seed):
    dice, rules = random.Random(seed), data.draw(overridden(rules))
    table, brought, taken = opened(game, rules, [100] * 3, seed), 300, 0
    for _ in range(200):
        move, events = step(game, table, dice)
        table = copy(table)
        brought += move.chips if isinstance(move, SeatChange) else 0
        taken += sum(event.amount for event in events if event.type == "cash_out")
        view = public_view(table, events)
        assert worth(table) == view.bought_in - view.cashed_out
        assert (view.bought_in + sum(seat.top_up or 0 for seat in view.seats), view.cashed_out) == (
            brought,
            taken,
        )
        assert all(
            seat.chips == seat.staked == 0 and seat.name is None
            for seat in view.seats
            if seat.status == "empty"
        )
        assert view.phase in game.seen_phases
        assert not any(event.shortfall and event.net >= 0 for event in events) or not getattr(
            rules, "banker_must_cover", False
        )
        if view.turn is not None:
            assert view.seats[view.turn].status == "playing"
            apply(game, copy(table), view.turn, private_views(game, table)[view.turn].default)
        else:
            assert {seat.status for seat in view.seats} <= {"playing", "sitting_out", "empty"}
            assert sum(seat.status == "playing" and seat.chips >= 10 for seat in view.seats) < max(
                game.seats[0], 1 + (getattr(rules, "banker", "") != "house")
            )


def rest_of_the_round(game, table, events, number):
    """The cards and chips that round `number` goes on to move, if every seat plays its default."""
    while table.round == number:
        events = (
            events
            + apply(game, table, table.turn, default_action(game, table, legal_actions(game, table)))[1]
        )
    return [
        (event.type, event.seat, event.hand, event.cards, event.amount, event.net)
        for event in events
        if event.type in ("deal", "draw", "stand", "twist", "stick", "bet", "show", "settle")
    ]


@every_preset
@settings(max_examples=12)
@given(data=st.data(), seed=st.integers())
def test_no_change_alters_a_round_in_play_or_frees_a_seat_from_its_cards(game, rules, data, seed):
    dice, rules = random.Random(seed), data.draw(overridden(rules))
    table = opened(game, rules, [100] * 4, seed)
    for _ in range(60):
        step(game, table, dice, changes=0.15)
        # Whoever has a stake down or a card that is not yet settled is in a round.
        if table.turn is None or not (
            any(stake.on != "banker" for stake in table.stakes())
            or (game.name == "pontoon" and table.public_hands())
        ):
            continue
        changed, undisturbed = copy(table), copy(table)
        _, events = step(game, changed, dice, changes=1)
        if game.name == "pontoon" and not table.public_hands():
            # A seat with no stake and no card may still go, and only the stakes that are down must stay.
            if changed.round == table.round:
                assert changed.stakes() == table.stakes()
            continue
        alone = rest_of_the_round(game, undisturbed, [], table.round)
        while alone[-1][0] != "settle":  # the next round's first cards
            alone.pop()
        if undisturbed.last_round.number == table.round and undisturbed.round == table.round + 1:
            assert rest_of_the_round(game, changed, events, table.round)[: len(alone)] == alone


@every_preset
@settings(max_examples=8)
@given(data=st.data(), seed=st.integers())
def test_hidden_cards_change_no_view_and_no_tokens_length(game, rules, data, seed):
    dice, rules = random.Random(seed), data.draw(overridden(rules))
    table = opened(game, rules, [100] * 4, seed)
    for _ in range(40):
        step(game, table, dice)
        seat = dice.randrange(len(table.names))
        other = with_other_hidden_cards(game, table, seat, dice)
        assert (public_view(other, []), private_views(game, other)[seat]) == (
            public_view(table, []),
            private_views(game, table)[seat],
        )
        assert len(msgpack.encode(other)) == len(msgpack.encode(table))


@every_preset
def test_the_token_does_not_grow_with_rounds_or_visitors(game, rules):
    dice, table, sizes, visitors = random.Random(1), opened(game, rules, [100] * 3, seed=1), [], 0
    for _ in range(4000):
        visitors += sum(event.type == "cash_out" for event in step(game, table, dice)[1])
        sizes.append(len(msgpack.encode(table)))
    assert (visitors > 100, table.round > 50) == (True, True)
    assert sorted(sizes[-1000:])[500] < sorted(sizes[1000:2000])[500] + 150
    assert max(sizes) < 3000


@every_preset
def test_bots_that_follow_the_advice_deal_coups_at_the_least_stakes(game, rules):
    table = opened(game, rules, [1000] * 4, seed=2)
    for _ in range(100):
        action = advise(game, table).action
        assert action.type not in ("bet", "open_bank") or action.amount == legal_actions(game, table)[0].min
        apply(game, table, table.turn, action)
    assert table.round > 5
