"""Sabot installed outside the checkout: from a wheel, from a git URL, and as the image does it."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
import requests

from tests.servers import Process, environment, free_port, sabot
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


def test_the_images_own_commands_as_an_unprivileged_user():
    with tempfile.TemporaryDirectory() as name:
        root, port = Path(name), free_port()
        dockerfile = (ROOT / "deploy" / "Dockerfile").read_text()
        for old, new in {
            " /src": f" {root}/src",
            "/opt/": f"{root}/",
            "0.0.0.0": "127.0.0.1",
            "8000": str(port),
        }.items():
            dockerfile = dockerfile.replace(old, new)

        def lines(instruction):
            return re.findall(rf"^{instruction} (?!--from)(.*)", dockerfile, re.MULTILINE)

        (root / "src").mkdir()
        for *sources, target in map(str.split, lines("COPY")):
            for source in sources:
                (shutil.copytree if (ROOT / source).is_dir() else shutil.copy)(ROOT / source, target)
        user, group = map(int, lines("USER")[0].split(":"))
        as_user = {"user": user, "group": group, "extra_groups": []} if os.geteuid() == 0 else {}
        for path in [root, *root.rglob("*")] if as_user else ():
            os.chown(path, user, group)

        def options(**settings):
            image = dict(pair.split("=") for pair in lines("ENV")[0].split())
            return {
                "env": environment(PATH="/usr/bin:/bin", HOME=name, **image, **settings),
                "cwd": root,
                **as_user,
            }

        for command in lines("RUN"):
            subprocess.run(shlex.split(command), check=True, **options())
        start = json.loads(lines("ENTRYPOINT")[0]) + json.loads(lines("CMD")[0])
        health = json.loads(lines("HEALTHCHECK")[0].partition(" CMD ")[2])

        keyless = subprocess.run(
            start, capture_output=True, text=True, timeout=60, **options(SABOT_KEYS=None)
        )
        assert (keyless.returncode, "must share a key" in keyless.stderr) == (1, True)
        assert subprocess.run(health, capture_output=True, **options()).returncode == 1
        with Process(start, port, **options()) as server:
            assert Path(f"/proc/{server.process.pid}").stat().st_uid != 0
            dead_proxy = {"http_proxy": f"http://127.0.0.1:{free_port()}", "no_proxy": "", "NO_PROXY": ""}
            assert subprocess.run(health, **options(**dead_proxy)).returncode == 0
            assert_serves_everything(server)
