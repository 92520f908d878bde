"""Settling stakes against a bank, at a table or with real cards."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Annotated

from msgspec import Struct

from sabot.baccarat.hand import Hand, score, total
from sabot.banking.choices import Hands, check_hand, has_natural
from sabot.banking.rules import BankRules
from sabot.core.cards import Cards, check_copies, show
from sabot.core.errors import RuleError
from sabot.core.money import ZERO, Label, Result, exact, plain, round_to
from sabot.core.table.words import EventCode, Role, TableReason
from sabot.core.wording import doc

_CODES: dict[Result, EventCode] = {
    Result.WIN: "stake_wins",
    Result.LOSE: "stake_loses",
    Result.PUSH: "stake_ties",
}
_VERBS = {1: "beats", -1: "loses to", 0: "ties with"}


class Offer(Struct, frozen=True):
    """A stake, before the banker has accepted it."""

    stake: Decimal
    on: Role = Role.PLAYER
    banco: bool = False
    id: Label | None = None
    seat: Label | None = None


class SettledStake(Struct, frozen=True):
    """A stake, settled. Always: returned + left_down = stake + net."""

    on: Annotated[Role, doc("What it was on.")]
    stake: Annotated[Decimal, doc("The amount offered.")]
    id: Annotated[Label | None, doc("As sent.")]
    seat: Annotated[Label | None, doc("As sent.")]
    accepted: Annotated[Decimal, doc("The part that the bank covered.")]
    refused: Annotated[Decimal, doc("The excess, which was never at risk.")]
    result: Annotated[Result, doc("Whether it gained, lost or neither.")]
    net: Annotated[Decimal, doc("Its gain or loss.")]
    returned: Annotated[Decimal, doc("What goes back to the punter now.")]
    left_down: Annotated[Decimal, doc("What a tie leaves for the next coup.")]
    reason: Annotated[TableReason, doc("Why.")]


class BankSettlement(Struct, frozen=True):
    """A coup against a bank, settled."""

    hands: Annotated[dict[str, Hand], doc("Each hand, by its name in the request.")]
    results: Annotated[dict[str, Result], doc("How each punters' hand fared against the banker's.")]
    stakes: Annotated[list[SettledStake], doc("The stakes, in the order sent.")]
    commission: Annotated[Decimal, doc("The house's share of the banker's gain, rounded down to the unit.")]
    banker_net: Annotated[Decimal, doc("The banker's gain or loss, after commission.")]
    bank: Annotated[Decimal, doc("The new bank.")]
    bank_passes: Annotated[bool, doc("Whether the banker must give the bank up.")]


def sides_of(on: Role) -> tuple[Role, ...]:
    return (Role.RIGHT, Role.LEFT) if on is Role.CHEVAL else (on,)


def staked_sides(stakes_on: Iterable[Role]) -> set[Role]:
    return {side for on in stakes_on for side in sides_of(on)}


@exact
def settle_real_cards(
    bank: Decimal, offers: Sequence[Offer], hands: Hands, rules: BankRules
) -> BankSettlement:
    """Check what a table would never have allowed, and then settle."""
    check_copies({f"/{role}": cards for role, cards in hands.items()}, rules.decks)
    rules.check_units(bank, "/bank")
    if bank < rules.min_stake:
        raise RuleError("limit_broken", f"A bank is at least min_stake, {plain(rules.min_stake)}.", "/bank")
    for index, offer in enumerate(offers):
        rules.check_stake(offer.stake, f"/stakes/{index}", offer.on)
        if offer.banco and offer.stake != bank:
            detail = f"Banco is a stake of the whole bank, {plain(bank)}."
            raise RuleError("invalid_request", detail, f"/stakes/{index}")
    accepted = _accepted(bank, offers, rules)
    staked = staked_sides(offer.on for offer, amount in zip(offers, accepted, strict=True) if amount)
    for role in (*rules.sides, Role.BANKER):
        check_hand(role, hands, staked, rules)
    return settle(bank, offers, hands, rules)


def settle(bank: Decimal, offers: Sequence[Offer], hands: Hands, rules: BankRules) -> BankSettlement:
    signs, sentences = {}, {}
    for side in rules.sides:
        signs[side], sentences[side] = _compare(side, hands[side], hands[Role.BANKER])
    stakes = []
    for offer, accepted in zip(offers, _accepted(bank, offers, rules), strict=True):
        sides = sides_of(offer.on)
        net = accepted * sum(signs[side] for side in sides) / len(sides)
        result = Result.of(net)
        left_down = accepted if rules.ties_stay_down and not net else ZERO
        text = " ".join([sentences[side] for side in sides]) + " The stake stays down." * bool(left_down)
        reason = TableReason(_CODES[result], text)
        if not accepted:
            reason = TableReason("stake_refused", "Other stakes had covered the bank.")
        money = accepted, offer.stake - accepted, result, net, offer.stake + net - left_down, left_down
        stakes.append(SettledStake(offer.on, offer.stake, offer.id, offer.seat, *money, reason))
    gain = -sum((stake.net for stake in stakes), ZERO)
    commission = round_to(max(gain, ZERO) * rules.commission, rules.unit, "down")
    bank += gain - commission
    passes = bank < rules.min_stake if rules.auctioned else gain < 0
    scored = {role.value: score(cards) for role, cards in hands.items()}
    results = {side.value: Result.of(sign) for side, sign in signs.items()}
    return BankSettlement(scored, results, stakes, commission, gain - commission, bank, passes)


def _accepted(bank: Decimal, offers: Sequence[Offer], rules: BankRules) -> list[Decimal]:
    """Banco shuts out the rest. Otherwise stakes count in order, up to the bank."""
    accepted = [ZERO] * len(offers)
    for index, offer in sorted(enumerate(offers), key=lambda each: not each[1].banco):
        accepted[index] = min(offer.stake, round_to(bank, rules.step(offer.on), "down"))
        bank -= accepted[index]
    return accepted


def _compare(side: Role, cards: Cards, banker: Cards) -> tuple[int, str]:
    """1 if the side wins, -1 if it loses. A natural meets only the banker's first two cards."""
    if has_natural(cards):
        banker = banker[:2]
    own, other = total(cards), total(banker)
    sign = (own > other) - (own < other)
    return (
        sign,
        f"{side.title()}'s {own} ({show(cards)}) {_VERBS[sign]} the banker's {other} ({show(banker)}).",
    )
