"""A stacked shoe for each rule, and for each difference between the presets."""

import pytest
from msgspec.structs import asdict

from sabot.pontoon.rules import PRESETS
from tests.support import Table, api


def heads_up(player, banker, later="", rules="home", chips=(1000, 1000)):
    """One player, who has staked 10. He is seat 1, or seat 0 against the house."""
    (first, second), (third, fourth) = zip(player.split(), banker.split(), strict=True)
    cards = f"{first} {second} {third} {fourth} {later} 2 2 2 2"
    if rules == "casino":
        return Table("pontoon", cards, chips[:1], rules=rules).play("0 bet 10")
    return Table("pontoon", cards, chips, rules=rules, banker=0).play("1 bet 10")


def test_the_highest_cut_banks_and_equals_cut_again():
    game = Table("pontoon", "AS KS AH  2S 3S  4S 5S 6S")
    assert [event["seat"] for event in game.events if event["type"] == "cut"] == [0, 1, 2, 0, 2]
    assert (game.banker, game.turn) == (2, 0)


@pytest.mark.parametrize("rules", ["home", "british"])
def test_players_stake_on_one_face_down_card_and_the_banker_is_dealt_last(rules):
    game = Table("pontoon", "2S 3S 4S 5S 6S 7S", banker=1, rules=rules)
    assert (game.cards(), game.turn, game.actions) == (
        ["?"] * 3,
        2,
        [{"type": "bet", "min": "1", "max": "100"}],
    )
    assert game.refuses("2 bet 101")[1] == "/action/amount"
    game.play("2 bet 5, 0 bet 6")
    assert [game.cards(seat) for seat in (2, 0, 1)] == [["2S 5S"], ["3S 6S"], ["? ?"]]


def test_in_the_casino_one_seat_stakes_before_any_card_against_the_house():
    game = Table("pontoon", "KS 2S 9S 3S", chips=[100], rules="casino")
    assert (game.cards(), game.banker) == ([], None)
    assert game.play("0 bet 10").cards() == ["KS 9S", "? ?"]
    assert api.refused("/pontoon/tables", seats=[{"name": "A", "chips": 1}])[1] == "/seats"


@pytest.mark.parametrize(("rules", "left"), [("home", 990), ("british", 980), ("casino", 990)])
def test_a_bankers_pontoon_ends_the_round_and_beats_a_pontoon(rules, left):
    game = heads_up("A K", "A Q", rules=rules)
    assert (game.round, game.chips[-1]) == (2, left)


def test_a_player_sticks_on_fifteen_or_more():
    assert heads_up("K 4", "K 7").options == (1, "twist", "buy")
    assert "15 or more" in heads_up("K 4", "K 7").refuses("1 stick")[2]
    assert heads_up("K 5", "K 7").options == (1, "twist", "buy", "stick")


def test_a_bust_loses_at_once_and_is_shown():
    game = Table("pontoon", "KS 2S 3S  6S 4S 5S  QS", banker=0).play("1 bet 10, 2 bet 10, 1 twist")
    assert (game.cards()[0], game.chips, game.turn) == ("KS 6S QS", [1010, 990, 990], 2)


def test_five_cards_end_a_hand_and_a_soft_21_does_not():
    game = heads_up("A 5", "K 7", "5 2 3").play("1 twist")
    assert game.options == (1, "twist", "buy", "stick")
    assert game.play("1 twist, 1 twist").turn == 0
    assert heads_up("K 5", "K 7", "6").play("1 twist").options == (1, "stick")


def test_one_rank_splits_and_splits_again_and_a_split_hand_can_be_a_pontoon():
    assert "split" not in heads_up("J Q", "K 7").options
    game = heads_up("JS JH", "KS 8S", "JD AS  9S 8H").play("1 split")
    assert (game.cards(), game.staked[1]) == (["JS ?", "JH ?", "? ?"], 20)
    assert game.play("1 split").cards(1) == ["JS 9S", "JD 8H", "JH AS"]
    assert game.play("1 stick, 1 stick").cards() == ["JS ?", "JD ?", "JH AS", "KS 8S"]
    assert game.play("0 stick").worth == [980, 1020]
    assert [(event["cards"][0], event["net"]) for event in game.events if "net" in event] == [
        ("JD", "-10"),
        ("JS", "10"),
        ("JH", "20"),
    ]


