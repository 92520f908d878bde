from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sabot.baccarat.layout.bets import SPOTS
from sabot.core.cards import DECK
from tests.support import api

BANKER_7 = {"player": "KH 6C", "banker": "4D 3S"}


def settled(on, stake, rules="standard", hands=BANKER_7):
    return api("/baccarat/settle", **hands, bets=[{"on": on, "stake": stake}], rules=rules)["bets"][0]


@pytest.mark.parametrize(
    ("player", "banker", "rules", "nets"),
    [
        (
            "KH 6C",
            "4D 3S",
            "standard",
            {"banker": 95, "player": -100, "tie": -100, "small": 150, "big": -100},
        ),
        ("KH 7C", "4D 3S", "standard", {"banker": 0, "player": 0, "tie": 800, "tie_7": 4500, "tie_6": -100}),
        ("KH 6C", "2D 2S 3S", "ez", {"banker": 0, "dragon_7": 4000, "big": 54, "banker_pair": 1100}),
        ("KH 6C", "4D 3S", "ez", {"banker": 100, "dragon_7": -100, "banker_bonus": -100}),
        (
            "KH 2C KD",
            "3D 3S",
            "no_commission",
            {"banker": 50, "tiger": 1200, "small_tiger": 2200, "big_tiger": -100},
        ),
        (
            "KH 2C KD",
            "KD 2S 4S",
            "standard",
            {"banker": 95, "lucky_6": 2000, "big_tiger": 5000, "banker_bonus": 100},
        ),
        (
            "KH 6C",
            "3D 3S",
            "no_commission",
            {"banker": 0, "tiger_tie": 3500, "lucky_6": -100, "tiger_pair": 400},
        ),
        ("KH KH 8D", "QD QS KS", "standard", {"panda_8": 2500, "perfect_pair": 2500, "tiger_pair": 2000}),
        ("4H 4H", "4D 4D", "standard", {"perfect_pair": 2500, "either_pair": 500, "tiger_pair": 10000}),
        ("4H 4C", "KD 8D", "standard", {"player_bonus": 0, "banker_bonus": 0, "perfect_pair": -100}),
        (
            "KH QH 9D",
            "QD JS KS",
            "standard",
            {"player_bonus": 3000, "player_pair": -100, "either_pair": -100},
        ),
        ("KH 9H", "QD 8S", "standard", {"player_bonus": 100, "banker_bonus": -100, "player": 100}),
    ],
)
def test_what_a_hundred_wins(player, banker, rules, nets):
    bets = [{"on": on, "stake": 100} for on in nets]
    result = api("/baccarat/settle", player=player, banker=banker, bets=bets, rules=rules)
    assert [int(bet["net"]) for bet in result["bets"]] == list(nets.values())


@pytest.mark.parametrize(
    ("stake", "rules", "expected"),
    [
        ("25", {}, {"win": "25", "commission": "1.25", "net": "23.75", "returned": "48.75", "owed": "0"}),
        ("12", {"commission_rounding": {"unit": "0.25", "mode": "down"}}, {"commission": "0.5"}),
        ("12.5", {"commission_rounding": {"unit": "0.25", "mode": "nearest"}}, {"commission": "0.75"}),
        ("0.1", {"commission_rounding": {"unit": "0.25", "mode": "up"}}, {"commission": "0.1", "net": "0"}),
        ("25", {"payout_unit": "0.5"}, {"commission": "1.25", "breakage": "0.25", "returned": "48.5"}),
        ("25", {"commission": "0.04", "commission_method": "MARKED"}, {"owed": "1", "returned": "50"}),
        ("10", {"base": "EZ", "pays": {"Banker": "0.95"}}, {"odds": "0.95", "net": "9.5"}),
        ("1e3", {}, {"stake": "1000"}),
        ("0.00000001", {}, {"commission": "0.0000000005"}),
        (
            "999999999999.99999999",
            {"commission": "0.99999999", "pays": {"banker": "999999.99999999"}},
            {"net": "9999999999.999899999900000000000001"},
        ),
    ],
)
def test_house_rules_on_a_winning_banker_bet(stake, rules, expected):
    assert settled("banker", stake, rules).items() >= expected.items()


def test_a_reason_accounts_for_all_that_is_taken_from_a_win():
    text = settled("banker", 7, {"payout_unit": 1})["reason"]["text"]
    assert text.endswith("pays 1 to 1. Commission takes 0.35. Rounding takes 0.65.")


