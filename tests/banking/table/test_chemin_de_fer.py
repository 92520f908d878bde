"""A stacked shoe for each rule. Cards go punter, banker, punter, banker."""

from decimal import Decimal

import pytest

from tests.support import Table, api

BANKER_WINS, PUNTER_WINS, TIE = "KS KH 2S 9H ", "KS KH 9S 2H ", "KS KH 8S 8H "
BANCO = "0 open_bank 100, 1 banco"


def table(cards=None, chips=(1000, 1000, 1000), **opening):
    return Table("chemin-de-fer", cards, chips, **opening)


def test_the_banker_opens_with_at_least_the_minimum():
    game = table(rules={"min_stake": 10}, banker=2)
    assert (game.turn, game.actions) == (2, [{"type": "open_bank", "min": "10", "max": "1000"}])
    for amount in "9.99", "1000.01", "10.001":
        assert game.refuses(f"2 open_bank {amount}")[:2] == ("illegal_action", "/action/amount")
    assert game.play("2 open_bank 10").staked == [0, 0, 10]


def test_banco_goes_round_in_seat_order_and_shuts_out_other_stakes():
    game = table("KS KH 5S 5H", chips=(1000, 50, 1000, 1000, 1000)).play("0 open_bank 100")
    assert game.options == (2, "banco", "decline")
    assert game.play("2 decline, 3 banco").staked == [100, 0, 0, 100, 0]
    assert game.options == (3, "draw", "stand")


def test_one_who_went_banco_and_lost_is_asked_first_once():
    game = table(BANKER_WINS * 2).play("0 open_bank 100, 1 decline, 2 banco, 0 continue")
    assert game.turn == 2
    assert game.play("2 decline, 1 decline, 1 bet 5, 2 decline, 0 continue").turn == 1


def test_stakes_count_up_to_the_bank_and_the_rest_is_not_at_risk():
    game = table(PUNTER_WINS, chips=[1000] * 4).play(
        "0 open_bank 100, 1 decline, 2 decline, 3 decline, 1 bet 70"
    )
    assert game.actions[0] == {"type": "bet", "min": "1", "max": "30"}
    assert "up to the bank" in game.refuses("2 bet 31")[2]
    assert game.play("2 bet 10, 3 decline").chips == [920, 1070, 1010, 1000]


def test_a_bank_that_nobody_stakes_against_ends():
    game = table().play("0 open_bank 100, 1 decline, 2 decline, 1 decline, 2 decline")
    assert "no_stakes" in game.codes
    assert (game.options, game.chips) == ((1, "open_bank"), [1000] * 3)


@pytest.mark.parametrize(("stakes", "holder"), [("1 bet 10, 2 bet 11", 2), ("1 bet 10, 2 bet 10", 1)])
def test_the_highest_stake_holds_the_hand_and_between_equals_the_nearest(stakes, holder):
    game = table("KS KH 5S 4H").play(f"0 open_bank 100, 1 decline, 2 decline, {stakes}")
    assert (game.turn, game.cards()) == (holder, ["? ?", "? ?"])
    assert (game.cards(holder), game.cards(3 - holder), game.cards(0)) == (["KS 5S"], [], ["KH 4H"])


@pytest.mark.parametrize("total", range(8))
def test_the_punter_chooses_only_on_five_and_is_asked_even_when_forced(total):
    game = table(f"K K {total or 'K'} 7").play(BANCO)
    assert game.options[1:] == (("draw",) if total < 5 else ("stand",) if total > 5 else ("draw", "stand"))


def test_a_natural_ends_the_coup_and_a_third_card_is_face_up():
    assert table(PUNTER_WINS).play(BANCO).codes[:5] == ["seat_acted"] * 2 + [
        "cards_dealt",
        "natural",
        "showdown",
    ]
    game = table("KS KH 2S 7H 9D").play(f"{BANCO}, 1 draw")
    assert (game.cards(), game.options) == (["? ? 9D", "? ?"], (0, "draw", "stand"))


def test_a_tie_leaves_the_stakes_down_for_the_next_coup():
    game = table(TIE + "KS KH 5S 4H").play(BANCO)
    assert "stake_ties" in game.codes
    assert (game.round, game.staked, game.options) == (2, [100, 100, 0], (1, "draw", "stand"))


