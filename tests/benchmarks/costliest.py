"""The costliest legal request known for each operation whose cost can pass a few milliseconds."""

import json
from functools import cache, partial
from itertools import cycle, product

from sabot.api.schemas.reading.json_text import MAX_BODY
from sabot.baccarat.layout.bets import SPOTS
from sabot.core.cards import DECK
from tests.audit.shapes import workbook
from tests.benchmarks.samples import GAMES, dice, hands, seen_shoe, shoe, table_log
from tests.support import api

ROUNDED = {"commission_rounding": {"unit": "0.25", "mode": "up"}, "payout_unit": "0.7"}
BANKER_WINS = {"player": "2S 3H 7D", "banker": "4C KD 3S"}


def compact(value):
    return json.dumps(value, separators=(",", ":"))


def full_body(bet, **more):
    """As many coups of 100 bets as fit, each a Banker win that pays commission."""
    stakes = cycle(range(1, 1000))
    coups, room = [], MAX_BODY - 200
    while (
        room := room
        - len(compact(coup := BANKER_WINS | {"bets": [bet(next(stakes)) for _ in range(100)]}))
        - 1
    ) > 0:
        coups.append(coup)
    return compact({"coups": coups, **more})


def wrong_csv():
    """The most rows, with every call and every payout wrong."""
    coups = ((number, hands()) for number in range(5000))
    rows = (
        f"{n},{coup['player']},{coup['banker']},T,B,{dice.randint(2, 999)},1\n"
        for n, coup in coups
        for _ in range(20)
    )
    return "coup,player,banker,winner,bet,stake,returned\n" + "".join(list(rows)[:-1])


def unreadable_csv():
    """The most rows that cannot be read, and then bets that are all paid wrongly."""
    rows = (f"{n // 20},K 9,K 2,{'bet' if n < 10_000 else 'B'} ,{n + 1}.125,0.5\n" for n in range(99_999))
    return "coup,player,banker,bet,stake,returned\n" + "".join(rows)


@cache
def wrong_workbook():
    return workbook({"Log": [line.split(",") for line in wrong_csv().splitlines()]}, "xlsx")


def irregular_chips():
    return [f"{1000 + n * n}.{dice.randrange(10**8):08}" for n in range(3, 23)]


def slow_rules():
    """Pontoon rules that nobody has asked about, with the most hands for the banker and the most splits."""
    return {
        "base": "british",
        "decks": 16,
        "banker_sticks_on": 21,
        "buy_max": 10,
        "max_stake": dice.randint(100, 10**9),
    }


def pontoon_answers():
    """Pairs under ten sets of rules, and then the hands that can grow the most."""
    rules = [slow_rules() | {"decks": 16 - n} for n in range(10)]
    held = [f"{rank}S {rank}H" for rank in "A23456789TJQK"] + [
        f"{a}S {b}H" for a, b in product("A23456789", repeat=2) if a != b
    ]
    questions = cycle({"cards": cards, "rules": each} for cards in held for each in rules)
    return {
        "answers": [{"kind": "pontoon", "question": next(questions), "answer": "split"} for _ in range(1000)]
    }


def chemin_answers():
    rules = [{"decks": 16 - n, "commission": f"0.0{dice.randrange(10**6)}"} for n in range(10)]
    questions = cycle({"hand": "banker", "cards": "K 6", "rules": each} for each in rules)
    return {
        "answers": [
            {"kind": "chemin_de_fer", "question": next(questions), "answer": "draw"} for _ in range(1000)
        ]
    }


