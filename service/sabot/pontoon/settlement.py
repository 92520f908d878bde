"""Settling pontoon hands, at a table or with real cards."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Annotated

from msgspec import Struct
from msgspec.structs import asdict

from sabot.core.cards import Cards, check_copies
from sabot.core.descriptions import doc
from sabot.core.errors import RuleError
from sabot.core.messages import Message
from sabot.core.money import ZERO, Label, Result, exact, round_to
from sabot.core.table.words import TableReason
from sabot.pontoon.hand import LEAST_TO_STICK, PontoonHand, Rank, Score, checked_hand, score, shown_hand
from sabot.pontoon.moves import draws_behind
from sabot.pontoon.rules import PontoonRules


class StakedHand(Struct, frozen=True):
    """A player's finished hand, and what he has on it."""

    cards: Cards
    stake: Decimal
    bought: Decimal = ZERO
    id: Label | None = None


class SettledHand(PontoonHand, frozen=True, kw_only=True):
    """A player's hand, settled."""

    id: Annotated[Label | None, doc("The caller's name for this hand, as it was sent.")]
    stake: Annotated[Decimal, doc("The hand's first stake.")]
    bought: Annotated[Decimal, doc("What buying cards added to the stake.")]
    result: Annotated[Result, doc("Whether the hand won, lost or pushed.")]
    net: Annotated[Decimal, doc("The player's gain or loss.")]
    returned: Annotated[Decimal, doc("What crosses the table, stakes included; negative if he owes more.")]
    reason: Annotated[TableReason, doc("Why the hand won, lost or pushed.")]


class PontoonTotals(Struct, frozen=True, kw_only=True):
    """Sums over hands."""

    stake: Annotated[Decimal, doc("All stakes, bought ones included.")]
    net: Annotated[Decimal, doc("The players' gain or loss.")]
    returned: Annotated[Decimal, doc("What crosses the table to the players.")]


class PontoonSettlement(Struct, frozen=True):
    """A round of pontoon, settled."""

    banker: Annotated[PontoonHand, doc("The banker's hand.")]
    hands: Annotated[list[SettledHand], doc("The players' hands, in the order sent.")]
    totals: Annotated[PontoonTotals, doc("Sums over the players' hands.")]


def odds(hand: Score, banker: Score, rules: PontoonRules) -> tuple[Decimal | int, Decimal | int]:
    """What a hand wins on 1 of its first stake, and on 1 of what it bought."""
    if hand.rank is Rank.BUST:
        return -1, -1
    if hand.strength == banker.strength and rules.ties == "push":
        return 0, 0
    if hand.strength <= banker.strength:
        lost = rules.banker_bonus_collects if banker.is_bonus else 1
        return -lost, -lost
    if hand.is_bonus:
        pays = rules.pontoon_pays if hand.rank is Rank.PONTOON else rules.trick_pays
        return pays, pays if rules.bonus_on == "whole_stake" else 1
    return 1, 1


def judge(hand: StakedHand, banker: Cards, rules: PontoonRules) -> tuple[Decimal, TableReason]:
    """The hand's gain or loss, and why. A win is rounded down to the table's unit."""
    own, other = score(hand.cards), score(banker)
    on_stake, on_bought = odds(own, other, rules)
    net = on_stake * hand.stake + on_bought * hand.bought
    shown = {"hand": shown_hand(hand.cards), "against": shown_hand(banker, "banker")}
    if own.rank is Rank.BUST:
        return net, TableReason.of("bust", Message("bust", hand=shown["hand"]))
    if net > 0:
        wins = Message("hand_wins_odds", odds=_as_number(on_stake))
        if hand.bought and on_bought != on_stake:
            wins = Message("hand_wins_two_odds", odds=_as_number(on_stake), bought_odds=on_bought)
        return round_to(net, rules.unit, "down"), TableReason.of(
            "stake_wins", Message("hand_wins", **shown), wins
        )
    if not net:
        return ZERO, TableReason.of("stake_ties", Message("hand_ties", **shown))
    sentences = [Message("hand_loses", **shown)]
    if own.strength == other.strength:
        sentences.append(Message("banker_wins_ties"))
    if on_stake < -1:
        sentences.append(Message("banker_collects", odds=-on_stake))
    return net, TableReason.of("stake_loses", *sentences)


def _as_number(odds: Decimal | int) -> float:
    """Odds as a reason gives them, which is 2 and not 2.0."""
    return int(odds) if odds % 1 == 0 else float(odds)


@exact
def settle_real_cards(banker: Cards, hands: Sequence[StakedHand], rules: PontoonRules) -> PontoonSettlement:
    """Check what a table would never have allowed, and then settle."""
    banker_hand = checked_hand(banker, "/banker", as_dealt=True)
    settled = []
    for index, hand in enumerate(hands):
        try:
            scored = _checked_play(hand, banker_hand, rules)
        except RuleError as error:
            raise error.within("hands", index) from None
        net, reason = judge(hand, banker, rules)
        settled.append(
            SettledHand(
                **asdict(scored),
                id=hand.id,
                stake=hand.stake,
                bought=hand.bought,
                result=Result.of(net),
                net=net,
                returned=hand.stake + hand.bought + net,
                reason=reason,
            )
        )
    dealt = {"/banker": banker} | {f"/hands/{index}/cards": hand.cards for index, hand in enumerate(hands)}
    check_copies(dealt, rules.decks_for(seats=len(hands) + (rules.banker != "house")))
    if rules.banker_is_bound:
        _check_fixed_draw(banker, settled, rules)
    staked = sum((hand.stake + hand.bought for hand in hands), ZERO)
    gained = sum((hand.net for hand in settled), ZERO)
    return PontoonSettlement(
        banker_hand, settled, PontoonTotals(stake=staked, net=gained, returned=staked + gained)
    )


def _checked_play(hand: StakedHand, banker: Score, rules: PontoonRules) -> PontoonHand:
    scored = checked_hand(hand.cards, "/cards", as_dealt=True)
    if banker.rank is Rank.PONTOON and len(hand.cards) > 2:
        detail = Message("card_after_bankers_pontoon", card=hand.cards[2])
        raise RuleError("illegal_hand", detail, "/cards/2")
    rules.check_stake(hand.stake, "/stake")
    rules.check_units(hand.bought, "/bought")
    draws_behind(len(hand.cards) - 2, hand.stake, hand.bought, rules)
    if banker.rank is not Rank.PONTOON and not scored.is_over and not scored.can_stick:
        detail = Message("stuck_too_low", cards=hand.cards, total=scored.total, least=LEAST_TO_STICK)
        raise RuleError("illegal_hand", detail, "/cards")
    return scored


def _check_fixed_draw(banker: Cards, hands: list[SettledHand], rules: PontoonRules) -> None:
    for count in range(2, len(banker)):
        if not rules.banker_twists(score(banker[:count])):
            detail = Message("banker_twisted_wrongly", card=banker[count]) + rules.banker_policy
            raise RuleError("illegal_hand", detail, f"/banker/{count}")
    # No card of his can change a bust or a pontoon.
    matters = any(hand.rank in (Rank.TOTAL, Rank.FIVE_CARD_TRICK) for hand in hands)
    if matters and rules.banker_twists(score(banker)):
        detail = Message("banker_must_twist", hand=shown_hand(banker, "banker")) + rules.banker_policy
        raise RuleError("illegal_hand", detail, "/banker")
