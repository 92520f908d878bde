"""Seat changes, views and defaults, case by case."""

import pytest

from tests.support import Table, api

GAMES = ["chemin-de-fer", "banque", "pontoon"]
BANKER_WINS, TIE = "KS 4H 6S 3H ", "KS 4H 7S 3H "


def test_a_running_bank_outlasts_a_join_a_top_up_and_a_leave():
    table = Table("chemin-de-fer", BANKER_WINS * 3).play("0 open_bank 100, 1 decline, 2 decline, 1 bet 10")
    table.change("join", name="Di", chips=50)
    assert (table.state["seat"], table.codes, table.turn) == (3, ["change_waits"], 2)
    table.change("top_up", 2, chips=5).change("leave", 1)
    assert table.statuses == ["playing", "leaving", "playing", "waiting"]
    assert (table.seats[2]["chips"], table.seats[2]["top_up"], table.bought_in) == ("1000", "5", "3050")
    table.play("2 decline")
    assert "played_for_seat" in table.codes  # seat 1 stood on its 6
    table.play("0 stand")
    assert table.statuses == ["playing", "empty", "playing", "playing"]
    assert [(event["seat"], event["amount"]) for event in table.events if event["type"] == "cash_out"] == [
        (1, "990")
    ]
    assert (table.phase, table.staked[0], table.chips[2], table.cashed_out) == ("deciding", 110, 1005, "990")
    assert table.change("join", name="Ed", chips=5).state["seat"] == 1
    assert (table.cards(1), table.last_round["left"]) == ([], [1])


def test_a_leaving_bankers_bank_is_passed():
    table = (
        Table("chemin-de-fer", BANKER_WINS)
        .play("0 open_bank 100, 1 banco, 1 stand, 0 stand")
        .change("leave", 0)
    )
    assert [event["type"] for event in table.events] == ["leave", "pass", "cash_out"]
    assert (table.options, table.cashed_out) == ((1, "take_bank", "decline"), "1100")


def test_a_seat_that_has_only_been_asked_to_bank_leaves_at_once():
    table = Table("chemin-de-fer").change("leave", 0)
    assert (table.cashed_out, table.options) == ("1000", (1, "open_bank"))


def test_an_auction_starts_again_without_its_highest_bidder():
    table = (
        Table("banque", chips=[100] * 4, rules="auction")
        .play("0 open_bank 10, 1 open_bank 50")
        .change("sit_out", 1)
    )
    assert (table.turn, table.actions[0]["min"], table.codes) == (0, "1", ["seat_changed", "offer_lapses"])


def test_a_stake_that_stays_down_after_a_tie_keeps_its_seat_and_others_go():
    table = Table("chemin-de-fer", TIE + BANKER_WINS).play("0 open_bank 100, 1 banco")
    table.change("leave", 2).change("leave", 1).play("0 stand")
    assert (table.round, table.statuses) == (2, ["playing", "leaving", "empty"])
    assert (table.play("0 stand").cashed_out, table.turn, table.chips[0]) == ("1900", None, 1100)


def test_nobody_escapes_a_first_card_and_a_seat_that_sits_in_has_its_hand_back():
    table = Table("pontoon", "2S 3S 4S KH KD KC 5H 5D", banker=0).change("leave", 1)
    assert (table.staked, table.turn) == ([0, 1, 0], 2)
    assert table.change("sit_in", 1).play("2 bet 5").turn == 1


def test_a_casino_seat_that_has_neither_staked_nor_seen_a_card_leaves_for_nothing():
    table = Table("pontoon", chips=[100], rules="casino").change("leave", 0)
    assert (table.cashed_out, table.phase, table.turn) == ("100", "closed", None)


def test_another_seats_stake_does_not_commit_a_seat_that_has_seen_no_card():
    table = Table("pontoon", "KS 9H 9S 9D", chips=[100] * 3, rules="casino").play("0 bet 10")
    assert "hand" not in table.events[0]
    table.change("leave", 2).change("sit_out", 1)
    assert (table.staked, [hand["seat"] for hand in table.hands]) == ([10, 0, 0], [0, None])
    assert (table.play("0 stick").cashed_out, table.chips[1]) == ("100", 100)


