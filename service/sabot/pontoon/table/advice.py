"""Advice at a pontoon table. It reads the acting seat's views, and so cannot use a card hidden from it."""

from functools import cache
from itertools import combinations_with_replacement
from math import comb, prod

import numpy as np

from sabot.core.cards import Cards, rank
from sabot.core.messages import Message
from sabot.core.table.words import Action, ActionValue, Advice, SeenHand, best_of
from sabot.pontoon.hand import MOST_CARDS, Rank, pips_of, score_pips
from sabot.pontoon.strategy.advice import advise_hand, assumed_pack
from sabot.pontoon.strategy.chart import strategy
from sabot.pontoon.strategy.hand_graph import ALL_PIPS, Floats, banker_play
from sabot.pontoon.strategy.solver import Pack, full_pack, without
from sabot.pontoon.table.state import PontoonTable


def advise(table: PontoonTable, offers: list[Action]) -> Advice:
    """The best of these offers, for a stake, a player's hand or the banker's."""
    hand, rules = table.in_turn(), table.rules
    if table.phase == "staking":
        solved = strategy(rules)
        value = solved.first_card_values[rank(hand.cards[0])] if hand.cards else -solved.house_edge
        return best_of([ActionValue("bet", value, 0)], solved.assumes)
    public = table.public_hands()
    others = [seen for seen in public if seen.seat != hand.seat]
    others += [seen for seen in table.own_hands() if seen.seat == hand.seat and not seen.active]
    in_sight = tuple(card for seen in others for card in seen.cards if card)
    # So many cards may be out that the next come from a new pack.
    if sum(without(full_pack(rules.decks), *pips_of(in_sight + hand.cards))) < 2 * MOST_CARDS:
        in_sight = ()
    if hand is table.banker_hand:
        return _advise_banker(table, offers, public, in_sight)
    return advise_hand(hand.cards, hand.stake, hand.draws, offers, rules, in_sight, table.hands_of(hand.seat))


def _advise_banker(
    table: PontoonTable, offers: list[Action], public: list[SeenHand], in_sight: Cards
) -> Advice:
    own, odds = pips_of(table.banker_hand.cards), banker_play(table.rules).odds
    pack = without(full_pack(table.rules.decks), *own, *pips_of(in_sight))
    gain = np.zeros(len(odds))  # by the banker's final strength
    for hand, seen in zip(table.hands, public, strict=False):
        if not hand.settled:
            gain -= _strengths(seen, pack, len(odds)) @ (odds @ (float(hand.stake), float(hand.draws.bought)))
    gain /= sum(float(hand.staked) for hand in table.live_hands())

    @cache
    def twisting(drawn: tuple[int, ...]) -> float:
        left = without(pack, *drawn)
        after = (best(tuple(sorted((*drawn, pips)))) for pips in ALL_PIPS)
        return sum(value * copies for value, copies in zip(after, left, strict=True)) / sum(left)

    def best(drawn: tuple[int, ...]) -> float:
        score = score_pips(own + drawn)
        return max(float(gain[score.strength]), twisting(drawn) if score.can_draw else -np.inf)

    stick = float(gain[score_pips(own).strength])
    values = (
        ActionValue(offer.type, twisting(()) if offer.type == "twist" else stick, 0) for offer in offers
    )
    assumes = assumed_pack(table.rules) + Message("assumes_hidden_cards")
    return best_of(values, assumes)


def _strengths(hand: SeenHand, pack: Pack, strengths: int) -> Floats:
    """The chance of each strength, for a hand that ended without going bust."""
    face_up = pips_of(tuple(card for card in hand.cards if card))
    chances = np.zeros(strengths)
    for hidden in combinations_with_replacement(ALL_PIPS, hand.cards.count(None)):
        score = score_pips(face_up + hidden)
        if not hidden or score.rank is Rank.FIVE_CARD_TRICK or (score.rank is Rank.TOTAL and score.can_stick):
            # A stacked hand may need cards that the pack lacks, so no hand is quite ruled out.
            chances[score.strength] += (
                prod(comb(pack[pips - 1], hidden.count(pips)) for pips in set(hidden)) + 1e-9
            )
    return np.asarray(chances / chances.sum())
