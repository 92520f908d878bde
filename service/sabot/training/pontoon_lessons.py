"""What a pontoon drill teaches: the house's rules, the rule that a play breaks, and why the best is best."""

from collections.abc import Iterator

from sabot.core.cards import PIPS, Cards, rank
from sabot.core.messages import Message
from sabot.core.table.words import Advice
from sabot.pontoon.hand import LEAST_TO_STICK, MOST_CARDS, TWENTY_ONE, score
from sabot.pontoon.rules import PontoonRules
from sabot.pontoon.strategy.advice import assumed_pack
from sabot.pontoon.strategy.solver import full_pack, without
from sabot.training.given import Given, given_rules

_NO_BUYING = Message("no_buying")
_NO_BUY_AFTER_TWIST = Message("no_buy_after_twist")
_NO_SPLITTING = Message("no_splitting")


def house_rules(rules: PontoonRules) -> Iterator[Given]:
    """The rules that best play depends on."""
    values = Message("pontoon_values")
    yield Given("card_values", values + Message("rule_stick"), {"least_to_stick": LEAST_TO_STICK})
    yield given_rules("decks", [assumed_pack(rules)], rules, "decks")
    ties = Message("banker_wins_ties") if rules.ties == "banker" else Message("ties_push")
    banker = [rules.banker_policy, ties]
    yield given_rules(
        "banker", banker, rules, "banker_draw", "banker_sticks_on", "banker_twists_soft", "ties"
    )
    yield given_rules("buying", _buying(rules), rules, "buy_min", "buy_max", "max_buys", "buy_after_twist")
    bonus = [
        Message("bonuses_pay", pontoon=rules.pontoon_pays, trick=rules.trick_pays),
        Message(f"bonus_on.{rules.bonus_on}"),
        Message("banker_bonus", count=rules.banker_bonus_collects),
    ]
    yield given_rules(
        "bonus", bonus, rules, "pontoon_pays", "trick_pays", "bonus_on", "banker_bonus_collects"
    )
    yield given_rules("splitting", [_splitting(rules.max_hands)], rules, "max_hands")


def _buying(rules: PontoonRules) -> Iterator[Message]:
    if not rules.max_buys:
        yield _NO_BUYING
        return
    if rules.buy_min == rules.buy_max:
        yield Message("buy_adds", count=rules.buy_min)
    else:
        yield Message("buy_adds_between", least=rules.buy_min, most=rules.buy_max)
    yield Message("buys_allowed", count=rules.max_buys)
    yield Message("buy_after_twist") if rules.buy_after_twist else _NO_BUY_AFTER_TWIST


def _splitting(most_hands: int | None) -> Message:
    if most_hands is None:
        return Message("split_freely")
    return _NO_SPLITTING if most_hands == 1 else Message("split_up_to", most=most_hands)


def rule_against(play: str, cards: Cards, rules: PontoonRules) -> Message:
    """The rule that forbids this play of a hand that has bought no card."""
    if play == "stick":
        return Message("rule_stick")
    if play == "split":
        is_pair = len(cards) == 2 and rank(cards[0]) == rank(cards[1])
        return _NO_SPLITTING if is_pair else Message("only_pairs_split")
    if not score(cards).can_draw:
        return Message("hard_21_stops")
    return _NO_BUY_AFTER_TWIST if rules.max_buys else _NO_BUYING


def why_best(advice: Advice, cards: Cards, rules: PontoonRules) -> Iterator[Message]:
    """Sentences that explain why the best play is best."""
    pips = [PIPS[card] for card in cards]
    pack = without(full_pack(rules.decks), *pips)
    if busts := sum(pack[TWENTY_ONE - sum(pips) :]) / sum(pack):
        yield Message("chance_of_bust", busts=busts)
    else:
        yield Message("cannot_bust")
    if len(cards) + 1 == MOST_CARDS:
        yield Message("one_from_a_trick")
    if advice.best != "twist":
        yield Message(f"best_because.{advice.best}")
        return
    allowed = {action.type for action in advice.actions}
    if "stick" in allowed:
        yield Message("twist_not_stick")
    if "buy" in allowed:
        yield Message("twist_not_buy")
    if "split" in allowed:
        yield Message("twist_not_split")
