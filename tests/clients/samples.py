"""JSON for a client to read into its models and write back, and the checks that nothing changed."""

import json

from sabot.api.app import OPERATIONS
from sabot.api.schemas.layouts import RULES
from sabot.api.schemas.reading.house_rules import rules_field
from sabot.api.tokens.kinds import GAMES
from sabot.baccarat.rules import PRESETS
from sabot.training.kinds import KINDS
from tests.api.test_spec import OPERATIONS as DESCRIBED
from tests.api.test_spec import body_of, send_example
from tests.support import Table, api

# A false and a 0 that were set must be sent, and a rank must stay that rank.
OWN_RULES = {
    "burn": False,
    "burn_count": 0,
    "pays": {"tie": {"win": "9"}},
    "bets": {
        "reds": {
            "tiers": [
                {"name": "win", "pays": "9", "when": [{"player": {"ranks": ["2", "9"], "suits": ["H"]}}]}
            ]
        },
        "ox": {"tiers": [{"name": "win", "pays": "40", "when": [{"winner": ["player"], "margin": [0, 6]}]}]},
    },
}


def samples():
    """Each sample's model, its JSON, and a function of that JSON which must give the same afterwards."""
    for field, presets in (RULES, PRESETS), *((rules_field(game.presets), game.presets) for game in GAMES):
        for name in presets:
            yield type(field.form.schema).__name__, {"base": name}, field.deserialize
    yield "RulesInput", OWN_RULES, RULES.deserialize
    yield "DrillsRequest", {"kind": "third_card", "topics": ["banker_0_to_2"]}, _loader("set_drills")
    for path, method, operation in DESCRIBED:
        if method == "post" and operation["operationId"] != "audit_file":
            yield _model(operation["requestBody"]), body_of(operation), _loader(operation["operationId"])
        if "application/json" in (response := operation["responses"]["200"])["content"]:
            yield _model(response), send_example(path, method, operation).json, _what_is_set
    for kind in KINDS:
        paper = api("/training/drills", kind=kind, count=5, seed="sample")
        marks = api("/training/mark", answers=[item | {"answer": "1"} for item in paper["items"]])
        yield from (("Paper", paper, _what_is_set), ("Marks", marks, _what_is_set))
        answers = [{"kind": kind, "question": item["question"], "answer": "1"} for item in paper["items"]]
        yield "MarkRequest", {"answers": answers}, lambda request: api("/training/mark", **request)
    for game in GAMES:
        state = Table(game.name).state
        for _ in range(20):
            advice = api(f"/{game.name}/tables/advice", table=state["table"])
            move = {"table": state["table"], "seat": advice["seat"], "action": advice["action"]}
            state = api(f"/{game.name}/tables/act", **move)
            yield f"{game.title}TableState", state, _what_is_set
    yield "Problem", api.send("/v1/baccarat/settle", {"player": "KX"}).json, _what_is_set


def write(folder):
    """Write the samples, and give a function that checks them once a client has rewritten them."""
    folder.mkdir()
    written = {}
    for number, (model, value, meaning) in enumerate(samples()):
        (path := folder / f"{model}.{number}.json").write_text(text := json.dumps(value, indent=1))
        written[path] = text, meaning

    def check():
        for path, (text, meaning) in written.items():
            assert path.read_text() != text, f"{path.name} was not rewritten."
            assert meaning(json.loads(path.read_text())) == meaning(json.loads(text)), path.name

    return check


def _model(body):
    return body["content"]["application/json"]["schema"]["$ref"].rpartition("/")[2]


def _loader(name):
    return OPERATIONS[name].schema.load


def _what_is_set(value):
    """Clients differ in whether they write a field that is null or empty, and in the case of a name."""
    if isinstance(value, dict):
        fields = {key: _what_is_set(each) for key, each in value.items()}
        return {key: each for key, each in fields.items() if each not in (None, [], {})}
    if isinstance(value, list):
        return [_what_is_set(each) for each in value]
    return value.lower() if isinstance(value, str) and value.isalpha() else value
