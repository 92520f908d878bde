"""A player checks a shoe against what he was promised, what he chose and what he saw."""

import pytest

from tests.support import api, dealing_order


def played(rules="standard", count=999):
    """A player's own record of a shoe, and the shoe as the server revealed it."""
    opened = api("/shoes", decks=8, server_seed="verify")
    cut = api("/shoes/cut", shoe=opened["shoe"], client_seed="lucky")
    dealt = api(
        "/baccarat/deal", shoe=cut["shoe"], count=count, rules=rules, bets=[{"on": "tie", "stake": 1}]
    )
    revealed = api("/shoes/reveal", shoe=dealt["shoe"])
    seeds = {"commitment": opened["commitment"], "client_seed": cut["client_seed"], "decks": 8}
    return seeds | {"server_seed": revealed["server_seed"]}, dealt, revealed


SEEDS, DEALT, REVEALED = played()
COUPS = DEALT["coups"]
SEEN = [card for coup in COUPS for card in dealing_order(coup)]


def mismatch(path, **body):
    result = api(path, **body)
    assert result["matches"] is (result["mismatch"] is None)
    return result["mismatch"] and (result["mismatch"]["code"], result["mismatch"]["position"])


def test_an_honest_shoe_matches_in_every_form():
    ranks = [
        {side: [card[0] for card in coup[side]["cards"]] for side in ("player", "banker")} for coup in COUPS
    ]
    for seeds, coups in (SEEDS, COUPS), (REVEALED, COUPS), (SEEDS, ranks[:3]):
        verdict = {"matches": True, "commitment_checked": True, "coups_checked": len(coups), "mismatch": None}
        assert api("/baccarat/verify", **seeds, coups=coups) == verdict


def test_the_reveal_says_whether_play_has_ended():
    assert (REVEALED["finished"], played(count=3)[2]["finished"]) == (True, False)


@pytest.mark.parametrize("place", [0, 1, 40, len(COUPS) - 1])
def test_one_changed_card_or_call_is_found_in_its_coup(place):
    coup = COUPS[place]
    first, *rest = coup["banker"]["cards"]
    other_suit = first[0] + ("S" if first[1] != "S" else "H")
    changes = {
        "coup_differs": {"banker": [other_suit, *rest]},
        "winner_differs": {"winner": "tie" if coup["winner"] != "tie" else "player"},
    }
    for code, change in changes.items():
        coups = [*COUPS[:place], coup | change, *COUPS[place + 1 :]]
        assert mismatch("/baccarat/verify", **SEEDS, coups=coups) == (code, place)
        assert api("/baccarat/verify", **SEEDS, coups=coups)["coups_checked"] == place


def test_a_card_too_many_and_a_coup_too_many_are_found():
    short = next(place for place, coup in enumerate(COUPS) if len(coup["player"]["cards"]) == 2)
    longer = COUPS[short] | {"player": [*COUPS[short]["player"]["cards"], "KS"]}
    assert mismatch("/baccarat/verify", **SEEDS, coups=[*COUPS[:short], longer]) == ("coup_differs", short)
    assert mismatch("/baccarat/verify", **SEEDS, coups=COUPS * 2) == ("coup_differs", len(COUPS))


@pytest.mark.parametrize(
    ("change", "code", "position"),
    [
        ({"decks": 6}, "wrong_decks", 0),
        ({"nonce": 0}, "wrong_nonce", 0),
        ({"client_seed": ""}, "no_client_seed", 0),
        ({"commitment": "0" * 64}, "wrong_commitment", None),
        ({"server_seed": SEEDS["commitment"]}, "seed_is_commitment", None),
        ({"stacked": True}, "stacked_shoe", None),
    ],
)
def test_a_usual_slip_is_named(change, code, position):
    assert mismatch("/baccarat/verify", **SEEDS | change, coups=COUPS) == (code, position)
    assert mismatch("/shoes/verify", **REVEALED | change)[0] == code


def test_a_shoe_dealt_under_another_cut_than_the_players_own_does_not_match():
    assert mismatch("/baccarat/verify", **REVEALED | {"client_seed": "mine"}, coups=COUPS) == (
        "coup_differs",
        0,
    )
    uncut = api("/baccarat/deal", shoe=api("/shoes", decks=8, server_seed="verify")["shoe"], count=2)["coups"]
    assert mismatch("/baccarat/verify", **SEEDS, coups=uncut) == ("shoe_not_cut", 0)


def test_the_burn_follows_the_rules_and_the_coups_start_at_the_first():
    coups = played({"burn": False})[1]["coups"]
    assert mismatch("/baccarat/verify", **SEEDS, coups=coups, rules={"burn": False}) is None
    assert mismatch("/baccarat/verify", **SEEDS, coups=coups) == ("wrong_burn", 0)
    late = api("/baccarat/verify", **SEEDS, coups=COUPS[20:25])["mismatch"]
    assert (late["code"], "from its coup 21" in late["text"]) == ("coups_left_out", True)


def test_cards_seen_after_the_burn_are_explained_and_null_stands_for_the_burnt():
    shown, burnt = DEALT["burn"]["shown"], DEALT["burn"]["count"]
    assert mismatch("/shoes/verify", **SEEDS, cards=SEEN) == ("cards_after_burn", 0)
    assert mismatch("/shoes/verify", **SEEDS, cards=[shown, *SEEN]) == ("cards_after_burn", 1)
    result = api("/shoes/verify", **SEEDS, cards=[shown, *[None] * burnt, *SEEN])
    assert (result["matches"], result["cards_checked"]) == (True, 1 + len(SEEN))


def test_nothing_is_claimed_of_what_was_not_sent():
    unseen = api("/shoes/verify", server_seed="verify", cards=[None] * 5)
    assert (unseen["matches"], unseen["commitment_checked"], unseen["cards_checked"]) == (None, False, 0)
    assert api.refused("/baccarat/verify", **SEEDS, coups=[])[1] == "/coups"
    assert mismatch("/shoes/verify", **SEEDS, cards=[*REVEALED["cards"], None]) == ("card_differs", 416)


def test_a_shoe_that_was_drawn_from_before_its_first_coup_is_verified_with_that_count():
    shoe = api("/shoes/draw", shoe=api("/shoes", decks=1, server_seed="drawn first")["shoe"], count=3)["shoe"]
    dealt = api("/baccarat/deal", shoe=shoe, count=5)
    claim = api("/shoes/reveal", shoe=dealt["shoe"]) | {"coups": dealt["coups"]}
    assert mismatch("/baccarat/verify", **claim, drawn=3) is None
    found = api("/baccarat/verify", **claim)["mismatch"]
    assert (found["code"], found["drawn"]) == ("cards_drawn_first", 3)
    assert api.refused("/baccarat/verify", **claim, drawn=53)[1] == "/drawn"
    assert mismatch("/baccarat/verify", **claim, drawn=52) is not None
