from collections import Counter
from decimal import Decimal

import pytest

from tests.baccarat.layout.own_bets import OWN_BETS
from tests.support import api
from tests.training.test_drills import marked, paper
from tests.training.test_marking import mark

QUESTION = {
    "player": "KH 6C",
    "banker": "4D 3S",
    "bets": [
        {"seat": seat, "on": on, "stake": stake}
        for seat, on, stake in [
            (1, "banker", 40),
            (1, "small", 10),
            (1, "tie", 5),
            (2, "player", 50),
            (2, "tie", 2),
            (2, "big", 3),
            (3, "banker", 20),
        ]
    ],
    "rules": {"commission_method": "marked"},
}
TAKES = "take 1 tie 5, take 2 player 50, take 2 tie 2, take 2 big 3"
SEAT_1, SEAT_3 = "pay 1 banker 40, mark 1 banker 2, pay 1 small 15", "pay 3 banker 20, mark 3 banker 1"


def steps(text):
    return [
        dict(zip(("action", "seat", "on", "amount"), step.split(), strict=False)) for step in text.split(",")
    ]


@pytest.mark.parametrize(
    ("answer", "mistake", "position"),
    [
        (f"{TAKES}, {SEAT_1}, {SEAT_3}", None, None),
        (
            f"announce, Take 1 TIE, take 2 tie -2, collect 2 punto $50, take 2 big, {SEAT_1}, {SEAT_3}",
            None,
            None,
        ),
        (f"{SEAT_1}, {TAKES}, {SEAT_3}", "paid_before_taking", 0),
        (f"take 1 tie, take 2 player, take 2 tie, {SEAT_1}, {SEAT_3}", "missed_bet", 3),
        (f"{TAKES}, {SEAT_1}", "missed_bet", 7),
        ("take 1 tie, pay 2 player 50", "paid_loser", 1),
        ("push 1 tie", "loser_left", 0),
        ("take 1 banker", "winner_taken", 0),
        ("take 1 banker 2", "winner_taken", 0),
        (f"{TAKES}, push 1 banker", "winner_not_paid", 4),
        (f"{TAKES}, push 1 banker 2", "winner_not_paid", 4),
        (f"{TAKES}, pay 1 banker 40, pay 1 small 15, {SEAT_3}", "unmarked_commission", 5),
        (f"{TAKES}, {SEAT_1}, pay 3 banker 20", "unmarked_commission", 8),
        (f"{TAKES}, pay 1 banker 40, pay 1 banker 40", "unmarked_commission", 5),
        (f"{TAKES}, mark 1 banker 2", "marked_before_paying", 4),
        (f"{TAKES}, {SEAT_1}, mark 1 small 1", "commission_not_due", 7),
        (f"{TAKES}, pay 1 banker 38", "commission_not_due", 4),
        (f"{TAKES}, pay 1 banker 80", "stake_included", 4),
        (f"{TAKES}, pay 1 banker 40, mark 1 banker 4", "commission_at_10_percent", 5),
        (f"{TAKES}, {SEAT_3}, {SEAT_1}", "wrong_seat_order", 4),
        (f"{TAKES}, pay 1 small 15, pay 1 banker 40", "side_bet_first", 4),
        ("take 1 tie, take 1 tie", "settled_twice", 1),
        (f"{TAKES}, {SEAT_1}, {SEAT_3}, mark 3 banker 1", "settled_twice", 9),
        ("take 3 tie", "no_such_bet", 0),
        ("take 1 tie 4", "short", 0),
        ("take 1 tie, tkae 2 player", "unreadable_answer", 1),
        (f"{TAKES}, pay 1 banker", "unreadable_answer", 4),
        (f"{TAKES}, pay 1 banker forty", "unreadable_answer", 4),
    ],
)
def test_the_first_wrong_step_is_named(answer, mistake, position):
    result = mark("table", QUESTION, steps(answer))
    assert (result["correct"], result["mistake"], result["position"]) == (mistake is None, mistake, position)


@pytest.mark.parametrize(
    ("answer", "mistake"),
    [
        ([], "missed_bet"),
        ("take all", "unreadable_answer"),
        ([5], "unreadable_answer"),
        ([{"action": "take", "seat": [1], "on": "tie"}], "unreadable_answer"),
    ],
)
def test_an_answer_that_is_no_list_of_steps_is_only_marked_wrong(answer, mistake):
    assert mark("table", QUESTION, answer)["mistake"] == mistake


