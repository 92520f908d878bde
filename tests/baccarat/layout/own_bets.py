"""Bets that no catalogue has, and the language read a second time, straight from the cards."""

from sabot.api.schemas.layouts import RULES

OWN_BETS = {
    "Golden Nine": {
        "title": "Golden <9> {x}",
        "tiers": [
            {"name": "drawn", "pays": 12, "when": {"winning": {"total": 9, "cards": 3}}},
            {"name": "near miss", "pays": "-0.5", "when": {"either": {"total": 9}}},
        ],
    },
    "hearts": {"tiers": [{"name": "win", "pays": 7, "when": {"either": {"suits": "H", "pair": False}}}]},
    "low": {
        "tiers": [{"name": "win", "pays": 90, "when": {"both": {"ranks": ["A", 2, 3, 4]}, "twins": False}}]
    },
}
OWN_RULES = RULES.deserialize({"bets": OWN_BETS})

_FIELDS = {
    "play": (
        {"winner": ["player", "banker", "tie"], "margin": range(10), "cards": [4, 5, 6]},
        {"total": range(10), "first_total": range(10), "cards": [2, 3], "natural": bool, "third": range(10)},
        ["player", "banker", "either", "both", "winning", "losing"],
    ),
    "first cards": (
        {"twins": bool},
        {"pair": bool, "suited": bool, "same_colour": bool, "ranks": "A23456789TJQK", "suits": "SHDC"},
        ["player", "banker", "either", "both"],
    ),
}


def random_bet(dice):
    """A definition, which may have a tier that nothing reaches."""
    of_coup, of_hand, roles = _FIELDS[dice.choice(list(_FIELDS))]

    def some(fields, count):
        return {
            name: dice.random() < 0.6
            if fields[name] is bool
            else dice.sample(fields[name], len(fields[name]) * 2 // 3)
            for name in dice.sample(list(fields), count)
        }

    def pattern():
        hands = {role: some(of_hand, dice.randint(1, 2)) for role in dice.sample(roles, dice.randint(1, 2))}
        return some(of_coup, dice.randint(0, 1)) | hands

    odds = dice.sample(["-1", "-0.5", "0", "1.1666666666666667", "3", "40"], dice.randint(1, 3))
    return {
        "tiers": [
            {"name": f"tier_{place}", "pays": pays, "when": [pattern() for _ in range(dice.randint(1, 2))]}
            for place, pays in enumerate(odds)
        ]
    }


def _points(cards):
    return sum(min("A23456789TJQK".index(card[0]) + 1, 10) for card in cards) % 10


def _hand_fits(pattern, cards):
    (rank, suit), (other_rank, other_suit) = cards[:2]
    facts = {
        "total": {_points(cards)},
        "first_total": {_points(cards[:2])},
        "cards": {len(cards)},
        "natural": len(cards) == 2 and _points(cards) > 7,
        "third": {_points(cards[2:]) if cards[2:] else None},
        "pair": rank == other_rank,
        "suited": suit == other_suit,
        "same_colour": {suit, other_suit} <= {*"HD"} or {suit, other_suit} <= {*"SC"},
        "ranks": {rank, other_rank},
        "suits": {suit, other_suit},
    }
    return all(
        facts[name] is wanted if isinstance(wanted, bool) else facts[name] <= {*wanted}
        for name, wanted in pattern.items()
    )


def _fits(pattern, player, banker):
    lead = _points(player) - _points(banker)
    winning, losing = (player, banker) if lead > 0 else (banker, player)
    tests = {
        "winner": lambda names: ("tie" if not lead else "player" if lead > 0 else "banker") in names,
        "margin": lambda margins: abs(lead) in margins,
        "cards": lambda counts: len(player + banker) in counts,
        "twins": lambda wanted: (len({card[0] for card in player[:2] + banker[:2]}) == 1) is wanted,
        "player": lambda hand: _hand_fits(hand, player),
        "banker": lambda hand: _hand_fits(hand, banker),
        "either": lambda hand: _hand_fits(hand, player) or _hand_fits(hand, banker),
        "both": lambda hand: _hand_fits(hand, player) and _hand_fits(hand, banker),
        "winning": lambda hand: lead and _hand_fits(hand, winning),
        "losing": lambda hand: lead and _hand_fits(hand, losing),
    }
    return all(tests[name](wanted) for name, wanted in pattern.items())


def tier_reached(bet, player, banker):
    """The first tier with a pattern that fits, or None."""
    return next(
        (tier for tier in bet["tiers"] if any(_fits(one, player, banker) for one in tier["when"])), None
    )
