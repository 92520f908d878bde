from tests.support import api


def findings(*coups, **options):
    found = api("/baccarat/audit", coups=coups, **options)["findings"]
    return [(each["coup"], each["code"], each["overpaid"], each["underpaid"]) for each in found]


def bet(on, stake, returned):
    return {"on": on, "stake": stake, "returned": returned}


def test_a_dealt_shoe_is_clean():
    bets = [{"on": on, "stake": "12.5"} for on in ("banker", "tie", "perfect_pair", "big")]
    coups = [
        {side: coup[side]["cards"] for side in ("player", "banker")}
        | {
            "winner": coup["winner"],
            "bets": [bet(each["on"], each["stake"], each["returned"]) for each in coup["bets"]],
        }
        for coup in api("/baccarat/deal", bets=bets, count=100)["coups"]
    ]
    assert findings(*coups, decks=6) == []


def test_every_finding_is_reported_and_costs_are_not_netted():
    audit = api(
        "/baccarat/audit",
        coups=[
            {"player": "K 9 2", "banker": "K 2 2", "bets": [bet("player", 10, 0)]},
            {
                "player": "K 6",
                "banker": "K 7",
                "winner": "player",
                "bets": [bet("player", 600, 1200), bet("banker", 20, 40)],
            },
        ],
        rules={"limits": {"player": {"max": 500}}},
    )
    assert [(each["coup"], each["code"]) for each in audit["findings"]] == [
        *[(1, "illegal_draw")] * 2,
        (1, "wrong_payout"),
        (2, "wrong_winner"),
        (2, "limit_broken"),
        (2, "wrong_payout"),
        (2, "wrong_commission"),
    ]
    checked = {"coups": 2, "calls_checked": 1, "bets_checked": 3, "unchecked_bets": 0}
    checked |= {"shoes": 1, "unread_rows": 0, "by": {}}
    assert audit["summary"] == checked | {"overpaid": "1201", "underpaid": "20"}


def test_after_a_missed_draw_only_pair_bets_can_be_judged():
    coup = {
        "player": "2 2",
        "banker": "K 7",
        "winner": "player",
        "bets": [bet("player", 5, 10), bet("player_pair", 5, 0)],
    }
    audit = api("/baccarat/audit", coups=[coup])
    assert findings(coup) == [(1, "missed_draw", "0", "0"), (1, "wrong_payout", "0", "60")]
    assert "unknown" in audit["findings"][0]["detail"]
    assert audit["summary"]["unchecked_bets"] == 1


def test_cards_are_counted_by_card_and_by_rank():
    coup, bare = {"player": "KS 9S", "banker": "2H 3H"}, {"player": "K K", "banker": "K 9"}
    assert findings(coup, coup) == findings(coup, coup, decks=2) == []
    assert (
        findings(coup, coup, decks=1) == findings(bare, bare, decks=1) == [(2, "too_many_copies", "0", "0")]
    )


def test_cards_are_counted_shoe_by_shoe():
    coup = {"player": "KS 9S", "banker": "2H 3H"}
    for one, other in (
        ({"shoe": 1}, {"shoe": 2}),
        ({"table": "A"}, {"table": "B"}),
        ({"label": 1}, {"label": 1}),
    ):
        assert findings(coup | one, coup | other, decks=1) == []
    again = findings(coup | {"table": "A"}, coup | {"table": "B"}, coup | {"table": "A"}, decks=1)
    assert again == [(3, "too_many_copies", "0", "0")]


def test_findings_carry_their_labels_and_are_summed_by_dealer_and_table():
    coup = {"player": "K 6", "banker": "K 7", "table": 4, "time": "20:15", "shoe": "s"}
    audit = api(
        "/baccarat/audit",
        coups=[
            coup | {"dealer": "Ann", "label": 7, "bets": [bet("banker", 20, 40)]},
            coup | {"dealer": "Bo", "winner": "void", "bets": [bet("banker", 20, 0)]},
            coup | {"dealer": "Bo"},
        ],
    )
    labels = {"label": "7", "shoe": "s", "dealer": "Ann", "table": "4", "time": "20:15"}
    assert labels.items() <= audit["findings"][0].items()
    assert audit["summary"]["by"] == {
        "dealer": {
            "Ann": {"coups": 1, "findings": 1, "overpaid": "1", "underpaid": "0"},
            "Bo": {"coups": 2, "findings": 1, "overpaid": "0", "underpaid": "20"},
        },
        "table": {"4": {"coups": 3, "findings": 2, "overpaid": "1", "underpaid": "20"}},
    }


def test_a_bare_list_is_the_requests_coups():
    coups = [{"player": "K 6", "banker": ["K", 7], "bets": [bet("banco", 20, 40)]}]
    assert api.send("/v1/baccarat/audit", coups).json == api("/baccarat/audit", coups=coups)


def test_dealt_coups_can_be_sent_as_they_came():
    coups = api("/baccarat/deal", bets=[{"on": on, "stake": "1.5"} for on in ("banker", "tie")], count=30)[
        "coups"
    ]
    coups[4]["bets"][1]["returned"] = "7"
    audit = api.send("/v1/baccarat/audit", coups).json
    found = [(each["coup"], each["code"], each["column"]) for each in audit["findings"]]
    assert found == [(5, "wrong_payout", None), (None, "column_not_read", "result")]
    assert audit["summary"]["bets_checked"] == 60
