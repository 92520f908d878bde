"""Take and pay a full table, step by step."""

from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from functools import cache, partial

from msgspec.structs import replace

from sabot.baccarat.coup import Coup, result_of
from sabot.baccarat.dealer.procedure import duties, reason_for
from sabot.baccarat.hand import Side
from sabot.baccarat.layout.bets import MAIN_BETS
from sabot.baccarat.layout.judge import Tier
from sabot.baccarat.placing import Bet, check_suits, named, refusals
from sabot.baccarat.rules import PRESETS, Rules
from sabot.baccarat.settlement import SettledBet, deductions, settle_bets
from sabot.core.chips import Rack
from sabot.core.errors import invalid
from sabot.core.messages import Message
from sabot.core.money import Result
from sabot.training.dealing import both_hands, deal_to_fit, deal_until
from sabot.training.dice import Dice
from sabot.training.drill_kind import DrillKind, LeftOut, Question, QuestionBet, Situation
from sabot.training.given import Given, given_rules, odds_and_deductions
from sabot.training.marks import ExpectedStep, Mark, MarkReason, marked
from sabot.training.payments.dealer_steps import SLIPS, first_slip, read_steps
from sabot.training.payments.mistakes import MISTAKES
from sabot.training.payments.stakes import cached_for_presets, left_out, payable_stakes
from sabot.training.payments.working import with_working

Stakes = Callable[[str, Tier], list[Decimal]]  # `_stakes`, for one set of rules and chips

_SEATS = range(1, 8)
_USUAL_BETS = (*MAIN_BETS, "player_pair", "banker_pair")
_SIDE_BETS_AT_ONCE = 3
_MOST_TRIES = 50
# Each topic's weight in real play, and in a hard drill.
_WEIGHTS = {"table_player": (8, 2), "table_banker": (8, 8), "table_tie": (2, 3), "table_side_bet": (2, 7)}


def _topic(coup: Coup, bets: Sequence[SettledBet]) -> str:
    if any(bet.result is Result.WIN and bet.on not in MAIN_BETS for bet in bets):
        return "table_side_bet"
    return f"table_{coup.winner}"


def _stakes(rules: Rules, rack: Rack, on: str, tier: Tier) -> list[Decimal]:
    """The stakes that can be set for a bet that reaches the tier."""
    pays = rules.pays[on]
    if not (tier and pays[tier]):
        # A bet that loses or pushes gets a winner's stakes, so that their size does not give the result away.
        tier = "win" if "win" in pays else max(pays, key=pays.__getitem__)
    stakes = payable_stakes(on, tier, rules, rack)
    return [
        stake for stake in stakes if pays[tier] <= 0 or _can_be_settled(on, stake * pays[tier], rules, rack)
    ]


def _can_be_settled(on: str, win: Decimal, rules: Rules, rack: Rack) -> bool:
    """Whether rounding leaves something of the win, and the chips can make its marked commission."""
    commission, owed, breakage = deductions(on, win, rules)
    return win > commission + breakage and rack.can_pay(owed)


@cached_for_presets
def _situations(rules: Rules, rack: Rack) -> Iterator[Situation | LeftOut]:
    stakes = cache(partial(_stakes, rules, rack))
    wanted = rules.offer or dict.fromkeys((*_USUAL_BETS, *rules.bets))
    yield from (left_out(on, rules) for on in wanted if not stakes(on, None))
    if layout := [on for on in wanted if stakes(on, None)]:
        for topic, (common, hard) in _WEIGHTS.items():
            if topic != "table_side_bet" or _side_wins(layout, rules):
                yield Situation(topic, common, hard, partial(_pose, topic, layout, stakes, rules))


def _side_wins(layout: list[str], rules: Rules) -> list[tuple[str, Tier]]:
    return [
        (on, tier)
        for on in layout
        if on not in MAIN_BETS
        for tier, odds in rules.pays[on].items()
        if odds > 0
    ]


