"""What a question gives, and what its mark explains."""

from itertools import product

import pytest

from sabot.baccarat.layout.bets import SPOTS
from sabot.training.kinds import KINDS
from tests.baccarat.layout.own_bets import OWN_BETS
from tests.benchmarks.costliest import full_layout
from tests.support import api
from tests.training.test_drills import marked, paper
from tests.training.test_marking import BANKER_7, mark


def given(kind, rules, **settings):
    (item,) = paper(kind, 1, rules=rules, **settings)
    data = {name: value for each in item["given"] for name, value in each["data"].items()}
    return " ".join(each["text"] for each in item["given"]), data


def test_a_payout_gives_the_odds():
    words, data = given("payout", {"offer": ["big"]})
    assert words == "The Big bet wins when five or six cards are dealt. The Big bet pays 0.54 to 1."
    assert data == {"pays": {"big": {"win": "0.54"}}}


def test_a_houses_own_bet_is_given_in_words():
    tier = {
        "name": "long_tie",
        "pays": 30,
        "when": [{"winner": "tie", "cards": 6}, {"both": {"natural": True}}],
    }
    words, _ = given("payout", {"bets": {"x": {"title": "Marathon", "tiers": [tier]}}, "offer": ["x"]})
    assert words.startswith("The Marathon bet pays 30 to 1 on long tie. That is when the result is Tie and ")
    assert "It is also when " in words


def test_a_commission_gives_its_rate_and_rounding():
    rules = {"commission": "0.025", "commission_rounding": {"unit": "0.25", "mode": "up"}}
    words, data = given("commission", rules)
    assert "Commission is 2.5% of a Banker bet's win" in words
    assert words.endswith("It is rounded up to a multiple of 0.25.")
    assert rules.items() <= data.items()


@pytest.mark.parametrize(
    ("kind", "change"),
    [
        *(
            ("pontoon", {rule: value})
            for rule, value in {
                "decks": 2,
                "buy_min": 1,
                "buy_max": 3,
                "max_buys": 0,
                "buy_after_twist": False,
                "banker_draw": "fixed",
                "banker_sticks_on": 16,
                "banker_twists_soft": True,
                "bonus_on": "whole_stake",
                "banker_bonus_collects": 2,
                "max_hands": 1,
            }.items()
        ),
        *(
            ("chemin_de_fer", {rule: value})
            for rule, value in {"decks": 1, "commission": "0.05", "banker_draw": "tableau"}.items()
        ),
        ("table", {"seat_order": "descending"}),
        ("table", {"commission_method": "marked"}),
        ("payout", {"payout_unit": "5"}),
    ],
)
def test_a_rule_that_changes_the_answer_is_given_in_words_and_as_data(kind, change):
    words, data = given(kind, change, focus="hard")
    assert change.items() <= data.items()
    assert words != given(kind, {}, focus="hard")[0]


@pytest.mark.parametrize(
    "kind", ["third_card", "call", "ruling", "total", "winner", "pontoon", "chemin_de_fer"]
)
def test_what_is_given_does_not_depend_on_the_cards(kind):
    first, *others = paper(kind, 40)
    assert all(item["given"] == first["given"] for item in others)


def test_with_an_offer_every_tier_of_every_bet_is_set():
    names = [*SPOTS, *OWN_BETS]
    for offer in (names[start : start + 8] for start in range(0, len(names), 8)):
        rules = {"bets": OWN_BETS, "offer": offer}
        tiers = api("/baccarat/odds", rules=rules)["bets"]
        results = marked(paper("payout", 400, rules=rules, focus="hard"))["results"]
        assert {(each["reason"]["bet"]["on"], each["reason"]["bet"]["tier"]) for each in results} == {
            (on, tier) for on in offer for tier in tiers[on]["tiers"]
        }


@pytest.mark.parametrize("kind", ["payout", "table"])
def test_a_bet_that_cannot_be_set_is_named(kind):
    def warnings(rules):
        return api("/training/drills", kind=kind, count=1, rules=rules)["warnings"]

    assert warnings({}) == []
    (closed,) = warnings({"limits": {"player_pair": {"max": 0}}})
    assert (closed["on"], closed["text"].endswith("Name the bets that you want in `offer`.")) == (
        "player_pair",
        True,
    )


def test_a_paper_that_would_repeat_huge_definitions_is_refused():
    layout = {"bets": {"own_0": full_layout("play")["bets"]["own_0"]}}
    _, pointer, detail = api.refused(
        "/training/drills", kind="payout", count=1000, rules=layout | {"offer": ["own_0"]}
    )
    assert (pointer, "only 250 items" in detail) == ("/count", True)


