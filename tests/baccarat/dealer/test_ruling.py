from itertools import product

import pytest

from sabot.baccarat.dealer.ruling import Scene, remedy
from sabot.baccarat.rules import Remedies
from tests.support import api

WORTH = "TA23456789"
# Banker's total down, and Player's third card across. The last column is for a Player who stood.
BANKER_DRAWS = ["DDDDDDDDDD D"] * 3 + [
    "DDDDDDDD-D D",
    "--DDDDDD-- D",
    "----DDDD-- D",
    "------DD-- -",
    "---------- -",
]


def by_the_book(player, banker, extra):
    """The third cards that each hand keeps, who is still owed one, and what is left."""
    if player >= 8 or banker >= 8:
        return [], [], "none", extra
    if player <= 5 and not extra:
        return [], [], "player", []
    third, rest = (extra[:1], extra[1:]) if player <= 5 else ([], extra)
    if BANKER_DRAWS[banker][third[0] if third else -1] == "-":
        return third, [], "none", rest
    return third, rest[:1], "none" if rest else "banker", rest[1:]


def cards(values, suit="S"):
    return tuple(WORTH[value] + suit for value in values)


def test_every_way_to_deal_the_last_two_cards():
    maybe, sound = [[], *([value] for value in range(10))], 0
    for player, banker, fifth, sixth in product(range(10), range(10), maybe, maybe):
        lying = cards([0, player, *fifth]), cards([0, banker, *sixth])
        to_player, to_banker, following, left = by_the_book(player, banker, fifth + sixth)
        found = remedy(Scene(*lying), Remedies())
        assert (found.player, found.banker) == (
            cards([0, player, *to_player]),
            cards([0, banker, *to_banker]),
        )
        assert (found.next, found.discard, found.carry, found.burn, found.void) == (
            following,
            cards(left),
            (),
            0,
            False,
        )
        moved = bool(to_banker and fifth and not to_player) + bool(to_player and not fifth)
        codes = (
            ["wrong_hand"] * moved + ["card_too_many"] * len(left) + ["card_too_few"] * (following != "none")
        )
        assert [each.code for each in found.irregularities] == codes
        assert remedy(Scene(*lying), Remedies(misdeal="void")).void == bool(codes)
        assert remedy(Scene(*lying, shoe_empty=True), Remedies()).void == (following != "none")
        burnt = remedy(Scene(*lying), Remedies(seen_card="burn_by_value")).burn
        assert burnt == sum(value or 10 for value in left)
        assert remedy(Scene(*lying, seen=False), Remedies(seen_card="burn_by_value")).carry == cards(left)
        sound += not codes
    # 36 pairs of totals hold a natural. Player stands on 2 totals and draws on 6. Banker's chart has 51 D's.
    assert sound == 36 + 2 * (6 * 10 + 2) + 6 * (51 * 10 + 29)


def rule(player, banker, remedies=None, **more):
    return api("/baccarat/ruling", player=player, banker=banker, rules={"remedies": remedies or {}}, **more)


def in_short(ruling):
    codes = [each["code"] for each in ruling["irregularities"]]
    hands = f"{' '.join(ruling['player'])} / {' '.join(ruling['banker'])}"
    spare = {name: ruling[name] for name in ("discard", "burn", "carry", "void") if ruling[name]}
    assert (ruling["settlement"] is None) == (ruling["next"] != "none")
    return codes, hands, ruling["next"], spare