def _pose(topic: str, layout: list[str], stakes: Stakes, rules: Rules, dice: Dice, hard: bool) -> Question:
    """Lay out tables by chance until one has the topic, which the first nearly always has."""
    others = [on for on in layout if on not in MAIN_BETS]
    for _ in range(_MOST_TRIES):
        side_bets = [dice.pick(others) for _ in range(_SIDE_BETS_AT_ONCE) if others]
        if topic == "table_side_bet":
            side_bets[0], tier = dice.pick(_side_wins(layout, rules))
            coup = deal_to_fit(rules.spots[side_bets[0]].judge, tier, dice)
        else:
            coup = deal_until(dice, lambda coup: topic == f"table_{coup.winner}")
            side_bets = [
                on for on in side_bets if rules.pays[on].get(str(rules.spots[on].judge(coup)), 0) <= 0
            ]
        bets = _lay_out(coup, [on for on in layout if on in MAIN_BETS], side_bets, stakes, rules, dice, hard)
        if bets and _topic(coup, settle_bets(coup, bets, rules)) == topic:
            on_table = [QuestionBet(bet.on, bet.stake, bet.seat) for bet in bets]
            return Question(player=coup.player.cards, banker=coup.banker.cards, bets=on_table)
    raise invalid(Message("no_table_fits"), "/rules")


def _lay_out(
    coup: Coup,
    main_bets: list[str],
    side_bets: list[str],
    stakes: Stakes,
    rules: Rules,
    dice: Dice,
    hard: bool,
) -> list[Bet]:
    """Most seats back one hand. Some bet on a tie, and some make a side bet."""
    hands, bets = [on for on in main_bets if on in set(Side)], list[Bet]()
    for seat in _SEATS:
        if not hard and dice.pick(range(3)) == 0:
            continue
        spots = [dice.pick(hands)] if hands else []
        spots += ["tie"] if "tie" in main_bets and dice.pick(range(3)) == 0 else []
        spots += [dice.pick(side_bets)] if side_bets and dice.pick(range(2)) == 0 else []
        for on in spots:
            if choices := stakes(on, rules.spots[on].judge(coup)):
                # Side bets and ties are small, and so is every bet of an ordinary drill.
                share = (1 if hard else 2) if on in hands else (4 if hard else 8)
                bet = Bet(on, dice.pick(choices[: len(choices) // share + 1]), seat=seat)
                if not (rules.restricts_bets and any(refusals([*bets, bet], rules))):
                    bets.append(bet)
    return bets


def _prompt(question: Question, rules: Rules) -> Message:
    seats: dict[object, list[Message]] = {}
    for bet in question.bets:
        stake = Message("stake_on", stake=bet.stake, on=rules.spots[bet.on].title)
        seats.setdefault(bet.seat, []).append(stake)
    lines = (Message("seat_has", seat=seat, bets=bets) for seat, bets in seats.items())
    return Message.joined([both_hands(question), *lines, Message("ask_table")])


def _given(question: Question, rules: Rules) -> Iterator[Given]:
    yield given_rules("seat_order", _order(rules), rules, "seat_order")
    yield from odds_and_deductions(question.spots, rules)


def _order(rules: Rules) -> list[Message]:
    return [Message("take_then_pay"), Message(f"seat_order.{rules.seat_order}")]


def _mark(question: Question, answer: list[dict[str, object]] | None, rules: Rules) -> Mark:
    coup = Coup.checked(question.player, question.banker)
    bets = named([Bet(bet.on, bet.stake, seat=bet.seat) for bet in question.bets], rules)
    for bet in bets:
        check_suits(rules.spots[bet.on], coup)
    settled = settle_bets(coup, bets, rules)
    due, topic = duties(settled, rules), _topic(coup, settled)
    expected = [ExpectedStep(duty.action, duty.bet.seat, duty.bet.on, duty.amount) for duty in due]
    reason = MarkReason.of("procedure", result_of(coup.player, coup.banker), *_order(rules))
    if answer is None or not (slip := first_slip(answer, due, rules)):
        return marked(expected, None, reason, topic)
    if slip.duty:
        step = reason_for(slip.duty, rules)
        reason = MarkReason("procedure", step.text, step=step)
        reason = with_working(reason, slip.duty.bet, rules) if slip.difference else reason
    reason = replace(reason, text=slip.words + reason.text)
    return marked(expected, slip.mistake, reason, topic, slip.difference, position=slip.position)


KIND = DrillKind(
    name="table",
    asks_about=["player", "banker", "bets"],
    topics=list(_WEIGHTS),
    codes=["procedure"],
    mistakes=[*SLIPS, *MISTAKES],
    situations=_situations,
    prompt=_prompt,
    given=_given,
    read=read_steps,
    mark=_mark,
    presets=PRESETS,
)
