import subprocess

import kubernetes_validate
import pytest
import requests
import yaml

from sabot.api.http.problems import TITLES
from tests.servers import BIN, eventually, nginx, sabot
from tests.support import ROOT

DEPLOY = ROOT / "deploy"
MANIFESTS = list(yaml.safe_load_all((DEPLOY / "kubernetes.yaml").read_text()))


@pytest.mark.parametrize("manifest", MANIFESTS, ids=lambda manifest: manifest["kind"])
def test_kubernetes_manifests_fit_their_schemas(manifest):
    kubernetes_validate.validate(manifest, "1.34", strict=True)
    with pytest.raises(kubernetes_validate.ValidationError):
        kubernetes_validate.validate(
            manifest | {"spec": manifest["spec"] | {"misspelt": 1}}, "1.34", strict=True
        )


def test_compose_fits_its_schema():
    command = [BIN / "check-jsonschema", "--builtin-schema", "vendor.compose-spec", DEPLOY / "compose.yaml"]
    assert subprocess.run(command).returncode == 0


def problem(response):
    assert response.headers["Content-Type"] == "application/problem+json"
    assert response.headers["X-Request-ID"]
    assert response.json()["title"] == TITLES.get(response.status_code, "Too Many Requests")
    return response.status_code, response.json()["code"]


def test_nginx_shares_the_load_and_refuses_with_problems():
    with sabot() as first, sabot() as second, nginx(first.port, second.port, rate="1r/s") as proxy:
        ids = [requests.post(proxy.url + "/v1/shoes").headers["X-Request-ID"] for _ in range(4)]
        eventually(lambda: [sum(each in one.output() for each in ids) for one in (first, second)] == [2, 2])
        assert ids[0] in proxy.access_log.read_text()
        assert requests.post(proxy.url + "/v1/shoes", data="{}".ljust(4 * 2**20)).status_code == 200
        assert problem(requests.post(proxy.url + "/v1/shoes", data=" " * (4 * 2**20 + 1))) == (
            413,
            "too_large",
        )
        assert problem(requests.get(proxy.url + "/metrics")) == (404, "not_found")
        assert problem(requests.get(proxy.url + "/" + "a" * 9000)) == (414, "line_too_long")
        assert problem(requests.get(proxy.url, headers={"Cookie": "a" * 9000})) == (431, "headers_too_large")
        assert problem(requests.get(proxy.url, headers={"Host": "a/b"})) == (400, "malformed_request")
        first.stop()
        second.stop()
        assert problem(requests.get(proxy.url + "/healthz")) == (503, "busy")
        flood = [requests.get(proxy.url + "/healthz") for _ in range(400)]
        assert (429, "busy") in map(problem, flood)
        behind_a_trusted_proxy = requests.get(
            proxy.url + "/healthz", headers={"X-Forwarded-For": "192.0.2.7"}
        )
        assert problem(behind_a_trusted_proxy) == (503, "busy")
        assert " 192.0.2.7 " in proxy.access_log.read_text()


def test_nginx_never_refuses_a_back_end_that_calls_as_fast_as_it_can():
    with (
        sabot() as first,
        sabot() as second,
        nginx(first.port, second.port) as proxy,
        requests.Session() as client,
    ):
        assert {client.post(proxy.url + "/v1/shoes").status_code for _ in range(800)} == {200}