@pytest.mark.parametrize(
    ("kind", "rules", "working"),
    [
        ("commission", {}, "550 × 1 = 550. 5% of 550 is 27.5. 550 − 27.5 = 522.5. The commission is 27.5."),
        ("payout", {"commission_method": "marked"}, "5% of 550 is 27.5. Beside the stake of 550, pay 550."),
        (
            "payout",
            {"commission_rounding": {"unit": 5, "mode": "up"}},
            "The house rounds that to 30. 550 − 30 = 520.",
        ),
        (
            "payout",
            {"payout_unit": 5},
            "550 − 27.5 = 522.5. The payment is rounded to a multiple of 5, which makes 520.",
        ),
        (
            "payout",
            {"pays": {"banker": {"win": "-0.5"}}},
            "550 × 0.5 = 275. From the stake of 550, take 275.",
        ),
    ],
)
def test_an_amount_is_worked_out(kind, rules, working):
    question = BANKER_7 | {"bet": {"on": "banker", "stake": 550}, "rules": rules}
    assert working in mark(kind, question, 1)["reason"]["text"]


@pytest.mark.parametrize(
    ("kind", "question", "answer", "rule"),
    [
        ("pontoon", {"cards": "K 4"}, "stick", "A player sticks on 15 or more."),
        ("pontoon", {"cards": "K Q"}, "split", "Only two cards of one rank may be split."),
        ("pontoon", {"cards": "8 8", "rules": {"max_hands": 1}}, "split", "This house allows no split."),
        ("pontoon", {"cards": "2 3 4", "rules": "british"}, "buy", "A hand that has twisted may not buy."),
        ("pontoon", {"cards": "2 3", "rules": {"max_buys": 0}}, "buy", "This house allows no buying."),
        ("pontoon", {"cards": "7 7 7"}, "twist", "A hard 21 takes no more cards."),
        ("chemin_de_fer", {"hand": "player", "cards": "K 6"}, "draw", "chooses on 5, and stands on 6 or 7."),
        (
            "chemin_de_fer",
            {"hand": "banker", "cards": "K 6", "player_third": 5, "rules": "casino"},
            "draw",
            "On 6 Banker draws only against 6 or 7.",
        ),
    ],
)
def test_a_forbidden_play_is_told_its_rule(kind, question, answer, rule):
    result = mark(kind, question, answer)
    assert not result["correct"]
    assert rule in result["reason"]["text"]


def test_best_play_is_explained_by_chances_that_can_be_counted_by_hand():
    # Of one deck's other 50 cards, a 7, an 8, a 9 or one of 15 tens busts 15.
    assert mark("pontoon", {"cards": "K 5"}, "stick")["reason"]["busts"] == 27 / 50
    assert "cannot bust" in mark("pontoon", {"cards": "A 9"}, "stick")["reason"]["text"]
    question = {"hand": "banker", "cards": "K 6", "player_third": "2", "rules": {"decks": 1}}
    reason = mark("chemin_de_fer", question, "stand")["reason"]
    assert (reason["improves"], reason["worsens"]) == (11 / 49, 23 / 49)
    assert reason["player_totals"] == [2, 3, 4, 5, 6, 7]


def test_a_play_within_a_thousandth_of_the_best_is_right():
    hands = product(("8S 8H", "KS 6H", "AS 4H", "2S 3H"), (None, "4D"), (6, 8), ("draw", "stand"))
    questions = [
        ({"hand": "banker", "cards": cards, "player_third": third, "rules": {"decks": decks}}, play)
        for cards, third, decks, play in hands
    ]
    results = [result for asked in questions if (result := mark("chemin_de_fer", *asked))["cost"]]
    assert {each["correct"] for each in results} == {True, False}
    for each in results:
        assert each["correct"] == (each["cost"] <= 0.001) == ("It is close" in each["reason"]["text"])
    assert mark("chemin_de_fer", {"hand": "banker", "cards": "8 8"}, "stand")["reason"]["close"] == "stand"


def test_a_baccarat_total_of_more_than_three_cards_is_no_question():
    refusal = api.refused(
        "/training/mark", answers=[{"kind": "total", "question": {"cards": "2 3 4 5 6"}, "answer": 0}]
    )
    assert refusal[1] == "/answers/0/question/cards/3"


@pytest.mark.parametrize("kind", KINDS)
def test_an_item_has_words_for_people_and_keeps_its_id(kind):
    (item,) = paper(kind, 1, id="pupil 7")
    assert list(item.get("labels", [])) == [str(choice) for choice in item.get("choices", [])]
    marks = marked([item, {name: value for name, value in item.items() if name != "id"}])
    assert [result.get("id") for result in marks["results"]] == ["pupil 7", None]
    assert marks["topic_titles"] == {item["topic"]: item["topic_title"]}
    assert marks["results"][0]["mistake_title"] == "No answer"
