"""What holds at every table, whatever is played."""

import random
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from msgspec import msgpack
from msgspec.structs import replace

from sabot.banking.choices import has_natural
from sabot.banking.rules import BANQUE_PRESETS, CHEMIN_PRESETS, Place
from sabot.banking.table.game import BANQUE, CHEMIN_DE_FER
from sabot.core.cards import DECK
from sabot.core.errors import RuleError
from sabot.core.shoe.state import Shoe
from sabot.core.table.protocol import advise, apply, legal_actions, open_table
from sabot.core.table.views import private_views, public_view
from sabot.core.table.words import Action
from sabot.pontoon.hand import score
from sabot.pontoon.rules import PRESETS
from sabot.pontoon.table.game import PONTOON
from tests.house_rules import overridden

GAMES = {
    "chemin": (CHEMIN_DE_FER, CHEMIN_PRESETS),
    "banque": (BANQUE, BANQUE_PRESETS),
    "pontoon": (PONTOON, PRESETS),
}
every_preset = pytest.mark.parametrize(
    ("game", "rules"),
    [
        pytest.param(game, rules, id=f"{name}-{preset}")
        for name, (game, presets) in GAMES.items()
        for preset, rules in presets.items()
    ],
)


def opened(game, rules, chips, seed, decks=1, stack=()):
    seats = [(f"Seat {seat}", Decimal(amount)) for seat, amount in enumerate(chips)]
    return open_table(game, seats, rules, Shoe.open(decks, f"seed {seed}", stack))[0]


def made(offer, amount):
    return Action(offer.type, offer.on, amount)


def worth(table):
    view = public_view(table, [])
    assert all(seat.chips >= 0 <= seat.staked for seat in view.seats)
    assert not any(amount % table.rules.unit for seat in view.seats for amount in (seat.chips, seat.staked))
    return view.house + sum(seat.chips + seat.staked for seat in view.seats)


@every_preset
def test_any_play_conserves_chips_and_never_gets_stuck(game, rules):
    class AnyPlay(RuleBasedStateMachine):
        @initialize(
            rules=overridden(rules),
            units=st.lists(
                st.sampled_from([0, 1, 100, 251, 3000, 100_000]), min_size=3, max_size=game.seats[-1]
            ),
            seed=st.integers(),
            stack=st.lists(st.sampled_from(["AS", "5H", "8D", "KC"]), max_size=30),
        )
        def open(self, rules, units, seed, stack):
            chips = [count * rules.unit for count in units]
            self.table = opened(game, rules, chips, seed, stack=tuple(stack))
            self.chips = sum(map(Decimal, chips))

        @precondition(lambda self: self.table.turn is not None)
        @rule(choices=st.lists(st.tuples(st.integers(0, 11), st.booleans()), min_size=1, max_size=8))
        def act(self, choices):
            for choice, most in choices:
                if offers := legal_actions(game, self.table):
                    after = [
                        apply(
                            game,
                            copy(self.table),
                            self.table.turn,
                            made(offer, offer.max if most else offer.min),
                        )[0]
                        for offer in offers
                    ]
                    assert {table.shoe.step for table in after} == {self.table.shoe.step + 1}
                    assert {worth(table) for table in after} == {self.chips}
                    self.table = after[choice % len(after)]

        @rule()
        def try_all_that_is_not_listed(self):
            table, offers, unit = self.table, legal_actions(game, self.table), self.table.rules.unit
            listed = {(offer.type, offer.on) for offer in offers}
            others = [
                Action(kind, on) for kind in game.moves for on in (None, *Place) if (kind, on) not in listed
            ]
            others += [
                made(offer, amount)
                for offer in offers
                if offer.min
                for amount in (offer.min - unit, offer.max + unit, offer.min + unit / 2)
            ]
            others += [made(offer, unit) for offer in offers if not offer.min]
            out_of_turn = [((table.turn + 1) % len(table.names), made(offer, offer.min)) for offer in offers]
            before = copy(table)
            for seat, action in [(table.turn or 0, action) for action in others] + out_of_turn:
                with pytest.raises(RuleError):
                    apply(game, table, seat, action)
            assert table == before

        @invariant()
        def someone_can_act_unless_too_few_have_chips(self):
            rules = self.table.rules
            needed = 1 if getattr(rules, "banker", None) == "house" else max(game.seats[0], 2)
            if self.table.turn is None:
                able = [chips for chips in self.table.chips if chips >= rules.min_stake]
                must_cover = getattr(rules, "banker_must_cover", False)
                assert len(able) < needed or (
                    must_cover and max(able) < rules.min_stake * rules.longest_odds[0]
                )
                assert not self.table.stakes()
            else:
                assert legal_actions(game, self.table)

    run_state_machine_as_test(AnyPlay, settings=settings(max_examples=20, stateful_step_count=25))