def test_one_tier_can_be_changed_alone_and_one_figure_leaves_a_push_alone():
    six = {"player": "KH 2C KD", "banker": "KD 2S 4S"}
    assert settled("lucky_6", 1, {"pays": {"tiger": {"three_cards": 23}}}, six)["net"] == "23"
    assert settled("lucky_6", 1, {"pays": {"lucky_6": {"two_cards": 15}}}, six)["net"] == "20"
    assert (
        settled("player", 1, {"pays": {"player": 2}}, {"player": "K 7", "banker": "K 7"})["result"] == "push"
    )
    rules = {"pays": {"tie": {"six": 9}}}
    assert api.refused("/baccarat/settle", **BANKER_7, bets=[], rules=rules)[1] == "/rules/pays/tie/six"


def test_a_limit_is_on_one_seats_bets_on_one_spot():
    rules = {"limits": {"player": {"min": 10, "max": 500}}}
    chips = [{"on": "player", "stake": 5, "seat": 1}] * 2
    apart = [{"on": "player", "stake": 300, "seat": seat} for seat in (1, 2)]
    assert api("/baccarat/settle", **BANKER_7, bets=chips + apart, rules=rules)["totals"]["stake"] == "610"
    for bets, pointer in (chips[:1], "/bets/0/stake"), (apart + apart[:1], "/bets/2/stake"):
        assert api.refused("/baccarat/settle", **BANKER_7, bets=bets, rules=rules)[:2] == (
            "limit_broken",
            pointer,
        )


def test_a_bet_that_needs_suits_refuses_bare_ranks():
    bets = [{"on": "perfect_pair", "stake": 1}]
    assert api.refused("/baccarat/settle", player="4H 4", banker="KD 8D", bets=bets)[:2] == (
        "suits_needed",
        "/player/1",
    )


def test_a_batch_adds_up_and_points_at_a_bad_coup():
    good = BANKER_7 | {"bets": [{"on": "banker", "stake": "10", "id": "a"}]}
    batch = api("/baccarat/settle/batch", coups=[good] * 3)
    assert batch["coups"] == [api("/baccarat/settle", **good)] * 3
    assert batch["totals"] == {
        "stake": "30",
        "commission": "1.5",
        "owed": "0",
        "net": "28.5",
        "returned": "58.5",
    }
    bad = good | {"player": "KH 6C 2D"}
    assert api.refused("/baccarat/settle/batch", coups=[good, bad])[:2] == (
        "illegal_draw",
        "/coups/1/player/2",
    )


def amounts(most):
    return st.decimals("0.00000001", most, places=8).map("{:f}".format)


@given(
    cards=st.lists(st.sampled_from(DECK), min_size=6, max_size=6),
    bets=st.lists(
        st.fixed_dictionaries({"on": st.sampled_from(["banker", *SPOTS]), "stake": amounts(10**12)})
    ),
    rules=st.fixed_dictionaries(
        {"base": st.sampled_from(["standard", "ez", "no_commission"])},
        optional={
            "commission": amounts("0.99"),
            "commission_method": st.just("marked"),
            "commission_rounding": st.fixed_dictionaries(
                {"unit": amounts(100), "mode": st.sampled_from(["up", "down", "nearest"])}
            ),
            "payout_unit": amounts(100),
            "pays": st.fixed_dictionaries({"banker": amounts(10**6)}),
        },
    ),
)
def test_settlement_balances(cards, bets, rules):
    coup = api("/baccarat/resolve", cards=cards)
    hands = {side: coup[side]["cards"] for side in ("player", "banker")}
    result = api("/baccarat/settle", **hands, bets=bets, rules=rules)
    for bet in result["bets"]:
        stake, win, commission, breakage, net, owed, returned = (
            Fraction(bet[name])
            for name in ("stake", "win", "commission", "breakage", "net", "owed", "returned")
        )
        assert returned - owed == stake + net >= 0
        assert net == (-stake if bet["result"] == "lose" else win - commission - breakage)
        assert win == stake * Fraction(bet["odds"] or 0) >= commission
        if bet["result"] == "win" and "payout_unit" in rules:
            assert (returned - stake) % Fraction(rules["payout_unit"]) == 0
    for name, total in result["totals"].items():
        assert Fraction(total) == sum(Fraction(bet[name]) for bet in result["bets"])