@pytest.mark.parametrize(
    ("lying", "remedies", "more", "expected"),
    [
        ("K 9/K 2", {}, {}, ([], "K 9 / K 2", "none", {})),
        ("K 9/K 2", {"misdeal": "void"}, {"shoe_empty": True}, ([], "K 9 / K 2", "none", {})),
        ("K 9 Q/K 2", {"seen_card": "carry"}, {}, (["card_too_many"], "K 9 / K 2", "none", {"carry": ["Q"]})),
        (
            "K 9 Q/K 2",
            {},
            {"seen": False, "shoe_empty": True},
            (["card_too_many"], "K 9 / K 2", "none", {"discard": ["Q"]}),
        ),
        ("2 3 4 5/K 2", {}, {}, (["wrong_hand"], "2 3 4 / K 2 5", "none", {})),
        ("2 3 4/5", {}, {}, (["wrong_hand"], "2 3 / 5 4", "none", {})),
        ("2/", {}, {}, (["card_too_few"], "2 / ", "banker", {})),
        ("2 3/K 7", {}, {"shoe_empty": True}, (["empty_shoe"], "2 3 / K 7", "none", {"void": True})),
        (
            "2 3/K 7",
            {"misdeal": "void"},
            {"face_up": "4"},
            (["face_up_card"], "2 3 / K 7", "player", {"discard": ["4"]}),
        ),
        (
            "2 3/K 7",
            {"face_up": "burn_by_value"},
            {"face_up": "J"},
            (["face_up_card"], "2 3 / K 7", "player", {"discard": ["J"], "burn": 10}),
        ),
        ("2 3/K 7", {"face_up": "play"}, {"face_up": "4"}, (["face_up_card"], "2 3 4 / K 7", "none", {})),
        ("2 3/K 2", {"face_up": "play"}, {"face_up": "4"}, (["face_up_card"], "2 3 4 / K 2", "banker", {})),
        (
            "K 9/K 2",
            {"face_up": "play"},
            {"face_up": "4"},
            (["face_up_card"], "K 9 / K 2", "none", {"carry": ["4"]}),
        ),
        ("/", {"face_up": "play"}, {"face_up": "4"}, (["face_up_card"], "4 / ", "banker", {})),
        (
            "2 3/K 7",
            {"face_up": "burn_by_value"},
            {"face_up": "4", "shoe_empty": True},
            (["face_up_card", "empty_shoe"], "2 3 / K 7", "none", {"discard": ["4"], "void": True}),
        ),
    ],
)
def test_a_ruling(lying, remedies, more, expected):
    assert in_short(rule(*lying.split("/"), remedies, **more)) == expected


BETS = [{"seat": 1, "on": "banco", "stake": "20"}, {"seat": 2, "on": "perfect_pair", "stake": "5"}]


def test_the_bets_are_settled_on_the_coup_as_it_is_put_right():
    ruling = rule("KS 6H 4D", "2C 3D 9S", bets=BETS)
    assert ruling["settlement"] == api("/baccarat/settle", player="KS 6H", banker="2C 3D 4D", bets=BETS)
    assert ruling["irregularities"][0]["text"].startswith("4♦ went to Player, and was Banker's. Player has 6")
    assert ruling["reason"]["text"] == (
        "Make Player's hand K♠ 6♥. Make Banker's hand 2♣ 3♦ 4♦. Discard 9♠. Settle the bets."
    )


def test_a_void_coup_returns_every_stake():
    settlement = rule("K K 9", "K 9", {"misdeal": "void"}, bets=BETS)["settlement"]
    assert [(bet["on"], bet["returned"]) for bet in settlement["bets"]] == [
        ("banker", "20"),
        ("perfect_pair", "5"),
    ]
    assert (settlement["winner"], settlement["totals"]["net"], len(settlement["seats"])) == (None, "0", 2)


def test_a_remedy_that_no_house_has_is_refused():
    refusal = api.refused(
        "/baccarat/ruling", player="K 9", banker="K 2", rules={"remedies": {"face_up": "carry"}}
    )
    assert refusal[1] == "/rules/remedies/face_up"


def test_the_audit_rules_as_the_dealer_does():
    def found(rules, returned):
        coup = {
            "player": "KS 6H 4D",
            "banker": "2C 3D",
            "winner": "banker",
            "bets": [BETS[0] | {"returned": returned}],
        }
        audit = api("/baccarat/audit", coups=[coup], rules=rules)
        return (
            [each["code"] for each in audit["findings"]],
            audit["summary"]["overpaid"],
            audit["summary"]["bets_checked"],
        )

    assert found({}, 39) == (["illegal_draw"], "0", 1)
    assert found({"remedies": {"misdeal": "void"}}, 39) == (
        ["illegal_draw", "wrong_winner", "wrong_payout"],
        "19",
        1,
    )


def test_the_audit_counts_a_carried_card_once():
    coups = [{"player": "KS 9S 2D", "banker": "2H 3H"}, {"player": "2D 7D", "banker": "KH QH"}]
    for seen_card, codes in ("carry", ["illegal_draw"]), ("discard", ["illegal_draw", "too_many_copies"]):
        audit = api("/baccarat/audit", coups=coups, decks=1, rules={"remedies": {"seen_card": seen_card}})
        assert [each["code"] for each in audit["findings"]] == codes