@pytest.mark.parametrize(("rules", "hands"), [("home", 6), ("british", 6), ("casino", 3)])
def test_how_often_a_seat_may_split(rules, hands):
    game = heads_up("8 8", "K 7", "8 2 " * 4 + "3 3", rules)
    while "split" in game.options:
        game.play(f"{game.turn} split")
    assert len(game.hands) - 1 == hands


def test_a_split_or_a_buy_needs_the_chips():
    assert heads_up("8 8", "K 7", chips=(1000, 19)).options == (1, "twist", "stick")


def test_a_bust_banker_pays_every_live_hand_and_stops_at_five_cards():
    assert heads_up("K 5", "K 6", "K").play("1 stick, 0 twist").worth == [990, 1010]
    assert heads_up("K 5", "2 2", "2 3 3").play("1 stick, 0 twist, 0 twist, 0 twist").round == 2


def test_the_banker_collects_first_then_pays_in_seat_order_as_far_as_he_can():
    game = Table("pontoon", "K K K K  9 9 5 8  2 2 2 2", chips=(5, 100, 100, 100), banker=0)
    game.play("1 bet 20, 2 bet 20, 3 bet 30, 1 stick, 2 stick, 3 stick, 0 stick")
    settled = [
        (event["seat"], event["net"], event.get("shortfall")) for event in game.events if "net" in event
    ]
    assert settled == [(3, "-30", None), (1, "20", None), (2, "15", "5")]
    assert game.worth == [0, 120, 115, 70]


def test_a_player_pays_no_more_than_he_has_and_the_house_always_pays():
    game = heads_up("K 9", "A K", rules="british", chips=(100, 13))
    assert (game.worth, game.turn) == ([113, 0], None)
    assert heads_up("A K", "K 9", rules="casino").house == "-20"


@pytest.mark.parametrize(
    ("rules", "seats", "decks"),
    [("home", 8, 1), ({"decks": 2}, 2, 2), ("british", 7, 1), ("british", 8, 2), ("casino", 1, 8)],
)
def test_decks(rules, seats, decks):
    assert Table("pontoon", chips=[10] * seats, rules=rules).state["decks"] == decks


def test_where_the_bank_goes():
    assert heads_up("K 9", "K K").play("1 stick, 0 stick").banker == 1
    assert heads_up("K 9", "K 8", rules="british").play("1 stick, 0 stick").banker == 0
    assert heads_up("A K", "A K", rules="british").banker == 0
    assert heads_up("A A", "K 8", "K K", rules="british").play("1 split, 0 stick").banker == 0
    game = Table("pontoon", "K A A K  9 K K 8", chips=[100] * 4, rules="british", banker=0)
    assert game.play("1 bet 1, 2 bet 1, 3 bet 1, 1 stick, 0 stick").banker == 2


def buys(game):
    return [(action["min"], action["max"]) for action in game.actions if action["type"] == "buy"]


def test_what_a_buy_adds():
    home, british, casino = (heads_up("2 3", "K 7", rules=rules) for rules in PRESETS)
    assert (buys(home), buys(british), buys(casino)) == ([("20", "20")], [("10", "20")], [("10", "10")])
    after = home.play("1 buy"), british.play("1 buy 15"), casino.play("0 buy 10")
    assert list(map(buys, after)) == [[("20", "20")], [("10", "15")], []]


@pytest.mark.parametrize(
    ("rules", "may_buy", "seen"),
    [("home", True, "? ? ? ?"), ("british", False, "? ? ? 5S"), ("casino", False, "2S 3S 4S 5S")],
)
def test_what_the_table_sees_and_buying_after_a_twist(rules, may_buy, seen):
    game = heads_up("2S 3S", "K 7", "4S 5S", rules)
    game.play(f"{game.turn} buy {buys(game)[0][0]}, {game.turn} twist")
    assert (game.cards()[0], bool(buys(game))) == (seen, may_buy)
    twisted = heads_up("2 3", "K 7", rules=rules)
    assert bool(buys(twisted.play(f"{twisted.turn} twist"))) == (rules != "british")


