"""A stacked shoe for each rule."""

import pytest

from tests.support import Table, api

NO_BANCO = "0 open_bank 100, 1 decline, 2 decline"


def coup(right, left, banker, thirds=""):
    """The classic order, with a king as each hand's first card."""
    return f"K K K {banker} {left} {right} {thirds} "


def table(cards=None, chips=(1000, 1000, 1000), **opening):
    return Table("banque", cards, chips, **opening)


def test_it_needs_three_seats_with_chips():
    assert table(chips=(10, 10, 0)).turn is None
    assert api.refused("/banque/tables", seats=[{"name": "A", "chips": 1}] * 2)[1] == "/seats"


@pytest.mark.parametrize(
    ("rules", "hands"), [("classic", ["AS 6S", "2S 5S", "3S 4S"]), ("auction", ["AS 4S", "2S 5S", "3S 6S"])]
)
def test_the_order_of_the_deal(rules, hands):
    game = table("AS 2S 3S 4S 5S 6S", rules=rules, banker=0).play("0 open_bank 100, 1 banco right")
    assert [game.cards(seat)[0] for seat in (1, 2, 0)] == hands


def test_all_stakes_count_up_to_the_bank_and_cheval_is_half_on_each_side():
    game = table(coup(9, 8, 7)).play(f"{NO_BANCO}, 1 bet 69.99 left")
    assert [(bet["on"], bet["max"]) for bet in game.actions[:3]] == [
        ("right", "30.01"),
        ("left", "30.01"),
        ("cheval", "30"),
    ]
    assert "steps of 0.02" in game.refuses("2 bet 10.01 cheval")[2]
    assert game.refuses("2 bet 10")[1] == "/action/on"
    assert table(coup(9, 7, 8)).play("0 open_bank 100, 1 banco cheval").worth == [1000] * 3
    assert table(coup(9, 8, 8)).play("0 open_bank 100, 1 banco cheval").worth == [950, 1050, 1000]


def holders(game):
    return [hand["seat"] for hand in game.hands]


def test_a_seat_holds_its_sides_cards_until_it_loses():
    game = table(coup(7, 9, 8) * 3, chips=[1000] * 6)
    stakes = (
        ", ".join(f"{seat} decline" for seat in range(1, 6))
        + ", 1 bet 1 right, 2 decline, 3 decline, 4 decline, 5 decline"
    )
    held = [holders(game.play(f"0 {move}, {stakes}")) for move in ("open_bank 10", "continue", "continue")]
    assert held == [[1, 4, 0], [2, 4, 0], [3, 4, 0]]


@pytest.mark.parametrize(("on", "held"), [("right", [2, 3, 0]), ("left", [1, 2, 0]), ("cheval", [2, 2, 0])])
def test_a_seat_that_goes_banco_holds_the_cards_and_chooses_on_five(on, held):
    game = table(coup(5, 5, 7, "A A"), chips=[1000] * 5).play(f"0 open_bank 100, 1 decline, 2 banco {on}")
    assert (holders(game), game.cards(2)) == (held, ["K 5"] * held.count(2))
    for seat in held[:2]:
        assert game.options == ((2, "draw", "stand") if seat == 2 else (seat, "draw"))
        game.play(f"{seat} draw")


def test_a_banco_takes_the_cards_for_one_coup_only():
    game = table(coup(8, 7, 8) + coup(7, 7, 7), chips=[1000] * 5).play(
        "0 open_bank 9, 1 decline, 2 banco right"
    )
    game.play("0 continue, 1 decline, 2 decline, 3 decline, 4 decline, 1 decline, 2 bet 9 right")
    assert holders(game) == [1, 4, 0]


def test_a_side_with_no_stake_is_dealt_and_draws_on_five():
    game = table(coup(5, 5, 3, "2 4")).play("0 open_bank 100, 1 banco right")
    assert game.options == (1, "draw", "stand")
    assert game.play("1 draw").options == (2, "draw")
    assert game.play("2 draw").options == (0, "draw", "stand")
    assert game.cards() == ["? ? 2", "? ? 4", "? ?"]


def test_a_bankers_natural_ends_the_coup():
    assert table(coup(2, 3, 8)).play("0 open_bank 100, 1 banco cheval").options == (0, "continue", "pass")


def test_a_sides_natural_beats_a_three_card_nine_while_the_other_side_plays_on():
    game = table(coup(8, 7, 4, "5")).play(f"{NO_BANCO}, 1 bet 10 right, 2 bet 30 left")
    assert (game.cards(), game.turn) == (["K 8", "? ?", "? ?"], 2)
    assert game.play("2 stand, 0 draw").worth == [1020, 1010, 970]


def test_a_tie_returns_its_stakes():
    game = table(coup(8, 7, 8)).play(f"{NO_BANCO}, 1 bet 10 right, 2 bet 30 left")
    assert (game.chips, game.staked) == ([900, 1000, 970], [130, 0, 0])


@pytest.mark.parametrize(("left", "nonce"), [(9, 1), (8, 2)])
def test_the_shoe_is_reshuffled_below_nine_cards(left, nonce):
    shoe = api("/shoes/draw", shoe=api("/shoes", decks=1)["shoe"], count=52 - left)["shoe"]
    assert table(shoe=shoe).reveal()["nonce"] == nonce


def test_a_classic_bank_moves_on_after_a_coup_that_loses_overall():
    game = table(coup(9, 7, 8)).play(f"{NO_BANCO}, 1 bet 30 right, 2 bet 10 left")
    assert (game.options, game.chips) == ((1, "open_bank"), [980, 1030, 990])


def test_the_auction_is_asked_once_round_and_the_highest_offer_banks():
    game = table(chips=(1000, 1000, 50, 1000), rules="auction").play("0 open_bank 50")
    assert (game.banker, game.actions[0]["min"]) == (None, "50.01")
    assert (game.play("1 open_bank 80, 3 decline").banker, game.staked) == (1, [0, 80, 0, 0])
    assert table(rules="auction").play("0 decline, 1 decline, 2 decline").options == (0, "open_bank")


@pytest.mark.parametrize(("rules", "order"), [("classic", [1, 2, 3, 4]), ("auction", [1, 3, 2, 4])])
def test_the_order_in_which_banco_is_offered(rules, order):
    game = table(chips=[1000] * 5, rules=rules, banker=0).play("0 open_bank 100")
    assert game.play(", ".join(f"{seat} decline" for seat in order)).phase == "staking"


def test_an_auctioned_bank_outlasts_a_loss_until_it_is_empty_or_the_banker_retires():
    cards, lose_60 = "K K K 9 9 2 " * 2, f"{NO_BANCO}, 1 bet 60 right, 2 decline"
    game = table(cards, rules="auction", banker=0).play(lose_60)
    assert (game.options, game.staked[0]) == ((0, "continue", "pass"), 40)
    assert "bank_empty" in game.play("0 continue, 1 banco left").codes
    retired = table(cards, rules="auction", banker=0).play(f"{lose_60}, 0 pass")
    assert (retired.phase, retired.turn, retired.chips[0]) == ("auction", 1, 940)


def test_an_auctioned_bank_ends_with_the_shoe():
    shoe = api("/shoes/draw", shoe=api("/shoes", decks=1, server_seed="end")["shoe"], count=40)["shoe"]
    game = table(shoe=shoe, rules="auction", banker=0).play(f"{NO_BANCO}, 1 bet 1 right, 2 decline")
    while game.phase == "drawing":
        game.play(f"{game.turn} {game.options[1]}")
    assert ("shoe_ended" in game.codes, game.phase, game.reveal()["nonce"]) == (True, "auction", 2)