def test_a_push_that_is_paid_or_taken():
    question = {"player": "K 7", "banker": "K 7", "bets": [{"seat": 1, "on": "player", "stake": 5}]}
    slips = [
        mark("table", question, steps(f"{action} 1 player 5"))["mistake"]
        for action in ("push", "pay", "take")
    ]
    assert slips == [None, "push_paid", "push_taken"]
    for seat in "Seat 1", " 1", "01", "seat #1":
        assert mark("table", question, [{"action": "push", "seat": seat, "on": "player", "amount": 0}])[
            "correct"
        ]
    assert mark("table", question, [{"action": "push", "on": "player"}])["mistake"] == "unreadable_answer"


def test_a_payment_may_be_chips_and_a_seat_may_have_two_bets_on_one_spot():
    question = QUESTION | {"bets": [{"seat": 1, "on": "banker", "stake": stake} for stake in (20, 40)]}
    answer = steps("pay 1 banker, mark 1 banker 2, pay 1 banker, mark 1 banker 1")
    answer[0]["amount"], answer[2]["chips"] = [25, 5, 5, 5], [{"value": 5, "count": 4}]
    assert mark("table", question, answer)["correct"]


def test_a_wrong_amount_is_given_its_working():
    result = mark("table", QUESTION, steps(f"{TAKES}, pay 1 banker 40, mark 1 banker 2.5"))
    assert (result["difference"], result["reason"]["step"]["amount"]) == ("0.5", "2")
    assert "5% of 40 is 2." in result["reason"]["text"]


HOUSES = [
    {},
    {"base": "ez", "offer": ["player", "banker", "tie", "dragon_7", "panda_8"], "seat_order": "descending"},
    {"commission_method": "marked", "limits": {"banker": {"min": 100, "max": 900}}, "differential": 200},
    {"base": "two_to_one", "side_bets_need_main": True, "both_sides": False, "payout_unit": 5},
    {"bets": OWN_BETS, "offer": ["banker", *OWN_BETS]},
]


@pytest.mark.parametrize("rules", HOUSES)
@pytest.mark.parametrize("focus", ["natural", "hard"])
def test_a_table_is_one_that_the_house_would_take_and_its_answer_is_the_procedure(rules, focus):
    chips = ["0.5", "5", "25"]
    items = paper("table", 30, rules=rules, chips=chips, focus=focus)
    answers = []
    for item in items:
        question = item["question"]
        assert {bet["seat"] for bet in question["bets"]} <= {*range(1, 8)}
        answers.append(api("/baccarat/procedure", **question | {"rules": rules}, chips=chips)["steps"])
        assert all(Decimal(step["amount"]) % Decimal("0.5") == 0 for step in answers[-1][1:])
    marks = marked(items, answers)
    assert marks["score"] == 30
    assert [result["topic"] for result in marks["results"]] == [item["topic"] for item in items]
    for result, answer in zip(marks["results"], answers, strict=True):
        assert result["expected"] == [
            {name: step[name] for name in ("action", "seat", "on", "amount")} for step in answer[1:]
        ]


def test_a_table_that_can_hold_no_bet_is_refused():
    assert (
        api.refused("/training/drills", kind="table", rules={"offer": ["player"], "differential": 0})[1]
        == "/rules"
    )


@pytest.mark.parametrize("focus", ["natural", "hard"])
def test_a_third_of_the_rulings_are_sound_and_each_other_has_one_fault(focus):
    items = paper("ruling", 600, focus=focus)
    expected = [result["expected"] for result in marked(items)["results"]]
    assert 170 < Counter(expected)["sound"] < 230
    assert min(Counter(expected)[choice] for choice in items[0]["choices"]) > 100
    for item, answer in zip(items[:100], expected, strict=False):
        codes = [each["code"] for each in api("/baccarat/ruling", **item["question"])["irregularities"]]
        assert codes == ([] if answer == "sound" else [answer])


@pytest.mark.parametrize(
    ("player", "banker", "answer", "mistake"),
    [
        ("K 6 4", "2 3", "Wrong hand", None),
        ("K 6 4", "2 3", "sound", "misdeal_missed"),
        ("K 6 4", "2 3", "card_too_many", "wrong_fault"),
        ("K 6 4", "2 3 9", "too many", None),
        ("K 6", "2 3 4", "card_too_many", "sound_coup_stopped"),
    ],
)
def test_a_ruling_is_marked(player, banker, answer, mistake):
    assert mark("ruling", {"player": player, "banker": banker}, answer)["mistake"] == mistake


def test_a_rulings_reason_gives_the_houses_own_remedy():
    rules = {"remedies": {"seen_card": "burn_by_value"}}
    (item,) = paper(
        "ruling",
        1,
        rules=rules,
        weights={"ruling_sound": 0, "ruling_card_too_few": 0, "ruling_wrong_hand": 0},
    )
    assert marked([item])["results"][0]["reason"]["remedy"]["burn"] >= 1