@pytest.mark.parametrize("rules", ["home", "british"])
def test_a_free_banker_shows_his_cards_and_may_stick_or_twist_on_anything(rules):
    for cards in "2 3", "K K":
        game = heads_up("K 9", cards, rules=rules).play("1 stick")
        assert (game.cards(), game.options) == (["? ?", cards], (0, "twist", "stick"))


@pytest.mark.parametrize(("banker", "draws"), [("K 6", 1), ("A 6", 1), ("K 7", 0), ("A 7", 0)])
def test_the_house_draws_to_17_and_on_soft_17(banker, draws):
    assert heads_up("K 9", banker, rules="casino").play("0 stick").codes.count("fixed_draw") == draws


@pytest.mark.parametrize(("rules", "buy", "won"), [("home", 20, 40), ("british", 20, 60), ("casino", 10, 40)])
def test_what_a_bought_trick_wins(rules, buy, won):
    game = heads_up("2 3", "K K", rules=rules)
    seat = game.turn
    game.play(f"{seat} buy {buy}, {seat} twist, {seat} twist" + ", 0 stick" * (rules != "casino"))
    assert game.worth[seat] == 1000 + won


@pytest.mark.parametrize(("rules", "lost"), [("home", 10), ("british", 20), ("casino", 10)])
def test_what_a_bankers_trick_collects(rules, lost):
    game = heads_up("K 9", "2 3", rules=rules)
    seat = game.turn
    assert game.play(f"{seat} stick" + ", 0 twist" * 3 * (rules != "casino")).worth[seat] == 1000 - lost


@pytest.mark.parametrize("rules", PRESETS)
def test_when_the_cards_are_shuffled(rules):
    banker = {} if rules == "casino" else {"banker": 0}
    game = Table("pontoon", shoe=api("/shoes", server_seed="rounds", decks=8)["shoe"], rules=rules, **banker)
    rounds, codes = set(), []
    while game.round < 20:
        round_, kind = game.round, "stick" if "stick" in game.options else game.options[1]
        codes += game.play(f"{game.turn} {kind}" + " 1" * (kind == "bet")).codes
        if game.round > round_:
            rounds.add(("pontoon" in codes, "shoe_shuffled" in codes))
            codes = []
    assert rounds == {(True, True), (False, rules != "british")}


def test_a_pack_that_runs_out_goes_on_from_the_next_shuffle_less_the_cards_on_the_table():
    shoe = api("/shoes/draw", shoe=api("/shoes", decks=1, server_seed="short")["shoe"], count=47)["shoe"]
    game = Table("pontoon", shoe=shoe, rules="british", banker=0).play("1 bet 1, 2 bet 1")
    last_five = api("/shoes/verify", server_seed="short", decks=1)["cards"][47:]
    following = next(card for card in game.reveal()["cards"] if card not in last_five)
    assert game.reveal()["nonce"] == 2
    while game.turn != 0:
        game.play(f"{game.turn} {'stick' if 'stick' in game.options else 'twist'}")
    assert game.cards(0) == [f"{last_five[2]} {following}"]


def test_a_preset_is_no_more_than_its_fields():
    presets = api.get("/pontoon/rules")["presets"]
    assert presets["british"].keys() == {*asdict(PRESETS["home"]), "name"}
    for name, fields in presets.items():
        assert api("/pontoon/strategy", rules=fields | {"name": "casino"}) == api(
            "/pontoon/strategy", rules=name
        )


def test_the_presets_limits_follow_a_new_unit_and_stated_ones_must_fit_it():
    assert Table("pontoon", chips=(300, 300), rules={"unit": 3}).actions == [
        {"type": "bet", "min": "3", "max": "102"}
    ]
    assert api.refused("/pontoon/strategy", rules={"unit": 3, "min_stake": 10})[1] == "/rules/min_stake"