def test_a_table_says_whom_the_banker_cannot_cover():
    rules = {"banker_must_cover": True, "banker": "rotates"}
    table = Table("pontoon", "KS KH 9H 9S 9D 8C", chips=[4, 3, 3, 3], rules=rules, banker=0)
    assert [event["seat"] for event in table.events if event["reason"]["code"] == "cannot_cover"] == [3]
    table.play("1 bet 1, 2 bet 1, 1 stick, 2 stick, 0 stick")
    named = [event["seat"] for event in table.events if event["reason"]["code"] == "next_seat_banks"]
    assert named == [table.banker]
    table = Table("pontoon", "KS", chips=[1, 1, 1], rules=rules, banker=0)
    assert (table.phase, table.codes) == ("closed", ["cannot_cover"])


@pytest.mark.parametrize("game", GAMES)
def test_a_table_with_too_few_seats_waits(game):
    table = Table(game, chips=[100, 0, 0])
    assert (
        table.phase,
        table.change("top_up", 1, chips=100).change("top_up", 2, chips=100).turn is None,
    ) == ("closed", False)
    for seat in 0, 1, 2:
        table.change("sit_out", seat)
    assert (table.turn, table.statuses, sum(table.chips)) == (None, ["sitting_out"] * 3, 300)
    for seat in 0, 1, 2:
        table.change("sit_in", seat)
    assert table.actions


@pytest.mark.parametrize(
    ("sent", "code", "pointer"),
    [
        ({"change": "join", "name": "Di", "chips": 5}, "illegal_action", "/change"),
        ({"change": "join", "name": "Di", "chips": 5, "seat": 3}, "illegal_action", "/seat"),
        ({"change": "join", "name": "Di"}, "invalid_request", "/chips"),
        ({"change": "leave"}, "invalid_request", "/seat"),
        ({"change": "leave", "seat": 1, "chips": 5}, "invalid_request", "/chips"),
        ({"change": "sit_in", "seat": 1}, "illegal_action", "/seat"),
        ({"change": "top_up", "seat": 1, "chips": 0}, "invalid_request", "/chips"),
        ({"change": "top_up", "seat": 1, "chips": "0.001"}, "invalid_request", "/chips"),
    ],
)
def test_a_change_that_makes_no_sense_is_refused(sent, code, pointer):
    table = Table("pontoon", chips=[100] * 8).state["table"]
    assert api.refused("/pontoon/tables/seats", table=table, **sent)[:2] == (code, pointer)


def test_a_player_may_choose_a_free_seat():
    table = Table("banque").change("join", 5, name="Di", chips=5)
    assert table.statuses == [*["playing"] * 3, "empty", "empty", "playing"]
    assert (
        api.refused("/banque/tables/seats", table=table.state["table"], change="leave", seat=4)[2]
        == "Seat 4 is empty."
    )


@pytest.mark.parametrize("game", GAMES)
def test_the_view_is_the_last_answer_without_its_events(game):
    state = Table(game).state
    for _ in range(30):
        turn = state["public"]["turn"]
        offer = state["private"][turn]["actions"][0]  # as it came
        state = api(f"/{game}/tables/act", table=state["table"], seat=turn, action=offer)
        assert api(f"/{game}/tables/view", table=state["table"]) == state | {
            "public": state["public"] | {"events": []}
        }
        assert [seat for seat, view in enumerate(state["private"]) if view["default"]] == [
            state["public"]["turn"]
        ]


def test_the_last_round_has_every_hand_and_the_events_name_them():
    table = Table("pontoon", "8S KS 9H 8H 5S 9D KH 3C QC", banker=0).play(
        "1 bet 10, 2 bet 5, 1 split, 1 stick, 1 twist, 1 stick"
    )
    table.state, events = table.play("2 stick, 0 stick").state, table.events
    last = table.last_round
    assert [" ".join(hand["cards"]) for hand in last["hands"]] == ["8S KH", "8H 3C QC", "KS 5S", "9H 9D"]
    assert [(each["seat"], each["hand"], each["result"], each["net"]) for each in last["results"]] == [
        (1, 0, "lose", "-10"),
        (1, 1, "win", "10"),
        (2, 2, "lose", "-5"),
    ]
    assert [stake["amount"] for stake in last["stakes"]] == ["10", "10", "5"]
    named = [event for event in events if event["type"] in ("show", "settle")]
    assert all(last["hands"][event["hand"]]["cards"] == event["cards"] for event in named)
    assert [event["nonce"] for event in events if event["type"] == "shuffle"] == [2]


