"""What many tests share: a client that holds each response to the spec, and published figures."""

import json
from decimal import Decimal
from functools import cache
from pathlib import Path

import jsonschema_rs

from sabot.api.app import openapi
from sabot.serving.application import monitored_application
from sabot.serving.settings import Settings

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"
FIGURES = json.loads((DATA / "figures.json").read_text())
KEY = "9b1f6c0de4a7385217fc9e40ab6d2c58e1370f94ba6d5c82e7f10349ad8c6b25"
OTHER_KEY = "47ce08a1d6f3952b7e04c1a98d5f6320be79a4c10d83f5e62b9c7a041fd8e365"


@cache
def _validator(operation, status, media_type):
    spec = openapi()
    responses = next(
        described["responses"]
        for path in spec["paths"].values()
        for described in path.values()
        if described["operationId"] == operation
    )
    response = responses[str(status)]
    if "$ref" in response:
        response = spec["components"]["responses"][response["$ref"].rpartition("/")[2]]
    # Results may gain fields, so the spec leaves them open. Here they are closed, to find any it omits.
    schemas = {
        name: {"additionalProperties": False} | schema if "properties" in schema else schema
        for name, schema in spec["components"]["schemas"].items()
    }
    schema = response["content"][media_type]["schema"]
    return jsonschema_rs.Draft202012Validator(schema | {"components": {"schemas": schemas}})


class Api:
    def __init__(self, **config):
        self.app = monitored_application(Settings(**{"keys": [KEY], "log_requests": False} | config))
        self.client = self.app.test_client()

    def send(self, path, body=None, method="POST", **options):
        data = body if isinstance(body, bytes | str | None) else json.dumps(body)
        response = self.client.open(path, method=method, data=data, **options)
        if response.is_json and path.startswith("/v1") and response.status_code not in (404, 405):
            operation, _ = self.app.url_map.bind("").match(path.partition("?")[0], method)
            _validator(operation, response.status_code, response.mimetype).validate(response.json)
        return response

    def __call__(self, path, /, **body):
        response = self.send("/v1" + path, body)
        assert response.status_code == 200, response.text
        return response.json

    def get(self, path):
        response = self.send("/v1" + path, method="GET")
        assert response.status_code == 200, response.text
        return response.json

    def refused(self, path, /, **body):
        """The problem's code, its first pointer and its detail."""
        response = self.send("/v1" + path, body)
        assert response.status_code == 422, response.text
        problem = response.json
        return problem["code"], problem.get("errors", [{}])[0].get("pointer"), problem["detail"]

    def stacked(self, cards):
        return self("/shoes", cards=cards)["shoe"]


api = Api()


def dealing_order(coup):
    player, banker = coup["player"]["cards"], coup["banker"]["cards"]
    return [player[0], banker[0], player[1], banker[1], *player[2:], *banker[2:]]


class Table:
    """A table played over HTTP, one call at a time."""

    def __init__(self, game, cards=None, chips=(1000, 1000, 1000), **opening):
        self.path = f"/{game}/tables"
        if cards:
            opening["shoe"] = api.stacked(cards)
        seats = [{"name": f"Seat {seat}", "chips": amount} for seat, amount in enumerate(chips)]
        self.state = api(self.path, seats=seats, **opening)
        self.events = self.state["public"]["events"]

    def __getattr__(self, name):
        return self.state["public"][name]

    def play(self, moves):
        """Moves such as "0 open_bank 100, 1 bet 20 left, 2 decline". `events` then holds all of theirs."""
        self.events = []
        for move in moves.split(","):
            self.state = api(self.path + "/act", **self._request(move))
            self.events += self.state["public"]["events"]
        return self

    def change(self, change, seat=None, **more):
        self.state = api(self.path + "/seats", table=self.state["table"], change=change, seat=seat, **more)
        self.events = self.state["public"]["events"]
        return self

    @property
    def statuses(self):
        return [seat["status"] for seat in self.seats]

    def refuses(self, move):
        return api.refused(self.path + "/act", **self._request(move))

    def _request(self, move):
        seat, kind, *rest = move.split()
        action = {"type": kind} | {"amount" if word[0].isdigit() else "on": word for word in rest}
        return {"table": self.state["table"], "seat": int(seat), "action": action}

    @property
    def actions(self):
        return self.state["private"][self.turn]["actions"]

    @property
    def options(self):
        """The seat to act, and its types of action."""
        return self.turn, *dict.fromkeys(action["type"] for action in self.actions)

    @property
    def chips(self):
        return [Decimal(seat["chips"]) for seat in self.seats]

    @property
    def staked(self):
        return [Decimal(seat["staked"]) for seat in self.seats]

    @property
    def worth(self):
        return [chips + staked for chips, staked in zip(self.chips, self.staked, strict=True)]

    @property
    def codes(self):
        return [event["reason"]["code"] for event in self.events]

    def cards(self, seat=None):
        hands = self.hands if seat is None else self.state["private"][seat]["hands"]
        return [" ".join(card or "?" for card in hand["cards"]) for hand in hands]

    def advice(self):
        return api(self.path + "/advice", table=self.state["table"])

    def reveal(self):
        return api("/shoes/reveal", shoe=self.state["table"])
