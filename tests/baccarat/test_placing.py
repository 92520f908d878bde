"""The house rules on which bets a table takes, and on how it pays and burns."""

import pytest

from tests.support import api

BANKER_WINS = {"player": "KH 6C", "banker": "4D 3S"}
CAPPED = {"over_max": "cap", "limits": {"banker": {"max": 100}, "player": {"max": 100}}}


def bets(*placed):
    return [dict(zip(("on", "stake", "seat"), bet, strict=False)) for bet in placed]


def settled(rules, *placed):
    return api("/baccarat/settle", **BANKER_WINS, bets=bets(*placed), rules=rules)["bets"]


@pytest.mark.parametrize(
    ("rules", "taken", "refused", "code", "pointer"),
    [
        (
            {"offer": ["Banco", "tiger"]},
            [("lucky_6", 1)],
            [("banker", 1), ("tie", 1)],
            "invalid_request",
            "/bets/1/on",
        ),
        (
            {"differential": 50},
            [("player", 100, 1), ("banker", 50, 2)],
            [("banker", 51)],
            "limit_broken",
            "/bets",
        ),
        (
            CAPPED | {"differential": 100},
            [("player", 900)],
            [("player", 900, 1), ("player", 1, 2)],
            "limit_broken",
            "/bets",
        ),
        (
            {"side_bets_need_main": True},
            [("big", 1, 1), ("player", 1, "1")],
            [("player", 1, 1), ("big", 1, 2)],
            "limit_broken",
            "/bets/1/on",
        ),
        (
            {"both_sides": False},
            [("player", 1, 1), ("banker", 1, 2)],
            [("banker", 1, 1), ("player", 1, 1)],
            "limit_broken",
            "/bets/1/on",
        ),
    ],
)
def test_a_rule_is_kept_in_settling_dealing_and_the_audit(rules, taken, refused, code, pointer):
    assert len(settled(rules, *taken)) == len(taken)
    assert api.refused("/baccarat/settle", **BANKER_WINS, bets=bets(*refused), rules=rules)[:2] == (
        code,
        pointer,
    )
    assert api.refused("/baccarat/deal", bets=bets(*refused), rules=rules)[:2] == (code, pointer)
    coups = [BANKER_WINS | {"bets": bets(*each)} for each in (taken, refused)]
    findings = api("/baccarat/audit", coups=coups, rules=rules)["findings"]
    assert [(finding["coup"], finding["code"]) for finding in findings] == [(2, "limit_broken")]


def test_only_offered_bets_are_priced_and_simulated():
    rules = {"offer": ["banker", "ox_6"]}
    assert (
        list(api("/baccarat/odds", rules=rules)["bets"])
        == list(api("/baccarat/simulate", shoes=5, rules=rules)["bets"])
        == rules["offer"]
    )
    system = {"name": "flat", "on": "player", "bankroll": 9}
    assert api.refused("/baccarat/simulate", shoes=5, rules=rules, system=system)[1] == "/system/on"


def test_a_capped_bet_plays_for_the_maximum_and_the_rest_goes_back():
    found = settled(
        CAPPED, ("banker", 80, 1), ("banker", 80, 1), ("banker", 80, 1), ("banker", 80, 2), ("player", 150)
    )
    assert [(bet["played"], bet["net"], bet["returned"]) for bet in found] == [
        ("80", "76", "156"),
        ("20", "19", "99"),
        ("0", "0", "80"),
        ("80", "76", "156"),
        ("100", "-100", "50"),
    ]


def test_the_audit_finds_an_over_limit_bet_rightly_paid_at_the_maximum():
    coups = [
        BANKER_WINS | {"bets": [{"on": "banker", "stake": 200, "returned": paid}]} for paid in (295, 390)
    ]
    findings = api("/baccarat/audit", coups=coups, rules=CAPPED)["findings"]
    assert [(finding["coup"], finding["overpaid"]) for finding in findings] == [(2, "95")]


@pytest.mark.parametrize(("way", "net", "breakage"), [("down", "23", "0.75"), ("up", "24", "-0.25")])
def test_payouts_are_rounded_either_way(way, net, breakage):
    odd, round_ = settled({"payout_unit": 1, "payout_rounding": way}, ("banker", 25), ("banker", 20))
    assert (odd["net"], odd["breakage"], odd["reason"]["breakage"], round_["net"]) == (
        net,
        breakage,
        breakage,
        "19",
    )


def test_odds_keep_sixteen_decimals():
    (bet,) = settled(
        {"pays": {"banker": "1.1666666666666667"}, "commission": "0.00000001"}, ("banker", "0.00000003")
    )
    assert (bet["win"], bet["commission"]) == (
        "0.000000035000000000000001",
        "0.00000000000000035000000000000001",
    )


def test_a_fixed_burn_shows_no_card_and_can_be_verified():
    rules = {"burn_count": 8}
    dealt = api("/baccarat/deal", count=3, rules=rules)
    revealed = api("/shoes/reveal", shoe=dealt["shoe"])
    assert (dealt["burn"], dealt["coups"][0]["player"]["cards"][0]) == (
        {"shown": None, "count": 8},
        revealed["cards"][8],
    )
    assert api("/baccarat/odds", shoe=dealt["shoe"])["remaining"] == dealt["remaining"] + 8
    assert api("/baccarat/verify", **revealed, coups=dealt["coups"], rules=rules)["matches"]
    assert api.refused("/baccarat/deal", rules=rules | {"burn": False})[1] == "/rules/burn_count"
