"""What the benchmarks send to every operation, small and at its limit."""

from dataclasses import dataclass, field
from functools import partial

from sabot.core.cards import DECK
from tests.benchmarks.samples import (
    GAMES,
    amount,
    answers,
    banque_coup,
    bets,
    cards,
    chemin_coup,
    coup,
    coups_in,
    csv_log,
    dice,
    drills,
    full_table,
    late_actions,
    logged_coup,
    mid_shoe,
    misdeal,
    new_pontoon_rules,
    own_bets,
    own_coup,
    pontoon_hand,
    pontoon_round,
    results,
    seats,
    seen_shoe,
    shoe,
    table_log,
)


@dataclass(frozen=True)
class Workload:
    operation: str
    size: str
    make: object  # gives one request's fields
    large: bool = False  # one connection, and a few requests
    target: float | None = None
    against: str | None = None  # the size of an earlier workload, as the yardstick in place of E
    coups: object = field(default=lambda result: 1)  # in one response, where the target counts them


def workloads():
    small, large = Workload, partial(Workload, large=True)
    system = {"name": "martingale", "bankroll": 1000, "table_max": 500}
    yield small("settle_coup", "3 bets", coup, target=1.0)
    yield small("deal_coups", "1 coup, mid-shoe", lambda: {"shoe": mid_shoe(), "bets": bets()}, target=0.65)
    yield small(
        "deal_coups",
        "whole shoe",
        lambda: {"shoe": shoe(), "count": 999},
        target=12,
        coups=coups_in,
    )
    yield small("deal_coups", "whole shoe, 3 bets", lambda: {"shoe": shoe(), "bets": bets(), "count": 999})
    yield large(
        "settle_coups",
        "5,000 coups",
        lambda: {"coups": [coup() for _ in range(5000)]},
        target=5,
        coups=coups_in,
    )
    yield small("get_odds", "100 removed", lambda: {"decks": 8, "removed": cards(100)}, target=0.3)
    yield small("list_procedure", "21 bets", full_table, target=0.3)
    house = own_bets()
    yield small("settle_coup", "10 own bets", lambda: own_coup(house), target=0.5, against="3 bets")
    yield small("get_odds", "10 new bets", lambda: {"decks": 8, "rules": {"bets": own_bets()}}, target=0.03)
    yield large(
        "simulate_shoes",
        "200,000 shoes",
        lambda: {"shoes": 200_000, "decks": 8, "seed": dice.getrandbits(32)},
        target=0.48,
        coups=lambda result: result["coups"],
    )
    yield large(
        "count_cards",
        "200,000 shoes counted",
        lambda: {"on": dice.choice(["dragon_7", "panda_8", "tie"]), "shoes": 200_000, "decks": 8},
        target=0.5,
        against="200,000 shoes",
    )
    for name, game in GAMES.items():
        most, actions = 8 if game == "pontoon" else 14, late_actions(game, 8)
        yield small(f"act_at_{name}_table", "8 seats", partial(next, actions), target=0.65)
        yield small(f"act_at_{name}_table", "3 seats", partial(next, late_actions(game, 3)))
        yield small(
            f"advise_at_{name}_table", "8 seats", lambda actions=actions: {"table": next(actions)["table"]}
        )
        yield small(f"open_{name}_table", "3 seats", partial(seats, 3))
        yield small(f"open_{name}_table", f"{most} seats", partial(seats, most))
        yield small(
            f"view_{name}_table", "8 seats", lambda actions=actions: {"table": next(actions)["table"]}
        )
        yield small(
            f"change_{name}_seat",
            "8 seats",
            lambda actions=actions: {
                "table": next(actions)["table"],
                "change": "sit_out",
                "seat": dice.randrange(8),
            },
        )
        yield large(f"verify_{name}_table", "500 moves", partial(table_log, game, 500))
        yield small(f"list_{name}_rules", "", dict)
        yield small(f"get_{name}_rules", "", dict)
    for query in "", "_by_query":
        yield small("score_hand" + query, "", lambda: {"cards": cards(3)})
        yield small("next_card" + query, "", lambda: {"player": cards(2), "banker": cards(2)})
    for name in "get_roads", "draw_roads", "draw_roads_by_query":
        yield small(name, "80 results", partial(results, 80))
        yield large(name, "1,000 results", partial(results, 1000))
    for name in "list_baccarat_rules", "get_baccarat_rules", "check_health", "get_metrics":
        yield small(name, "", dict)
    for size, count in ("3", 3), ("100", 100):
        yield small("settle_chemin_de_fer", f"{size} stakes", partial(chemin_coup, count))
        yield small("settle_banque", f"{size} stakes", partial(banque_coup, count))
        yield small("settle_pontoon", f"{size} hands", partial(pontoon_round, count))
    for decks in 1, 16:
        yield small("open_shoe", f"{52 * decks} stacked", lambda decks=decks: {"cards": DECK * decks})
        yield small(
            "draw_cards",
            f"{52 * decks} cards",
            lambda decks=decks: {"shoe": shoe(decks), "count": 52 * decks},
        )
        yield small("reveal_shoe", f"{52 * decks} cards", lambda decks=decks: {"shoe": shoe(decks)})
        yield small(
            "verify_shoe",
            f"{52 * decks} cards",
            lambda decks=decks: {"server_seed": amount(), "decks": decks},
        )
    yield small("verify_dealt_coups", "whole shoe", seen_shoe)
    yield small("cut_shoe", "", lambda: {"shoe": shoe(), "client_seed": amount()})
    yield small("resolve_coup", "6 cards", lambda: {"cards": cards(6)})
    yield small("resolve_coup", "416 cards", lambda: {"cards": cards(416)})
    yield small("settle_coup", "21 bets, 7 seats", full_table)
    yield small("list_procedure", "100 bets", partial(coup, 100))
    yield small("rule_on_coup", "3 bets", misdeal)
    yield small("settle_coup", "100 bets", partial(coup, 100))
    yield small("settle_coups", "10 coups", lambda: {"coups": [coup() for _ in range(10)]})
    yield small(
        "get_odds", "token, mid-coup", lambda: {"shoe": shoe(), "player": cards(2), "banker": cards(2)}
    )
    yield small("simulate_shoes", "100 shoes", lambda: {"shoes": 100})
    yield large("simulate_shoes", "200,000, system", lambda: {"shoes": 200_000, "decks": 8, "system": system})
    yield small("audit_log", "10 coups", lambda: {"coups": [logged_coup() for _ in range(10)]})
    yield large("audit_log", "5,000, JSON", lambda: {"coups": [logged_coup() for _ in range(5000)]})
    yield large("audit_file", "5,000, CSV", partial(csv_log, 5000))
    yield small("audit_file", "10 coups, CSV", partial(csv_log, 10))
    yield small(
        "next_chemin_de_fer_choice",
        "",
        lambda: {"player": f"K 5 {cards(1)}", "banker": f"K {dice.randint(1, 7)}"},
    )
    yield small(
        "next_banque_choice",
        "the banker's",
        lambda: {"right": f"K 5 {cards(1)}", "left": "K 7", "banker": f"K {dice.randint(1, 7)}"},
    )
    yield small("solve_chemin_de_fer", "cached", dict)
    yield large(
        "solve_chemin_de_fer",
        "new rules",
        lambda: {
            "decks": dice.randint(1, 16),
            "commission": f"0.0{dice.randrange(10**4)}",
            "banker_sees": "cards",
        },
    )
    yield small("score_pontoon_hand", "", lambda: {"cards": pontoon_hand()})
    yield small("advise_pontoon_hand", "", lambda: {"cards": pontoon_hand(), "rules": "casino"})
    yield small("solve_pontoon", "cached", dict)
    yield large("solve_pontoon", "new rules", new_pontoon_rules)
    yield small("set_drills", "10 items", partial(drills, 10))
    yield large("set_drills", "1,000 items", partial(drills, 1000))
    yield small("mark_answers", "10 answers", partial(answers, 10))
    yield large("mark_answers", "1,000 answers", partial(answers, 1000))
    yield small(
        "count_chips", "6 values", lambda: {"amount": amount(), "denominations": [0.25, 1, 5, 25, 100, 500]}
    )
    yield small(
        "count_chips",
        "20 odd values",
        lambda: {"amount": 10**12 - dice.getrandbits(30), "denominations": dice.sample(range(1, 1000), 20)},
    )
