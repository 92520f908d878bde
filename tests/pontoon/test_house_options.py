"""Ties, other odds, and a banker who must cover."""

import pytest

from tests.support import Table, api


@pytest.mark.parametrize(
    ("cards", "bought", "banker", "rules", "net"),
    [
        ("AS KS", 0, "AH KH", {"ties": "push"}, "0"),
        ("2S 3S 4S 5S 6S", 20, "2H 3H 4H 5H AH", {"ties": "push"}, "0"),
        ("KS QS 5S", 0, "KH QH 5H", {"ties": "push"}, "-10"),
        ("AS KS", 0, "KH 9H", {"pontoon_pays": "1.5", "trick_pays": 3}, "15"),
        ("2S 3S 4S 5S 6S", 20, "KH 9H", {"trick_pays": 3}, "50"),
        ("2S 3S 4S 5S 6S", 20, "KH 9H", {"trick_pays": 3, "bonus_on": "whole_stake"}, "90"),
        ("AS KS", 0, "KH 9H", {"pontoon_pays": "1.25", "unit": 1}, "12"),
    ],
)
def test_a_hand_is_settled_by_the_houses_odds(cards, bought, banker, rules, net):
    hands = [{"cards": cards, "stake": 10, "bought": bought}]
    assert api("/pontoon/settle", banker=banker, hands=hands, rules=rules)["hands"][0]["net"] == net


def test_a_pontoons_odds_change_the_edge_by_its_chance():
    def edge(**rules):
        return api("/pontoon/strategy", rules={"max_hands": 1, "max_buys": 0} | rules)["house_edge"]

    wins = 2 * 4 * 16 / (52 * 51) * (1 - 2 * 3 * 15 / (50 * 49))
    assert edge(pontoon_pays=1) - edge() == pytest.approx(wins)
    assert edge(ties="push") < edge() - 0.05


COVER = {"banker_must_cover": True, "unit": 1}


def test_a_banker_who_must_cover_caps_stakes_buys_and_splits():
    table = Table("pontoon", "8S 5S 9H 8H 6S 9D", chips=[41, 500, 500], rules=COVER, banker=0)
    assert table.actions == [{"type": "bet", "min": "1", "max": "19"}]  # which leaves 2 for the next seat
    assert table.play("1 bet 10").actions[0]["max"] == "10"
    assert table.play("2 bet 1").options == (1, "twist", "stick")  # 19 is left, and each would need 20
    assert table.play("1 stick").options == (2, "twist", "buy")


def test_the_bank_passes_over_a_seat_that_cannot_cover_the_table():
    assert Table("pontoon", chips=[3, 500, 500], rules=COVER, banker=0).banker == 1
    table = Table("pontoon", chips=[3, 2, 2], rules=COVER, banker=0)
    assert (table.banker, [hand["seat"] for hand in table.hands]) == (0, [1, 0])
