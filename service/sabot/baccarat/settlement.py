"""Settling punto banco bets."""

from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from functools import lru_cache
from typing import Annotated, Literal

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

BetCode = Literal["bet_wins", "bet_loses", "bet_pushes"]

MAX_BETS = 100  # on one coup
MAX_COUPS = 5000  # in one request

_CODES: dict[Result, BetCode] = {Result.WIN: "bet_wins", Result.LOSE: "bet_loses", Result.PUSH: "bet_pushes"}


class Bet(Struct, frozen=True):
    """A stake on one spot."""

    on: str
    stake: Decimal
    id: Label | None = None
    seat: Label | None = None


class BetReason(CoupReason, frozen=True):
    """Why a bet won, lost or pushed. It has the fields for the facts that its text states."""

    code: Annotated[BetCode, doc("What happened to the bet.")]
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


def commission_on(win: Decimal, rate: Decimal, rules: Rules) -> Decimal:
    """Commission at that rate, rounded as the house rounds it."""
    rounding = rules.commission_rounding
    return min(win, round_to(win * rate, rounding.unit, rounding.mode)) if rounding else win * rate


def deductions(on: str, win: Decimal, rules: Rules) -> tuple[Decimal, Decimal, Decimal]:
    """A win's commission, the part of that which is marked for later, and its breakage."""
    commission = commission_on(win, rules.commission, rules) if on == "banker" else ZERO
    owed = commission if rules.commission_method == "marked" else ZERO
    breakage = (win - commission + owed) % rules.payout_unit if rules.payout_unit else ZERO
    return commission, owed, breakage


def net_on(on: str, stake: Decimal, tier: Tier, rules: Rules) -> Decimal:
    """The bettor's gain or loss when a bet reaches `tier`."""
    if tier is None:
        return -stake
    win = stake * rules.pays[on][tier]
    commission, _, breakage = deductions(on, win, rules)
    return win - commission - breakage


def settle_bets(coup: Coup, bets: Sequence[Bet], rules: Rules) -> list[SettledBet]:
    """What each bet wins or loses, and why. They must have passed `check_bets`."""
    settled, outcome = [], result_of(coup.player, coup.banker) if bets else None
    verdicts: dict[str, tuple[Result, Decimal | None, BetReason]] = {}  # the same for every bet on one spot
    for bet in bets:
        on, stake = bet.on, bet.stake
        if on not in verdicts:
            tier = SPOTS[on].judge(coup)
            odds = None if tier is None else rules.pays[on][tier]
            result, verdict = _verdict(on, tier, odds, rules.pays[on].get("win"))
            assert outcome
            verdicts[on] = (
                result,
                odds,
                BetReason(_CODES[result], outcome + verdict, tier, on, odds or None, **outcome.facts),
            )
        result, odds, reason = verdicts[on]
        win = commission = owed = breakage = ZERO
        if odds:
            win = stake * odds
            commission, owed, breakage = deductions(on, win, rules)
            if commission:
                reason = reason.adding(
                    Message("commission_marked", commission=owed)
                    if owed
                    else Message("commission_deducted", commission=commission)
                )
            if breakage:
                reason = reason.adding(Message("breakage", breakage=breakage))
        net = -stake if odds is None else win - commission - breakage
        settled.append(
            SettledBet(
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
                reason=reason,
            )
        )
    return settled


@exact
def settle(coup: Coup, bets: Sequence[Bet], rules: Rules) -> Settlement:
    """Settle all the bets on a coup, or none if one breaks a limit."""
    check_bets(coup, bets, rules)
    return _settled(coup, bets, rules)


@exact
def _settled(coup: Coup, bets: Sequence[Bet], rules: Rules) -> Settlement:
    settled = settle_bets(coup, bets, rules)
    return Settlement(coup.player, coup.banker, coup.winner, coup.steps, settled, add_up(settled))


class Batch:
    """Many coups, each given as Player's cards, Banker's cards and the bets.

    All are checked first. They are then settled one at a time, so that a large batch is never held whole.
    """

    @exact
    def __init__(self, coups: Iterable[tuple[Cards, Cards, Sequence[Bet]]], rules: Rules) -> None:
        self._checked, self._rules, self._totals = [], rules, list[Totals]()
        for index, (player, banker, bets) in enumerate(coups):
            try:
                coup = Coup.checked(player, banker)
                check_bets(coup, bets, rules)
            except RuleError as error:
                raise error.within("coups", index) from None
            self._checked.append((coup, bets))

    def settlements(self) -> Iterator[Settlement]:
        """Each coup, settled."""
        for coup, bets in self._checked:
            settled = _settled(coup, bets, self._rules)
            self._totals.append(settled.totals)
            yield settled

    @exact
    def totals(self) -> Totals:
        """The sums over the coups that have been settled."""
        return add_up(self._totals)


def check_bets(coup: Coup, bets: Sequence[Bet], rules: Rules) -> None:
    """Refuse bets that break a limit, or that need suits which the cards lack."""
    if rules.limits and (broken := broken_limits(bets, rules)):
        raise broken[0]
    for bet in bets:
        check_suits(bet.on, coup)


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
    for index, bet in enumerate(bets):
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


@lru_cache(maxsize=1024)
def _verdict(on: str, tier: Tier, odds: Decimal | None, usual_odds: Decimal | None) -> tuple[Result, Message]:
    if odds is None:
        return Result.LOSE, Message(f"loses.{on}", on=on)
    if not odds:
        return Result.PUSH, Message("bet_pushes", on=on, tier=tier)
    if odds == usual_odds:  # a tier is worth naming only where it changes the odds
        return Result.WIN, Message("bet_pays", on=on, odds=odds)
    return Result.WIN, Message("tier_pays", on=on, odds=odds, tier=tier)


def check_suits(on: str, coup: Coup) -> None:
    """Refuse a bet that reads suits, if one of the first four cards has none."""
    if SPOTS[on].reads != "suits":
        return
    for side, hand in (Side.PLAYER, coup.player), (Side.BANKER, coup.banker):
        for index, card in enumerate(hand.cards[:2]):
            if not has_suit(card):
                detail = Message("suits_needed", on=on, hand=side, card=card)
                raise RuleError("suits_needed", detail, f"/{side}/{index}")
