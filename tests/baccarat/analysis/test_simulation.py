from collections import Counter
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from msgspec.structs import replace

from sabot.baccarat.analysis.classes import count_tiers
from sabot.baccarat.analysis.many_shoes import NO_COUP, deal_out, shuffle
from sabot.baccarat.analysis.odds import odds
from sabot.baccarat.analysis.simulation import Occurrences, simulate
from sabot.baccarat.analysis.systems import PROGRESSIONS, Sittings, System
from sabot.baccarat.dealing import PuntoBancoShoe, deal
from sabot.baccarat.layout.endings import endings
from sabot.baccarat.layout.matching import CODED
from sabot.baccarat.rules import STANDARD
from sabot.core.money import exact
from sabot.core.shoe.state import full_shoe
from tests.baccarat.layout.own_bets import OWN_RULES
from tests.support import api


@pytest.mark.parametrize(
    "rules", [STANDARD, replace(STANDARD, burn=False, cut_card=60), replace(OWN_RULES, burn_count=7)]
)
def test_shoes_side_by_side_end_as_the_dealing_code_has_them(rules):
    shoes = [PuntoBancoShoe.open(2, f"seed {number}") for number in range(150)]
    codes = np.array([[CODED.index(card) for card in shoe.order()] for shoe in shoes], np.uint8)
    ends, first_cards = deal_out(codes, rules)
    dealt = Occurrences(rules)
    dealt.add(ends, first_cards)
    coups = [deal(shoe, [], rules, 999).coups for shoe in shoes]

    assert (ends != NO_COUP).sum(axis=0).tolist() == list(map(len, coups))
    for bet, counts in count_tiers(rules.spots, dealt.by_class).items():
        judged = Counter(rules.spots[bet].judge(coup) for shoe in coups for coup in shoe)
        assert counts == [judged[tier] for tier in rules.pays[bet]]


def test_the_shuffle_is_a_permutation_with_every_card_as_likely_in_every_place():
    cards = shuffle(np.random.SFC64(1), 52_000, 1)
    assert (np.sort(cards) == np.arange(52)).all()
    seen = np.bincount((cards + 52 * np.arange(52)).ravel())
    assert abs(((seen - 1000) ** 2 / 1000).sum() - 52 * 51) < 4 * 73


def test_a_shoe_with_equal_keys_is_shuffled_again():
    class EqualAtFirst:
        def __init__(self):
            self.real, self.calls = np.random.SFC64(1), 0

        def random_raw(self, size):
            self.calls += 1
            return self.real.random_raw(size) if self.calls > 1 else np.zeros(size, np.uint64)

    assert (shuffle(EqualAtFirst(), 3, 1) == shuffle(np.random.SFC64(1), 3, 1)).all()


def test_intervals_hold_the_exact_edge_about_95_times_in_100():
    exact_edges = odds(full_shoe(8), STANDARD).bets
    held = [
        estimate.interval[0] <= exact_edges[bet].house_edge <= estimate.interval[1]
        for seed in range(40)
        for bet, estimate in simulate(300, 8, seed, STANDARD).bets.items()
    ]
    assert 0.92 < sum(held) / len(held) < 0.98


def test_a_seed_repeats_a_run_and_its_counts_give_its_edges():
    run = api("/baccarat/simulate", shoes=50)
    assert api("/baccarat/simulate", shoes=50, seed=run["seed"]) == run != api("/baccarat/simulate", shoes=50)
    wins = run["outcomes"]
    assert sum(wins.values()) == run["coups"]
    assert run["bets"]["player"]["tiers"] == {"win": wins["player"], "tie": wins["tie"]}
    assert run["bets"]["player"]["house_edge"] == (wins["banker"] - wins["player"]) / run["coups"]


