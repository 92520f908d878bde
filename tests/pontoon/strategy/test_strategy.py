from collections import Counter
from functools import cache

import pytest

from tests.support import FIGURES, Table, api

PUBLISHED = FIGURES["casino_pontoon"]


def casino(**changes):
    return api("/pontoon/strategy", rules={"base": "casino"} | changes)


def test_the_published_chart_cell_for_cell():
    chart, published = casino()["chart"], {}
    for row, actions in PUBLISHED["chart_for_2_3_4_cards"].items():
        kind, totals = row.split()
        low, _, high = totals.partition("-")
        for total in range(int(low), int(high or low) + 1):
            published |= {(kind == "soft", total, 2 + n): action for n, action in enumerate(actions.split())}
    found = {(cell["soft"], cell["total"], cell["cards"]): cell["action"] for cell in chart["hands"]}
    assert (
        found.pop((True, 12, 2)) == "twist"
    )  # two aces that cannot be split, which the published chart omits
    assert found.items() <= published.items()
    assert (len(found), chart["split"]) == (72, PUBLISHED["split"])


def test_the_edge_tends_to_the_infinite_deck_figure():
    at_8, at_16 = casino()["house_edge"], casino(decks=16)["house_edge"]
    assert 100 * (2 * at_16 - at_8) == pytest.approx(PUBLISHED["house_edge_percent_infinite_deck"], abs=0.002)


def test_the_edge_at_eight_decks_is_that_of_an_independent_simulation():
    """Six billion rounds of tests/benchmarks/pontoon_chart.c. docs/pontoon.md sets this against the 0.38%."""
    assert 100 * casino()["house_edge"] == pytest.approx(0.4274, abs=2 * 0.0019)


def total(hand):
    return sum(hand) + 10 * (1 in hand and sum(hand) < 12)


def strength(hand):
    return 0 if total(hand) > 21 else 22 if len(hand) == 5 else total(hand)


def by_brute_force(start):
    """Home rules and one deck, dealt in the real order: the banker's two cards lie hidden all along."""

    def next_cards(*out):
        pack = Counter({pips: 16 if pips == 10 else 4 for pips in range(1, 11)}) - Counter(out)
        return [(pips, copies / pack.total()) for pips, copies in pack.items()]

    @cache
    def beaten(hand, banker):
        if total(banker) >= 17 or len(banker) == 5:
            return strength(banker) >= strength(hand)
        return sum(
            chance * beaten(hand, tuple(sorted((*banker, card))))
            for card, chance in next_cards(*hand, *banker)
        )

    def values(hand, bought, hidden):
        """`hidden` weighs each pair that the banker may hold."""
        win = 1 + bought + (len(hand) == 5)
        stick = sum(
            weight * (win - (win + 1 + bought) * beaten(hand, pair)) for pair, weight in hidden.items()
        )
        if total(hand) > 21 or len(hand) == 5:
            return {"stick": -(1 + bought) * sum(hidden.values()) if total(hand) > 21 else stick}
        after = {card: {} for card in range(1, 11)}
        for pair, weight in hidden.items():
            for card, chance in next_cards(*hand, *pair):
                after[card][pair] = weight * chance
        found = {"stick": stick} if total(hand) >= 15 else {}
        for action, more in ("twist", 0), ("buy", 2):
            found[action] = sum(
                max(values((*hand, card), bought + more, after[card]).values()) for card in after
            )
        return found

    hidden = Counter()
    for first, chance in next_cards(*start):
        for second, other_chance in next_cards(*start, first):
            if {first, second} != {1, 10}:
                hidden[min(first, second), max(first, second)] += chance * other_chance
    return {action: value / hidden.total() for action, value in values(start, 0, hidden).items()}


@pytest.mark.parametrize("start", [(10, 6), (1, 2, 5), (2, 3, 4), (2, 2, 3, 10)])
def test_advice_against_brute_force(start):
    advice = api("/pontoon/advice", cards=start)
    assert {action["type"]: action["expected_value"] for action in advice["actions"]} == pytest.approx(
        by_brute_force(start)
    )


def test_the_bankers_policy_can_be_set_and_is_stated():
    usual, timid = api("/pontoon/strategy"), api("/pontoon/strategy", rules={"banker_sticks_on": 15})
    assert "assumed to stick on 17" in usual["assumes"]
    assert "assumed to stick on 15" in timid["assumes"]
    assert usual["house_edge"] != timid["house_edge"]


def test_advice_offers_only_what_the_hand_may_still_do():
    def actions(**sent):
        return [action["type"] for action in api("/pontoon/advice", **sent)["actions"]]

    assert actions(cards="2 3 4", rules="casino", bought=1) == ["twist"]
    assert actions(cards="2 3 4", rules="british") == ["twist"]
    assert actions(cards="2 3 4", rules="british", stake=10, bought=15) == ["twist", "buy"]
    assert actions(cards="2 3 4 2", rules="british", bought=2, twisted=True) == ["twist"]
    assert (
        "last buy added 1.5" in api("/pontoon/advice", cards="2 3 4 5", rules="british", bought=3)["assumes"]
    )
    odd_unit = {"base": "british", "unit": "0.03"}
    assert actions(cards="2 3 4 2", rules=odd_unit, stake="0.001", bought="0.002") == ["twist", "buy"]
    assert api.refused("/pontoon/advice", cards="A K")[0] == "illegal_action"


def test_the_banker_is_advised_from_the_hands_that_he_can_see():
    game = Table("pontoon", "KS KH 9S 8H", chips=(100, 100), banker=0, rules={"face_up": "all"})
    twist, stick = game.play("1 bet 10, 1 stick").advice()["actions"]
    assert stick["expected_value"] == -1
    assert twist["expected_value"] == pytest.approx((12 - 36) / 48)  # an ace, two or three of the 48 left