def table_answers():
    """As many tables of 100 winning bets as fit, each rightly paid and marked."""
    bets = [{"seat": seat, "on": "banker", "stake": 20} for seat in range(100)]
    question = BANKER_WINS | {"bets": bets, "rules": {"commission_method": "marked"}}
    answer = {"kind": "table", "question": question}
    answer["answer"] = api("/training/mark", answers=[answer])["results"][0]["expected"]
    return compact({"answers": [answer] * (MAX_BODY // (len(compact(answer)) + 2))})


def system(coups, name):
    rules = {"commission": "0.04999999", "pays": {"banker": "1.00000001"}}
    played = {"name": name, "unit": "1.00000001", "bankroll": 10**12, "coups": coups}
    return {"shoes": 200_000, "decks": 16, "seed": dice.getrandbits(32), "system": played, "rules": rules}


def new_table(game, rules):
    seats = [{"name": name, "chips": 100} for name in "ABC"]
    return {"table": api(f"/{game}/tables", seats=seats, rules=rules)["table"]}


def new_commission():
    return {"decks": dice.randint(1, 16), "commission": f"0.0{dice.randrange(10**7)}"}


def full_layout(kind):
    """Fifty bets of twenty tiers, with as many patterns as the body or a bet's intricacy allows."""

    def play(tier):
        hand = {"total": dice.sample(range(10), 9), "first_total": dice.sample(range(10), 9)}
        return {"player": {"total": tier % 10}, "cards": 5 + tier // 10, "either": hand}

    def first_cards(tier):
        ranks = dice.choice(["A23", "456789", "TJQK"])
        return {
            "player": {"ranks": "A23456789T"[tier % 10]},
            "banker": {"ranks": [*ranks], "suited": tier < 10},
        }

    pattern = play if kind == "play" else first_cards
    tiers = (
        [{"name": f"t{tier}", "pays": tier, "when": [pattern(tier) for _ in range(20)]} for tier in range(20)]
        for _ in range(50)
    )
    return {"bets": {f"own_{number}": {"tiers": each} for number, each in enumerate(tiers)}}


# By operation and a few words, a function that makes the request anew, so that no cache holds its answer.
COSTLIEST = {
    ("simulate_shoes", "long sittings"): lambda: system(10_000, "dalembert"),
    ("simulate_shoes", "short sittings"): lambda: system(1, "martingale"),
    ("simulate_shoes", "sittings of 13"): lambda: system(13, "fibonacci"),
    ("settle_coups", "4 MB of winning bets"): lambda: full_body(
        lambda stake: {"on": "banker", "stake": stake}, rules=ROUNDED
    ),
    ("audit_log", "4 MB of wrong bets"): lambda: full_body(
        lambda stake: {"on": "banker", "stake": stake, "returned": 1}
    ),
    ("audit_log", "100,000 wrong rows"): wrong_csv,
    ("audit_log", "unreadable rows, and no win"): unreadable_csv,
    ("audit_log", "a workbook of 100,000 wrong rows"): wrong_workbook,
    ("deal_coups", "100 bets, 16 decks"): lambda: {
        "shoe": shoe(16),
        "count": 999,
        "rules": ROUNDED,
        "bets": [{"on": on, "stake": 7} for on, _ in zip(cycle(SPOTS), range(100))],
    },
    ("verify_dealt_coups", "no slip fits"): lambda: seen_shoe() | {"client_seed": "other"},
    ("verify_shoe", "no slip fits"): lambda: {
        "server_seed": "x",
        "decks": 16,
        "cards": [*[None] * 828, *DECK[:4]],
    },
    **{
        (f"verify_{name}_table", "5,000 moves"): partial(table_log, game, 5000)
        for name, game in GAMES.items()
    },
    ("get_odds", "mid-coup"): lambda: {"decks": 16, "removed": DECK * 15, "player": [dice.choice(DECK)]},
    ("get_odds", "50 full bets on the play"): lambda: compact({"rules": full_layout("play")}),
    ("get_odds", "50 full bets on the first cards"): lambda: compact({"rules": full_layout("first cards")}),
    ("count_cards", "16 decks"): lambda: {"on": "tie", "shoes": 200_000, "decks": 16},
    ("get_roads", "1,000 coups"): lambda: {
        "results": [{"winner": dice.choice("BP"), "player": {"pair": True}}] * 1000
    },
    ("draw_roads", "1,000 results"): lambda: {"results": "BP" * 500},
    ("count_chips", "20 irregular values"): lambda: {
        "amount": 10**12 - 1,
        "denominations": irregular_chips(),
    },
    ("set_drills", "rare payouts"): lambda: {
        "kind": "payout",
        "count": 1000,
        "weights": {
            f"payout_{topic}": 0 for topic in ("player", "banker", "banker_six", "tie", "push", "side_bet")
        },
    },
    ("set_drills", "irregular chips"): lambda: {"kind": "payout", "count": 1000, "chips": irregular_chips()},
    ("set_drills", "full tables, every bet"): lambda: {
        "kind": "table",
        "count": 1000,
        "focus": "hard",
        "rules": {"offer": list(SPOTS), "differential": 5000},
    },
    ("list_procedure", "irregular chips"): lambda: (
        BANKER_WINS
        | {"bets": [{"on": "banker", "stake": 10**12 - n} for n in range(100)], "chips": irregular_chips()}
    ),
    ("mark_answers", "4 MB of full tables"): table_answers,
    ("mark_answers", "pontoon, ten rules"): pontoon_answers,
    ("mark_answers", "chemin de fer, ten rules"): chemin_answers,
    ("solve_chemin_de_fer", "new rules"): lambda: new_commission() | {"banker_sees": "cards"},
    ("next_chemin_de_fer_choice", "new rules"): lambda: {
        "player": "K 6",
        "banker": "K 6",
        "rules": new_commission(),
    },
    ("advise_at_chemin_de_fer_table", "new rules"): lambda: new_table("chemin-de-fer", new_commission()),
    ("advise_at_banque_table", "new rules"): lambda: new_table("banque", new_commission()),
    ("advise_at_pontoon_table", "new rules"): lambda: new_table("pontoon", slow_rules()),
    ("advise_pontoon_hand", "new rules"): lambda: {"cards": "AS AH", "rules": slow_rules()},
    ("solve_pontoon", "new rules"): lambda: {"rules": slow_rules()},
}
