from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from tests.support import FIGURES, Table, api

CHANCE = [Fraction(4, 13)] + [Fraction(1, 13)] * 9
TOTALS = [sum(CHANCE[a] * CHANCE[(total - a) % 10] for a in range(10)) for total in range(10)]


@pytest.mark.parametrize("case", FIGURES["chemin_de_fer"]["cases"])
def test_published_solutions(case):
    solved = api(
        "/chemin-de-fer/strategy", **{name: case[name] for name in ("decks", "banker_sees", "commission")}
    )
    (mixed,) = (cell for cell in solved["chart"] if cell["draws"] not in ("0/1", "1/1"))
    cards = [0, 6] if case["banker_sees"] == "cards" else None
    assert (mixed["total"], mixed["cards"], mixed["player_third"]) == (6, cards, None)
    for name, figure in case.items():
        if name.startswith(("player", "value", "banker_draws")):
            assert solved.get(name, mixed["draws"]) == figure


def outcomes(draws_on_5, chart):
    """How often the banker wins (1), ties and loses, from an infinite shoe."""
    found = Counter()
    for punter, banker in product(range(10), repeat=2):
        weight = TOTALS[punter] * TOTALS[banker]
        draws = 1 if punter < 5 else draws_on_5 if punter == 5 else 0
        lines = [(None, 1 - draws), *((third, draws * CHANCE[third]) for third in range(10))]
        for third, chance in lines if max(punter, banker) < 8 else [(None, 1)]:
            final, mix = (punter + (third or 0)) % 10, chart[banker, third] if max(punter, banker) < 8 else 0
            for card, share in (0, 1 - mix), *((card, mix * CHANCE[card]) for card in range(10)):
                own = (banker + card) % 10
                found[(own > final) - (own < final)] += weight * chance * share
    return found


@pytest.mark.parametrize("commission", ["0.025", "0.1"])
def test_neither_side_gains_by_changing_its_play(commission):
    solved = api("/chemin-de-fer/strategy", decks="infinite", commission=commission)
    mix, kept = Fraction(solved["player_draws_on_5"]), 1 - Fraction(commission)
    chart = {(cell["total"], cell["player_third"]): Fraction(cell["draws"]) for cell in solved["chart"]}
    for pure in 0, 1:
        found = outcomes(pure, chart)
        assert found[-1] - found[1] == Fraction(solved["value_to_player"])
    for cell in [cell for cell in chart if 3 <= cell[0] <= 6 and cell[1] in (None, 1, 4, 8, 9)]:
        found = outcomes(mix, chart | {cell: Fraction(chart[cell] < 1)})
        assert found[1] * kept - found[-1] <= Fraction(solved["value_to_banker"])


def test_advice_leaves_a_mixing_player_indifferent():
    punter = api("/chemin-de-fer/draw", player="2 3", banker="K 6")["advice"]["actions"]
    banker = api("/chemin-de-fer/draw", player="2 3", banker="K 6", player_stood=True)["advice"]["actions"]
    for (draw, stand), mix in (punter, 477191 / 592524), (banker, 77143741 / 121269912):
        assert (draw["probability"], stand["probability"]) == pytest.approx((mix, 1 - mix))
        assert draw["expected_value"] == pytest.approx(stand["expected_value"], abs=1e-12)


@pytest.mark.parametrize(
    ("stakes", "best"),
    [("1 bet 90 right, 2 bet 10 left", "draw"), ("1 bet 10 right, 2 bet 90 left", "stand")],
)
def test_the_banque_banker_plays_against_the_heavier_side(stakes, best):
    game = Table("banque", "K K K 5 2 2  6 9").play(
        f"0 open_bank 100, 1 decline, 2 decline, {stakes}, 1 draw, 2 draw"
    )
    advice = game.advice()
    assert (advice["seat"], advice["best"]) == (0, best)
    assert "draws on 5 with probability" in advice["assumes"]


@pytest.mark.parametrize("game", ["chemin-de-fer", "banque"])
@pytest.mark.parametrize("commission", ["0", "0.05"])
def test_advice_on_staking_gives_each_side_its_own_value_after_commission(game, commission):
    solved = api("/chemin-de-fer/strategy", commission=commission, banker_sees="cards")
    table = Table(game, rules={"commission": commission})
    opening = table.advice()["actions"][0]["expected_value"]
    banco = table.play("0 open_bank 10").advice()["actions"][0]["expected_value"]
    assert (opening, banco) == (
        float(Fraction(solved["value_to_banker"])),
        float(Fraction(solved["value_to_player"])),
    )
    assert (opening > 0, banco < 0) == (commission == "0", True)


def test_the_bankers_advice_takes_commission_from_his_wins_alone():
    def standing(cards, commission):
        """Player has drawn a court, so ends on 0 to 5."""
        rules = {"commission": commission}
        return api("/chemin-de-fer/draw", player="2 A K", banker=cards, rules=rules)["advice"]["actions"][1]

    assert standing("K 7", "0.05")["expected_value"] == pytest.approx(0.95)
    assert standing("K K", "0.05")["expected_value"] == pytest.approx(
        standing("K K", "0")["expected_value"], abs=0.01
    )
