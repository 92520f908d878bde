"""What is this hand's total?"""

from collections.abc import Iterator
from functools import partial
from itertools import product
from math import prod
from unicodedata import normalize

from sabot.baccarat.hand import CARD_WORTH, VALUE, total
from sabot.core.cards import Cards
from sabot.core.errors import invalid
from sabot.core.messages import Message
from sabot.core.money import read_count
from sabot.training.dealing import VALUE_WEIGHTS
from sabot.training.dice import Dice
from sabot.training.drill_kind import DrillKind, Question, Situation, listed_once
from sabot.training.given import CARD_VALUES
from sabot.training.marks import Mark, MarkReason, marked


def _topic(cards: Cards) -> str:
    return "total_wraps" if sum(VALUE[card] for card in cards) >= 10 else "total_under_ten"


def _pose(values: tuple[int, ...], dice: Dice, hard: bool) -> Question:
    return Question(cards=tuple(map(dice.card, values)))


def _situations() -> Iterator[Situation]:
    for size in 2, 3:
        for values in product(range(10), repeat=size):
            common = prod(VALUE_WEIGHTS[value] for value in values) * (13 if size == 2 else 1)
            topic = _topic(tuple(CARD_WORTH[value] for value in values))
            yield Situation(topic, common, common if topic == "total_wraps" else 0, partial(_pose, values))


def _read(sent: object) -> int:
    return read_count(normalize("NFKC", sent[:100]) if isinstance(sent, str) else sent, least=0, most=99)


def _mark(question: Question, given: int | None, _: object) -> Mark:
    if len(question.cards) > 3:
        raise invalid(Message("hand_of_two_or_three"), "/cards/3")
    cards, right = question.cards, total(question.cards)
    values = tuple(VALUE[card] for card in cards)
    working = Message("last_digit", cards=cards, values=values, sum=sum(values), total=right)
    mistake = "ten_not_dropped" if given in range(right, sum(values) + 1, 10) else "wrong_total"
    return marked(
        right, None if given == right else mistake, MarkReason.of("last_digit", working), _topic(cards)
    )


KIND = DrillKind(
    name="total",
    asks_about=["cards"],
    topics=["total_under_ten", "total_wraps"],
    codes=["last_digit"],
    mistakes=["ten_not_dropped", "wrong_total"],
    situations=listed_once(_situations),
    prompt=lambda question, _: Message("ask_total", cards=question.cards),
    given=lambda *_: [CARD_VALUES],
    choices=list(range(10)),
    read=_read,
    mark=_mark,
)
