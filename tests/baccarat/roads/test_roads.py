import random
from itertools import product
from xml.etree import ElementTree

import pytest

from sabot.baccarat.hand import Winner
from sabot.baccarat.roads.grids import Outcome, roads
from sabot.baccarat.roads.scoreboard import Scoreboard
from tests.support import api

WINNERS = {"B": Winner.BANKER, "P": Winner.PLAYER, "T": Winner.TIE}
DERIVED = {"big_eye_boy": 1, "small_road": 2, "cockroach_pig": 3}


def colors_as_a_dealer_reads_them(results, back):
    """By looking at cells of an unbent big road, and not at the lengths of streaks."""
    filled, column, row, colors = set(), -1, 0, []
    for last, result in zip(" " + results, results, strict=False):
        # A change of side takes the opposite of the colour that a repeat would have had.
        repeat_column, repeat_row = column - back, row + 1
        repeat_is_red = ((repeat_column, repeat_row) in filled) == ((repeat_column, repeat_row - 1) in filled)
        if repeat_column >= 0:
            colors.append("red" if repeat_is_red == (result == last) else "blue")
        column, row = (column, row + 1) if result == last else (column + 1, 0)
        filled.add((column, row))
    return colors


def test_the_derived_and_ask_roads_of_every_short_shoe():
    for results in ("".join(run) for length in range(12) for run in product("BP", repeat=length)):
        found = roads([Outcome(WINNERS[result]) for result in results])
        for name, back in DERIVED.items():
            colors = colors_as_a_dealer_reads_them(results, back)
            assert [cell.color for cell in getattr(found, name)] == colors
            for letter, asked in ("B", found.ask.banker), ("P", found.ask.player):
                gained = colors_as_a_dealer_reads_them(results + letter, back)[len(colors) :]
                assert [getattr(asked, name)] == (gained or [None])


def places(road):
    return [(cell["column"], cell["row"]) for cell in road]


def test_ties_are_counted_on_a_cell_and_change_no_derived_road():
    with_ties, without = api("/baccarat/roads", results="TTBTBPTTP"), api("/baccarat/roads", results="BBPP")
    assert [cell["ties"] for cell in with_ties["big_road"]] == [3, 0, 2, 0]
    assert with_ties["big_eye_boy"] == without["big_eye_boy"]
    assert places(with_ties["bead_plate"])[5:8] == [(0, 5), (1, 0), (1, 1)]
    assert [(cell["winner"], cell["ties"]) for cell in api("/baccarat/roads", results="TT")["big_road"]] == [
        ("tie", 2)
    ]


def test_tails_stack_up_and_push_the_next_streak_along_the_top_row():
    road = places(
        api("/baccarat/roads", results="".join("BP"[n % 2] * 14 for n in range(6)) + "B")["big_road"]
    )
    assert road[5:8] == [(0, 5), (1, 5), (2, 5)]
    assert road[14 + 4 : 14 + 6] == [(1, 4), (2, 4)]
    assert road[70:] == [(column, 0) for column in range(5, 20)]


@pytest.mark.parametrize("seed", range(20))
def test_no_two_marks_share_a_cell(seed):
    dice = random.Random(seed)
    results = "".join("BP"[n % 2] * dice.choice([1, 2, 6, 7, 15]) for n in range(40))
    found = api("/baccarat/roads", results=results)
    for name in "big_road", *DERIVED:
        assert len(set(places(found[name]))) == len(found[name]) > 0


def test_results_read_alike_in_every_form():
    coups = api("/baccarat/deal", shoe=api.stacked("4 K 4 2  K 3 7 3  K K 6 7"), count=3)["coups"]
    beads = api("/baccarat/roads", results=coups)["bead_plate"]
    assert [(bead["player_pair"], bead["banker_pair"], bead["natural"]) for bead in beads] == [
        (True, False, True),
        (False, True, False),
        (False, False, False),
    ]
    plain = api("/baccarat/roads", results="PPB")
    for results in "p, p b", "Player Player Banker", ["player", "P", "BANKER"]:
        assert api("/baccarat/roads", results=results) == plain
    assert api.refused("/baccarat/roads", results="BPX")[1] == "/results/2"


@pytest.mark.parametrize("results", ["", "BTTPPB", "BP" * 500, "B" * 1000])
def test_the_scoreboard_is_svg_with_a_bead_for_each_result(results):
    response = api.send(f"/v1/baccarat/roads.svg?results={results}", method="GET")
    assert response.mimetype == "image/svg+xml"
    letters = [text.text for text in ElementTree.fromstring(response.text).iterfind(".//{*}text")]
    assert "".join(letter for letter in letters if letter in WINNERS) == results + "BPTBP"  # the key follows


@pytest.mark.parametrize(("result", "channel"), [("B", 0), ("T", 1), ("P", 2)])
def test_banker_is_red_player_blue_and_a_tie_green(result, channel):
    picture = ElementTree.fromstring(api.send("/v1/baccarat/roads.svg", {"results": result}).text)
    big_road, *_, bead_plate, _ = picture[-1]
    marks = big_road.find(".//{*}g/{*}g/*").get("stroke"), bead_plate.find(".//{*}circle").get("fill")
    for colour in marks:
        red_green_blue = bytes.fromhex(colour[1:])
        assert red_green_blue.index(max(red_green_blue)) == channel


def test_a_label_with_markup_in_it_stays_text():
    label = '<b a="1">&amp;</b>'
    picture = ElementTree.fromstring(Scoreboard(roads([]), lambda message: label).svg())
    assert {element.text for element in picture.iter()} == {None, label}
