"""Other names for Player, Banker and Tie, and what is offered for a name that is not known."""

import pytest

from tests.support import api

COUP = {"player": "KH 6C", "banker": "4D 3S"}


@pytest.mark.parametrize("names", [("Punto", "BANCO", "égalité"), ("punto", "banco", "Egalite")])
def test_punto_banco_and_egalite_are_names_everywhere(names):
    def answers(player, banker, tie):
        bets = [{"on": on, "stake": 10} for on in (player, banker, tie, f"{banker} pair")]
        rules = {"pays": {tie: 9, banker: {tie: 1}}, "limits": {player: {"max": 10}}}
        return (
            api("/baccarat/settle", **COUP, bets=bets, rules=rules),
            api("/baccarat/roads", results=f"{player} {banker},{tie} B"),
            api("/baccarat/roads", results=[player, {"winner": tie}]),
            api("/baccarat/audit", coups=[COUP | {"winner": player}]),
            api("/baccarat/simulate", shoes=5, seed=1, system={"name": "flat", "on": banker, "bankroll": 9}),
        )

    assert answers(*names) == answers("player", "banker", "tie")


def bet_on(name):
    return "/baccarat/settle", COUP | {"bets": [{"on": name, "stake": 1}]}


@pytest.mark.parametrize(
    ("path", "body", "advice"),
    [
        (*bet_on("dragon_bonus"), "Did you mean player_bonus or banker_bonus?"),
        (*bet_on("dragon_8"), "Did you mean dragon_7, panda_8, tie_8, both_8_or_9 or three_giving_8?"),
        (*bet_on("bankr"), "Did you mean banker?"),
        (*bet_on("PlayerPair"), "Did you mean player_pair?"),
        ("/shoes/verify", {"server_seed": "a", "server_seed_hash": "b"}, "Did you mean commitment?"),
        ("/shoes/verify", {"server_seed": "a", "hashedServerSeed": "b"}, "Did you mean commitment?"),
        ("/shoes", {"server_seed_hash": "b"}, "Use decks, server_seed or cards."),
        ("/baccarat/odds", {"rules": {"pays": {"lucky_6": {"win": 9}}}}, "Use two_cards or three_cards."),
        ("/baccarat/odds", {"rules": {"pays": {"tie": {"by_10": 9}}}}, "Use win."),
        (
            "/training/drills",
            {"kind": "call", "weights": {"naturals": 0}},
            "Use call_natural, call_player_draws or call_player_stands.",
        ),
    ],
)
def test_only_what_is_valid_there_is_offered_and_one_name_only_if_it_is_the_one_meant(path, body, advice):
    assert api.refused(path, **body)[2].endswith(advice)