@pytest.mark.parametrize("rules", ["home", "british"])
def test_the_banker_sees_his_own_cards_only_when_his_turn_comes(rules):
    game = Table("pontoon", "KS 2H 9S 3H", chips=(100, 100), rules=rules, banker=0)
    assert game.cards(0) == ["?"]
    assert game.play("1 bet 10").state["private"][0]["hands"][0]["total"] is None
    assert game.play("1 stick").cards(0) == ["2H 3H"]


@pytest.mark.parametrize("more", [{}, {"banker_draw": "free"}])
def test_a_house_banker_draws_to_its_stated_total_under_any_preset(more):
    game = Table("pontoon", "KS 2S 5S 2H KD 3D 4D", chips=[100], rules={"banker": "house"} | more)
    assert game.play("0 bet 10, 0 stick").codes.count("fixed_draw") == 2
    assert game.house == "10"


@pytest.mark.parametrize("game", ["pontoon", "chemin-de-fer", "banque"])
def test_stated_decks_must_be_the_shoes(game):
    seats, shoe = [{"name": "A", "chips": 10}] * 3, api("/shoes", decks=4)["shoe"]
    assert api.refused(f"/{game}/tables", seats=seats, shoe=shoe, rules={"decks": 2})[1] == "/rules/decks"
    for rules in {"decks": 4}, {"min_stake": 2}:
        assert Table(game, shoe=shoe, rules=rules).state["decks"] == 4
    assert Table(game, "K 2 3", rules={"decks": 2}).state["decks"] == 2


@pytest.mark.parametrize(("rules", "banker"), [("casino", None), ("home", 0)])
def test_advice_on_a_stake_is_the_edge_from_the_players_side(rules, banker):
    solved = api("/pontoon/strategy", rules=rules)
    (bet,) = Table("pontoon", "AS 2S 3S", rules=rules, banker=banker).advice()["actions"]
    if rules == "casino":
        assert bet["expected_value"] == -solved["house_edge"] < 0
    else:
        assert bet["expected_value"] == solved["first_card_values"]["A"] > 0


def test_advice_takes_the_cards_in_sight_out_of_the_pack():
    def twisting(others):
        """Seat 0 has 2 2 2 K, and any card under 6 makes a trick. The other two hands are face up."""
        first, second = others[:2], others[2:]
        cards = f"2 {' '.join(first)} 9  2 {' '.join(second)} 9  2 K"
        game = Table("pontoon", cards, rules={"base": "casino", "decks": 1})
        game.play("0 bet 1, 1 bet 1, 2 bet 1, 0 twist, 0 twist")
        return game.advice()["actions"][0]["expected_value"]

    # A trick wins 2 and a bust loses 1, so four fewer small cards in 44 cost about 3 * 4 / 44.
    assert twisting("7788") - twisting("3344") == pytest.approx(3 * 4 / 44, abs=0.03)


def test_exactly_enough_chips_split_or_buy():
    assert heads_up("8 8", "K 7", chips=(1000, 20)).options == (1, "twist", "stick", "split")
    assert buys(heads_up("2 3", "K 7", rules="british", chips=(1000, 20))) == [("10", "10")]


def test_a_banker_on_a_hard_21_may_only_stick_and_one_with_no_live_hand_shows_nothing():
    assert heads_up("K 9", "K 5", "6").play("1 stick, 0 twist").options == (0, "stick")
    assert "banker_shows" not in heads_up("K 9", "K 5", "6").play("1 twist").codes


def test_the_cut_cards_go_back_and_a_british_banker_pontoon_brings_a_shuffle():
    for rules, banker, nonce in ("british", None, 2), ("british", 0, 1), ("home", 0, 2):
        shoe = api("/shoes/draw", shoe=api("/shoes", decks=1, server_seed="cut")["shoe"])["shoe"]
        assert (
            Table("pontoon", chips=(9, 9), shoe=shoe, rules=rules, banker=banker).reveal()["nonce"] == nonce
        )
