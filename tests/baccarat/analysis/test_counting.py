from fractions import Fraction

import pytest

from sabot.baccarat.analysis.many_shoes import shuffled_shoes
from sabot.baccarat.coup import Coup
from sabot.baccarat.dealing import burn_cards
from sabot.baccarat.hand import VALUE
from sabot.baccarat.layout.matching import CODED
from sabot.baccarat.rules import STANDARD
from tests.support import FIGURES, api

OWN_DRAGON = {
    "tiers": [{"name": "hit", "pays": 40, "when": {"winner": "banker", "banker": {"total": 7, "cards": 3}}}]
}


@pytest.mark.parametrize(("kind", "on"), [("balanced", "dragon_7"), ("unbalanced", "own")])
def test_published_counts_of_dragon_7(kind, on):
    known = FIGURES["counting_dragon_7"][kind]
    rules = {"cut_card": known["cut_card"], "bets": {"own": OWN_DRAGON}}
    run = api("/baccarat/counting", on=on, decks=8, shoes=200_000, seed=1, rules=rules, count=known["count"])
    for figure, slack in ("frequency", 0.0001), ("mean_edge", 0.002), ("units_per_100", 0.02):
        low, high = run["intervals"][figure]
        assert low - slack < known[figure] < high + slack
        assert high - low < known[figure] / 2


def test_an_effect_of_removal_is_the_change_in_the_exact_odds():
    def edge(removed):
        return Fraction(api("/baccarat/odds", decks=2, removed=removed)["bets"]["banker"]["exact"])

    run = api("/baccarat/counting", on="Banco", decks=2, shoes=1000)
    assert run["effects_of_removal"] == [float(edge("") - edge(rank)) for rank in "TA23456789"]


@pytest.mark.parametrize("burn", [{}, {"burn": False}, {"burn_count": 9}])
def test_against_a_counter_who_watches_card_by_card(burn):
    tags, rules = [-1, 0, 0.5, 1, 1, 1.5, 1, 0, -1, 0], STANDARD.changed(**burn)
    bets = gain = 0
    for codes in next(shuffled_shoes("watch", 1000, 1)):
        cards = iter([CODED[code] for code in codes])
        burnt = burn_cards(cards, rules)
        seen = [burnt.shown] if burnt and burnt.shown else []
        is_last = False
        while not is_last:
            is_last = 52 - len(seen) - (burnt.count if burnt else 0) <= rules.cut_card
            coup = Coup.dealt(cards)
            if sum(tags[VALUE[card]] for card in seen) * 52 >= 2 * (52 - len(seen)):
                bets, gain = bets + 1, gain + (8 if coup.winner == "tie" else -1)
            seen += coup.player.cards + coup.banker.cards
    run = api(
        "/baccarat/counting",
        on="tie",
        decks=1,
        shoes=1000,
        seed="watch",
        rules=burn,
        count={"tags": tags, "trigger": 2},
    )
    assert (run["bets_made"], run["mean_edge"]) == (bets, gain / bets)


def test_a_derived_count_is_balanced_and_beats_dragon_7_and_not_banker():
    dragon, banker = (
        api("/baccarat/counting", on=on, decks=8, shoes=50_000, seed=2) for on in ("dragon_7", "banker")
    )
    assert 3 * dragon["tags"][0] + sum(dragon["tags"]) == 0
    assert dragon["intervals"]["units_per_100"][0] > 0.3
    assert banker["frequency"] < 0.01


def test_a_bet_that_no_card_changes_is_never_made():
    rules = {"bets": {"own": {"tiers": [{"name": "always", "pays": "-0.1", "when": {}}]}}}
    run = api("/baccarat/counting", on="own", shoes=1000, rules=rules)
    assert (run["effects_of_removal"], run["bets_made"], run["mean_edge"]) == ([0] * 10, 0, None)


@pytest.mark.parametrize("on", ["player_pair", "dragon7s"])
def test_a_bet_on_the_first_cards_or_an_unknown_one_is_refused(on):
    assert api.refused("/baccarat/counting", on=on)[1] == "/on"