def play_by_hand(system, results):
    """One sitting, as the systems are usually told: the final bankroll, the stakes, and whether ruined."""
    fibonacci = [1, 1, 2, 3, 5, 8, 13, 21]
    bankroll, staked, units, place = Fraction(system.bankroll), 0, 1, 0
    for result in results:
        stake = min(Fraction(system.unit) * units, Fraction(system.table_max))
        if stake > bankroll:
            break
        staked += stake
        bankroll += {"banker": stake * Fraction(19, 20), "player": -stake, "tie": 0}[result]
        if result != "tie":
            won, climbs = result == "banker", stake < system.table_max
            place = max(place - 2, 0) if won else place + climbs
            units = {
                "flat": 1,
                "martingale": 1 if won else units * (1 + climbs),
                "paroli": units * 2 if won and units < 4 else 1,
                "fibonacci": fibonacci[place] if system.name == "fibonacci" else 0,
                "dalembert": max(units - 1, 1) if won else units + climbs,
            }[system.name]
    return bankroll, staked, min(system.unit * units, system.table_max) > bankroll


@pytest.mark.parametrize("name", PROGRESSIONS)
@pytest.mark.parametrize("unit", ["2.5", "9999999999.99999999"])
@pytest.mark.parametrize("coups", [1, 7, 40])
@exact
def test_systems_against_a_bettor_who_plays_coup_by_coup(name, unit, coups):
    unit = Decimal(unit)
    system = System(name, "banker", unit, bankroll=12 * unit, table_max=unit * Decimal("6.5"), coups=coups)
    ends, _ = deal_out(shuffle(np.random.SFC64(2), 60, 6), STANDARD)
    ends = ends.T[ends.T != NO_COUP]
    sittings = Sittings(system, STANDARD)
    sittings.add(ends[:1001])
    sittings.add(ends[1001:])
    result = sittings.result()

    winners = [endings().coups[ending].winner for ending in ends]
    played = [
        play_by_hand(system, winners[at : at + coups]) for at in range(0, len(winners) - coups + 1, coups)
    ]
    finals, stakes, ruins = zip(*played, strict=True)
    assert (result.sittings, result.ruined, result.staked) == (len(played), sum(ruins), sum(stakes))
    assert result.net == sum(finals) - len(played) * Fraction(system.bankroll)
    assert result.quantiles.p50 == sorted(finals)[(len(finals) - 1) // 2]
    assert sum(result.histogram) == len(played)


def test_no_system_beats_the_edge():
    for name in PROGRESSIONS:
        system = {"name": name, "on": "player", "bankroll": 200, "table_max": 50}
        edge = api("/baccarat/simulate", shoes=20_000, decks=8, seed=1, system=system)["system"]["house_edge"]
        assert edge == pytest.approx(0.012351, abs=0.005)


@pytest.mark.parametrize(
    ("system", "pointer"), [({"coups": 1000}, "/system/coups"), ({"unit": 11}, "/system/unit")]
)
def test_a_system_that_cannot_be_played_is_refused(system, pointer):
    assert (
        api.refused("/baccarat/simulate", shoes=1, system={"name": "flat", "bankroll": 10} | system)[1]
        == pointer
    )


def test_a_system_keeps_to_the_bets_limits():
    sent = {"shoes": 20, "seed": 1, "rules": {"limits": {"banker": {"min": 25, "max": 25}}}}
    system = {"name": "martingale", "unit": 25, "bankroll": 10_000, "table_max": 5000}
    assert api("/baccarat/simulate", **sent, system=system)["system"]["staked"] == str(25 * 100 * 12)
    assert api.refused("/baccarat/simulate", **sent, system=system | {"unit": 1})[1] == "/system/unit"


def test_paroli_starts_again_after_three_wins_though_the_maximum_has_stopped_its_doubling():
    system = System("paroli", "player", Decimal(10), Decimal(100), table_max=Decimal(20), coups=6)
    wins = next(number for number, coup in enumerate(endings().coups) if coup.winner == "player")
    sittings = Sittings(system, STANDARD)
    sittings.add(np.full(6, wins, np.uint8))
    assert sittings.result().staked == (10 + 20 + 20) * 2
