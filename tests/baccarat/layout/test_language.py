import json
import random
from collections import Counter
from decimal import Decimal
from fractions import Fraction
from itertools import permutations

import pytest

from sabot.api.schemas.layouts import RULES
from sabot.baccarat.coup import Coup
from sabot.baccarat.placing import Bet
from sabot.baccarat.rules import PRESETS
from sabot.baccarat.settled_coups import settle
from sabot.core.cards import DECK, RANKS
from tests.baccarat.layout.own_bets import OWN_BETS, random_bet, tier_reached
from tests.support import ROOT, api

NINE = {"player": "2S 3H 4D", "banker": "KC 7D"}
OWN = {"bets": OWN_BETS}


def one_tier(when, **more):
    return {"tiers": [{"name": "win", "pays": 2, "when": when} | more]}


@pytest.mark.parametrize("seed", range(12))
def test_generated_bets_against_every_deal_of_a_small_shoe(seed):
    dice, bets = random.Random(seed), {}
    while len(bets) < 8:
        bet = random_bet(dice)
        answer = api.send("/v1/baccarat/odds", {"rules": {"bets": {"own": bet}, "offer": ["own"]}})
        assert answer.status_code == 200 or "No coup can reach" in answer.json["detail"]
        bets |= {f"own_{len(bets)}": bet} if answer.status_code == 200 else {}
    ranks = dice.sample("A23456789TJQK", 3)
    cards = [dice.choice(ranks) + dice.choice("SHD") for _ in range(7)]
    known, shoe = cards[: seed % 4], cards[seed % 4 :]
    coups = Counter(Coup.dealt(iter((*known, *order))) for order in permutations(shoe, 6 - len(known)))
    removed = list((Counter(DECK * 8) - Counter(cards)).elements())
    odds = api(
        "/baccarat/odds",
        decks=8,
        removed=removed,
        player=known[::2],
        banker=known[1::2],
        rules={"bets": bets},
    )
    rules = RULES.deserialize({"bets": bets})
    for name, bet in bets.items():
        gain, reached = 0, Counter()
        for coup, ways in coups.items():
            tier = tier_reached(bet, coup.player.cards, coup.banker.cards) or {"name": None, "pays": -1}
            (settled,) = settle(coup, [Bet(name, Decimal(1))], rules).bets
            assert (settled.reason.tier, settled.net) == (tier["name"], Decimal(tier["pays"]))
            gain += Fraction(tier["pays"]) * ways
            reached[tier["name"]] += ways
        priced, deals = odds["bets"][name], coups.total()
        assert Fraction(priced["exact"]) == -gain / deals
        assert priced["tiers"] == {tier["name"]: reached[tier["name"]] / deals for tier in bet["tiers"]}
        assert (
            priced["hit_rate"]
            == sum(reached[tier["name"]] for tier in bet["tiers"] if float(tier["pays"]) > 0) / deals
        )


@pytest.mark.parametrize(
    ("hands", "result", "net", "words"),
    [
        (NINE, "win", "120", "The Golden <9> {x} bet pays 12 to 1 on drawn."),
        ({"player": "KS 9H", "banker": "KC 7D"}, "lose", "-5", "loses 0.5 of its stake on near miss."),
        (
            {"player": "KS 8H", "banker": "KC 7D"},
            "lose",
            "-10",
            "it wins when the winning hand totals 9 and has 3 cards.",
        ),
    ],
)
def test_a_reason_says_which_tier_was_reached_or_what_was_needed(hands, result, net, words):
    (bet,) = api("/baccarat/settle", **hands, bets=[{"on": "golden-nine", "stake": 10}], rules=OWN)["bets"]
    assert (bet["on"], bet["result"], bet["net"]) == ("Golden Nine", result, net)
    assert bet["reason"]["text"].endswith(words)


def test_any_definition_can_be_put_into_words():
    dice, worded = random.Random(1), 0
    for _ in range(150):
        sent = {**NINE, "bets": [{"on": "own", "stake": 1}], "rules": {"bets": {"own": random_bet(dice)}}}
        if (answer := api.send("/v1/baccarat/settle", sent)).status_code == 200:
            text, worded = answer.json["bets"][0]["reason"]["text"], worded + 1
            assert "_needs" not in text
    assert worded > 50