def copy(table):
    return msgpack.decode(msgpack.encode(table), type=type(table))


def play(game, table, dice, moves, prefer=None):
    """The table after each of that many random moves, at the least stakes."""
    for _ in range(moves):
        if not (offers := legal_actions(game, table)):
            return
        offer = next((offer for offer in offers if offer.type == prefer), dice.choice(offers))
        table = apply(game, copy(table), table.turn, made(offer, offer.min))[0]
        yield table


@every_preset
def test_the_token_does_not_grow_with_the_rounds_played(game, rules):
    tables = list(play(game, opened(game, rules, [10_000] * 8, seed=1), random.Random(1), 2000))
    sizes = [len(msgpack.encode(table)) for table in tables]
    assert tables[-1].round > 50
    assert min(sizes[-300:]) < min(sizes[100:400]) + 80
    assert max(sizes) < 3000


@pytest.mark.parametrize("preset", ["home", "british"])
def test_eight_seats_splitting_from_one_deck_never_see_a_card_twice(preset):
    rules, ran_out = replace(PRESETS[preset], two_decks_from_seats=None), 0
    # Four of a rank to each player, so that the first round's splits use up the pack.
    ranks = "2345678"
    first = [*(r + "S" for r in ranks), "9S", *(r + "H" for r in ranks), "9H"]
    later = [card for r in ranks for card in (r + "D", r + "C")]
    for seed in range(10):
        seats = [(str(seat), Decimal(1000)) for seat in range(8)]
        table = open_table(PONTOON, seats, rules, Shoe.open(1, str(seed), (*first, *later)), banker=7)[0]
        for table in play(PONTOON, table, random.Random(seed), 200, prefer="split"):  # noqa: B020
            cards = table.cards_on_table()
            assert len(set(cards)) == min(len(cards), 52)
            assert worth(table) == 8000
            ran_out += bool(table.shoe.withheld)
    assert ran_out


def with_other_hidden_cards(game, table, seat, dice):
    """The table with new cards in every place that `seat` cannot see, where they change no move so far."""
    table = msgpack.decode(msgpack.encode(table), type=game.state)
    table.shoe = replace(table.shoe, server_seed=table.shoe.server_seed[::-1])
    for hand in (*table.hands, table.banker_hand) if game is PONTOON else table.held.values():
        if hand.seat == seat and not (game is PONTOON and hand is table.banker_hand):
            continue
        hidden = [not up for up in hand.face_up] if game is PONTOON else [not hand.shown] * 2 + [False]
        for _ in range(50):
            cards = tuple(
                dice.choice(DECK) if swap else card for card, swap in zip(hand.cards, hidden, strict=False)
            )
            if (
                same_moves(cards, hand.cards)
                if game is PONTOON
                else has_natural(cards) == has_natural(hand.cards)
            ):
                hand.cards = cards
                break
    return table


def same_moves(cards, others):
    one, other = score(cards), score(others)
    return (one.rank, one.can_stick) == (other.rank, other.can_stick)


@every_preset
@settings(max_examples=15)
@given(data=st.data(), seed=st.integers(), moves=st.integers(1, 40))
def test_no_view_or_advice_depends_on_a_card_that_the_seat_cannot_see(game, rules, data, seed, moves):
    dice, rules = random.Random(seed), data.draw(overridden(rules))
    for table in list(play(game, opened(game, rules, [1000] * 4, seed), dice, moves, prefer="banco"))[-4:]:
        for seat in range(4):
            other = with_other_hidden_cards(game, table, seat, dice)
            assert public_view(other, []) == public_view(table, [])
            assert private_views(game, other)[seat] == private_views(game, table)[seat]
            assert len(msgpack.encode(other)) == len(msgpack.encode(table))
            if seat == table.turn:
                advice = advise(game, table)
                assert replace(advise(game, other), action=advice.action) == advice  # the seed mixes that
                assert [value.type for value in advice.actions] == [
                    offer.type for offer in legal_actions(game, table)
                ]
                assert sum(value.probability for value in advice.actions) == pytest.approx(1)


@every_preset
@settings(max_examples=15)
@given(data=st.data(), seed=st.integers())
def test_no_event_names_a_card_that_is_still_face_down(game, rules, data, seed):
    dice, rules = random.Random(seed), data.draw(overridden(rules))
    for table in play(game, opened(game, rules, [1000] * 4, seed), dice, 40):
        offer = dice.choice(legal_actions(game, table))
        after, events = apply(game, copy(table), table.turn, made(offer, offer.min))
        if after.round == table.round and not after.shoe.withheld and after.shoe.nonce == table.shoe.nonce:
            face_up = {card for hand in after.public_hands() for card in hand.cards}
            assert not [card for card in set(after.cards_on_table()) - face_up if card in repr(events)]
