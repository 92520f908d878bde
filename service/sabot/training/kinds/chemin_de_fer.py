"""Draw or stand, in chemin de fer?"""

from collections.abc import Iterator
from functools import lru_cache, partial

from sabot.baccarat.hand import CARD_WORTH, VALUE, Side, is_natural, total
from sabot.baccarat.steps import banker_row
from sabot.banking.choices import EITHER, punter_options
from sabot.banking.next_choice import player_did
from sabot.banking.rules import CHEMIN_PRESETS, CheminRules
from sabot.banking.strategy.advice import Opponent, advise_banker, advise_punter
from sabot.banking.strategy.equilibrium import value_counts
from sabot.core.cards import Cards, check_copies
from sabot.core.errors import invalid
from sabot.core.messages import Message
from sabot.core.table.words import Advice
from sabot.training.dealing import TOTAL_WEIGHTS, VALUE_WEIGHTS, is_boundary
from sabot.training.dice import Dice
from sabot.training.drill_kind import DrillKind, Question, Situation, listed_once, reader_of
from sabot.training.given import CARD_VALUES, Given, given_rules
from sabot.training.marks import Mark, marked_by_advice

_PUNTERS_RULE = Message("punters_rule")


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


def _given(question: Question, rules: CheminRules) -> Iterator[Given]:
    yield CARD_VALUES
    yield given_rules("decks", [Message("assumes_full_shoe", count=rules.decks)], rules, "decks")
    yield given_rules("banker", [_PUNTERS_RULE, _bankers_rule(rules)], rules, "banker_draw")
    if rules.commission:
        words = Message("share_of_bankers_gain", rate=rules.commission)
        yield given_rules("commission", [words], rules, "commission")


def _bankers_rule(rules: CheminRules) -> Message:
    return Message("banker_is_free") if rules.banker_is_free else Message("banker_is_bound")


def _mark(question: Question, given: str | None, rules: CheminRules) -> Mark:
    cards, drawn, hand = question.cards, _drawn(question), question.hand or Side.PLAYER
    if len(cards) != 2 or is_natural(points := total(cards)):
        raise invalid(Message("no_choice_to_make"), "/cards")
    check_copies({"/cards": cards, "/player_third": drawn}, rules.decks)
    position = [Message("hand_has", hand=hand, total=points, cards=cards)]
    why = [_what_a_card_does(cards, drawn, rules)]
    if hand is Side.BANKER:
        advice = _bankers_advice(_by_value(cards), _by_value(drawn), rules)
        position.insert(0, player_did(drawn))
        why.insert(0, _what_player_holds(drawn))
    else:
        advice = advise_punter(cards, rules)
    if len(advice.actions) == 1 and hand is Side.PLAYER:
        position.append(_PUNTERS_RULE)
    elif len(advice.actions) == 1:
        row = banker_row(points) if drawn else Message("after_a_stand")
        position += _bankers_rule(rules), row
    elif all(action.probability for action in advice.actions):
        why.append(Message("play_mixes"))
    mark = marked_by_advice(advice, given, _topic(hand, bool(drawn)), position, why)
    if mark.mistake == "not_allowed":
        return mark.with_mistake("drew_wrongly" if given == "draw" else "stood_wrongly")
    return mark


def _by_value(cards: Cards) -> Cards:
    """The same values in standard cards and order, so that hands which play alike share their advice."""
    return tuple(CARD_WORTH[value] for value in sorted(VALUE[card] for card in cards))


@lru_cache(maxsize=1024)
def _bankers_advice(cards: Cards, player_third: Cards, rules: CheminRules) -> Advice:
    return advise_banker(cards, [Opponent(player_third)], rules)


def _what_player_holds(drawn: Cards) -> Message:
    did = "draw" if drawn else "stand"
    totals = sorted((first + total(drawn)) % 10 for first in range(8) if did in punter_options(first))
    return Message("player_may_hold", player_totals=totals)


def _what_a_card_does(cards: Cards, seen: Cards, rules: CheminRules) -> Message:
    shoe, points = value_counts(rules.decks), total(cards)
    for card in cards + seen:
        shoe[VALUE[card]] -= 1
    improves, worsens = sum(shoe[1 : 10 - points]) / sum(shoe), sum(shoe[10 - points :]) / sum(shoe)
    return Message("what_a_card_does", improves=improves, worsens=worsens)


KIND = DrillKind(
    name="chemin_de_fer",
    asks_about=["cards", "hand"],
    topics=["chemin_player", "chemin_banker_after_stand", "chemin_banker_after_draw"],
    codes=["forced_play", "best_play"],
    mistakes=["drew_wrongly", "stood_wrongly", "not_best_play"],
    situations=listed_once(_situations),
    prompt=_prompt,
    given=_given,
    choices=EITHER,
    read=reader_of(
        EITHER, {"hit": "draw", "card": "draw", "carte": "draw", "stick": "stand", "non": "stand"}
    ),
    mark=_mark,
    presets=CHEMIN_PRESETS,
    solves_rules=True,
)
