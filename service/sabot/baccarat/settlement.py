"""Settling punto banco bets."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Annotated, Literal, NamedTuple

from msgspec import Struct

from sabot.baccarat.coup import Coup, result_of
from sabot.baccarat.hand import Side
from sabot.baccarat.layout.bets import SPOTS, Tier
from sabot.baccarat.rules import Rules
from sabot.baccarat.steps import CoupReason
from sabot.core.cards import Cards, has_suit
from sabot.core.descriptions import doc
from sabot.core.errors import RuleError
from sabot.core.messages import Message
from sabot.core.money import ZERO, Label, Result, exact, round_to

MAX_BETS = 100  # on one coup
MAX_COUPS = 5000  # in one request

_CODES = {Result.WIN: "bet_wins", Result.LOSE: "bet_loses", Result.PUSH: "bet_pushes"}


class Bet(Struct, frozen=True):
    """A stake on one spot."""

    on: str
    stake: Decimal
    id: Label | None = None
    seat: Label | None = None


class BetReason(CoupReason, frozen=True):
    """Why a bet won, lost or pushed. It has the fields for the facts that its text states."""

    code: Annotated[Literal["bet_wins", "bet_loses", "bet_pushes"], doc("What happened to the bet.")]
    tier: Annotated[Tier, doc("The tier of the bet's paytable that the coup reached; null if it lost.")]
    on: Annotated[str, doc("The bet's name.")]
    odds: Annotated[Decimal | None, doc("The amount won on 1.")] = None
    commission: Annotated[Decimal | None, doc("The commission, whether deducted or marked.")] = None
    breakage: Annotated[Decimal | None, doc("What `payout_unit` rounded away.")] = None


class Totals(Struct, frozen=True, kw_only=True):
    """Sums over bets. Always: returned - owed = stake + net."""

    stake: Annotated[Decimal, doc("The amount staked.")]
    commission: Annotated[Decimal, doc("Commission, whether deducted or marked.")]
    owed: Annotated[Decimal, doc("Commission that is marked, to be collected later.")]
    net: Annotated[Decimal, doc("The bettor's gain or loss, after commission.")]
    returned: Annotated[Decimal, doc("What crosses the table now, stake included.")]


class SettledBet(Totals, frozen=True, kw_only=True):
    """A bet, settled. Always: returned - owed = stake + net."""

    on: Annotated[str, doc("The bet's name.")]
    id: Annotated[Label | None, doc("The caller's name for this bet, as it was sent.")]
    seat: Annotated[Label | None, doc("Whose bet it is, as it was sent.")]
    result: Annotated[Result, doc("Whether the bet won, lost or pushed.")]
    odds: Annotated[Decimal | None, doc("The amount won on 1; null when the bet loses.")]
    win: Annotated[Decimal, doc("The stake times the odds, before commission.")]
    breakage: Annotated[Decimal, doc("What `payout_unit` rounded away.")]
    reason: Annotated[BetReason, doc("Why the bet won, lost or pushed.")]


class Settlement(Coup, frozen=True):
    """A coup and its bets, settled."""

    bets: Annotated[list[SettledBet], doc("The bets, in the order sent.")]
    totals: Annotated[Totals, doc("Sums over this coup's bets.")]


class BatchSettlement(Struct, frozen=True):
    """Many coups, settled."""

    coups: Annotated[list[Settlement], doc("The coups, in the order sent.")]
    totals: Annotated[Totals, doc("Sums over the bets of every coup.")]


class Deductions(NamedTuple):
    """What the house takes from a win."""

    commission: Decimal = ZERO
    owed: Decimal = ZERO  # the part of the commission that is marked for later
    breakage: Decimal = ZERO


def deductions(on: str, win: Decimal, rules: Rules) -> Deductions:
    """What the house takes when that bet wins that much."""
    commission = win * rules.commission if on == "banker" else ZERO
    if commission and (rounding := rules.commission_rounding):
        commission = min(win, round_to(commission, rounding.unit, rounding.mode))
    owed = commission if rules.commission_method == "marked" else ZERO
    breakage = (win - commission + owed) % rules.payout_unit if rules.payout_unit else ZERO
    return Deductions(commission, owed, breakage)


def net_on(on: str, stake: Decimal, tier: Tier, rules: Rules) -> Decimal:
    """The bettor's gain or loss when a bet reaches `tier`."""
    if tier is None:
        return -stake
    win = stake * rules.pays[on][tier]
    commission, _, breakage = deductions(on, win, rules)
    return win - commission - breakage


