import pytest

from tests.support import api

BANKER_7, PLAYER_7, TIE = ({"player": f"K {p}", "banker": f"K {b}"} for p, b in ("67", "76", "77"))
BANKER_6 = {"player": "K 2 K", "banker": "K 6"}


def mark(kind, question, answer):
    return api("/training/mark", answers=[{"kind": kind, "question": question, "answer": answer}])["results"][
        0
    ]


def on(hands, bet, **more):
    return hands | {"bet": {"on": bet, "stake": 40}} | more


@pytest.mark.parametrize(
    ("kind", "question", "answer", "expected", "mistake"),
    [
        ("total", {"cards": "7 8"}, "5", 5, None),
        ("total", {"cards": "7 8"}, 15, 5, "ten_not_dropped"),
        ("total", {"cards": "7 8"}, 0, 5, "wrong_total"),
        ("third_card", {"player": "2 3 8", "banker": "K 3"}, "Banker", "none", "drew_wrongly"),
        ("third_card", {"player": "2 3 9", "banker": "K 3"}, "none", "banker", "stood_wrongly"),
        ("third_card", {"player": "2 3", "banker": "K 2"}, "banker", "player", "banker_before_player"),
        ("third_card", {"player": "3 3", "banker": "K 2"}, "player", "banker", "player_served_wrongly"),
        ("third_card", {"player": "3 3", "banker": "K 2"}, "bnaker", "banker", "unreadable_answer"),
        ("call", {"player": "2 3", "banker": "K 2"}, "card each", "card_each", None),
        ("call", {"player": "2 3", "banker": "K 3"}, "card_each", "player_then_decide", "wrong_call"),
        ("winner", TIE, "banker", "tie", "wrong_winner"),
        ("commission", on(BANKER_7, "banker"), "2.00", "2", None),
        ("commission", on(BANKER_7, "banker"), 0, "2", "commission_forgotten"),
        ("commission", on(BANKER_7, "banker"), 4, "2", "commission_at_10_percent"),
        ("commission", on(PLAYER_7, "player"), 2, "0", "commission_on_player"),
        ("payout", on(BANKER_7, "banker"), [25, 5, 5, 1, 1, 1], "38", None),
        ("payout", on(BANKER_7, "banker"), [{"value": "0.25", "count": 152}], "38", None),
        ("payout", on(BANKER_7, "banker"), 40, "38", "commission_forgotten"),
        ("payout", on(BANKER_7, "banker"), 36, "38", "commission_at_10_percent"),
        ("payout", on(BANKER_7, "banker"), 78, "38", "stake_included"),
        ("payout", on(BANKER_7, "banker"), 37.5, "38", "short"),
        ("payout", on(BANKER_7, "banker"), 39, "38", "over"),
        ("payout", on(BANKER_7, "banker", rules="ez"), 38, "40", "commission_not_due"),
        (
            "payout",
            on(BANKER_7, "banker", rules={"commission_method": "marked"}),
            38,
            "40",
            "commission_not_due",
        ),
        ("payout", on(BANKER_6, "banker", rules="no_commission"), 40, "20", "half_on_6_missed"),
        ("payout", on(PLAYER_7, "player"), 38, "40", "commission_on_player"),
        ("payout", on(PLAYER_7, "banker"), -40, "-40", None),
        ("payout", on(PLAYER_7, "banker"), 0, "0", None),
        ("payout", on(PLAYER_7, "banker"), -20, "-40", "over"),
        ("payout", on(PLAYER_7, "player", rules={"payout_unit": 20}), 20, "40", "short"),
        ("payout", on(BANKER_7, "banker", rules={"base": "ez", "payout_unit": 40}), 0, "40", "short"),
        ("total", {"cards": "2 3"}, 95, 5, "wrong_total"),
        ("winner", TIE, "T", "tie", None),
        ("payout", on(TIE, "player"), 40, "0", "push_paid"),
        ("payout", on(TIE, "player"), -40, "0", "push_taken"),
        ("payout", on(TIE, "player"), [], "0", None),
        ("chemin_de_fer", {"hand": "player", "cards": "2 3"}, "stand", "draw", None),
        ("chemin_de_fer", {"hand": "player", "cards": "2 2"}, "stand", "draw", "stood_wrongly"),
        (
            "chemin_de_fer",
            {"hand": "banker", "cards": "K 7", "player_third": 6},
            "draw",
            "stand",
            "not_best_play",
        ),
        ("pontoon", {"cards": "8 8", "rules": "casino"}, "stick", "split", "not_best_play"),
        ("pontoon", {"cards": "K 4", "rules": "casino"}, "stick", "twist", "not_allowed"),
    ],
)
def test_the_diagnosis(kind, question, answer, expected, mistake):
    result = mark(kind, question, answer)
    assert (result["correct"], result["expected"], result["mistake"]) == (mistake is None, expected, mistake)