def test_a_defined_bet_works_everywhere():
    bets = [{"on": "Golden Nine", "stake": "10"}, {"on": "hearts", "stake": "2"}]
    dealt = api(
        "/baccarat/deal", shoe=api("/shoes", server_seed="own")["shoe"], count=99, bets=bets, rules=OWN
    )
    coups = [
        {side: coup[side]["cards"] for side in ("player", "banker")} | {"bets": bets}
        for coup in dealt["coups"]
    ]
    assert api("/baccarat/settle/batch", coups=coups, rules=OWN)["totals"] == dealt["totals"]
    for coup, played in zip(coups, dealt["coups"], strict=True):
        coup["bets"] = [{name: bet[name] for name in ("on", "stake", "returned")} for bet in played["bets"]]
    coups[3]["bets"][0]["returned"] = "999"
    assert [finding["coup"] for finding in api("/baccarat/audit", coups=coups, rules=OWN)["findings"]] == [4]
    exact, simulated = (
        api(f"/baccarat/{path}", rules=OWN, **more)["bets"]
        for path, more in (("odds", {}), ("simulate", {"shoes": 5000, "seed": 1}))
    )
    for name in OWN_BETS:
        low, high = simulated[name]["interval"]
        assert abs(simulated[name]["house_edge"] - exact[name]["house_edge"]) < high - low


@pytest.mark.parametrize(
    "rules",
    [OWN | {"offer": list(OWN_BETS)}, {"base": "two_to_one", "offer": ["banco", "monkey", "super_lucky_7"]}],
)
def test_drills_set_every_tier_that_is_offered_and_mark_it_on_its_own(rules):
    items = api("/training/drills", kind="payout", count=150, seed=1, rules=rules)["items"]
    marks = api("/training/mark", answers=[item | {"answer": None} for item in items])["results"]
    layout = RULES.deserialize(rules)
    assert {(mark["reason"]["bet"]["on"], mark["reason"]["bet"]["tier"]) for mark in marks} == {
        (on, tier) for on in layout.offer for tier in layout.pays[on]
    }
    answers = [item | {"answer": mark["expected"]} for item, mark in zip(items, marks, strict=True)]
    assert all(mark["correct"] for mark in api("/training/mark", answers=answers)["results"])


@pytest.mark.parametrize(
    ("bet", "pointer", "words"),
    [
        (one_tier({"winner": "player", "banker": {"pair": True}}), "/tiers", "`banker.pair` and `winner`"),
        (one_tier({"winning": {"pair": True}}), "/tiers", "`winning.pair` and `winning`"),
        (one_tier({"player": {"natural": True, "cards": 3}}), "/tiers/0/when", "none fits"),
        (one_tier({"player": {"suited": True, "same_colour": False}}), "/tiers/0/when", "none fits"),
        (
            {"tiers": [*one_tier({})["tiers"], *one_tier({"cards": 4}, name="late")["tiers"]]},
            "/tiers/1/when",
            "before it",
        ),
        (
            {"tiers": [*one_tier({"cards": 5})["tiers"], *one_tier({"cards": 4}, name="Win")["tiers"]]},
            "/tiers/1/name",
            "twice",
        ),
        (one_tier({"player": {"totl": 7}}), "/tiers/0/when/player/totl", "total"),
        (one_tier([{}, {"margin": [1, 10]}]), "/tiers/0/when/1/margin/1", "9"),
        (one_tier({}, pays=-2), "/tiers/0/pays", "-1"),
        (one_tier({}, name="two\nlines"), "/tiers/0/name", "one line"),
        (one_tier([{}] * 21), "/tiers/0/when", "20"),
        ({"tiers": []}, "/tiers", "1"),
        (one_tier({}) | {"title": "\x1b[2J"}, "/title", "one line"),
        (
            one_tier(
                [
                    {
                        "player": {"ranks": list(RANKS[: place + 1])},
                        "banker": {"ranks": list(RANKS[place:])},
                        "both": {"suits": [*"SHDCS"[place % 4 :][:2]]},
                    }
                    for place in range(13)
                ]
            ),
            "/tiers",
            "kinds of two-card hand",
        ),
    ],
)
def test_a_bad_definition_gets_a_pointer_and_a_cause(bet, pointer, words):
    code, at, detail = api.refused("/baccarat/odds", rules={"bets": {"own": bet}})
    assert (code, at) == ("invalid_request", "/rules/bets/own" + pointer)
    assert words in detail


def test_a_repeated_key_is_refused_even_after_the_same_bets_without_it():
    body = '{"rules": {"bets": {"own": {"tiers": [{"name": "win", %s"pays": 2, "when": {"cards": 4}}]}}}}'
    assert [api.send("/v1/baccarat/odds", body % more).status_code for more in ("", '"pays": 3, ')] == [
        200,
        422,
    ]


