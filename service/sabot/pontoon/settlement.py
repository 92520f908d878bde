"""Settling pontoon hands, at a table or with real cards."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Annotated

from msgspec import Struct

from sabot.core.cards import Cards, check_copies, show
from sabot.core.errors import RuleError
from sabot.core.money import ZERO, Label, Result, exact
from sabot.core.table.words import TableReason
from sabot.core.wording import doc
from sabot.pontoon.buying import draws_behind
from sabot.pontoon.hand import LEAST_TO_STICK, PontoonHand, Rank, Score, checked_hand, score
from sabot.pontoon.rules import PontoonRules


class StakedHand(Struct, frozen=True):
    cards: Cards
    stake: Decimal
    bought: Decimal = ZERO
    id: Label | None = None


class SettledHand(PontoonHand, frozen=True):
    """A player's hand, settled."""

    id: Annotated[Label | None, doc("As sent.")]
    stake: Annotated[Decimal, doc("The first stake.")]
    bought: Annotated[Decimal, doc("What buying added.")]
    result: Annotated[Result, doc("Never a push: the banker wins ties.")]
    net: Annotated[Decimal, doc("The player's gain or loss.")]
    returned: Annotated[Decimal, doc("What crosses the table, stakes included; negative if he owes more.")]
    reason: Annotated[TableReason, doc("Why.")]


class PontoonTotals(Struct, frozen=True):
    """Sums over hands."""

    stake: Annotated[Decimal, doc("All stakes, bought ones included.")]
    net: Annotated[Decimal, doc("The players' gain or loss.")]
    returned: Annotated[Decimal, doc("What crosses the table to them.")]


class PontoonSettlement(Struct, frozen=True):
    """A round of pontoon, settled."""

    banker: Annotated[PontoonHand, doc("The banker's hand.")]
    hands: Annotated[list[SettledHand], doc("The players' hands, in the order sent.")]
    totals: Annotated[PontoonTotals, doc("Their sums.")]


def odds(hand: Score, banker: Score, rules: PontoonRules) -> tuple[int, int]:
    """What a hand wins on 1 of its first stake, and on 1 of what it bought."""
    if hand.rank is Rank.BUST:
        return -1, -1
    if hand.strength <= banker.strength:
        lost = rules.banker_bonus_collects if banker.is_bonus else 1
        return -lost, -lost
    if hand.is_bonus:
        return 2, 2 if rules.bonus_on == "whole_stake" else 1
    return 1, 1


def judge(hand: StakedHand, banker: Cards, rules: PontoonRules) -> tuple[Decimal, TableReason]:
    """The hand's gain or loss, and why."""
    own, other = score(hand.cards), score(banker)
    on_stake, on_bought = odds(own, other, rules)
    net, has = on_stake * hand.stake + on_bought * hand.bought, f"{own} ({show(hand.cards)})"
    if own.rank is Rank.BUST:
        return net, TableReason("bust", f"{show(hand.cards)} is bust on {own.total}, and loses at once.")
    against = f"the banker's {other} ({show(banker)})"
    if net > 0:
        wins = f"wins {on_stake} to 1"
        if hand.bought and on_bought != on_stake:
            wins += f" on the first stake and {on_bought} to 1 on what was bought"
        return net, TableReason("stake_wins", f"The player's {has} beats {against}, and {wins}.")
    more = ": the banker wins ties" * (own.strength == other.strength)
    more += f", and pays {-on_stake} times the stake" * (on_stake < -1)
    return net, TableReason("stake_loses", f"The player's {has} loses to {against}{more}.")


@exact
def settle_real_cards(banker: Cards, hands: Sequence[StakedHand], rules: PontoonRules) -> PontoonSettlement:
    """Check what a table would never have allowed, and then settle."""
    banker_hand = checked_hand(banker, "/banker", as_dealt=True)
    settled = []
    for index, hand in enumerate(hands):
        try:
            scored = _checked_play(hand, banker_hand, rules)
        except RuleError as error:
            raise error.within(f"/hands/{index}") from None
        net, reason = judge(hand, banker, rules)
        money = hand.stake, hand.bought, Result.of(net), net, hand.stake + hand.bought + net
        settled.append(
            SettledHand(scored.total, scored.soft, scored.rank, hand.cards, hand.id, *money, reason)
        )
    dealt = {"/banker": banker} | {f"/hands/{index}/cards": hand.cards for index, hand in enumerate(hands)}
    check_copies(dealt, rules.decks_for(seats=len(hands) + (rules.banker != "house")))
    if rules.banker_is_bound:
        _check_fixed_draw(banker, settled, rules)
    staked = sum((hand.stake + hand.bought for hand in hands), ZERO)
    gained = sum((hand.net for hand in settled), ZERO)
    return PontoonSettlement(banker_hand, settled, PontoonTotals(staked, gained, staked + gained))


def _checked_play(hand: StakedHand, banker: Score, rules: PontoonRules) -> PontoonHand:
    scored = checked_hand(hand.cards, "/cards", as_dealt=True)
    if banker.rank is Rank.PONTOON and len(hand.cards) > 2:
        detail = f"{hand.cards[2]} cannot have been drawn: the banker's pontoon ends the round at once."
        raise RuleError("illegal_hand", detail, "/cards/2")
    rules.check_stake(hand.stake, "/stake")
    rules.check_units(hand.bought, "/bought")
    draws_behind(len(hand.cards) - 2, hand.stake, hand.bought, rules)
    if banker.rank is not Rank.PONTOON and not scored.is_over and not scored.can_stick:
        detail = f"{show(hand.cards)} is {scored.total}, and a player sticks on {LEAST_TO_STICK} or more."
        raise RuleError("illegal_hand", detail, "/cards")
    return scored


def _check_fixed_draw(banker: Cards, hands: list[SettledHand], rules: PontoonRules) -> None:
    for count in range(2, len(banker)):
        if not rules.banker_twists(score(banker[:count])):
            detail = f"The banker should not have taken {banker[count]}. {rules.banker_policy}"
            raise RuleError("illegal_hand", detail, f"/banker/{count}")
    # No card of his can change a bust or a pontoon.
    matters = any(hand.rank in (Rank.TOTAL, Rank.FIVE_CARD_TRICK) for hand in hands)
    if matters and rules.banker_twists(score(banker)):
        detail = f"The banker has {score(banker)}, and must twist. {rules.banker_policy}"
        raise RuleError("illegal_hand", detail, "/banker")
