"""The image, built from its Dockerfile by buildah and then run.

No registry is asked for anything. A minimal Debian with conda-forge's Python stands in for the base image.
"""

import json
import os
import signal
import ssl
import subprocess
from pathlib import Path

import pytest

from tests.deploy.test_install import assert_serves_everything
from tests.servers import Process, free_port
from tests.support import KEY, ROOT

PYTHON = (ROOT / ".python-version").read_text().strip()
BASE = f"python:{PYTHON}-slim"
CERTIFICATES = "/etc/ssl/certs/ca-certificates.crt"


class Buildah:
    """It keeps its images in one folder, and needs no container engine."""

    def __init__(self, folder):
        self.command = (
            "buildah",
            "--root",
            folder / "store",
            "--runroot",
            folder / "run",
            "--storage-driver=vfs",
        )

    def __call__(self, *arguments):
        result = subprocess.run([*self.command, *arguments], capture_output=True, text=True)
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout.strip()


class Container:
    def __init__(self, buildah, image):
        self._buildah, self._name = buildah, buildah("from", "--pull-never", image)
        self.config = json.loads(buildah("inspect", "--type=image", image))["Docker"]["config"]

    def command(self, words, port, **settings):
        """One of the image's own commands, on loopback."""
        words = [word.replace("0.0.0.0", "127.0.0.1").replace("8000", str(port)) for word in words]
        variables = [f"--env={name}={value}" for name, value in settings.items()]
        return [*self._buildah.command, "run", "--isolation=chroot", *variables, self._name, "--", *words]


def descendants(pid):
    for task in Path(f"/proc/{pid}/task").iterdir():
        for child in map(int, (task / "children").read_text().split()):
            yield child
            yield from descendants(child)


def is_server_as(user, pid):
    process = Path(f"/proc/{pid}")
    return process.stat().st_uid == user and (process / "cmdline").read_bytes().startswith(b"/opt/sabot/")


@pytest.fixture(scope="module")
def container(tmp_path_factory):
    assert os.geteuid() == 0, "Building an image with no container engine needs root."
    folder = tmp_path_factory.mktemp("image")
    buildah, packages = Buildah(folder), "--include=libstdc++6"
    subprocess.run(
        ["mmdebstrap", "--quiet", "--variant=essential", packages, "bookworm", folder / "base.tar"],
        check=True,
    )
    base = buildah("from", "scratch")
    buildah("add", base, folder / "base.tar")
    conda = (
        "micromamba",
        "create",
        "--yes",
        "--quiet",
        "--channel=conda-forge",
        "--relocate-prefix=/usr/local",
    )
    subprocess.run([*conda, "--prefix", folder / "python", f"python={PYTHON}"], check=True)
    buildah("copy", base, folder / "python", "/usr/local")
    # pip trusts what this machine trusts, as its package index may be a mirror.
    buildah("copy", base, Path(ssl.get_default_verify_paths().cafile).resolve(), CERTIFICATES)
    buildah("config", "--env=PATH=/usr/local/bin:/usr/bin:/bin", f"--env=PIP_CERT={CERTIFICATES}", base)
    buildah("commit", "--rm", base, BASE)
    options = "--isolation=chroot", "--pull-never", "--format=docker", "--tag=sabot"
    buildah("build", *options, "--file", ROOT / "deploy" / "Dockerfile", ROOT)
    yield Container(buildah, "sabot")
    buildah("rm", "--all")
    buildah("rmi", "--all")


def test_the_image_refuses_to_start_without_a_key(container):
    start = container.command(container.config["Entrypoint"] + container.config["Cmd"], free_port())
    keyless = subprocess.run(start, capture_output=True, text=True, timeout=60)
    assert (keyless.returncode, "must share a key" in keyless.stderr) == (1, True)


def test_the_image_serves_as_its_own_user_and_knows_its_health(container):
    port, config = free_port(), container.config
    start = container.command(config["Entrypoint"] + config["Cmd"], port, SABOT_KEYS=KEY)
    dead_proxy = f"http://127.0.0.1:{free_port()}"
    health = container.command(config["Healthcheck"]["Test"][1:], port, http_proxy=dead_proxy, no_proxy="")
    assert subprocess.run(health, capture_output=True).returncode == 1
    with Process(start, port) as server:
        master = next(pid for pid in descendants(server.process.pid) if is_server_as(10001, pid))
        try:
            assert subprocess.run(health).returncode == 0
            assert_serves_everything(server)
        finally:
            os.kill(master, signal.SIGTERM)  # buildah does not pass its own on
        assert server.process.wait(30) == 0
