"""What an operator relies on: keys, CORS, metrics, logs and the bound on heavy work."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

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
    listed = Api(cors_origins=[origin], api_keys=["key"])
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
def test_a_request_id_is_in_the_response_and_the_log_and_no_secret_is(sent, kept, capsys):
    response = Api(log_requests=True).send(
        "/v1/shoes", {"server_seed": "secret"}, headers={"X-Request-ID": sent}
    )
    line = json.loads(capsys.readouterr().err)
    assert line.keys() == {"time", "request_id", "operation", "status", "ms"}
    assert (line["request_id"], line["operation"]) == (response.headers["X-Request-ID"], "open_shoe")
    assert (line["request_id"] == sent) == kept


def test_heavy_work_past_the_bound_is_told_to_retry_while_light_work_goes_on(monkeypatch):
    started, finish = threading.Event(), threading.Event()

    def slow(**_):
        started.set()
        finish.wait(10)

    monkeypatch.setattr("sabot.api.routes.analysis.simulate", slow)
    monkeypatch.setattr("sabot.api.http.guards._WAIT_SECONDS", 0)
    server, heavy = Api(heavy_requests=1), '{"shoes": 200000}'
    with ThreadPoolExecutor() as pool:
        first = pool.submit(server.app.test_client().post, "/v1/baccarat/simulate", data=heavy)
        started.wait(10)
        refused = server.send("/v1/baccarat/simulate", heavy), server.send("/v1/shoes", "{}".ljust(100_000))
        light = server.send(*SCORE)
        finish.set()
    assert [(each.status_code, each.headers["Retry-After"]) for each in refused] == [(503, "2")] * 2
    assert (light.status_code, first.result().status_code) == (200, 200)
    assert server.send("/v1/shoes", "{}".ljust(100_000)).status_code == 200
