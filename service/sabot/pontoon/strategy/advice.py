"""The best play of one pontoon hand."""

from collections import Counter
from decimal import Decimal

from msgspec.structs import replace

from sabot.core.cards import SUITS, Cards, check_copies, rank
from sabot.core.errors import RuleError
from sabot.core.messages import Message
from sabot.core.money import exact
from sabot.core.table.words import Action, ActionValue, Advice, best_of
from sabot.pontoon.hand import checked_hand, pips_of, shown_hand
from sabot.pontoon.moves import Draws, draws_behind, hand_offers
from sabot.pontoon.rules import PontoonRules
from sabot.pontoon.strategy.solver import Solver, full_pack, split_value, without

_NO_LIMIT = Decimal("Infinity")


@exact
def advise_real_cards(
    cards: Cards, stake: Decimal, bought: Decimal, twisted: bool, rules: PontoonRules
) -> Advice:
    """Advice for a hand on its own, whose player has all the chips that he needs."""
    hand = checked_hand(cards, "/cards")
    check_copies({"/cards": cards}, rules.decks)
    if hand.is_over:
        raise RuleError("illegal_action", Message("nothing_to_decide", hand=shown_hand(cards)), "/cards")
    if twisted and len(cards) == 2:
        raise RuleError("illegal_hand", Message("has_not_twisted"), "/twisted")
    draws = draws_behind(len(cards) - 2, stake, bought, rules, twisted)
    offers = hand_offers(cards, stake, draws, rules, 1, to_buy=_NO_LIMIT, to_split=_NO_LIMIT)
    advice = advise_hand(cards, stake, draws, offers, rules)
    if len(draws.buys) < 2:
        return advice
    return replace(advice, assumes=advice.assumes + Message("assumes_last_buy", amount=draws.buys[-1]))


def advise_hand(
    cards: Cards,
    stake: Decimal,
    draws: Draws,
    offers: list[Action],
    rules: PontoonRules,
    seen: Cards = (),
    hands: int = 1,
) -> Advice:
    """The value of each offer. `seen` is the other cards in sight, and `hands` how many the player has."""
    pips = pips_of(cards)
    pack = without(full_pack(rules.decks), *pips, *pips_of(seen))
    solver = Solver(rules, pack, pips, stake)
    chance = float(solver.no_pontoon[0][0])
    values = []
    for offer in offers:
        amount = None
        if offer.type == "split":
            left = len(SUITS) * rules.decks - Counter(map(rank, cards + seen))[rank(cards[0])]
            value = split_value(rules, pack, pips[0], max(left, 0), hands)
        elif offer.min and offer.max:
            value, amount = max(
                (solver.after_card(0, draws.after_buy(a))[0], a) for a in (offer.min, offer.max)
            )
        elif offer.type == "twist":
            value = solver.after_card(0, draws.after_twist())[0]
        else:
            value = solver.plays(0, draws)["stick", None][0]
        values.append(ActionValue(offer.type, float(value) / chance, 0, amount=amount))
    no_pontoon = Message("assumes_no_pontoon")
    return best_of(values, assumed_pack(rules) + rules.banker_policy + no_pontoon)


def assumed_pack(rules: PontoonRules) -> Message:
    """Where advice takes the next cards to come from."""
    return Message("assumes_pack", count=rules.decks)
