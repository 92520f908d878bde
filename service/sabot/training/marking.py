"""Marking answers: the right one, why, and the likely mistake."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from typing import Annotated, Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from sabot.baccarat.coup import Coup, progress, result_in_words
from sabot.baccarat.hand import VALUE, is_natural, total
from sabot.baccarat.rules import Rules
from sabot.baccarat.settlement import Bet, SettledBet, settle_bet
from sabot.baccarat.steps import DrawCode, Side, banker_row_in_words, steps
from sabot.banking.advice import Opponent, advise_banker, advise_punter
from sabot.banking.rules import CheminRules
from sabot.core.cards import check_copies, show
from sabot.core.errors import RuleError
from sabot.core.money import ONE, ZERO, Result, exact, plain
from sabot.core.table.words import Advice
from sabot.core.wording import Sentence, doc, either
from sabot.pontoon.advice import advise_real_cards
from sabot.pontoon.hand import score as score_pontoon
from sabot.pontoon.rules import PontoonRules
from sabot.training import questions
from sabot.training.mistakes import Mistake, commission_mistake, payout_mistake
from sabot.training.questions import Kind, Question, Topic

MarkCode = Literal[DrawCode, "last_digit", "higher_total", "commission", "payout", "forced_play", "best_play"]
# A word for what becomes of the stake, or every amount that an answer can be read as.
Payment = Result | set[Decimal]


class Answer(Struct, frozen=True):
    kind: Kind
    question: Question
    rules: Any  # those of the kind's game
    given: Any  # None if there is no answer that can be read
    unreadable: str = ""  # why, if there was one


class MarkReason(Struct, frozen=True):
    """Why the right answer is right."""

    code: Annotated[MarkCode, doc("The rule that applies.")]
    text: Sentence


class Mark(Struct, frozen=True):
    """One answer, marked."""

    correct: Annotated[bool, doc("Whether it is right.")]
    expected: Annotated[str | int, doc("The right answer; where best play mixes, the likelier one.")]
    mistake: Annotated[Mistake | None, doc("The likely slip.")]
    reason: Annotated[MarkReason, doc("Why.")]
    topic: Annotated[Topic, doc("What the question tests.")]
    difference: Annotated[Decimal | None, doc("For an amount: the answer less the right one.")]
    cost: Annotated[float | None, doc("For a choice: what the answer loses against best play, in stakes.")]


class TopicTally(Struct, frozen=True):
    """How one topic went."""

    asked: Annotated[int, doc("Its questions.")]
    correct: Annotated[int, doc("Those answered rightly.")]


class Marks(Struct, frozen=True):
    """A paper, marked."""

    score: Annotated[int, doc("The right answers.")]
    out_of: Annotated[int, doc("All answers.")]
    results: Annotated[list[Mark], doc("In the order sent.")]
    topics: Annotated[dict[str, TopicTally], doc("By topic. Send it as a drill's `weights`.")]


@exact
def mark(answers: Sequence[Answer]) -> Marks:
    results, topics = [], dict[str, TopicTally]()
    for index, answer in enumerate(answers):
        try:
            result = _MARKERS[answer.kind](answer.question, answer.given, answer.rules)
        except RuleError as error:
            raise error.within(f"/answers/{index}/question") from None
        if answer.given is None:
            reason = replace(result.reason, text=f"{answer.unreadable} {result.reason.text}".strip())
            result = replace(
                result, mistake="unreadable_answer" if answer.unreadable else "no_answer", reason=reason
            )
        results.append(result)
        so_far = topics.get(result.topic, TopicTally(0, 0))
        topics[result.topic] = TopicTally(so_far.asked + 1, so_far.correct + result.correct)
    return Marks(sum(result.correct for result in results), len(results), results, topics)


def weight_of(tally: TopicTally) -> Decimal:
    """1 for a topic with no miss, rising to 5 for one always missed."""
    return Decimal(100 + 400 * (tally.asked - tally.correct) // max(tally.asked, 1)) / 100


def _exactly(given: object, expected: str | int, mistake: Mistake, reason: MarkReason, topic: Topic) -> Mark:
    return Mark(
        given == expected, expected, None if given == expected else mistake, reason, topic, None, None
    )


def _total(question: Question, given: int | None, _: object) -> Mark:
    values = [VALUE[card] for card in question.cards]
    right, counted = total(question.cards), " + ".join(map(str, values))
    text = (
        f"{show(question.cards)} counts {counted} = {sum(values)}, and the last digit is the total: {right}."
    )
    mistake: Mistake = "ten_not_dropped" if given in range(right, sum(values) + 1, 10) else "wrong_total"
    return _exactly(
        given, right, mistake, MarkReason("last_digit", text), questions.total_topic(question.cards)
    )


def _third_card(question: Question, given: str | None, _: object) -> Mark:
    state = progress(question.player, question.banker)
    mistake: Mistake = "banker_before_player" if given == "banker" else "player_served_wrongly"
    if "none" in (given, state.next):
        mistake = "stood_wrongly" if given == "none" else "drew_wrongly"
    topic = questions.third_card_topic(
        total(question.player[:2]), total(question.banker[:2]), len(question.player) > 2
    )
    return _exactly(given, state.next, mistake, MarkReason(state.reason.code, state.reason.text), topic)


def _call(question: Question, given: str | None, _: object) -> Mark:
    state = progress(question.player, question.banker)
    if state.call is None:
        raise RuleError("invalid_request", "Nothing is left to call in this coup.")
    text = " ".join(step.reason.text for step in steps(question.player, question.banker))
    if state.next == "player":
        text += f" {banker_row_in_words(state.banker.total)}"
    topic = questions.call_topic(total(question.player[:2]), total(question.banker[:2]))
    return _exactly(given, state.call, "wrong_call", MarkReason(state.reason.code, text), topic)


def _winner(question: Question, given: str | None, _: object) -> Mark:
    coup = Coup.checked(question.player, question.banker)
    reason = MarkReason("higher_total", f"{result_in_words(coup.player, coup.banker)}.")
    return _exactly(given, coup.winner, "wrong_winner", reason, questions.winner_topic(coup))


def _commission(question: Question, answer: Payment | None, rules: Rules) -> Mark:
    bet = _settled(question, rules)
    reason = MarkReason("commission", f"{bet.reason.text} The commission is {plain(bet.commission)}.")
    topic = questions.commission_topic(bet.stake)
    given = _nearest({ZERO} if isinstance(answer, Result) else answer, bet.commission)
    marked = _amount(
        given, bet.commission, lambda taken: commission_mistake(bet, taken, rules), reason, topic
    )
    return _unless_miscalled(marked, answer, bet)


def _payout(question: Question, answer: Payment | None, rules: Rules) -> Mark:
    bet = _settled(question, rules)
    paid = max(bet.returned - bet.stake, ZERO)
    amounts = {-bet.stake if answer is Result.LOSE else ZERO} if isinstance(answer, Result) else answer
    # Taking a losing stake is as right as paying nothing.
    right = -bet.stake if bet.result is Result.LOSE and amounts and min(amounts) < 0 else paid
    reason = MarkReason(
        "payout", f"{bet.reason.text} Beside the stake of {plain(bet.stake)}, pay {plain(paid)}."
    )
    topic = questions.payout_topic(bet.on, bet.reason.tier)
    marked = _amount(
        _nearest(amounts, right), right, lambda paid: payout_mistake(bet, paid, rules), reason, topic
    )
    return _unless_miscalled(marked, answer, bet)


def _nearest(amounts: set[Decimal] | None, right: Decimal) -> Decimal | None:
    return min(sorted(amounts), key=lambda amount: abs(amount - right)) if amounts else None


def _unless_miscalled(marked: Mark, answer: Payment | None, bet: SettledBet) -> Mark:
    """Calling a lost bet a push pays the right amount, nothing, and is wrong all the same."""
    if marked.correct and isinstance(answer, Result) and answer is not bet.result:
        return replace(marked, correct=False, mistake="over" if bet.result is Result.LOSE else "short")
    return marked


def _settled(question: Question, rules: Rules) -> SettledBet:
    assert question.bet
    return settle_bet(
        Bet(question.bet.on, question.bet.stake), Coup.checked(question.player, question.banker), rules
    )


def _amount(
    given: Decimal | None,
    right: Decimal,
    diagnose: Callable[[Decimal], Mistake],
    reason: MarkReason,
    topic: Topic,
) -> Mark:
    if given is None:
        return Mark(False, plain(right), None, reason, topic, None, None)
    return Mark(
        given == right,
        plain(right),
        None if given == right else diagnose(given),
        reason,
        topic,
        given - right,
        None,
    )


def _chemin_de_fer(question: Question, given: str | None, rules: CheminRules) -> Mark:
    assert question.hand
    cards, third = question.cards, question.player_third
    if len(cards) != 2 or is_natural(total(cards)):
        raise RuleError(
            "invalid_request", "A hand draws or stands on two cards that are no natural.", "/cards"
        )
    check_copies({"/cards": cards, "/player_third": (third,) if third else ()}, rules.decks)
    position = f"{total(cards)} ({show(cards)})"
    if question.hand is Side.PLAYER:
        advice = advise_punter(cards, rules)
    else:
        advice = advise_banker(cards, [Opponent((third,) if third else ())], rules)
        position += f" against a third card of {third}" if third else " after Player stood"
    marked = _choice(advice, given, position, questions.chemin_topic(question.hand, third is not None))
    if marked.mistake == "not_allowed":
        return replace(marked, mistake="drew_wrongly" if given == "draw" else "stood_wrongly")
    return marked


def _pontoon(question: Question, given: str | None, rules: PontoonRules) -> Mark:
    cards = question.cards
    advice, scored = advise_real_cards(cards, ONE, ZERO, False, rules), score_pontoon(cards)
    position = f"{'soft' if scored.soft else 'hard'} {scored.total} ({show(cards)})"
    return _choice(advice, given, position, questions.pontoon_topic(cards))


def _choice(advice: Advice, given: str | None, position: str, topic: Topic) -> Mark:
    """Any action that best play ever chooses is right."""
    actions = {str(action.type): action for action in advice.actions}
    reason = MarkReason("forced_play", f"On {position} the rules allow only one play: {advice.best}.")
    if len(actions) > 1:
        best = either(action.type for action in advice.actions if action.probability)
        worth = ", ".join(f"{name} {action.expected_value:+.3f}" for name, action in actions.items())
        reason = MarkReason("best_play", f"On {position} best play is to {best}. In stakes: {worth}.")
    if given not in actions:
        return Mark(False, advice.best, "not_allowed", reason, topic, None, None)
    if actions[given].probability:
        return Mark(True, advice.best, None, reason, topic, None, 0.0)
    cost = actions[advice.best].expected_value - actions[given].expected_value
    return Mark(False, advice.best, "not_best_play", reason, topic, None, cost)


_MARKERS: dict[Kind, Callable[[Question, Any, Any], Mark]] = {
    Kind.TOTAL: _total,
    Kind.THIRD_CARD: _third_card,
    Kind.CALL: _call,
    Kind.WINNER: _winner,
    Kind.COMMISSION: _commission,
    Kind.PAYOUT: _payout,
    Kind.CHEMIN_DE_FER: _chemin_de_fer,
    Kind.PONTOON: _pontoon,
}
