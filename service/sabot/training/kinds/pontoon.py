"""What is the best play of this pontoon hand?"""

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import combinations_with_replacement, permutations

from sabot.core.cards import RANKS, SUITS, Card, Cards, check_copies, rank
from sabot.core.messages import Message
from sabot.core.money import ONE, ZERO
from sabot.core.table.words import Advice
from sabot.pontoon.hand import checked_hand, score
from sabot.pontoon.rules import PRESETS, PontoonRules
from sabot.pontoon.strategy.advice import advise_real_cards
from sabot.training.dice import Dice
from sabot.training.drill_kind import DrillKind, Question, Situation, listed_once, reader_of
from sabot.training.marks import Mark, marked_by_advice
from sabot.training.pontoon_lessons import house_rules, rule_against, why_best

_PLAYS = ("twist", "buy", "stick", "split")


def _topic(cards: Cards) -> str:
    if len(cards) == 4:
        return "pontoon_four_cards"
    if len(cards) == 2 and rank(cards[0]) == rank(cards[1]):
        return "pontoon_pair"
    return "pontoon_soft" if score(cards).soft else "pontoon_hard"


def _pose(orders: list[Cards], dice: Dice, hard: bool) -> Question:
    cards: Cards = ()
    for name in dice.pick(orders):  # no card twice, as there may be only one deck
        cards += (dice.pick([Card(name + suit) for suit in SUITS if name + suit not in cards]),)
    return Question(cards=cards)


def _situations() -> Iterator[Situation]:
    for size, scale in (2, 338), (3, 26), (4, 2):  # so that each size of hand is about as common
        for ranks in combinations_with_replacement(map(Card, RANKS), size):
            if (scored := score(ranks)).is_over:
                continue
            orders = [order for order in sorted(set(permutations(ranks))) if not score(order[:2]).is_over]
            topic, common = _topic(ranks), scale * len(orders)
            is_close = topic != "pontoon_hard" or scored.total in (9, 10, 11, 14, 15)
            yield Situation(topic, common, common if is_close else 0, partial(_pose, orders))


def _prompt(question: Question, _: object) -> Message:
    holds = Message("you_hold", cards=question.cards)
    if len(question.cards) > 2:
        holds = Message("you_hold_twisted", cards=question.cards)
    return holds + Message("ask_best_play")


def _advice(cards: Cards, rules: PontoonRules) -> Advice:
    """Suits and order do not change the best play of a sound hand, so hands of the same ranks share it."""
    hand = checked_hand(cards, "/cards")
    check_copies({"/cards": cards}, rules.decks)
    if hand.can_draw:  # any other may be refused, in words that show its own cards
        cards = tuple(Card(name) for name in sorted(map(rank, cards), key=RANKS.index))
    return _cached_advice(cards, rules)


@lru_cache(maxsize=2048)  # a drill has about 800 hands, and each takes a millisecond or two
def _cached_advice(cards: Cards, rules: PontoonRules) -> Advice:
    return advise_real_cards(cards, stake=ONE, bought=ZERO, twisted=False, rules=rules)


def _mark(question: Question, given: str | None, rules: PontoonRules) -> Mark:
    cards, scored = question.cards, score(question.cards)
    facts = {"cards": cards, "total": scored.total}
    position = [Message("is_soft", **facts) if scored.soft else Message("is_hard", **facts)]
    advice = _advice(cards, rules)
    if given and given not in {action.type for action in advice.actions}:
        position.append(rule_against(given, cards, rules))
    return marked_by_advice(advice, given, _topic(cards), position, list(why_best(advice, cards, rules)))


KIND = DrillKind(
    name="pontoon",
    asks_about=["cards"],
    topics=["pontoon_hard", "pontoon_soft", "pontoon_pair", "pontoon_four_cards"],
    codes=["forced_play", "best_play"],
    mistakes=["not_allowed", "not_best_play"],
    situations=listed_once(_situations),
    prompt=_prompt,
    given=lambda _, rules: house_rules(rules),
    choices=_PLAYS,
    read=reader_of(_PLAYS, {"hit": "twist", "stand": "stick", "double": "buy"}),
    mark=_mark,
    presets=PRESETS,
    solves_rules=True,
)
