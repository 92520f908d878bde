import os
import subprocess
import sys
from collections import Counter
from decimal import Decimal

import pytest

from sabot.baccarat.hand import VALUE, total
from sabot.training.kinds import KINDS
from tests.support import ROOT, api

BOUNDARY = (
    {(3, 7), (3, 8), (3, 9)}
    | {(4, v) for v in (1, 2, 7, 8)}
    | {(5, v) for v in (3, 4, 7, 8)}
    | {(6, v) for v in (5, 6, 7, 8)}
)


def paper(kind, count=200, **settings):
    return api("/training/drills", kind=kind, count=count, seed="paper", **settings)["items"]


def marked(items, answers=None):
    answers = answers or [None] * len(items)
    return api(
        "/training/mark",
        answers=[item | {"answer": answer} for item, answer in zip(items, answers, strict=True)],
    )


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("focus", ["natural", "hard"])
def test_every_item_can_be_marked_and_depends_only_on_its_place(kind, focus):
    items = paper(kind, 60, focus=focus)
    assert paper(kind, 7, focus=focus) == items[:7]
    blank = marked(items)["results"]
    assert {result["mistake"] for result in blank} == {"no_answer"}
    assert [result["topic"] for result in blank] == [item["topic"] for item in items]
    expected = [result["expected"] for result in blank]
    assert all(answer in item.get("choices", [answer]) for item, answer in zip(items, expected, strict=True))
    assert marked(items, expected)["score"] == 60


def test_hard_third_cards_aim_at_the_boundary_and_the_traps_with_draws_and_stands_balanced():
    items = paper("third_card", 1000, focus="hard")
    hands = [(item["question"]["player"], item["question"]["banker"]) for item in items]
    cells = Counter((total(banker), VALUE[player[2]]) for player, banker in hands if len(player) == 3)
    assert cells.keys() == BOUNDARY
    assert 550 < cells.total() < 650
    assert {"natural", "player_stood"} < {item["topic"] for item in items}
    assert sum(VALUE[banker[0]] + VALUE[banker[1]] >= 10 for _, banker in hands) > 500
    assert 450 < sum(result["expected"] == "none" for result in marked(items)["results"]) < 550


def test_marked_topics_bring_weak_ones_back_more_often():
    items = paper("third_card", 400, focus="hard")
    answers = [
        result["expected"] if result["topic"] != "banker_4" else None for result in marked(items)["results"]
    ]
    adapted = paper("third_card", 400, focus="hard", weights=marked(items, answers)["topics"])
    before, after = (sum(item["topic"] == "banker_4" for item in each) for each in (items, adapted))
    assert after > 2 * before
    assert "natural" not in {item["topic"] for item in paper("third_card", weights={"natural": 0})}
    assert (
        api.refused("/training/drills", kind="total", weights={"total_wraps": 0}, focus="hard")[1]
        == "/weights"
    )


@pytest.mark.parametrize("chips", [["25", "100"], ["0.5", "5", "20"], ["7", "11"]])
def test_stakes_are_legal_and_payable_under_the_rules_and_chips(chips):
    rules = {"commission": "0.04", "pays": {"tie": 9}, "limits": {"banker": {"min": 200, "max": 5000}}}
    items = paper("payout", 40, rules=rules, chips=chips)
    for item, result in zip(items, marked(items)["results"], strict=True):
        question = item["question"]
        bet = api(
            "/baccarat/settle",
            player=question["player"],
            banker=question["banker"],
            bets=[question["bet"]],
            rules=rules,
        )["bets"][0]
        assert Decimal(result["expected"]) == Decimal(bet["returned"]) - Decimal(bet["stake"])
        for amount in bet["stake"], result["expected"]:
            assert api("/training/chips", amount=amount, denominations=chips)["remainder"] == "0"


def test_chips_that_can_pay_nothing_are_refused():
    rules = {"limits": {"banker": {"max": 100}}}
    assert api.refused("/training/drills", kind="commission", chips=[25], rules=rules)[1] == "/chips"


def test_a_question_carries_the_rules_of_its_own_game():
    assert paper("pontoon", 1, rules="casino")[0]["question"]["rules"] == "casino"
    assert paper("chemin_de_fer", 1, rules={"decks": 8})[0]["question"]["rules"] == {"decks": 8}
    assert api.refused("/training/drills", kind="payout", rules="casino")[1] == "/rules"


def test_small_chips_still_give_varied_stakes():
    assert len({item["question"]["bet"]["stake"] for item in paper("commission", chips=["0.01"])}) > 20


def test_a_seed_gives_the_same_paper_in_every_process():
    """Python orders its sets differently in each."""
    program = (
        "from tests.training.test_drills import *; from sabot.baccarat.layout.bets import SPOTS;"
        "print([paper(kind, 40, rules={'offer': list(SPOTS)}) for kind in ('payout', 'table')])"
    )
    one, other = (
        subprocess.check_output(
            [sys.executable, "-c", program], cwd=ROOT, env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in "12"
    )
    assert one == other


def test_a_topic_that_is_asked_for_is_set_even_if_it_has_no_hard_cases():
    assert {item["topic"] for item in paper("third_card", 20, focus="hard", topics=["Banker 7"])} == {
        "banker_7"
    }
    assert api.refused("/training/drills", kind="total", topics=["banker_7"])[1] == "/topics/0"
