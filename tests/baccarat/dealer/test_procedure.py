import random
from decimal import Decimal

import pytest

from sabot.baccarat.layout.bets import SPOTS
from sabot.baccarat.tableau import deal_hands
from sabot.core.cards import DECK
from tests.support import api

BANKER_7, TIE = {"player": "KH 6C", "banker": "4D 3S"}, {"player": "KH 7C", "banker": "4D 3S"}


def bets(text):
    """From "1 banker 25, - tie 5", where a dash is no seat."""
    listed = (bet.split() for bet in text.split(","))
    return [{"seat": None if seat == "-" else seat, "on": on, "stake": stake} for seat, on, stake in listed]


def steps(coup, text, **more):
    announce, *others = api("/baccarat/procedure", **coup, bets=bets(text), **more)["steps"]
    assert announce["action"] == "announce"
    return ", ".join(
        f"{step['action']} {step['seat'] or '-'} {step['on']} {step['amount']}" for step in others
    )


@pytest.mark.parametrize(
    ("player", "banker", "code", "text"),
    [
        ("K 6", "4 3", "banker_wins", "Banker wins, 7 over 6."),
        ("K 8", "4 A", "player_wins", "Player wins with a natural, 8 over 5."),
        ("K 2 7", "4 3", "player_wins", "Player wins, 9 over 7."),
        ("K 9", "4 5", "tie", "Tie, 9 each."),
    ],
)
def test_the_announcement(player, banker, code, text):
    coup = {"player": player, "banker": banker, "bets": []}
    said = api("/baccarat/settle", **coup)["announcement"]
    assert (said["code"], said["text"]) == (code, text)
    assert api("/baccarat/procedure", **coup)["steps"][0]["reason"] == said


TABLE = "10 small 4, 10 banker 20, 2 big 5, 2 player 50, 2 tie 1, - banker 100, 1 banker 550, 10 tie 3"


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        (
            {},
            "take 2 player 50, take 2 tie 1, take 2 big 5, take 10 tie 3, "
            "pay 1 banker 522.5, pay 10 banker 19, pay 10 small 6, pay - banker 95",
        ),
        (
            {"seat_order": "descending", "commission_method": "marked"},
            "take 10 tie 3, take 2 player 50, take 2 tie 1, take 2 big 5, "
            "pay 10 banker 20, mark 10 banker 1, pay 10 small 6, "
            "pay 1 banker 550, mark 1 banker 27.5, pay - banker 100, mark - banker 5",
        ),
    ],
)
def test_the_order_of_taking_and_paying(rules, expected):
    assert steps(BANKER_7, TABLE, rules=rules) == expected


def test_a_push_leaves_the_stake_and_a_take_takes_only_what_is_lost():
    assert steps(TIE, "1 banker 25, 1 tie 5") == "push 1 banker 25, pay 1 tie 40"
    assert steps(TIE, "1 banker 25", rules={"pays": {"banker": {"tie": "-0.5"}}}) == "take 1 banker 12.5"
    capped = {"over_max": "cap", "limits": {"player": {"max": 100}}}
    assert steps(BANKER_7, "1 player 130", rules=capped) == "take 1 player 100"


def test_each_payment_has_its_fewest_chips_and_what_they_cannot_make():
    def paid(stake, **more):
        step = api("/baccarat/procedure", **BANKER_7, bets=bets(f"1 banker {stake}"), **more)["steps"][1]
        return {stack["value"]: stack["count"] for stack in step["chips"]}, step["remainder"]

    assert paid(25) == ({"5": 4, "1": 3, "0.25": 3}, "0")
    assert paid(43, chips=[25, 20, 5]) == ({"20": 2}, "0.85")


def test_what_settling_refuses_has_no_procedure():
    assert api.refused("/baccarat/procedure", player="K 2", banker="K 7", bets=[])[0] == "incomplete_coup"
    assert (
        api.refused("/baccarat/procedure", **TIE, bets=bets("1 tie 5"), rules={"offer": ["player"]})[1]
        == "/bets/0/on"
    )


def test_the_steps_move_each_seats_money_as_settling_does():
    dice, sign = random.Random(14), {"take": -1, "pay": 1, "mark": -1, "push": 0}
    for _ in range(100):
        player, banker = deal_hands(iter(dice.sample(DECK, 6)))
        on_table = [
            {
                "seat": dice.choice([1, "1", 2, "Ann", None]),
                "on": dice.choice(list(SPOTS)[:12]),
                "stake": dice.randint(1, 99),
            }
            for _ in range(12)
        ]
        rules = {
            "commission_method": dice.choice(["marked", "deducted"]),
            "payout_unit": dice.choice([None, 1]),
        }
        request = {"player": player, "banker": banker, "bets": on_table, "rules": rules}
        listed = api("/baccarat/procedure", **request)["steps"][1:]
        assert sum(step["action"] != "mark" for step in listed) == 12
        for seat in api("/baccarat/settle", **request)["seats"]:
            own = [step for step in listed if str(step["seat"]) == str(seat["seat"])]
            assert sum(sign[step["action"]] * Decimal(step["amount"]) for step in own) == Decimal(seat["net"])


def test_seats_are_summed_in_a_coup_a_batch_and_a_deal():
    def owed(result):
        return [(seat["seat"], seat["stake"], seat["owed"]) for seat in result["seats"]]

    marked, seated = {"commission_method": "marked"}, bets("10 banker 20, 9 banker 100, 10 tie 5")
    assert owed(api("/baccarat/settle", **BANKER_7, bets=seated, rules=marked)) == [
        ("9", "100", "5"),
        ("10", "25", "1"),
    ]
    # The seats first appear after many coups with none.
    coups = [BANKER_7 | {"bets": bets("- banker 20")}] * 70 + [BANKER_7 | {"bets": seated}] * 2
    batch = api("/baccarat/settle/batch", coups=coups, rules=marked)
    assert owed(batch) == [("9", "200", "10"), ("10", "50", "2"), (None, "1400", "70")]
    dealt = api("/baccarat/deal", shoe=api.stacked("K 4 6 3 " * 3), count=3, bets=seated, rules=marked)
    assert owed(dealt) == [("9", "300", "15"), ("10", "75", "3")]
    assert owed(dealt["coups"][0]) == [("9", "100", "5"), ("10", "25", "1")]


def test_bets_with_no_seat_have_no_sums_by_seat():
    coup = BANKER_7 | {"bets": bets("- banker 20")}
    results = (
        api("/baccarat/settle", **coup),
        api("/baccarat/settle/batch", coups=[coup]),
        api("/baccarat/deal", bets=coup["bets"]),
    )
    assert ["seats" in result for result in results] == [False] * 3


@pytest.mark.parametrize("opening", [{"decks": 1}, {"decks": 2}, {"cards": DECK}, {"cards": DECK[:31]}])
def test_the_last_coup_is_flagged_one_coup_ahead(opening):
    for seed in range(10):
        sent = {"server_seed": f"seed {seed}"} if "decks" in opening else {"cards": opening["cards"][seed:]}
        dealt, flags = api("/shoes", **opening | sent) | {"finished": False}, []
        while not dealt["finished"]:
            dealt = api("/baccarat/deal", shoe=dealt["shoe"])
            flags.append(dealt["last_coup_next"])
        assert flags == [*[False] * (len(flags) - 2), True, False]
