from itertools import combinations_with_replacement, product

import pytest

from sabot.pontoon.hand import score
from tests.support import api

WORTH = {"A": (1, 11)} | {rank: (int(rank),) for rank in "23456789"} | dict.fromkeys("TJQK", (10,))


def test_every_hand_of_up_to_five_ranks():
    for size in range(2, 6):
        for ranks in combinations_with_replacement(WORTH, size):
            totals = {sum(counted) for counted in product(*map(WORTH.get, ranks))}
            best = max((total for total in totals if total <= 21), default=min(totals))
            is_pontoon = size == 2 and "A" in ranks and ranks[1] in "TJQK"
            rank = (
                "bust"
                if best > 21
                else "pontoon"
                if is_pontoon
                else "five_card_trick"
                if size == 5
                else "total"
            )
            scored = score(ranks)
            assert (scored.total, scored.soft, scored.rank) == (best, best > min(totals), rank)


@pytest.mark.parametrize(
    ("banker", "cards", "rules", "net"),
    [
        ("K 9", "K K", "home", 10),
        ("K K", "K K", "home", -10),
        ("K 6 K", "K 6 K", "home", -10),
        ("2 2 2 3 3", "2 3 4 5 7", "home", -10),
        ("2 2 2 2 3", "A K", "british", 20),
        ("2 2 2 2 3", "K 6 K", "british", -10),
        ("A K", "2 3", "british", -20),
        ("K 2", "K 6 K", "casino", -10),
    ],
)
def test_what_ten_wins(banker, cards, rules, net):
    result = api("/pontoon/settle", banker=banker, hands=[{"cards": cards, "stake": 10}], rules=rules)
    assert result["totals"] == {"stake": "10", "net": str(net), "returned": str(10 + net)}


@pytest.mark.parametrize(
    ("banker", "hand", "rules", "pointer"),
    [
        ("K 7", {"cards": "2 2 2 2 3 3"}, "home", "/hands/0/cards/5"),
        ("K 7", {"cards": "K 4"}, "home", "/hands/0/cards"),
        ("K 7", {"cards": "K 6 K A"}, "home", "/hands/0/cards/3"),
        ("K 7", {"cards": "A K 5"}, "home", "/hands/0/cards/2"),
        ("K 7", {"cards": "K 9", "bought": 20}, "home", "/hands/0/bought"),
        ("K 7", {"cards": "2 3 K", "bought": 10}, "home", "/hands/0/bought"),
        ("K 7", {"cards": "2 3 4 8", "bought": 20}, "casino", "/hands/0/bought"),
        ("A K", {"cards": "2 3 K"}, "british", "/hands/0/cards/2"),
        ("K 7 2", {"cards": "K 9"}, "casino", "/banker/2"),
        ("A 6", {"cards": "K 9"}, "casino", "/banker"),
    ],
)
def test_a_hand_that_the_rules_could_not_produce(banker, hand, rules, pointer):
    refusal = api.refused("/pontoon/settle", banker=banker, hands=[hand | {"stake": 10}], rules=rules)
    assert refusal[:2] == ("illegal_hand", pointer)


def test_scoring_does_not_ask_which_cards_came_first():
    assert api("/pontoon/score", cards="A K 5")["total"] == 16


def test_the_reason_gives_the_odds_on_what_was_bought_where_they_differ():
    hands = [{"cards": "2 3 4 2 5", "stake": 10, "bought": 20}]
    (hand,) = api("/pontoon/settle", banker="K 9", hands=hands)["hands"]
    assert hand["net"] == "40"
    assert hand["reason"]["text"].endswith("2 to 1 on the first stake and 1 to 1 on what was bought.")


@pytest.mark.parametrize(
    ("path", "body", "pointer"),
    [
        (
            "/pontoon/settle",
            {"banker": "AS 9H", "hands": [{"cards": "KD AS", "stake": 1}]},
            "/hands/0/cards/1",
        ),
        (
            "/pontoon/settle",
            {"banker": "K KH", "hands": [{"cards": "KS K", "stake": 1}] * 2},
            "/hands/1/cards/0",
        ),
        ("/pontoon/advice", {"cards": "8S 8S"}, "/cards/1"),
        ("/chemin-de-fer/draw", {"player": "2S 3S", "banker": "2S 4S"}, "/banker/0"),
        (
            "/chemin-de-fer/settle",
            {"player": "KS 9S", "banker": "KS 4S", "bank": 5, "stakes": [5]},
            "/banker/0",
        ),
        (
            "/banque/settle",
            {"right": "KS 9S", "left": "K 9S", "banker": "K 8", "bank": 5, "stakes": []},
            "/left/1",
        ),
    ],
)
def test_hands_hold_no_more_copies_than_the_decks_do(path, body, pointer):
    assert api.refused(path, **body, rules={"decks": 1})[:2] == ("illegal_hand", pointer)
    assert api(path, **body, rules={"decks": 2})


def test_eight_british_seats_have_two_decks():
    hands = [{"cards": f"{rank} 9", "stake": 1} for rank in "6789TJQ"]
    assert api("/pontoon/settle", banker="K 7", hands=hands, rules="british")
    assert api.refused("/pontoon/settle", banker="K 7", hands=hands[:6], rules="british")[0] == "illegal_hand"


def test_the_house_is_held_to_its_policy_with_real_cards_too():
    hands = [{"cards": "K 5", "stake": 10}]
    assert (
        api.refused("/pontoon/settle", banker="2 2", hands=hands, rules={"banker": "house"})[1] == "/banker"
    )


def test_a_settled_hand_and_the_totals_count_what_was_bought():
    hands = [{"cards": "5 5 K", "stake": "1", "bought": 2, "id": "a"}, {"cards": "K 8", "stake": 4}]
    result = api("/pontoon/settle", banker="K 8", hands=hands)
    won, tied = result["hands"]
    assert won.items() >= {"id": "a", "result": "win", "net": "3", "returned": "6"}.items()
    assert (tied["result"], tied["reason"]["text"].endswith("The banker wins ties.")) == ("lose", True)
    assert result["totals"] == {"stake": "7", "net": "-1", "returned": "6"}


@pytest.mark.parametrize(
    ("banker", "hand", "code", "pointer"),
    [
        ("A K 5", {}, "illegal_hand", "/banker/2"),
        ("K 8", {"stake": 101}, "limit_broken", "/hands/0/stake"),
        ("K 8", {"bought": "2.001"}, "invalid_request", "/hands/0/bought"),
    ],
)
def test_a_refusal_points_at_the_card_or_the_amount(banker, hand, code, pointer):
    hands = [{"cards": "5 5 K", "stake": 1} | hand]
    assert api.refused("/pontoon/settle", banker=banker, hands=hands)[:2] == (code, pointer)


@pytest.mark.parametrize(
    ("sent", "may_buy"),
    [
        ({"cards": "2 3 4", "bought": 15}, "15"),
        ({"cards": "2 2 3 4", "bought": 25}, "12.5"),
        ({"cards": "2 2 3 4", "bought": 20}, "10"),
        ({"cards": "2 2 3 4", "bought": 20, "twisted": True}, None),
        ({"cards": "2 3 4"}, None),
    ],
)
def test_advice_takes_the_buys_to_be_as_many_and_as_even_as_can_be(sent, may_buy):
    actions = api("/pontoon/advice", **sent, stake=10, rules="british")["actions"]
    assert next((action["amount"] for action in actions if action["type"] == "buy"), None) == may_buy
