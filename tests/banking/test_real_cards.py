import pytest

from tests.support import Table, api


@pytest.mark.parametrize(
    ("sent", "expected"),
    [
        ({"player": "K 4", "banker": "K 2"}, ("player", ["draw"], None)),
        ({"player": "K 5", "banker": "K 2"}, ("player", ["draw", "stand"], None)),
        ({"player": "K 5", "banker": "K 2", "player_stood": True}, ("banker", ["draw", "stand"], None)),
        ({"player": "K 7", "banker": "K 6", "rules": "casino"}, ("banker", ["stand"], None)),
        ({"player": "K 5 9", "banker": "K 3", "rules": "casino"}, ("banker", ["draw", "stand"], None)),
        ({"player": "K 5", "banker": "K 7 A"}, ("none", [], "banker")),
        ({"player": "K 8", "banker": "K 2"}, ("none", [], "player")),
    ],
)
def test_who_acts_next(sent, expected):
    state = api("/chemin-de-fer/draw", **sent)
    assert (state["next"], state["options"], state["winner"]) == expected
    assert [action["type"] for action in (state["advice"] or {"actions": []})["actions"]] == state["options"]


@pytest.mark.parametrize(
    ("sent", "code", "pointer"),
    [
        ({"player": "K 4", "banker": "K 2"}, "incomplete_coup", "/player"),
        ({"player": "K 6 2", "banker": "K 2"}, "illegal_draw", "/player/2"),
        ({"player": "K 8", "banker": "K 2 2"}, "illegal_draw", "/banker/2"),
        ({"player": "K 6", "banker": "K 2", "rules": "casino"}, "incomplete_coup", "/banker"),
        ({"player": "K 6", "banker": "K 7", "stakes": ["0.5"]}, "limit_broken", "/stakes/0"),
        ({"player": "K 6", "banker": "K 7", "bank": "0.5"}, "limit_broken", "/bank"),
    ],
)
def test_what_no_table_would_allow_is_not_settled(sent, code, pointer):
    assert api.refused("/chemin-de-fer/settle", **{"bank": 100, "stakes": [10]} | sent)[:2] == (code, pointer)


def settle(player, banker, stakes=(60, 60, 5), **more):
    result = api("/chemin-de-fer/settle", bank=100, stakes=stakes, player=player, banker=banker, **more)
    money = [
        [int(stake[name]) for name in ("accepted", "net", "returned", "left_down")]
        for stake in result["stakes"]
    ]
    return money, result["commission"], result["bank"], result["bank_passes"]


def test_the_nearest_stakes_are_accepted_and_the_bank_follows_the_result():
    refused = [0, 0, 5, 0]
    assert settle("K 6", "K 7", rules="casino") == (
        [[60, -60, 0, 0], [40, -40, 20, 0], refused],
        "5",
        "195",
        False,
    )
    assert settle("K 7", "K 6") == ([[60, 60, 120, 0], [40, 40, 100, 0], refused], "0", "0", True)
    assert settle("K 7", "K 7") == ([[60, 0, 0, 60], [40, 0, 20, 40], refused], "0", "100", False)
    assert settle("K 7", "K 6", [5, {"stake": 100, "banco": True}])[0] == [refused, [100, 100, 200, 0]]


def test_banque_settles_each_side_on_its_own():
    stakes = [{"on": "right", "stake": 40}, {"on": "left", "stake": 30}, {"on": "cheval", "stake": 50}]
    result = api("/banque/settle", bank=100, right="K 8", left="K 7", banker="K 4 5", stakes=stakes)
    assert result["results"] == {"right": "win", "left": "lose"}
    assert [(stake["accepted"], stake["net"]) for stake in result["stakes"]] == [
        ("40", "40"),
        ("30", "-30"),
        ("30", "0"),
    ]
    assert (result["bank"], result["bank_passes"]) == ("90", True)
    sent = {"bank": 100, "right": "K 7", "left": "K 5", "banker": "K 7", "stakes": stakes[:1]}
    assert api.refused("/banque/settle", **sent)[:2] == ("incomplete_coup", "/left")