def test_an_amount_is_told_how_far_off_it_is_and_a_choice_what_it_costs():
    assert mark("payout", on(BANKER_7, "banker"), 37.5)["difference"] == "-0.5"
    values = {
        action["type"]: action["expected_value"] for action in api("/pontoon/advice", cards="K 9")["actions"]
    }
    assert mark("pontoon", {"cards": "K 9"}, "twist")["cost"] == values["stick"] - values["twist"]


@pytest.mark.parametrize(
    ("kind", "question", "pointer"),
    [
        ("payout", TIE, "/bet"),
        ("winner", {"player": "K 2", "banker": "K 7"}, "/player"),
        ("pontoon", {"cards": "A K"}, "/cards"),
    ],
)
def test_a_question_that_cannot_be_asked_is_refused(kind, question, pointer):
    refusal = api.refused("/training/mark", answers=[{"kind": kind, "question": question, "answer": "tie"}])
    assert refusal[1] == "/answers/0/question" + pointer


@pytest.mark.parametrize(
    ("stake", "answers"),
    [
        (
            25,
            [
                "23,75",
                "$23.75",
                "23.75 €",
                "€ 23,75",
                "HK$23.75",
                "EUR 23.75",
                "23,75 руб.",
                "２３．７５",
                "23.750",
            ],
        ),
        (
            2000,
            ["1,900", "1.900", "1 900", "1'900", "$1,900.00", "1.900,00 €", "1\u202f900", ["$1,000", "900"]],
        ),
    ],
)
def test_an_amount_is_right_if_an_ordinary_reading_of_it_is(stake, answers):
    question = BANKER_7 | {"bet": {"on": "banker", "stake": stake}}
    assert [answer for answer in answers if not mark("payout", question, answer)["correct"]] == []


@pytest.mark.parametrize(
    ("kind", "question", "answer", "mistake"),
    [
        ("payout", on(BANKER_7, "banker"), "3,8", "short"),
        ("payout", on(BANKER_7, "banker"), "$40,00", "commission_forgotten"),
        ("payout", on(BANKER_7, "banker"), "38k", "unreadable_answer"),
        ("payout", on(BANKER_7, "banker"), "38¢", "unreadable_answer"),
        ("payout", on(BANKER_7, "banker"), "3 8", "unreadable_answer"),
        ("payout", on(BANKER_7, "banker"), "push", "short"),
        ("payout", on(TIE, "banker"), "Push", None),
        ("payout", on(TIE, "banker"), "lose", "push_taken"),
        ("payout", on(PLAYER_7, "banker"), "take", None),
        ("payout", on(PLAYER_7, "banker"), "\u2212$40", None),
        ("payout", on(PLAYER_7, "banker"), "nothing", None),
        ("payout", on(PLAYER_7, "banker"), "push", "over"),
        ("commission", on(BANKER_7, "banco"), "2,00 €", None),
        ("commission", on(BANKER_7, "banker"), "none", "commission_forgotten"),
        ("commission", on(TIE, "banker"), "push", None),
        ("total", {"cards": "7 8"}, "\uff15", None),
        ("winner", BANKER_7, "Banco", None),
        ("winner", TIE, "Égalité", None),
        ("winner", BANKER_7, "punto", "wrong_winner"),
        ("third_card", {"player": "2 3", "banker": "K 2"}, "punto", None),
        ("call", {"player": "3 3", "banker": "K 2"}, "banco only", None),
        ("chemin_de_fer", {"hand": "punto", "cards": "2 2"}, "carte", None),
        ("pontoon", {"cards": "K 9"}, "stand", None),
    ],
)
def test_answers_as_people_type_them(kind, question, answer, mistake):
    result = mark(kind, question, answer)
    assert (result["correct"], result["mistake"]) == (mistake is None, mistake)


@pytest.mark.parametrize(("cards", "pointer"), [("5S 4H 5S", "/cards/2"), ("K Q 5 A", "/cards/3")])
def test_a_pontoon_hand_is_checked_as_it_was_sent(cards, pointer):
    """Its advice is shared with every hand of the same ranks, in any suits and order."""
    refusal = api.refused("/training/mark", answers=[{"kind": "pontoon", "question": {"cards": cards}}])
    assert refusal[1] == "/answers/0/question" + pointer


def test_a_questions_stake_stays_strict():
    question = BANKER_7 | {"bet": {"on": "banker", "stake": "1,000"}}
    assert api.refused("/training/mark", answers=[{"kind": "payout", "question": question}])[1].endswith(
        "/stake"
    )
