from itertools import product

import pytest

from sabot.baccarat.coup import Coup, progress
from sabot.core.errors import RuleError
from tests.support import api

# Banker's total down, Player's third card across; the last column is for a Player who stood.
GRID = """
  0123456789-
0 DDDDDDDDDDD
1 DDDDDDDDDDD
2 DDDDDDDDDDD
3 DDDDDDDDSDD
4 SSDDDDDDSSD
5 SSSSDDDDSSD
6 SSSSSSDDSSS
7 SSSSSSSSSSS
"""
DRAWS = [[cell == "D" for cell in line[2:]] for line in GRID.strip().splitlines()[1:]]
WORTH = [rank + "H" for rank in "KA23456789"]


def sizes_by_the_grid(player, banker, third):
    if player > 7 or banker > 7:
        return 2, 2
    return (3, 2 + DRAWS[banker][third]) if player < 6 else (2, 2 + DRAWS[banker][10])


def test_every_cell_is_dealt_as_the_grid_says_and_no_other_way_is_paid():
    for player, banker, third in product(range(10), repeat=3):
        sizes = sizes_by_the_grid(player, banker, third)
        coup = Coup.dealt(iter(["TS", "JS", WORTH[player], WORTH[banker], WORTH[third], "2C"]))
        assert (len(coup.player.cards), len(coup.banker.cards)) == sizes
        for tried in product((2, 3, 4), repeat=2):
            hands = ("TS", WORTH[player], WORTH[third], "2C"), ("JS", WORTH[banker], "2C", "2D")
            hands = [cards[:size] for cards, size in zip(hands, tried, strict=True)]
            if tried == sizes:
                assert progress(*hands).winner == Coup.checked(*hands).winner
            else:
                with pytest.raises(RuleError):
                    Coup.checked(*hands)


def test_the_published_tableau_is_the_grid():
    tableau = api.get("/baccarat/rules/standard")["tableau"]
    assert (tableau["naturals"], tableau["player_draws_on"]) == ([8, 9], [0, 1, 2, 3, 4, 5])
    rows = tableau["banker"]
    assert [
        [*(v in row["draws_against"] for v in range(10)), row["draws_if_player_stood"]] for row in rows
    ] == DRAWS


@pytest.mark.parametrize(
    ("player", "banker", "expected"),
    [
        ("", "", ("player", None, "first_cards", None)),
        ("K 2", "3", ("banker", None, "first_cards", None)),
        ("K 8", "K 2", ("none", "natural", "natural", "player")),
        ("K 2", "K 9", ("none", "natural", "natural", "banker")),
        ("K 7", "K 6", ("none", "both_stand", "banker_stands", "player")),
        ("K 6", "K 5", ("banker", "banker_only", "banker_draws", None)),
        ("K 5", "K 2", ("player", "card_each", "player_draws", None)),
        ("K 5", "K 3", ("player", "player_then_decide", "player_draws", None)),
        ("K 5", "K 6", ("player", "player_then_decide", "player_draws", None)),
        ("K 5", "K 7", ("player", "player_only", "player_draws", None)),
        ("K 5 6", "K 6", ("banker", "banker_only", "banker_draws_against_third", None)),
        ("K 5 8", "K 3", ("none", None, "banker_stands_against_third", "tie")),
        ("K 5 6", "K 6 A", ("none", None, "coup_complete", "banker")),
    ],
)
def test_the_next_card_and_the_call(player, banker, expected):
    state = api("/baccarat/draw", player=player, banker=banker)
    assert (state["next"], state["call"], state["reason"]["code"], state["winner"]) == expected
    assert api.get(f"/baccarat/draw?player={player}&banker={banker}") == state


@pytest.mark.parametrize(
    ("player", "banker", "code", "pointer", "words"),
    [
        ("2S 3H 8D", "KC 3D 4S", "illegal_draw", "/banker/2", "4♠. Banker has 3 with K♣ 3♦ and stands"),
        ("KS 6H 2D", "KC 7D", "illegal_draw", "/player/2", "stands on 6 or 7"),
        ("KS 2H 2D", "KC 9D", "illegal_draw", "/player/2", "K♣ 9♦ opposite is a natural"),
        ("KS 2H", "KC 2D 5S", "illegal_draw", "/banker/2", "5♠ before Player's third card"),
        ("KS 2H 2D 2C", "KC 7D", "illegal_draw", "/player/3", "fourth card"),
        ("KS 2H 4D", "KC 5D", "incomplete_coup", "/banker", "4♦, counts 4"),
        ("KS 5D", "KC", "incomplete_coup", "/banker", "two cards"),
        ("KS", "KC 5D", "incomplete_coup", "/player", "two cards"),
    ],
)
def test_a_wrong_card_is_named_with_its_rule(player, banker, code, pointer, words):
    refusal = api.refused("/baccarat/settle", player=player, banker=banker, bets=[])
    assert refusal[:2] == (code, pointer)
    assert words in refusal[2]


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        ("2 2 2", "four"),
        ("K K 2 7", "Player has 2"),
        ("K K 7 2", "Banker has 2"),
        ("K K 2 2 5", "Banker has 2"),
    ],
)
def test_resolve_says_who_was_left_without_a_card(cards, words):
    code, pointer, detail = api.refused("/baccarat/resolve", cards=cards)
    assert (code, pointer) == ("incomplete_coup", "/cards")
    assert words in detail


@pytest.mark.parametrize(
    ("player", "banker", "facts"),
    [
        (
            "2S 3H TD",
            "KC 4D",
            [
                {"total": 5, "cards": ["2S", "3H"]},
                {"total": 4, "player_third": 0, "third_card": "TD", "draws_against": [2, 3, 4, 5, 6, 7]},
            ],
        ),
        ("KS 7H", "KC 6D", [{"total": 7, "player_third": None}, {"total": 6, "player_third": None}]),
        ("KS 2H", "KC 9D", [{"total": 2, "opposite": ["KC", "9D"]}, {"total": 9, "cards": ["KC", "9D"]}]),
    ],
)
def test_a_steps_reason_has_its_facts_as_fields(player, banker, facts):
    steps = api("/baccarat/settle", player=player, banker=banker, bets=[])["steps"]
    for step, expected, hand in zip(steps, facts, ("player", "banker"), strict=True):
        assert step["reason"].items() >= (expected | {"hand": hand}).items()


@pytest.mark.parametrize(
    ("player", "banker", "pointer"),
    [("K 2", "", "/player"), ("", "3", "/banker"), ("K", "3 3", "/banker"), ("K 7 2", "K 2", "/player/2")],
)
def test_a_coup_in_progress_is_refused_at_its_wrong_card(player, banker, pointer):
    assert api.refused("/baccarat/draw", player=player, banker=banker)[:2] == ("illegal_draw", pointer)