@pytest.mark.parametrize(
    ("sent", "code", "pointer"),
    [
        ({"bank": "100.001"}, "invalid_request", "/bank"),
        ({"stakes": [{"on": "cheval", "stake": "10.01"}]}, "invalid_request", "/stakes/0"),
        ({"stakes": [{"on": "left", "stake": 99, "banco": True}]}, "invalid_request", "/stakes/0"),
        ({"stakes": [{"on": "left", "stake": 51}], "rules": {"max_stake": 50}}, "limit_broken", "/stakes/0"),
    ],
)
def test_amounts_that_no_table_would_take(sent, code, pointer):
    coup = {"bank": 100, "stakes": [], "right": "K 8", "left": "K 7", "banker": "K 7"}
    assert api.refused("/banque/settle", **coup | sent)[:2] == (code, pointer)


def test_a_settled_stake_says_what_was_refused_and_how_it_fared():
    stakes = [{"stake": 3, "id": "a", "seat": 2}, 1]
    first, second = api("/chemin-de-fer/settle", bank=1, stakes=stakes, player="K 7", banker="K 6")["stakes"]
    assert first.items() >= {"id": "a", "seat": 2, "refused": "2", "result": "win", "returned": "4"}.items()
    assert (second["result"], second["reason"]["code"]) == ("push", "stake_refused")


@pytest.mark.parametrize(
    ("sent", "text"),
    [
        ({"player": "K 4", "banker": "K 2"}, "Player has 4 with K 4, and must draw."),
        (
            {"player": "K 4 T", "banker": "K 2"},
            "Player drew 10. Banker has 2 with K 2, and may draw or stand.",
        ),
        (
            {"player": "K 7", "banker": "K 6", "rules": "casino"},
            "Player stood. Banker has 6 with K 6, and must stand.",
        ),
    ],
)
def test_the_reason_for_a_choice(sent, text):
    assert api("/chemin-de-fer/draw", **sent)["reason"]["text"] == text


@pytest.mark.parametrize(
    ("hands", "more", "following", "options"),
    [
        ("K 5/K 2/K 3", {}, "right", ["draw", "stand"]),
        ("K 5/K 2/K 3", {"stakes": [{"on": "left", "stake": 5}]}, "right", ["draw"]),
        ("K 5/K 2/K 3", {"right_stood": True}, "left", ["draw"]),
        ("K 5/K 2 4/K 3", {}, "banker", ["draw", "stand"]),
        ("K 9/K 5/K 3", {}, "left", ["draw", "stand"]),
        ("K 9/K 8/K 3", {}, "none", []),
        ("K 2/K 2/K 8", {}, "none", []),
        ("K 7/K 6/K 3 4", {}, "none", []),
    ],
)
def test_banque_says_who_acts_next(hands, more, following, options):
    found = api(
        "/banque/draw", **dict(zip(("right", "left", "banker"), hands.split("/"), strict=True)), **more
    )
    assert (found["next"], found["options"], found["results"] is None) == (
        following,
        options,
        following != "none",
    )


def test_banques_advice_is_the_tables_and_a_wrong_draw_is_refused():
    table = Table("banque", "KS KH 6H KD 2S 2H 6S KC", chips=[2000, 1000, 1000])
    at_table = table.play("0 open_bank 2000, 1 bet 90 right, 2 bet 9 left, 1 draw, 2 draw").advice()
    stakes = [{"on": "right", "stake": 90}, {"on": "left", "stake": 9}]
    advice = api("/banque/draw", right="KS 2H 6S", left="KH 2S KC", banker="6H KD", stakes=stakes)["advice"]
    assert advice.items() <= at_table.items()
    assert api.refused("/banque/draw", right="K 7 2", left="K 2", banker="K 3")[:2] == (
        "illegal_draw",
        "/right/2",
    )
    assert api.refused("/banque/draw", right="K 2", left="K 2 2", banker="K 3")[:2] == (
        "incomplete_coup",
        "/right",
    )
