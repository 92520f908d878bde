import pytest
from hypothesis import given
from hypothesis import strategies as st

from sabot.core.cards import DECK, read_card
from tests.support import api

SYMBOLS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}


@pytest.mark.parametrize("card", DECK)
def test_every_spelling_of_a_card_comes_back_as_that_card(card):
    rank, suit = card
    for written in {"T": ["T", "t", "10", "0"], "A": ["A", "a", "1"]}.get(rank, [rank, rank.lower()]):
        for mark in suit, suit.lower(), SYMBOLS[suit], SYMBOLS[suit] + "\ufe0f":
            assert read_card(written + mark) == read_card(mark + written) == card


@given(st.lists(st.sampled_from(DECK), min_size=2, max_size=3), st.sampled_from([" ", ",", ", ", "\t", "  "]))
def test_a_string_of_cards_reads_as_the_list_does(cards, separator):
    assert api("/baccarat/score", cards=separator.join(cards).lower())["cards"] == cards


def test_bare_ranks_may_be_text_or_numbers():
    assert api("/baccarat/score", cards=[1, "10", 7]) == {
        "cards": ["A", "T", "7"],
        "total": 8,
        "natural": False,
        "pair": False,
    }


@pytest.mark.parametrize("card", [0, "0"])
def test_a_bare_zero_is_refused_with_advice(card):
    _, pointer, detail = api.refused("/baccarat/score", cards=["K", card])
    assert pointer == "/cards/1"
    assert "T, J, Q or K" in detail


@pytest.mark.parametrize("card", ["", "11", "KX", "KHH", "S", 11, 7.5, True, None, ["K"], {}, "\ud800"])
def test_what_is_no_card_is_refused(card):
    assert api.refused("/baccarat/score", cards=["K", card])[:2] == ("invalid_request", "/cards/1")


def test_cards_run_together_are_named_and_not_counted():
    assert "'KH6C' is not a card" in api.refused("/baccarat/score", cards="KH6C")[2]
