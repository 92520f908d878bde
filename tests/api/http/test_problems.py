import gzip
import io
import json

import pytest

from sabot.api.schemas.reading.json_text import MAX_BODY
from sabot.serving.log import flush
from tests.support import Api, api

SETTLE = "/v1/baccarat/settle"
COUP = {"player": "KH 6C", "banker": "4D 3S"}
BET = {"on": "banker", "stake": 1}
SEAT = {"name": "A", "chips": 1}


def with_stake(raw):
    return json.dumps(COUP | {"bets": [BET, {"on": "tie", "stake": "?"}]}).replace('"?"', raw)


@pytest.mark.parametrize(
    "content_type", [None, "application/x-www-form-urlencoded", "multipart/form-data", "text/plain"]
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_body_is_json_whatever_it_is_called(content_type, encoding):
    body = '{"cards": "9♥ K♠"}'.encode(encoding)
    assert api.send("/v1/baccarat/score", body, content_type=content_type).json["total"] == 9


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("{", "line 1, column 2"),
        (b'{"a": "\xff"}', "byte 7"),
        ("[" * 100_000, "nested too deeply"),
        (with_stake("NaN"), "not finite"),
        (with_stake("9" * 5000), "too long"),
        (with_stake("1e" + "9" * 30), "too long"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_what_is_not_json_is_a_400(body, cause):
    response = api.send(SETTLE, body)
    assert (response.status_code, response.mimetype) == (400, "application/problem+json")
    assert cause in response.json["detail"]


@pytest.mark.parametrize(
    "raw",
    [
        "0",
        "-1",
        '"-0"',
        "1e13",
        "1e999999999",
        "1e-999999999",
        "0.000000001",
        "1000000000000.01",
        "true",
        "null",
        "[]",
        '"NaN"',
        '"Infinity"',
        '"1,5"',
        '"1_000"',
        '""',
        '"\\u0661"',
        '"1\\n2"',
    ],
)
def test_a_bad_stake_is_pointed_at(raw):
    response = api.send(SETTLE, with_stake(raw))
    assert (response.status_code, [error["pointer"] for error in response.json["errors"]]) == (
        422,
        ["/bets/1/stake"],
    )


@pytest.mark.parametrize(
    ("raw", "stake"),
    [
        ("999999999999.99999999", "999999999999.99999999"),
        ("1E+12", "1000000000000"),
        ("1e-8", "0.00000001"),
        ('" .50000000000 "', "0.5"),
    ],
)
def test_a_number_is_read_exactly_and_written_plainly(raw, stake):
    assert api.send(SETTLE, with_stake(raw)).json["bets"][1]["stake"] == stake


@pytest.mark.parametrize(
    ("rules", "pointer", "words"),
    [
        ('{"comission": "0.04"}', "/rules/comission", "Did you mean commission?"),
        ('{"commission": "0.04", "commission": "0.05"}', "/rules/commission", "twice"),
        ('{"pays": {"tie": 8, "TIE": 9}}', "/rules/pays/TIE", "twice"),
        ('{"commission": 5}', "/rules/commission", '5% is "0.05"'),
        ('{"comission": null}', "/rules/comission", "Did you mean commission?"),
        ('{"cut_card": 10}', "/rules/cut_card", "from 11"),
        ('{"a/b~": 1}', "/rules/a~1b~0", "Unknown field"),
        ('{"\\ud800": 1}', "/rules/?", "Unknown field"),
        ('"standrd"', "/rules", "Did you mean standard?"),
    ],
)
def test_a_rule_that_is_misspelt_or_repeated_never_settles_at_the_default(rules, pointer, words):
    (error,) = api.send(SETTLE, json.dumps(COUP | {"bets": [], "rules": "?"}).replace('"?"', rules)).json[
        "errors"
    ]
    assert error["pointer"] == pointer
    assert words in error["detail"]


def test_a_query_is_as_strict_as_a_body():
    assert api.send(SETTLE + "?rules=ez", COUP | {"bets": []}).status_code == 422
    assert api.send("/v1/baccarat/score?cards=K,9&cards=K,8", method="GET").status_code == 422


def test_each_bad_field_is_reported_up_to_twenty():
    errors = api.send(SETTLE, {"player": "KX", "bets": [{"on": 7, "stake": 0}]}).json["errors"]
    assert [error["pointer"] for error in errors] == ["/player", "/bets/0/on", "/bets/0/stake", "/banker"]
    assert len(api.send(SETTLE, {f"field {n}": n for n in range(100_000)}).json["errors"]) == 20


@pytest.mark.parametrize(
    ("path", "field", "at", "limit"),
    [
        ("/shoes", "decks", int, 16),
        ("/shoes", "cards", lambda n: "KS " * n, 832),
        ("/baccarat/deal", "bets", lambda n: [BET] * n, 100),
        ("/baccarat/settle/batch", "coups", lambda n: [COUP | {"bets": []}] * n, 5000),
        ("/baccarat/audit", "coups", lambda n: [COUP] * n, 5000),
        ("/baccarat/roads", "results", lambda n: "B" * n, 1000),
        ("/baccarat/simulate", "shoes", int, 200_000),
        ("/training/drills", "count", int, 1000),
        ("/banque/tables", "seats", lambda n: [SEAT] * n, 14),
        ("/pontoon/tables", "seats", lambda n: [SEAT] * n, 8),
    ],
)
def test_a_limit_is_met_and_then_refused_by_name(path, field, at, limit):
    more = {"kind": "total"} if path == "/training/drills" else {}
    assert api(path, **more, **{field: at(limit)})
    _, pointer, detail = api.refused(path, **more, **{field: at(limit + 1)})
    assert pointer == f"/{field}"
    assert f"{limit:,}" in detail


@pytest.mark.parametrize(("size", "status"), [(MAX_BODY, 200), (MAX_BODY + 1, 413), (2 * MAX_BODY, 413)])
def test_the_limit_on_a_body_holds_with_or_without_a_length(size, status):
    body = b"{}".ljust(size)
    assert api.send("/v1/shoes", body).status_code == status
    chunked = {"wsgi.input_terminated": True, "HTTP_TRANSFER_ENCODING": "chunked"}
    assert (
        api.client.post("/v1/shoes", input_stream=io.BytesIO(body), environ_overrides=chunked).status_code
        == status
    )


def test_404_and_405_are_problems_too():
    missing, wrong = api.send("/v1/baccarat/rules/none", method="GET"), api.send(SETTLE, method="GET")
    assert (missing.json["code"], wrong.json["code"]) == ("not_found", "method_not_allowed")
    assert {missing.mimetype, wrong.mimetype} == {"application/problem+json"}
    assert "POST" in wrong.headers["Allow"]


def test_a_failure_is_a_500_whose_message_stays_out_of_the_response_and_the_log(monkeypatch, capfd):
    secret = "the " + "seed"

    def fail(cards):
        raise KeyError(secret)

    monkeypatch.setattr("sabot.api.routes.baccarat.score", fail)
    response = Api().send("/v1/baccarat/score", {"cards": "K 9"})
    flush()
    logged = json.loads(capfd.readouterr().err)
    assert (response.status_code, logged["error"]) == (500, "KeyError")
    assert logged["request_id"] == response.headers["X-Request-ID"]
    assert secret not in response.text + str(logged)


@pytest.mark.parametrize("headers", [{"Content-Encoding": "gzip"}, {}])
@pytest.mark.parametrize("path", ["/v1/shoes", "/v1/baccarat/audit"])
def test_a_compressed_body_is_refused_by_name(path, headers):
    response = api.send(path, gzip.compress(b"{}"), headers=headers)
    assert (response.status_code, "gzip" in response.json["detail"]) == (415, True)
    assert api.send("/v1/shoes", "{}", headers={"Content-Encoding": "identity"}).status_code == 200