def test_a_house_may_replace_a_main_bet_and_take_an_alias_for_its_own():
    rules = {"bets": {"Player": one_tier({"winner": ["player", "tie"]}), "tiger": one_tier({"cards": 5})}}
    bets = [{"on": on, "stake": 1} for on in ("player", "Tiger", "lucky_6")]
    settled = api("/baccarat/settle", **NINE, bets=bets, rules=rules)["bets"]
    assert [(bet["on"], bet["net"]) for bet in settled] == [
        ("player", "2"),
        ("tiger", "2"),
        ("lucky_6", "-1"),
    ]


@pytest.mark.parametrize("name", PRESETS)
def test_a_fetched_preset_can_be_sent_back_with_its_odds_edited_in_either_place(name):
    fetched = api.get(f"/baccarat/rules/{name}")
    assert RULES.deserialize(fetched) == PRESETS[name]
    fetched["pays"]["small"]["win"] = "1.4"
    next(bet for bet in fetched["bets"] if bet["name"] == "tie")["tiers"][0]["pays"] = "9"
    meant = {"base": name, "pays": {"small": "1.4", "tie": 9}}
    assert api("/baccarat/odds", rules=fetched) == api("/baccarat/odds", rules=meant)
    fetched["bets"][2]["tiers"][0]["when"] = {"cards": 4, "player": {"cards": 3}}
    assert api.refused("/baccarat/odds", rules=fetched)[1] == "/rules/bets/2/tiers/0/when"
    assert api.refused("/baccarat/odds", rules={"tableau": {}})[1] == "/rules/tableau"


def test_another_name_for_a_main_bet_neither_replaces_nor_hides_it():
    assert (
        "write `tie`" in api.refused("/baccarat/odds", rules={"bets": {"Égalité": one_tier({"cards": 4})}})[2]
    )


def test_a_drill_on_a_part_loss_says_what_to_take():
    question = {"player": "KS 9H", "banker": "KC 7D", "bet": {"on": "Golden Nine", "stake": 20}, "rules": OWN}
    answers = [{"kind": "payout", "question": question, "answer": answer} for answer in ("-10", "0", "lose")]
    marks = api("/training/mark", answers=answers)["results"]
    assert [mark["correct"] for mark in marks] == [True, False, False]
    assert marks[0]["reason"]["text"].endswith("From the stake of 20, take 10.")


def test_the_audit_of_an_unfinished_coup_names_no_card_that_was_not_logged():
    coup = {"player": "KH KD", "banker": "4D 3S", "bets": [{"on": "player_pair", "stake": 5, "returned": 0}]}
    missed, payout = api("/baccarat/audit", coups=[coup])["findings"]
    assert (missed["code"], payout["underpaid"]) == ("missed_draw", "60")
    assert payout["detail"] == "5 on Player Pair returned 0, and should have returned 60."


def test_a_bet_taken_out_of_a_fetched_preset_is_not_offered():
    fetched = api.get("/baccarat/rules/ez")
    fetched["bets"][3:] = [{"name": "Golden Nine", **OWN_BETS["Golden Nine"]}]
    assert list(api("/baccarat/odds", rules=fetched)["bets"]) == ["player", "banker", "tie", "Golden Nine"]


def test_a_csv_log_is_audited_under_a_houses_own_bets():
    log = "player,banker,bet,stake,returned\n2 3 4,K 7,GOLDEN NINE,10,130\nK 9,K 7,golden nine,10,0\n"
    audit = api.send("/v1/baccarat/audit", log, query_string={"rules": json.dumps(OWN)}).json
    assert [(finding["coup"], finding["underpaid"]) for finding in audit["findings"]] == [(2, "5")]


def test_the_manual_lists_the_catalogue_as_the_data_has_it():
    def row(bet):
        names = ", ".join(f"`{name}`" for name in (bet["name"], *bet["aliases"]))
        tiers = bet["tiers"]
        pays = (
            ", ".join(f"`{tier['name']}` {tier['pays']}" for tier in tiers) if tiers[1:] else tiers[0]["pays"]
        )
        return f"| {names} | {bet['wins_when']} | {pays} | {edges[bet['name']]['house_edge']:.2%} |\n"

    edges = api("/baccarat/odds", decks=8)["bets"]
    table = "".join(map(row, api.get("/baccarat/rules/standard")["bets"]))
    assert table in (ROOT / "docs" / "bets.md").read_text(), table
