"""What is the commission on this winning Banker bet?"""

from collections.abc import Iterator
from decimal import Decimal
from functools import partial

from sabot.baccarat.rules import PRESETS, Rules
from sabot.core.chips import Rack
from sabot.core.errors import invalid
from sabot.core.messages import Message
from sabot.core.money import ZERO, Result
from sabot.training.dealing import deal_by_chance, deal_to_fit
from sabot.training.drill_kind import DrillKind, Question, Situation
from sabot.training.given import odds_and_deductions
from sabot.training.marks import Mark, MarkReason
from sabot.training.payments.amounts import PaymentAnswer, read_payment
from sabot.training.payments.mistakes import MISTAKES, commission_mistake
from sabot.training.payments.one_bet import (
    bet_prompt,
    marked_amount,
    pose_bet,
    settled_bet,
    with_result_checked,
)
from sabot.training.payments.stakes import cached_for_presets, payable_stakes
from sabot.training.payments.working import with_working

# Each topic's weight in real play, and in a hard drill.
_WEIGHTS = {"commission_round_stake": (3, 1), "commission_odd_stake": (7, 19)}


def _topic(stake: Decimal) -> str:
    return "commission_odd_stake" if stake % 20 else "commission_round_stake"


@cached_for_presets
def _situations(rules: Rules, rack: Rack) -> Iterator[Situation]:
    winning = [tier for tier, odds in rules.pays["banker"].items() if odds > 0 or tier == "win"]
    if "banker" not in rules.offered or not winning:
        raise invalid(Message("no_banker_win"), "/rules")
    tier = "win" if "win" in winning else winning[0]
    deal = partial(
        deal_to_fit if "banker" in rules.bets else deal_by_chance, rules.spots["banker"].judge, tier
    )
    stakes = payable_stakes("banker", tier, rules, rack)
    for topic, (common, hard) in _WEIGHTS.items():
        if fitting := [stake for stake in stakes if _topic(stake) == topic]:
            yield Situation(topic, common, hard, partial(pose_bet, "banker", deal, fitting))


def _mark(question: Question, answer: PaymentAnswer | None, rules: Rules) -> Mark:
    bet = settled_bet(question, rules)
    due = Message("commission_due", amount=bet.commission)
    reason = with_working(MarkReason("commission", bet.reason.text, bet=bet.reason), bet, rules).adding(due)
    amounts = {ZERO} if isinstance(answer, Result) else answer
    mark = marked_amount(
        amounts, bet.commission, partial(commission_mistake, bet, rules), reason, _topic(bet.stake)
    )
    return with_result_checked(mark, answer, bet)


KIND = DrillKind(
    name="commission",
    asks_about=["player", "banker", "bet"],
    topics=list(_WEIGHTS),
    codes=["commission"],
    mistakes=MISTAKES,
    situations=_situations,
    prompt=lambda question, rules: bet_prompt(question, rules) + Message("ask_commission"),
    given=lambda question, rules: odds_and_deductions(question.spots, rules),
    read=read_payment,
    mark=_mark,
    presets=PRESETS,
)
