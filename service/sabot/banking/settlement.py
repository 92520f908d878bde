"""Settling stakes against a bank, at a table or with real cards."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Annotated

from msgspec import Struct

from sabot.baccarat.hand import Hand, score, total
from sabot.banking.choices import Hands, check_hand, has_natural
from sabot.banking.rules import BankRules, Place
from sabot.core.cards import Cards, check_copies
from sabot.core.descriptions import doc
from sabot.core.errors import RuleError, invalid
from sabot.core.messages import Message
from sabot.core.money import ZERO, Label, Result, exact, round_to
from sabot.core.table.words import Role, ShownHand, TableReason

_CODES = {Result.WIN: "stake_wins", Result.LOSE: "stake_loses", Result.PUSH: "stake_ties"}
SETTLEMENT_CODES = (*_CODES.values(), "stake_refused")


class Offer(Struct, frozen=True):
    """A stake, before the banker has accepted it."""

    stake: Decimal
    on: Place = Place.PLAYER
    banco: bool = False
    id: Label | None = None
    seat: Label | None = None


class SettledStake(Struct, frozen=True, kw_only=True):
    """A stake, settled. Always: returned + left_down = stake + net."""

    on: Annotated[Role, doc("What the stake was on.")]
    stake: Annotated[Decimal, doc("The amount offered.")]
    id: Annotated[Label | None, doc("The caller's name for this stake, as it was sent.")]
    seat: Annotated[Label | None, doc("Whose stake it is, as it was sent.")]
    accepted: Annotated[Decimal, doc("The part of the stake that the bank covered.")]
    refused: Annotated[Decimal, doc("The part that the bank did not cover, which was never at risk.")]
    result: Annotated[Result, doc("Whether the stake gained, lost or neither.")]
    net: Annotated[Decimal, doc("The punter's gain or loss.")]
    returned: Annotated[Decimal, doc("What goes back to the punter now.")]
    left_down: Annotated[Decimal, doc("What a tie leaves for the next coup.")]
    reason: Annotated[TableReason, doc("Why the stake gained, lost or neither.")]


class BankSettlement(Struct, frozen=True, kw_only=True):
    """A coup against a bank, settled."""

    hands: Annotated[dict[str, Hand], doc("Each hand, by its name in the request.")]
    results: Annotated[dict[str, Result], doc("How each punters' hand fared against the banker's.")]
    stakes: Annotated[list[SettledStake], doc("The stakes, in the order sent.")]
    commission: Annotated[Decimal, doc("The house's share of the banker's gain, rounded down to the unit.")]
    banker_net: Annotated[Decimal, doc("The banker's gain or loss, after commission.")]
    bank: Annotated[Decimal, doc("The bank after the coup.")]
    bank_passes: Annotated[bool, doc("Whether the banker must give the bank up.")]


def staked_sides(stakes_on: Iterable[Place]) -> set[Place]:
    """The hands that have a stake on them."""
    return {side for on in stakes_on for side in on.sides}


@exact
def settle_real_cards(
    bank: Decimal, offers: Sequence[Offer], hands: Hands, rules: BankRules
) -> BankSettlement:
    """Check what a table would never have allowed, and then settle."""
    check_copies({f"/{role}": cards for role, cards in hands.items()}, rules.decks)
    rules.check_units(bank, "/bank")
    if bank < rules.min_stake:
        raise RuleError("limit_broken", Message("bank_too_small", least=rules.min_stake), "/bank")
    for index, offer in enumerate(offers):
        rules.check_stake(offer.stake, f"/stakes/{index}", offer.on)
        if offer.banco and offer.stake != bank:
            raise invalid(Message("banco_is_whole_bank", bank=bank), f"/stakes/{index}")
    accepted = _accepted(bank, offers, rules)
    staked = staked_sides(offer.on for offer, amount in zip(offers, accepted, strict=True) if amount)
    for role in (*rules.sides, Place.BANKER):
        check_hand(role, hands, staked, rules)
    return settle(bank, offers, hands, rules)


def settle(bank: Decimal, offers: Sequence[Offer], hands: Hands, rules: BankRules) -> BankSettlement:
    """Settle each stake against the banker's hand, and give the bank that is left."""
    compared = {side: _compare(side, hands[side], hands[Place.BANKER]) for side in rules.sides}
    stakes = [
        _settle_stake(offer, accepted, [compared[side] for side in offer.on.sides], rules)
        for offer, accepted in zip(offers, _accepted(bank, offers, rules), strict=True)
    ]
    gain = -sum((stake.net for stake in stakes), ZERO)
    commission = round_to(max(gain, ZERO) * rules.commission, rules.unit, "down")
    bank += gain - commission
    return BankSettlement(
        hands={role.value: score(cards) for role, cards in hands.items()},
        results={side.value: Result.of(sign) for side, (sign, _) in compared.items()},
        stakes=stakes,
        commission=commission,
        banker_net=gain - commission,
        bank=bank,
        bank_passes=bank < rules.min_stake if rules.auctioned else gain < 0,
    )


def _settle_stake(
    offer: Offer, accepted: Decimal, sides: list[tuple[int, Message]], rules: BankRules
) -> SettledStake:
    net = accepted * sum(sign for sign, _ in sides) / len(sides)
    left_down = accepted if rules.ties_stay_down and not net else ZERO
    code = _CODES[Result.of(net)]
    if not accepted:
        reason = TableReason.of("stake_refused", Message("stake_refused"))
    elif offer.on is Place.CHEVAL:
        right, left = parts = [TableReason.of(_CODES[Result.of(sign)], sentence) for sign, sentence in sides]
        reason = TableReason(code, right.text + left.text, parts=parts)
    else:
        reason = TableReason.of(code, sides[0][1], *[Message("stake_stays_down")] * bool(left_down))
    return SettledStake(
        on=offer.on,
        stake=offer.stake,
        id=offer.id,
        seat=offer.seat,
        accepted=accepted,
        refused=offer.stake - accepted,
        result=Result.of(net),
        net=net,
        returned=offer.stake + net - left_down,
        left_down=left_down,
        reason=reason,
    )


def _accepted(bank: Decimal, offers: Sequence[Offer], rules: BankRules) -> list[Decimal]:
    """Banco shuts out the rest. Otherwise stakes count in order, up to the bank."""
    accepted = [ZERO] * len(offers)
    for index, offer in sorted(enumerate(offers), key=lambda each: not each[1].banco):
        accepted[index] = min(offer.stake, round_to(bank, rules.increment(offer.on), "down"))
        bank -= accepted[index]
    return accepted


def shown_hand(place: Place, cards: Cards) -> ShownHand:
    """A hand, as a reason speaks of it."""
    return ShownHand(place, cards, total(cards), "natural" if has_natural(cards) else "total")


def _compare(side: Place, cards: Cards, banker: Cards) -> tuple[int, Message]:
    """1 if the side wins, -1 if it loses. A natural meets only the banker's first two cards."""
    hand = shown_hand(side, cards)
    against = shown_hand(Place.BANKER, banker[:2] if has_natural(cards) else banker)
    if hand.total > against.total:
        return 1, Message("side_wins", hand=hand, against=against)
    if hand.total < against.total:
        return -1, Message("side_loses", hand=hand, against=against)
    return 0, Message("side_ties", hand=hand, against=against)
