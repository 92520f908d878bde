"""What an operator relies on: keys, CORS, caching, metrics and logs."""

import json
import threading
from urllib.parse import urljoin

import pytest

from sabot.serving import log
from sabot.serving.log import flush
from sabot.serving.settings import SettingsError, origin_pattern
from tests.support import Api, api

SCORE = "/v1/baccarat/score", {"cards": "K 9"}


@pytest.mark.parametrize(
    ("header", "status"),
    [
        ("Bearer first", 200),
        ("bearer second==", 200),
        ("Bearer firs", 401),
        ("Basic first", 401),
        ("Bearer é", 401),
        ("", 401),
    ],
)
def test_bearer_keys(header, status):
    response = Api(api_keys=["first", "second=="]).send(*SCORE, headers={"Authorization": header})
    assert (response.status_code, response.headers.get("WWW-Authenticate")) == (
        status,
        None if status == 200 else "Bearer",
    )


@pytest.mark.parametrize(
    "path", ["/", "/docs", "/openapi.yaml", "/openapi.json", "/healthz", "/metrics", "/static/docs.js"]
)
def test_pages_and_probes_need_no_key(path):
    with Api(api_keys=["key"]).client.get(path) as response:
        assert response.status_code == 200


@pytest.mark.parametrize("path", ["/", "/docs"])
def test_pages_are_confined_to_their_own_host(path):
    with api.client.get(path) as response:
        assert "default-src 'none'" in response.headers["Content-Security-Policy"]
        assert "//" not in response.text


def test_cors_is_for_listed_origins_only_and_covers_errors():
    def allowed(server, origin, path="/v1/shoes", method="POST", **headers):
        response = server.client.open(path, method=method, headers={"Origin": origin} | headers)
        return response.status_code, response.headers.get("Access-Control-Allow-Origin")

    origin = "https://app.example"
    listed = Api(cors_origins=[origin_pattern(origin)], api_keys=["key"])
    assert allowed(api, origin) == (200, None)
    assert allowed(listed, origin) == (401, origin)
    assert allowed(listed, origin, "/nowhere") == (404, origin)
    assert allowed(listed, origin, method="OPTIONS", **{"Access-Control-Request-Method": "POST"}) == (
        200,
        origin,
    )
    for other in "https://app.example.net", "https://appxexample", "http://app.example":
        assert allowed(listed, other)[1] is None


def test_metrics_count_by_operation_and_never_by_path():
    server = Api()
    server.send(*SCORE)
    for path in "/a", "/b":
        server.client.get(path)
    metrics = server.client.get("/metrics").text
    assert 'sabot_requests_total{operation="score_hand",status="200"} 1.0' in metrics
    assert 'sabot_requests_total{operation="other",status="404"} 2.0' in metrics


@pytest.mark.parametrize(("sent", "kept"), [("trace-1", True), ('"}, {"forged', False), ("x" * 65, False)])
def test_a_request_id_is_in_the_response_and_the_log_and_no_secret_is(sent, kept, capfd):
    response = Api(log_requests=True).send(
        "/v1/shoes", {"server_seed": "secret"}, headers={"X-Request-ID": sent}
    )
    flush()
    line = json.loads(capfd.readouterr().err)
    assert line.keys() == {"time", "request_id", "operation", "status", "ms"}
    assert (line["request_id"], line["operation"]) == (response.headers["X-Request-ID"], "open_shoe")
    assert (line["request_id"] == sent) == kept


@pytest.mark.parametrize(
    ("setting", "allowed", "refused"),
    [
        ("http://[::1]:3000", "http://[::1]:3000", "http://[::1]:30001"),
        ("https://*.shop.example", "https://eu.till.shop.example", "https://evilshop.example"),
        ("https://*.shop.example", "https://a.shop.example", "https://a.shop.example.net"),
        ("HTTPS://App.Example:443/", "https://app.example", "https://app.example:8443"),
    ],
)
def test_an_origin_matches_as_a_browser_sends_it(setting, allowed, refused):
    client = Api(cors_origins=[origin_pattern(setting)]).client
    answers = [client.post("/v1/shoes", headers={"Origin": origin}).headers for origin in (allowed, refused)]
    assert [headers.get("Access-Control-Allow-Origin") for headers in answers] == [allowed, None]
    assert [headers.getlist("Vary") for headers in answers] == [["Accept-Language", "Origin"]] * 2


@pytest.mark.parametrize(
    "setting", ["app.example", "https://app.example/till", "https://a.*.example", "https://bücher.de"]
)
def test_an_origin_that_no_browser_would_send_is_refused(setting):
    with pytest.raises(SettingsError, match="SABOT_CORS_ORIGINS"):
        origin_pattern(setting)


def test_no_cache_keeps_a_token_or_mixes_up_two_forms_of_an_answer():
    assert api.send("/v1/shoes").headers["Cache-Control"] == "no-store"
    picture = api.send("/v1/baccarat/roads.svg", {"results": "BP"})
    assert picture.headers["Vary"] == "Accept, Accept-Language"
    assert "Cache-Control" not in api.client.get("/v1/baccarat/rules").headers


def test_the_docs_work_behind_a_prefix_and_with_a_slash():
    assert api.client.get("/openapi.json").json["servers"][0]["url"] == "."
    redirect = api.client.get("/docs/")
    assert redirect.status_code == 308
    assert urljoin("https://host.example/sabot/docs/", redirect.location) == "https://host.example/sabot/docs"


@pytest.mark.parametrize(
    ("body", "hint"), [("cards=K+9", "form"), ("'{cards: K 9}'", "Windows"), ("{cards:K 9}", "Windows")]
)
def test_a_form_or_lost_quotes_get_a_hint(body, hint):
    assert hint in api.send(SCORE[0], body).json["detail"]


def test_a_line_waits_if_no_thread_can_be_started_to_write_it(monkeypatch, capfd):
    def refuse(thread):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(log, "_writer", writer := log._Writer())
    with monkeypatch.context() as no_threads:
        no_threads.setattr(threading.Thread, "start", refuse)
        log.log(line="first")
    log.log(line="second")
    writer.flush()
    lines = [json.loads(line) for line in capfd.readouterr().err.splitlines()]
    assert [each["line"] for each in lines if "line" in each] == ["first", "second"]
