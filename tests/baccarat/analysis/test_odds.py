from collections import Counter
from decimal import Decimal
from fractions import Fraction
from itertools import permutations
from math import perm, sqrt

import pytest

from sabot.baccarat.coup import Coup
from sabot.baccarat.layout.bets import SPOTS
from sabot.baccarat.placing import Bet
from sabot.baccarat.rules import STANDARD
from sabot.baccarat.settlement import settle_bets
from sabot.core.cards import DECK
from tests.support import FIGURES, api


@pytest.mark.parametrize("decks", ["1", "6", "8"])
def test_published_counts(decks):
    odds, published = api("/baccarat/odds", decks=int(decks)), FIGURES["punto_banco_ways"][decks]
    counts = {winner: int(chance["ways"]) for winner, chance in odds["outcomes"].items()}
    assert counts | {"combinations": int(odds["combinations"])} == published


@pytest.mark.parametrize("rules", ["standard", "ez", "no_commission", "two_to_one"])
def test_published_edges(rules):
    bets = api("/baccarat/odds", decks=8, rules=rules)["bets"]
    for bet, percent in FIGURES["house_edge_percent_8_decks"][rules].items():
        assert round(100 * Fraction(bets[bet]["exact"]), 4) == Fraction(str(percent))


def test_counts_stay_exact_at_sixteen_decks():
    odds = api("/baccarat/odds", decks=16)
    assert sum(int(chance["ways"]) for chance in odds["outcomes"].values()) == perm(832, 6) > 2**53
    assert Fraction(odds["bets"]["player_pair"]["exact"]) == 1 - 12 * Fraction(63, 831)


def by_brute_force(shoe, player, banker):
    """Each bet's results, by dealing every order of the shoe through the dealing code."""
    thirds = player[2:] + banker[2:]
    places = (player, 0), (banker, 0), (player, 1), (banker, 1), (thirds, 0), (thirds, 1)
    known = [cards[at] if at < len(cards) else None for cards, at in places]
    coups = Counter()
    for order in permutations(shoe, known.count(None)):
        rest = iter(order)
        coups[Coup.dealt(card or next(rest) for card in known)] += 1
    nets = {bet: Counter() for bet in SPOTS}
    for coup, ways in coups.items():
        for bet in SPOTS:
            nets[bet][Fraction(settle_bets(coup, [Bet(bet, Decimal(1))], STANDARD)[0].net)] += ways
    return coups.total(), nets


@pytest.mark.parametrize(
    ("shoe", "player", "banker"),
    [
        ("2S 2S 2S 2S 2H KD 4C", "", ""),
        ("3S 3S 3H 3D 7C KD QD", "", ""),
        ("AS AS AH 6D 6D 9C TC", "AS", ""),
        ("AS AS AH 6D 6D 9C TC", "6H", "6D"),
        ("5S 5S 5H 2D 7C 8C", "5S 5S", "5H"),
        ("5S 5S 5H 2D 7C 8C", "", "5H KD"),
        ("5S 4S 6H 2D", "KS 3S 6D", "3C 3C"),
        ("5S", "KS 6S", "3C 2C AD"),
    ],
)
def test_a_depleted_shoe_against_brute_force(shoe, player, banker):
    shoe, player, banker = shoe.split(), player.split(), banker.split()
    removed = list((Counter(DECK * 4) - Counter(shoe + player + banker)).elements())
    odds = api("/baccarat/odds", decks=4, removed=removed, player=player, banker=banker)
    deals, nets = by_brute_force(shoe, player, banker)
    assert int(odds["combinations"]) == deals
    for bet, results in nets.items():
        mean = sum(net * ways for net, ways in results.items()) / deals
        variance = sum((net - mean) ** 2 * ways for net, ways in results.items()) / deals
        assert Fraction(odds["bets"][bet]["exact"]) == -mean, bet
        assert odds["bets"][bet]["std_dev"] == pytest.approx(sqrt(variance))


def test_a_tokens_burnt_cards_count_as_unseen():
    dealt = api("/baccarat/deal", shoe=api("/shoes", decks=2)["shoe"], count=5)
    seen = [dealt["burn"]["shown"]]
    seen += [card for coup in dealt["coups"] for side in ("player", "banker") for card in coup[side]["cards"]]
    odds = api("/baccarat/odds", shoe=dealt["shoe"])
    assert odds == api("/baccarat/odds", decks=2, removed=seen)
    assert odds["remaining"] == dealt["remaining"] + dealt["burn"]["count"]


def test_bare_ranks_give_every_bet_that_needs_no_suit():
    suited = api("/baccarat/odds", decks=1, removed="KS KH 4D", player="4S")["bets"]
    for bet in "perfect_pair", "player_red", "player_black", "banker_red", "banker_black":
        del suited[bet]
    assert api("/baccarat/odds", decks=1, removed="K KH 4", player="4")["bets"] == suited


def test_rounding_counts_only_for_a_stated_stake():
    rules = {"commission_rounding": {"unit": "0.25", "mode": "up"}}
    edges = [api("/baccarat/odds", **sent)["bets"]["banker"] for sent in ({"rules": rules}, {})]
    assert edges[0] == edges[1]
    on_two = api("/baccarat/odds", rules=rules, stake=2)["bets"]["banker"]
    assert on_two == api("/baccarat/odds", rules={"commission": "0.125"})["bets"]["banker"]


@pytest.mark.parametrize(
    ("sent", "code", "pointer"),
    [
        ({"removed": "AS 2S AS"}, "card_not_in_shoe", "/removed/2"),
        ({"removed": "K K K K K"}, "card_not_in_shoe", "/removed/4"),
        ({"removed": "K K K K KS"}, "card_not_in_shoe", "/removed/4"),
        ({"removed": "AS", "banker": "AS"}, "card_not_in_shoe", "/banker/0"),
        ({"removed": DECK[5:]}, "too_few_cards", None),
        ({"player": "KS 7S 2S", "banker": "KH 2H"}, "illegal_draw", "/player/2"),
        ({"shoe": "example"}, "invalid_request", "/decks"),
    ],
)
def test_an_impossible_shoe_is_refused(sent, code, pointer):
    assert api.refused("/baccarat/odds", decks=1, **sent)[:2] == (code, pointer)


def test_odds_in_mid_coup_never_make_the_server_count_a_whole_coup_again(monkeypatch):
    """A worker could not count it again, as that takes longer than light work may."""
    before = api("/baccarat/odds")
    monkeypatch.setattr("sabot.baccarat.analysis.ways._Deals", None)
    monkeypatch.setattr("sabot.baccarat.analysis.ways._deals", None)
    assert api("/baccarat/odds") == before
