"""Setting and marking a question about one bet, for the commission and payout drills."""

from collections.abc import Callable
from decimal import Decimal

from sabot.baccarat.coup import Coup
from sabot.baccarat.placing import Bet, check_suits
from sabot.baccarat.rules import Rules
from sabot.baccarat.settlement import SettledBet, settle_bets
from sabot.core.errors import RuleError
from sabot.core.messages import Message
from sabot.core.money import Result, plain
from sabot.training.dealing import both_hands
from sabot.training.dice import Dice
from sabot.training.drill_kind import Question, QuestionBet
from sabot.training.marks import Mark, MarkReason, marked
from sabot.training.payments.amounts import PaymentAnswer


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


def settled_bet(question: Question, rules: Rules) -> SettledBet:
    """A question's bet, settled."""
    assert question.bet
    coup = Coup.checked(question.player, question.banker)
    try:
        on = rules.names.read(question.bet.on)
    except RuleError as error:
        raise error.within("bet", "on") from None
    check_suits(rules.spots[on], coup)
    return settle_bets(coup, [Bet(on, question.bet.stake)], rules)[0]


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


def with_result_checked(mark: Mark, answer: PaymentAnswer | None, bet: SettledBet) -> Mark:
    """The mark, made wrong if the answer names the wrong result, such as "push" for a bet that lost."""
    if mark.correct and isinstance(answer, Result) and answer is not bet.result:
        return mark.with_mistake("over" if bet.result is Result.LOSE else "short")
    return mark
