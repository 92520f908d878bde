"""What the drills about money share: stakes that the chips can pay, and answers that are amounts."""

from collections.abc import Callable
from decimal import Decimal

from sabot.baccarat.coup import Coup
from sabot.baccarat.layout.judge import Tier
from sabot.baccarat.placing import Bet, check_suits
from sabot.baccarat.rules import Limit, Rules
from sabot.baccarat.settlement import SettledBet, deductions, settle_bets
from sabot.core.chips import Rack
from sabot.core.errors import RuleError, invalid
from sabot.core.messages import Message
from sabot.core.money import (
    MAX_AMOUNT,
    MAX_PAYOUT,
    ONE,
    PAYOUT_DECIMALS,
    ZERO,
    Result,
    exact,
    plain,
    read_amount,
    read_count,
    round_to,
)
from sabot.core.names import plain_name
from sabot.core.written_amounts import DecimalMark, readings
from sabot.training.dice import Dice
from sabot.training.drill_kind import LeftOut, Question, QuestionBet
from sabot.training.marks import Mark, MarkReason, marked
from sabot.training.situations import both_hands

# A word for what becomes of the stake, or every amount that an answer can be read as.
Payment = Result | set[Decimal]

_STAKES_A_CHIP = 60
_MOST_STAKES = 160
_MOST_IN_A_STACK = 10**20
MOST_PARTS = 1000  # of an answer that is a list
_WORDS: dict[str, Payment] = {
    **dict.fromkeys(("push", "pushes", "stand_off", "standoff", "no_action"), Result.PUSH),
    **dict.fromkeys(("lose", "loses", "lost", "loss", "take", "take_it"), Result.LOSE),
    **{word: {ZERO} for word in ("none", "nothing", "nil", "zero", "no_commission")},
}


def payable_stakes(on: str, tier: Tier, rules: Rules, rack: Rack) -> list[Decimal]:
    """The lowest stakes within the limits that the chips can make, and whose win they can pay."""
    limit = rules.limits.get(on, Limit())
    most = MAX_AMOUNT if limit.max is None else limit.max
    least = limit.min or min(ONE, most)
    chips = [value for value in rack.values if ONE <= value <= most]
    chips = chips or [*rack.values, round_to(ONE, rack.values[-1], "up")]
    candidates = {
        round_to(least, chip, "up") + chip * more for chip in chips for more in range(_STAKES_A_CHIP)
    }
    stakes = []
    for stake in sorted(stake for stake in candidates if 0 < stake <= most):
        win = stake * rules.pays[on][str(tier)]
        commission, owed, breakage = deductions(on, win, rules) if win > 0 else (ZERO, ZERO, ZERO)
        if (paid := abs(win) - commission + owed - breakage) <= MAX_AMOUNT and rack.can_pay(paid):
            stakes.append(stake)
        if len(stakes) == _MOST_STAKES:
            break
    return stakes


def left_out(on: str, rules: Rules) -> LeftOut:
    """The warning for a bet that has a tier with no payable stake."""
    words = Message("bet_left_out", on=rules.spots[on].title)
    if not rules.offer:
        words += Message("name_an_offer")
    return LeftOut("no_payable_stake", words, on)


def pose_bet(
    on: str, deal: Callable[[Dice], Coup], stakes: list[Decimal], dice: Dice, hard: bool
) -> Question:
    """A coup from `deal`, and a bet on it of one of the stakes. A hard drill takes larger ones."""
    coup = deal(dice)
    stake = dice.pick(stakes if hard else stakes[: len(stakes) // 2 + 1])
    return Question(player=coup.player.cards, banker=coup.banker.cards, bet=QuestionBet(on, stake))


def bet_prompt(question: Question, rules: Rules) -> Message:
    """The start of a prompt: the hands and the bet."""
    assert question.bet
    return both_hands(question) + Message(
        "the_bet_is", stake=question.bet.stake, on=rules.spots[question.bet.on].title
    )


def settled(question: Question, rules: Rules) -> SettledBet:
    """A question's bet, settled."""
    assert question.bet
    coup = Coup.checked(question.player, question.banker)
    try:
        on = rules.names.read(question.bet.on)
    except RuleError as error:
        raise error.within("bet", "on") from None
    check_suits(rules.spots[on], coup)
    return settle_bets(coup, [Bet(on, question.bet.stake)], rules)[0]


@exact
def read_payment(sent: object) -> Payment:
    """Read a word, an amount or a list of chips, as generously as a teacher would.

    >>> read_payment("Push"), sorted(read_payment("$1,760"))
    (<Result.PUSH: 'push'>, [Decimal('1.76'), Decimal('1760')])
    """
    if isinstance(sent, str) and plain_name(sent) in _WORDS:
        return _WORDS[plain_name(sent)]
    parts, amounts, errors = sent if isinstance(sent, list) else [sent], set(), []
    if len(parts) > MOST_PARTS:
        raise invalid(Message("too_many", most=MOST_PARTS))
    for mark in ".", ",":
        try:
            amounts.add(sum((_amount(part, mark) for part in parts), ZERO))
        except RuleError as error:
            errors.append(error)
    if not amounts:
        raise errors[0]
    return amounts


def marked_amount(
    amounts: set[Decimal] | None,
    right: Decimal,
    diagnose: Callable[[Decimal], str],
    reason: MarkReason,
    topic: str,
) -> Mark:
    """The mark of an answer that can be read as any of these amounts. The nearest to the right one counts."""
    if not amounts:
        return marked(plain(right), "no_answer", reason, topic)
    given = min(sorted(amounts), key=lambda amount: abs(amount - right))
    return marked(plain(right), None if given == right else diagnose(given), reason, topic, given - right)


def unless_miscalled(mark: Mark, answer: Payment | None, bet: SettledBet) -> Mark:
    """Calling a lost bet a push pays the right amount, nothing, and is wrong all the same."""
    if mark.correct and isinstance(answer, Result) and answer is not bet.result:
        return mark.but_for("over" if bet.result is Result.LOSE else "short")
    return mark


def _amount(sent: object, mark: DecimalMark) -> Decimal:
    if isinstance(sent, dict) and sent.keys() == {"value", "count"}:
        return _amount(sent["value"], mark) * read_count(sent["count"], 0, _MOST_IN_A_STACK)
    reading = readings(sent).get(mark, sent) if isinstance(sent, str) else sent
    return read_amount(reading, least=-MAX_AMOUNT, most=MAX_PAYOUT, decimals=PAYOUT_DECIMALS)