def settle_bet(bet: Bet, coup: Coup, rules: Rules) -> SettledBet:
    """What one bet wins or loses, and why. Limits are not checked."""
    on, stake, spot = bet.on, bet.stake, SPOTS[bet.on]
    if spot.reads == "suits":
        _require_suits(on, coup)
    tier = spot.judge(coup)
    odds = None if tier is None else rules.pays[on][tier]
    result = Result.LOSE if odds is None else Result.of(odds)
    win = stake * odds if odds else ZERO
    commission, owed, breakage = taken = deductions(on, win, rules) if win else Deductions()
    net = -stake if odds is None else win - commission - breakage
    sentences = result_of(coup.player, coup.banker), *_explain(on, tier, taken, rules)
    return SettledBet(
        stake=stake,
        commission=commission,
        owed=owed,
        net=net,
        returned=stake + net + owed,
        on=on,
        id=bet.id,
        seat=bet.seat,
        result=result,
        odds=odds,
        win=win,
        breakage=breakage,
        reason=BetReason.of(_CODES[result], *sentences, tier=tier),
    )


@exact
def settle(coup: Coup, bets: Sequence[Bet], rules: Rules) -> Settlement:
    """Settle all the bets on a coup, or none if one breaks a limit."""
    if broken := broken_limits(bets, rules):
        raise broken[0]
    settled = [settle_bet(bet, coup, rules) for bet in bets]
    return Settlement(coup.player, coup.banker, coup.winner, coup.steps, settled, add_up(settled))


@exact
def settle_batch(coups: Iterable[tuple[Cards, Cards, Sequence[Bet]]], rules: Rules) -> BatchSettlement:
    """Check and settle each coup, given as Player's cards, Banker's cards and the bets."""
    settled = []
    for index, (player, banker, bets) in enumerate(coups):
        try:
            settled.append(settle(Coup.checked(player, banker), bets, rules))
        except RuleError as error:
            raise error.within("coups", index) from None
    return BatchSettlement(settled, add_up(coup.totals for coup in settled))


def add_up(parts: Iterable[Totals]) -> Totals:
    """The sums of some bets, or of other sums."""
    stake = commission = owed = net = ZERO
    for part in parts:
        stake += part.stake
        commission += part.commission
        owed += part.owed
        net += part.net
    return Totals(stake=stake, commission=commission, owed=owed, net=net, returned=stake + net + owed)


def broken_limits(bets: Sequence[Bet], rules: Rules) -> list[RuleError]:
    """An error for each seat whose bets on one spot add up to too much or too little."""
    spots: dict[tuple[str, str | None], list[int]] = {}
    for index, bet in enumerate(bets if rules.limits else ()):
        if bet.on in rules.limits:
            spots.setdefault((bet.on, None if bet.seat is None else str(bet.seat)), []).append(index)
    broken = []
    for (on, seat), indexes in spots.items():
        limit, staked = rules.limits[on], sum((bets[index].stake for index in indexes), ZERO)
        if limit.min is not None and staked < limit.min:
            detail = Message("under_minimum", on=on, staked=staked, least=limit.min)
        elif limit.max is not None and staked > limit.max:
            detail = Message("over_maximum", on=on, staked=staked, most=limit.max)
        else:
            continue
        detail = detail + Message("from_seat", seat=seat) if seat else detail
        broken.append(RuleError("limit_broken", detail, f"/bets/{indexes[-1]}/stake"))
    return broken


def _explain(on: str, tier: Tier, taken: Deductions, rules: Rules) -> list[Message]:
    if tier is None:
        return [Message(f"loses.{on}", on=on)]
    if not (odds := rules.pays[on][tier]):
        return [Message("bet_pushes", on=on, tier=tier)]
    sentences = [Message("bet_pays", on=on, odds=odds)]
    if odds != rules.pays[on].get("win"):  # the tier is worth naming only where it changes the odds
        sentences = [Message("tier_pays", on=on, odds=odds, tier=tier)]
    if taken.owed:
        sentences.append(Message("commission_marked", commission=taken.owed))
    elif taken.commission:
        sentences.append(Message("commission_deducted", commission=taken.commission))
    return sentences + [Message("breakage", breakage=taken.breakage)] * bool(taken.breakage)


def _require_suits(on: str, coup: Coup) -> None:
    for side, hand in (Side.PLAYER, coup.player), (Side.BANKER, coup.banker):
        for index, card in enumerate(hand.cards[:2]):
            if not has_suit(card):
                detail = Message("suits_needed", on=on, hand=side, card=card)
                raise RuleError("suits_needed", detail, f"/{side}/{index}")
