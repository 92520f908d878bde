import hashlib
import re
from collections import Counter

import pytest

from sabot.core.cards import DECK
from tests.support import api


@pytest.mark.parametrize("decks", [1, 6, 16])
def test_a_shoe_is_committed_cut_drawn_revealed_and_verified(decks):
    opened = api("/shoes", decks=decks)
    cut = api("/shoes/cut", shoe=opened["shoe"], client_seed="glück")
    drawn = api("/shoes/draw", shoe=cut["shoe"], count=10)
    revealed = api("/shoes/reveal", shoe=drawn["shoe"])

    assert [state["step"] for state in (opened, cut, drawn)] == [0, 1, 2]
    assert (drawn["remaining"], drawn["practice"]) == (52 * decks - 10, False)
    assert re.fullmatch("[0-9a-f]{64}", revealed["server_seed"])
    assert hashlib.sha256(revealed["server_seed"].encode()).hexdigest() == opened["commitment"]
    assert revealed["cards"][:10] == drawn["cards"]
    assert Counter(revealed["cards"]) == dict.fromkeys(DECK, decks)
    assert api("/shoes/verify", **revealed)["matches"] is True


def test_verify_tells_a_wrong_commitment_or_card_and_claims_nothing_unasked():
    right = api("/shoes/verify", server_seed="sabot", decks=1)
    assert right["matches"] is None
    seeds = {"server_seed": "sabot", "decks": 1}
    assert api("/shoes/verify", **seeds, commitment=right["commitment"].upper())["matches"] is True
    assert api("/shoes/verify", **seeds, cards="5 6 6H")["matches"] is True
    assert api("/shoes/verify", **seeds, commitment="0" * 64)["matches"] is False
    assert api("/shoes/verify", **seeds, commitment=right["commitment"], cards="5H 6C")["matches"] is False


def test_a_shoe_is_cut_once_and_before_any_card():
    shoe = api("/shoes")["shoe"]
    for used in api("/shoes/cut", shoe=shoe, client_seed="a"), api("/shoes/draw", shoe=shoe):
        assert api.refused("/shoes/cut", shoe=used["shoe"], client_seed="b")[0] == "illegal_action"


def test_seeded_and_stacked_shoes_are_marked_as_practice():
    seeded = api("/shoes/draw", shoe=api("/shoes", server_seed="sabot", decks=1)["shoe"], count=3)
    stacked = api("/shoes/draw", shoe=api.stacked("ks 2 3h"), count=2)
    assert (seeded["cards"], seeded["practice"]) == (["5H", "6D", "6H"], True)
    assert (stacked["cards"], stacked["practice"], stacked["remaining"]) == (["KS", "2"], True, 1)
    assert api.refused("/shoes/draw", shoe=stacked["shoe"], count=2)[0] == "shoe_finished"
    assert api.refused("/shoes", server_seed="a", cards="KS")[1] == "/cards"


def test_new_shoes_differ():
    assert len({api("/shoes")["commitment"] for _ in range(20)}) == 20
