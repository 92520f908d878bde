"""A program on the generated Python client. It is copied beside that client, and run there."""

import sys
from pathlib import Path
from typing import TypeVar

from sabot_client import AuthenticatedClient, models
from sabot_client.api.baccarat import audit_log, deal_coups
from sabot_client.api.pontoon import act_at_pontoon_table, advise_at_pontoon_table, open_pontoon_table
from sabot_client.api.shoes import cut_shoe, open_shoe, reveal_shoe, verify_shoe
from sabot_client.types import File

T = TypeVar("T")


def ok(result: T | models.Problem | None) -> T:
    if result is None or isinstance(result, models.Problem):
        raise SystemExit(result and result.detail)
    return result


def deal_a_shoe(client: AuthenticatedClient) -> None:
    opened = ok(open_shoe.sync(client=client, body=models.OpenShoeRequest(decks=8)))
    shoe = ok(cut_shoe.sync(client=client, body=models.CutRequest(shoe=opened.shoe, client_seed="mine"))).shoe
    bets, finished = [models.BetInput(on="banker", stake="25")], False
    while not finished:
        dealt = ok(deal_coups.sync(client=client, body=models.DealRequest(shoe=shoe, bets=bets)))
        shoe, finished = dealt.shoe, dealt.finished
    seeds = ok(reveal_shoe.sync(client=client, body=models.RevealRequest(shoe=shoe)))
    check = models.VerifyRequest(seeds.server_seed, seeds.client_seed, decks=8, commitment=opened.commitment)
    print("shoe verified:", ok(verify_shoe.sync(client=client, body=check)).matches)


def play_pontoon(client: AuthenticatedClient) -> None:
    shoe = ok(open_shoe.sync(client=client, body=models.OpenShoeRequest(cards="KS 9H 2D 9C 8S"))).shoe
    casino = models.PontoonRulesInput(base=models.PontoonRulesInputBase.CASINO)
    opening = models.PontoonTableRequest(seats=[models.SeatInput("Ann", 100)], rules=casino, shoe=shoe)
    state = ok(open_pontoon_table.sync(client=client, body=opening))
    while state.public.round_ == 1:
        advice = ok(
            advise_at_pontoon_table.sync(client=client, body=models.PontoonTableAdviceRequest(state.table))
        )
        action = advice.action
        if action.type_ is models.PontoonActionType.BET:
            action.amount = 10
        state = ok(
            act_at_pontoon_table.sync(
                client=client, body=models.PontoonActRequest(state.table, advice.seat, action)
            )
        )
    print("pontoon chips:", state.public.seats[0].chips)


if __name__ == "__main__":
    url, key, log = sys.argv[1:]
    with AuthenticatedClient(url, key) as client, Path(log).open("rb") as file:
        deal_a_shoe(client)
        play_pontoon(client)
        print("overpaid:", ok(audit_log.sync(client=client, body=File(file))).summary.overpaid)
