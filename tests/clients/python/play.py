"""A program on the generated Python client. It takes a URL, an API key, a folder of samples and a log."""

import json
import sys
from pathlib import Path

from sabot_client import AuthenticatedClient, models
from sabot_client.api.baccarat import (
    audit_file,
    deal_coups,
    draw_roads_by_query,
    get_baccarat_rules,
    settle_coup,
    verify_dealt_coups,
)
from sabot_client.api.pontoon import (
    act_at_pontoon_table,
    advise_at_pontoon_table,
    open_pontoon_table,
    verify_pontoon_table,
)
from sabot_client.api.shoes import cut_shoe, open_shoe, reveal_shoe
from sabot_client.api.training import mark_answers, set_drills
from sabot_client.types import File

client = AuthenticatedClient(sys.argv[1], sys.argv[2])


def ok[T](result: T | models.Problem | None) -> T:
    if result is None or isinstance(result, models.Problem):
        raise SystemExit(result and result.detail)
    return result


house, bets = models.RulesInput(commission="0.04"), [models.BetInput("banker", "100")]
coup = models.SettleRequest(["KH", "6C"], ["4D", "3S"], bets, house)
print("returned:", ok(settle_coup.sync(client=client, body=coup)).totals.returned)

opened = ok(open_shoe.sync(client=client, body=models.OpenShoeRequest(decks=8)))
cut = ok(cut_shoe.sync(client=client, body=models.CutRequest(opened.shoe, "mine")))
dealt = ok(deal_coups.sync(client=client, body=models.DealRequest(cut.shoe, bets, house, count=200)))
seeds = ok(reveal_shoe.sync(client=client, body=models.RevealRequest(dealt.shoe)))
seen = [models.SeenCoupInput(coup.player.cards, coup.banker.cards) for coup in dealt.coups]
claim = models.VerifyCoupsRequest(seeds.server_seed, seen, "mine", decks=8, commitment=opened.commitment)
verified = ok(verify_dealt_coups.sync(client=client, body=claim)).matches
print(f"burnt: {dealt.burn is not None}, verified: {verified}")

casino = models.PontoonRulesInput(models.PontoonPresetName.CASINO)
stacked = ok(open_shoe.sync(client=client, body=models.OpenShoeRequest(cards=["KS", "9H", "2D", "9C", "8S"])))
opening = models.PontoonTableRequest([models.SeatInput("Ann", "100")], stacked.shoe, casino)
table = ok(open_pontoon_table.sync(client=client, body=opening))
while table.public.round_ == 1:
    advice = ok(
        advise_at_pontoon_table.sync(client=client, body=models.PontoonTableAdviceRequest(table.table))
    )
    if advice.action.type_ is models.PontoonActionType.BET:
        advice.action.amount = "10"
    move = models.PontoonActRequest(table.table, advice.seat, advice.action)
    table = ok(act_at_pontoon_table.sync(client=client, body=move))
print("pontoon chips:", table.public.seats[0].chips)

drill = {"kind": "pontoon", "count": 1, "seed": "exam", "rules": casino.to_dict()}
paper = ok(set_drills.sync(client=client, body=models.DrillsRequest.from_dict(drill)))
answer = models.AnswerInput(models.Kind.PONTOON, paper.items[0].question, "twist")
print(
    "right answer:",
    ok(mark_answers.sync(client=client, body=models.MarkRequest([answer]))).results[0].expected,
)

table = ok(
    open_pontoon_table.sync(client=client, body=models.PontoonTableRequest(opening.seats, rules=casino))
)
start = {
    "seats": [{"name": "Ann", "chips": "100"}],
    "rules": casino.to_dict(),
    "public": table.public.to_dict(),
}
move = models.PontoonActRequest(table.table, 0, table.private[0].actions[0])
table = ok(act_at_pontoon_table.sync(client=client, body=move))
seeds = ok(reveal_shoe.sync(client=client, body=models.RevealRequest(table.table)))
moves = [{"seat": 0, "action": move.action.to_dict(), "public": table.public.to_dict()}]
log = {"server_seed": seeds.server_seed, "opening": start, "moves": moves}
replayed = ok(verify_pontoon_table.sync(client=client, body=models.PontoonTableVerifyRequest.from_dict(log)))
print(f"table verified: {replayed.matches}, views: {replayed.views_checked}")

with Path(sys.argv[4]).open("rb") as file:
    print("overpaid:", ok(audit_file.sync(client=client, body=File(file), decks=8)).summary.overpaid)
print("picture:", ok(draw_roads_by_query.sync(client=client, results="BPT"))[:4])
print("commission:", ok(get_baccarat_rules.sync("no_commission", client=client)).commission)

# Each sample is read as the model that it is named for, and written back.
for sample in Path(sys.argv[3]).iterdir():
    model = getattr(models, sample.name.partition(".")[0])
    sample.write_text(json.dumps(model.from_dict(json.loads(sample.read_text())).to_dict()))
