"""Pontoon's computed edge beside two seeded simulations. It takes about ten minutes."""

import subprocess
import sys
import tempfile
from decimal import Decimal
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev

from msgspec.structs import replace

from sabot.core.shoe.state import Shoe
from sabot.core.table.protocol import advise, apply, legal_actions, open_table
from sabot.core.table.words import Action
from sabot.pontoon.rules import PRESETS
from sabot.pontoon.strategy.chart import strategy
from sabot.pontoon.table.game import PONTOON

CHART_ROUNDS, TABLE_ROUNDS = 6_000_000_000, {"casino": 1_000_000, "home": 300_000, "british": 300_000}


def table_nets(rules, rounds):
    """One player's gain in each round, on a stake of 1, as he follows the table's advice."""
    table = open_table(PONTOON, [("Player", Decimal(10**9))], rules, Shoe.open(rules.decks, "crosscheck"))[0]
    advised, house = {}, table.house
    while table.round <= rounds:
        round_, hand, action = table.round, table.in_turn(), Action("bet", amount=Decimal(1))
        if table.phase != "staking":
            # Asking again for a hand that has been seen would take nine tenths of the time.
            offers = tuple(legal_actions(PONTOON, table))
            position = tuple(sorted(card[0] for card in hand.cards)), hand.draws, hand.split, offers
            if position not in advised:
                best = max(advise(PONTOON, table).actions, key=lambda value: value.probability)
                advised[position] = Action(best.type, amount=best.amount)
            action = advised[position]
        table = apply(PONTOON, table, 0, action)[0]
        if table.round > round_:
            yield float(house - table.house)
            house = table.house


def agrees(name, rules, edge, error):
    computed = 100 * strategy(rules).house_edge
    print(f"{name}: computed {computed:.4f}%, simulated {edge:.4f}% ± {error:.4f}", flush=True)
    return abs(edge - computed) < 3 * error


def main():
    with tempfile.TemporaryDirectory() as folder:
        program, source = f"{folder}/chart", Path(__file__).with_name("pontoon_chart.c")
        subprocess.run(["cc", "-O3", "-march=native", source, "-o", program, "-lm"], check=True)
        with subprocess.Popen([program, "12345", str(CHART_ROUNDS)], stdout=subprocess.PIPE) as chart:
            checks = []
            for name, rounds in TABLE_ROUNDS.items():
                # What the computed edge assumes: a banker who keeps his policy, and a full pack each round.
                rules = replace(PRESETS[name], banker="house", banker_draw="fixed", shuffle="each_round")
                nets = list(table_nets(rules, rounds))
                checks.append(
                    agrees(
                        f"{name}, at the table", rules, -100 * fmean(nets), 100 * stdev(nets) / sqrt(rounds)
                    )
                )
            checks.append(
                agrees("casino, by the chart", PRESETS["casino"], *map(float, chart.stdout.read().split()))
            )
    return not all(checks)


if __name__ == "__main__":
    sys.exit(main())