def test_a_banker_whose_players_all_went_bust_never_shows():
    table = Table("pontoon", "KS 9H QS 9D 5C", chips=[100, 100], banker=0).play("1 bet 10, 1 twist")
    assert (table.last_round["hands"][1]["cards"], table.last_round["results"][0]["net"]) == (
        [None, None],
        "-10",
    )


@pytest.mark.parametrize(
    ("game", "cards", "moves", "default"),
    [
        ("chemin-de-fer", None, "", {"type": "open_bank", "amount": "1"}),
        ("chemin-de-fer", None, "0 open_bank 9", {"type": "decline"}),
        ("chemin-de-fer", BANKER_WINS, "0 open_bank 9, 1 banco, 1 stand, 0 stand", {"type": "pass"}),
        ("chemin-de-fer", "KS 4H 5S KH", "0 open_bank 9, 1 banco", {"type": "draw"}),
        ("chemin-de-fer", "KS 4H 5S KH AS", "0 open_bank 9, 1 banco, 1 draw", {"type": "stand"}),
        ("chemin-de-fer", "KS 4H 5S KH 2S", "0 open_bank 9, 1 banco, 1 draw", {"type": "draw"}),
        # The banker's 4 draws against a 6, and stands against a king. The larger stake decides.
        (
            "banque",
            "KS KH 4H KD 2S 2H 6S KC",
            "0 open_bank 2000, 1 bet 90 right, 2 bet 9 left, 1 draw, 2 draw",
            {"type": "draw"},
        ),
        (
            "banque",
            "KS KH 4H KD 2S 2H 6S KC",
            "0 open_bank 2000, 1 bet 9 right, 2 bet 90 left, 1 draw, 2 draw",
            {"type": "stand"},
        ),
        ("pontoon", "6S 2H 9H 5S 2D 9D", "1 bet 5, 2 bet 5", {"type": "twist"}),
        ("pontoon", "KS 2H 9H 9S 2D 9D", "1 bet 5, 2 bet 5", {"type": "stick"}),
        ("pontoon", "AS 2H 9H 5S 2D 9D", "1 bet 5, 2 bet 5", {"type": "twist"}),
    ],
)
def test_the_default_risks_the_least_and_then_plays_well(game, cards, moves, default):
    table = Table(game, cards, chips=[2000, 1000, 1000], banker=0)
    table = table.play(moves) if moves else table
    assert table.state["private"][table.turn]["default"] == default


def test_a_bot_mixes_as_best_play_does_and_a_retry_gets_the_same_action():
    tables = [Table("chemin-de-fer", "KS 4H 5S KH").play("0 open_bank 9, 1 banco") for _ in range(300)]
    draws = sum(table.advice()["action"] == {"type": "draw"} for table in tables)
    assert abs(draws / 300 - tables[0].advice()["actions"][0]["probability"]) < 0.11  # five standard errors
    assert all(table.advice() == table.advice() for table in tables[:20])


@pytest.mark.parametrize("game", ["baccarat", *GAMES])
def test_every_game_lists_its_rules_in_one_manner(game):
    listed = api.get(f"/{game}/rules")
    presets = listed["presets"] if game == "baccarat" else list(listed["presets"].values())
    assert [api.get(f"/{game}/rules/{name.upper()}") for name in listed["names"]] == presets
    assert [preset["name"] for preset in presets] == listed["names"]
    assert listed["default"] == listed["names"][0]
    assert api.send(f"/v1/{game}/rules/other", method="GET").status_code == 404
    for preset in presets if game != "baccarat" else ():
        shoe = api("/shoes", server_seed="one", decks=preset["decks"])["shoe"]
        assert (
            Table(game, shoe=shoe, rules=preset).state == Table(game, shoe=shoe, rules=preset["name"]).state
        )
