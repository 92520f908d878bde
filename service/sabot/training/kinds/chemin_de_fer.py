"""Draw or stand, in chemin de fer?"""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from sabot.baccarat.hand import Side, is_natural, total
from sabot.banking.choices import EITHER
from sabot.banking.next_choice import player_did
from sabot.banking.rules import CHEMIN_PRESETS, CheminRules
from sabot.banking.strategy.advice import Opponent, advise_banker, advise_punter
from sabot.core.cards import Cards, check_copies
from sabot.core.errors import invalid
from sabot.core.messages import Message
from sabot.training.dice import Dice
from sabot.training.drill_kind import DrillKind, Question, Situation, fixed, reader_of
from sabot.training.marks import Mark, marked_by_advice
from sabot.training.situations import (
    TOTAL_WEIGHTS,
    VALUE_WEIGHTS,
    is_boundary,
)


def _topic(hand: Side, player_drew: bool) -> str:
    if hand is Side.PLAYER:
        return "chemin_player"
    return "chemin_banker_after_draw" if player_drew else "chemin_banker_after_stand"


def _pose(hand: Side, points: int, third: int | None, dice: Dice, hard: bool) -> Question:
    seen = None if third is None else dice.card(third)
    return Question(cards=dice.hand(points, hard), hand=hand, player_third=seen)


def _situations() -> Iterator[Situation]:
    for points in range(8):
        for hand, third in (Side.PLAYER, None), *((Side.BANKER, third) for third in (None, *range(10))):
            common = TOTAL_WEIGHTS[points] * (8 if third is None else VALUE_WEIGHTS[third])
            hard = 2 * (points in (4, 5, 6)) if third is None else int(is_boundary(points, third))
            yield Situation(
                _topic(hand, third is not None), common, hard, partial(_pose, hand, points, third)
            )


def _prompt(question: Question, _: object) -> Message:
    holds = Message("you_hold_player", cards=question.cards)
    if question.hand is Side.BANKER:
        holds = Message("you_are_banker", cards=question.cards) + player_did(_drawn(question))
    return holds + Message("ask_draw_or_stand")


def _drawn(question: Question) -> Cards:
    return (question.player_third,) if question.player_third else ()


def _mark(question: Question, given: str | None, rules: CheminRules) -> Mark:
    cards, drawn = question.cards, _drawn(question)
    if len(cards) != 2 or is_natural(total(cards)):
        raise invalid(Message("no_choice_to_make"), "/cards")
    check_copies({"/cards": cards, "/player_third": drawn}, rules.decks)
    position = [Message("hand_has", hand=question.hand, total=total(cards), cards=cards)]
    if question.hand is Side.BANKER:
        advice = advise_banker(cards, [Opponent(drawn)], rules)
        position.insert(0, player_did(drawn))
    else:
        advice = advise_punter(cards, rules)
    mark = marked_by_advice(advice, given, position, _topic(question.hand or Side.PLAYER, bool(drawn)))
    if mark.mistake == "not_allowed":
        return replace(mark, mistake="drew_wrongly" if given == "draw" else "stood_wrongly")
    return mark


KIND = DrillKind(
    name="chemin_de_fer",
    asks_about=["cards", "hand"],
    topics=["chemin_player", "chemin_banker_after_stand", "chemin_banker_after_draw"],
    codes=["forced_play", "best_play"],
    mistakes=["drew_wrongly", "stood_wrongly", "not_best_play"],
    situations=fixed(_situations),
    prompt=_prompt,
    choices=EITHER,
    read=reader_of(
        EITHER, {"hit": "draw", "card": "draw", "carte": "draw", "stick": "stand", "non": "stand"}
    ),
    mark=_mark,
    presets=CHEMIN_PRESETS,
    solves_rules=True,
)