def test_a_covered_bank_doubles_and_goes_on_whole_until_it_loses():
    game = table(BANKER_WINS + PUNTER_WINS).play(BANCO)
    assert (game.staked, game.actions) == ([200, 0, 0], [{"type": "continue"}, {"type": "pass"}])
    assert game.refuses("0 continue 150")[1] == "/action/amount"
    game.play("0 continue, 1 decline, 2 decline, 1 bet 50, 2 decline")
    assert (game.chips, game.options) == ([1050, 950, 1000], (1, "open_bank"))


def test_a_passed_bank_is_offered_round_at_its_size():
    game = table(BANKER_WINS).play(f"{BANCO}, 0 pass")
    assert (game.chips[0], game.banker, game.options) == (1100, None, (1, "take_bank", "decline"))
    assert (game.play("1 decline, 2 take_bank").banker, game.staked) == (2, [0, 0, 200])
    assert table(BANKER_WINS).play(f"{BANCO}, 0 pass, 1 decline, 2 decline").options == (1, "open_bank")


@pytest.mark.parametrize(("left", "nonce"), [(7, 1), (6, 2)])
def test_the_shoe_is_reshuffled_below_seven_cards(left, nonce):
    shoe = api("/shoes/draw", shoe=api("/shoes", decks=1)["shoe"], count=52 - left)["shoe"]
    assert table(shoe=shoe).reveal()["nonce"] == nonce


@pytest.mark.parametrize(
    ("total", "third", "options"),
    [(3, 9, ("draw", "stand")), (5, 4, ("draw", "stand")), (3, 8, ("stand",)), (5, 5, ("draw",))],
)
def test_the_casino_binds_the_banker_to_the_tableau_but_for_two_cells(total, third, options):
    assert table(f"K K 2 {total} {third}", rules="casino").play(f"{BANCO}, 1 draw").options == (0, *options)


def test_the_casino_takes_commission_rounded_down_to_the_unit():
    game = table(BANKER_WINS, rules="casino").play("0 open_bank 10.19, 1 banco")
    assert (game.house, game.staked[0]) == ("0.5", Decimal("19.88"))


def test_seats_without_chips_sit_out_and_play_ends_when_one_is_left():
    game = table(BANKER_WINS, chips=(0, 100, 100)).play("1 open_bank 100, 2 banco")
    assert (game.turn, game.chips, game.phase) == (None, [0, 200, 0], "closed")
    assert game.refuses("1 pass")[:2] == ("illegal_action", "/table")


def test_a_refusal_says_why_and_leaves_the_token_good():
    game = table("K K 2 7 9").play(BANCO)
    assert "seat 1's turn" in game.refuses("0 draw")[2]
    assert "may draw, not stand. A punter must draw on 0 to 4" in game.refuses("1 stand")[2]
    assert game.play("1 draw").turn == 0


def test_a_table_deals_from_the_shoe_that_was_committed_and_cut():
    shoe = api("/shoes/cut", shoe=api("/shoes", server_seed="chemin")["shoe"], client_seed="mine")
    game = table(shoe=shoe["shoe"]).play(BANCO)
    revealed = game.reveal()
    assert (game.state["commitment"], game.state["step"]) == (shoe["commitment"], shoe["step"] + 3)
    assert api("/shoes/verify", **revealed)["matches"]
    assert game.cards(1) == [" ".join(revealed["cards"][0:4:2])]


def test_a_listed_maximum_is_accepted_however_much_has_been_won():
    game = table(PUNTER_WINS, chips=[10**12] * 3).play(f"0 open_bank {10**12}, 1 banco")
    assert game.play(f"1 open_bank {game.actions[0]['max']}").staked[1] == 2 * 10**12


def test_a_second_staking_asks_once_more_while_the_bank_is_not_covered():
    def after(moves, **rules):
        table = Table(
            "chemin-de-fer", "KS 4H 6S 3H", chips=[1000, 90, 90], rules={"second_staking": True} | rules
        )
        return table.play("0 open_bank 100, " + moves)

    assert after("1 bet 10, 2 bet 20", second_staking=False).phase == "drawing"
    assert after("1 bet 10, 2 bet 90").phase == "drawing"
    assert after("1 bet 10, 2 bet 20", max_stake=25).actions[0]["max"] == "15"
    assert after("1 decline, 2 decline").options == (1, "bet", "decline")
    table = after("1 bet 10, 2 bet 20, 1 bet 15, 2 decline")
    assert (table.options, table.staked) == ((1, "stand"), [100, 25, 20])
