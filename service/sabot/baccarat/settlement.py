"""What each punto banco bet wins or loses, and why."""

from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from sabot.baccarat.coup import Coup, result_of
from sabot.baccarat.layout.judge import Tier
from sabot.baccarat.placing import Bet, played
from sabot.baccarat.rules import Rules
from sabot.baccarat.steps import CoupReason
from sabot.core.descriptions import doc
from sabot.core.messages import Message
from sabot.core.money import ZERO, Label, Result, round_to

BetCode = Literal["bet_wins", "bet_loses", "bet_pushes", "bet_void"]

MAX_COUPS = 5000  # in one request

_CODES: dict[Result, BetCode] = {Result.WIN: "bet_wins", Result.LOSE: "bet_loses", Result.PUSH: "bet_pushes"}


class BetReason(CoupReason, frozen=True):
    """Why a bet won, lost or pushed. It has the fields for the facts that its text states."""

    code: Annotated[BetCode, doc("What happened to the bet.")]
    tier: Annotated[
        Tier, doc("The tier of the bet's paytable that the coup reached; null if it reached none.")
    ]
    on: Annotated[str, doc("The bet's name.")]
    odds: Annotated[Decimal | None, doc("The amount won on 1.")] = None
    commission: Annotated[Decimal | None, doc("The commission, whether deducted or marked.")] = None
    breakage: Annotated[Decimal | None, doc("What `payout_unit` rounded away.")] = None
    played: Annotated[Decimal | None, doc("What a bet over its maximum played for.")] = None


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
    played: Annotated[
        Decimal, doc("The part of the stake that played. It is less only under `over_max: cap`.")
    ]
    result: Annotated[Result, doc("Whether the bet won, lost or pushed.")]
    odds: Annotated[
        Decimal | None, doc("The amount won on 1: negative if part is lost, null if no tier is reached.")
    ]
    win: Annotated[Decimal, doc("What was played times the odds, before commission.")]
    breakage: Annotated[Decimal, doc("What `payout_unit` rounded away; negative if it rounded up.")]
    reason: Annotated[BetReason, doc("Why the bet won, lost or pushed.")]


def commission_on(win: Decimal, rate: Decimal, rules: Rules) -> Decimal:
    """Commission at that rate, rounded as the house rounds it."""
    rounding = rules.commission_rounding
    return min(win, round_to(win * rate, rounding.unit, rounding.mode)) if rounding else win * rate


def deductions(on: str, win: Decimal, rules: Rules) -> tuple[Decimal, Decimal, Decimal]:
    """A win's commission, the part of that which is marked for later, and its breakage."""
    commission = commission_on(win, rules.commission, rules) if on == "banker" else ZERO
    owed = commission if rules.commission_method == "marked" else ZERO
    breakage = (win - commission + owed) % rules.payout_unit if rules.payout_unit else ZERO
    if breakage and rules.payout_unit and rules.payout_rounding == "up":
        breakage -= rules.payout_unit
    return commission, owed, breakage


def net_on(on: str, stake: Decimal, tier: Tier, rules: Rules) -> Decimal:
    """The bettor's gain or loss when a bet reaches `tier`."""
    if tier is None:
        return -stake
    if (win := stake * rules.pays[on][tier]) <= 0:
        return win
    commission, _, breakage = deductions(on, win, rules)
    return win - commission - breakage


def settle_bets(coup: Coup, bets: Sequence[Bet], rules: Rules) -> list[SettledBet]:
    """What each bet wins or loses, and why. The bets must come from `placed` or `named`."""
    if not bets:
        return []
    settled, verdicts = [], _verdicts(coup, bets, rules)
    capped = played(bets, rules) if rules.over_max == "cap" else None
    for index, bet in enumerate(bets):
        on, stake = bet.on, capped[index] if capped else bet.stake
        result, odds, reason = verdicts[on]
        win = commission = owed = breakage = ZERO
        if odds and odds > ZERO:
            win = stake * odds
            commission, owed, breakage = deductions(on, win, rules)
            net = win - commission - breakage
            if commission or breakage:
                reason = _with_deductions(reason, commission, owed, breakage)
        else:
            net = -stake if odds is None else stake * odds
        if stake is not bet.stake and stake < bet.stake:
            reason = reason.adding(Message("capped", played=stake))
        settled.append(
            SettledBet(
                stake=bet.stake,
                commission=commission,
                owed=owed,
                net=net,
                returned=bet.stake + net + owed,
                on=on,
                id=bet.id,
                seat=bet.seat,
                played=stake,
                result=result,
                odds=odds,
                win=win,
                breakage=breakage,
                reason=reason,
            )
        )
    return settled


def void_bets(bets: Sequence[Bet]) -> list[SettledBet]:
    """The bets on a void coup. None plays, and each goes back whole."""
    words = Message("bet_void")
    nothing = dict.fromkeys(("commission", "owed", "net", "played", "odds", "win", "breakage"), ZERO)
    return [
        SettledBet(
            stake=bet.stake,
            returned=bet.stake,
            on=bet.on,
            id=bet.id,
            seat=bet.seat,
            result=Result.PUSH,
            reason=BetReason("bet_void", words, None, bet.on),
            **nothing,
        )
        for bet in bets
    ]


def _verdicts(
    coup: Coup, bets: Sequence[Bet], rules: Rules
) -> dict[str, tuple[Result, Decimal | None, BetReason]]:
    """For each spot that is bet on: its result, its odds and the reason."""
    verdicts, outcome, spots = {}, result_of(coup.player, coup.banker), rules.spots
    winner, player, banker = coup.winner, coup.player, coup.banker
    classes, number = None, 0
    for bet in bets:
        if (on := bet.on) in verdicts:
            continue
        spot = spots[on]
        if spot.judge.classes is not classes:  # most bets share them
            classes = spot.judge.classes
            number = classes.number(coup)
        if (tier := spot.judge.tier_of(number)) is None:
            result, odds, words = Result.LOSE, None, spot.loses
        else:
            pays = rules.pays[on]
            odds = pays[tier]
            result, words = tier_verdict(spot.title, spot.tier_words[tier], odds, odds == pays.get("win"))
        reason = BetReason(
            _CODES[result],
            outcome + words,
            tier,
            on,
            odds or None,
            winner=winner,
            player=player,
            banker=banker,
        )
        verdicts[on] = result, odds, reason
    return verdicts


@lru_cache(maxsize=1024)
def tier_verdict(
    title: Message, tier: Message, odds: Decimal, are_usual_odds: bool
) -> tuple[Result, Message]:
    """What a tier with those odds does to its bet, and that in words."""
    if odds < 0:
        return Result.LOSE, Message("tier_loses_part", on=title, tier=tier, part=-odds)
    if not odds:
        return Result.PUSH, Message("bet_pushes", on=title, tier=tier)
    if are_usual_odds:  # a tier is worth naming only where it changes the odds
        return Result.WIN, Message("bet_pays", on=title, odds=odds)
    return Result.WIN, Message("tier_pays", on=title, odds=odds, tier=tier)


def _with_deductions(reason: BetReason, commission: Decimal, owed: Decimal, breakage: Decimal) -> BetReason:
    text = reason.text
    if owed:
        text += Message("commission_marked", commission=owed)
    elif commission:
        text += Message("commission_deducted", commission=commission)
    if breakage > 0:
        text += Message("breakage", breakage=breakage)
    elif breakage:
        text += Message("rounded_up", amount=-breakage)
    return replace(reason, text=text, commission=commission or None, breakage=breakage or None)
