"""What is paid on this bet?"""

from collections.abc import Iterator
from functools import partial

from sabot.baccarat.layout.bets import MAIN_BETS
from sabot.baccarat.layout.judge import Tier
from sabot.baccarat.rules import PRESETS, Rules
from sabot.core.chips import Rack
from sabot.core.messages import Message
from sabot.core.money import ZERO, Result
from sabot.training.dealing import deal_by_chance, deal_to_fit
from sabot.training.drill_kind import DrillKind, LeftOut, Question, Situation
from sabot.training.given import odds_and_deductions
from sabot.training.marks import Mark, MarkReason
from sabot.training.payments.amounts import PaymentAnswer, read_payment
from sabot.training.payments.mistakes import MISTAKES, payout_mistake
from sabot.training.payments.one_bet import (
    bet_prompt,
    marked_amount,
    pose_bet,
    settled_bet,
    with_result_checked,
)
from sabot.training.payments.stakes import cached_for_presets, left_out, payable_stakes
from sabot.training.payments.working import with_working

# The bet, its tier, and that situation's weight in real play and in a hard drill.
_PAYOUTS: list[tuple[str, Tier, int, int]] = [
    ("player", "win", 25, 10),
    ("banker", "win", 30, 25),
    ("banker", "six", 6, 15),
    ("banker", "three_card_7", 4, 10),
    ("tie", "win", 10, 5),
    ("player", "tie", 5, 5),
    ("banker", "tie", 5, 5),
    ("player_pair", "win", 4, 4),
    ("banker_pair", "win", 4, 4),
    ("big", "win", 1, 4),
    ("small", "win", 1, 4),
    ("dragon_7", "win", 1, 2),
    ("panda_8", "win", 1, 2),
    ("lucky_6", "two_cards", 1, 2),
    ("player_bonus", "by_6", 2, 3),
]
_MAIN_WEIGHTS, _SIDE_WEIGHTS = (15, 10), (2, 3)  # of any other tier
_MAIN_TIERS: dict[Tier, str] = {
    "tie": "payout_push",
    "six": "payout_banker_six",
    "three_card_7": "payout_banker_three_card_7",
}


def _topic(on: str, tier: Tier) -> str:
    return _MAIN_TIERS.get(tier, f"payout_{on}") if on in MAIN_BETS else "payout_side_bet"


@cached_for_presets
def _situations(rules: Rules, rack: Rack) -> Iterator[Situation | LeftOut]:
    """The usual payouts, and then every other tier of each bet that the house defines or offers."""
    usual = {
        (on, tier): (deal_by_chance, common, hard)
        for on, tier, common, hard in _PAYOUTS
        if on in rules.offered and on not in rules.bets
    }
    others = {
        (on, tier): (deal_to_fit, *(_MAIN_WEIGHTS if on in MAIN_BETS else _SIDE_WEIGHTS))
        for on in rules.offer or rules.bets
        for tier in rules.pays[on]
        if (on, tier) not in usual
    }
    unpayable = {}
    for (on, tier), (deal, common, hard) in (usual | others).items():
        if stakes := payable_stakes(on, tier, rules, rack):
            pose = partial(pose_bet, on, partial(deal, rules.spots[on].judge, tier), stakes)
            yield Situation(_topic(on, tier), common, hard, pose)
        else:
            unpayable[on] = left_out(on, rules)
    yield from unpayable.values()


def _mark(question: Question, answer: PaymentAnswer | None, rules: Rules) -> Mark:
    bet = settled_bet(question, rules)
    paid = max(bet.returned - bet.stake, ZERO)
    due = Message("payment_due", stake=bet.stake, amount=paid)
    if loses_part := bet.result is Result.LOSE and bool(bet.returned):
        due = Message("part_due", stake=bet.stake, amount=-bet.net)
    reason = with_working(MarkReason("payout", bet.reason.text, bet=bet.reason), bet, rules).adding(due)
    amounts = {-bet.played if answer is Result.LOSE else ZERO} if isinstance(answer, Result) else answer
    # Taking a losing stake is as right as paying nothing, unless a part of it goes back.
    is_taken = amounts and min(amounts) < 0
    right = bet.net if bet.result is Result.LOSE and (is_taken or loses_part) else paid
    mark = marked_amount(
        amounts, right, partial(payout_mistake, bet, rules), reason, _topic(bet.on, bet.reason.tier)
    )
    return with_result_checked(mark, answer, bet)


KIND = DrillKind(
    name="payout",
    asks_about=["player", "banker", "bet"],
    topics=list(dict.fromkeys(_topic(on, tier) for on, tier, _, _ in _PAYOUTS)),
    codes=["payout"],
    mistakes=MISTAKES,
    situations=_situations,
    prompt=lambda question, rules: bet_prompt(question, rules) + Message("ask_payout"),
    given=lambda question, rules: odds_and_deductions(question.spots, rules),
    read=read_payment,
    mark=_mark,
    presets=PRESETS,
)
