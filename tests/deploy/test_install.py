"""Sabot installed outside the checkout: from a wheel, and from a git URL."""

import subprocess
import sys

import pytest
import requests

from tests.servers import sabot
from tests.support import ROOT


def assert_serves_everything(server):
    for path in "/", "/docs", "/static/page/api.js", "/static/swagger-ui/swagger-ui-bundle.js":
        assert requests.get(server.url + path).status_code == 200
    assert requests.get(server.url + "/openapi.yaml").text == (ROOT / "openapi.yaml").read_text()
    in_russian = requests.get(server.url + "/v1/nowhere", headers={"Accept-Language": "ru"})
    assert not in_russian.json()["detail"].isascii()
    dealt = server.post("/v1/baccarat/deal", count=200, bets=[{"on": "banker", "stake": 10}])
    assert server.post("/v1/shoes/verify", **server.post("/v1/shoes/reveal", shoe=dealt["shoe"]))["matches"]


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_a_clean_environment(source, tmp_path):
    package = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        subprocess.run(
            [sys.executable, "-m", "build", "--outdir", tmp_path, ROOT], check=True, capture_output=True
        )
        (package,) = tmp_path.glob("*.whl")
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "venv"], check=True)
    programs = tmp_path / "venv" / "bin"
    subprocess.run([programs / "pip", "install", "-q", "-c", ROOT / "constraints.txt", package], check=True)
    with sabot(program=programs / "sabot", options={"cwd": tmp_path}) as server:
        assert_serves_everything(server)