def test_the_presets_describe_every_bet():
    presets = api.get("/baccarat/rules")["presets"]
    assert [preset["name"] for preset in presets] == ["standard", "ez", "no_commission", "two_to_one"]
    assert api.get("/baccarat/rules/No-Commission") == presets[2]
    assert sum(not bet["main"] for bet in presets[0]["bets"]) == 58
    assert [bet["name"] for bet in presets[0]["bets"]] == list(presets[0]["pays"])


@pytest.mark.parametrize(("stake", "plays"), [("4.99", False), ("5", True), ("100", True), ("100.01", False)])
def test_a_limit_includes_its_own_figure(stake, plays):
    bets, rules = [{"on": "banker", "stake": stake}], {"limits": {"banker": {"min": 5, "max": 100}}}
    response = api.send(
        "/v1/baccarat/settle", {"player": "K 6", "banker": "K 7", "bets": bets, "rules": rules}
    )
    assert response.status_code == (200 if plays else 422)


def test_marked_commission_adds_up_and_breakage_is_taken_from_the_whole_win():
    bets = [{"on": "banker", "stake": stake, "id": "a", "seat": 3} for stake in ("10.5", "20")]
    result = api(
        "/baccarat/settle", **BANKER_7, bets=bets, rules={"commission_method": "marked", "payout_unit": 1}
    )
    assert result["totals"] == {
        "stake": "30.5",
        "commission": "1.525",
        "owed": "1.525",
        "net": "28.475",
        "returned": "60.5",
    }
    assert result["bets"][0].items() >= {"id": "a", "seat": 3, "breakage": "0.5"}.items()
    assert "Commission of 0.525 is marked." in result["bets"][0]["reason"]["text"]


@pytest.mark.parametrize(
    ("hands", "on", "rules", "tier", "text"),
    [
        (
            ("TD 2C KD", "3D 3S"),
            "banker",
            "standard",
            "six",
            "The Banker bet pays 1 to 1. Commission takes 1.",
        ),
        (
            ("TD 2C KD", "3D 3S"),
            "banker",
            "no_commission",
            "six",
            "The Banker bet pays 0.5 to 1 on a win with 6.",
        ),
        (
            ("TD 2C KD", "3D 3S"),
            "tie",
            "standard",
            None,
            "The Tie bet loses: it wins when the totals are equal.",
        ),
        (
            ("KH 6C", "2D 2S 3S"),
            "banker",
            "ez",
            "three_card_7",
            "pushes on a three-card 7, and the stake goes back.",
        ),
    ],
)
def test_a_reason_names_a_tier_only_where_it_matters_and_never_by_its_code(hands, on, rules, tier, text):
    reason = settled(on, 20, rules, {"player": hands[0], "banker": hands[1]})["reason"]
    assert (reason["tier"], reason["on"], reason["winner"], reason["text"].endswith(text)) == (
        tier,
        on,
        "banker",
        True,
    )
    assert reason["player"]["cards"] == hands[0].split()


@pytest.mark.parametrize(
    ("player", "banker", "result"),
    [
        ("TD 7C", "3D 3S", "Player wins with 7 (10♦ 7♣) against 6 (3♦ 3♠)."),
        ("K 6", "K 7", "Banker wins with 7 (K 7) against 6 (K 6)."),
        ("K 6", "3 3", "Player (K 6) and Banker (3 3) tie on 6."),
    ],
)
def test_a_reason_starts_with_the_result(player, banker, result):
    assert settled("tie", 1, hands={"player": player, "banker": banker})["reason"]["text"].startswith(result)


def test_a_bad_seat_is_named_though_a_good_one_comes_first():
    bets = [{"on": "tie", "stake": stake, "seat": seat} for seat, stake in (("Ann", 5), ("Bo", 6))]
    refusal = api.refused("/baccarat/settle", **BANKER_7, bets=bets, rules={"limits": {"tie": {"max": 5}}})
    assert refusal[1:] == (
        "/bets/1/stake",
        "Bets on Tie come to 6, over the maximum of 5. They are from seat Bo.",
    )


def test_only_the_first_two_cards_need_suits():
    assert settled("perfect_pair", 1, hands={"player": "2H 2H 3", "banker": "KD 7D"})["net"] == "25"
    bets = [{"on": "perfect_pair", "stake": 1}]
    assert api.refused("/baccarat/settle", player="4H 4H", banker="K 8D", bets=bets)[1] == "/banker/0"
