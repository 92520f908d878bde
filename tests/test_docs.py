"""Every request in the README and the docs is run, and must print what the page shows."""

import re
import shutil
import subprocess

import pytest

from tests.servers import sabot
from tests.support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLE = re.compile(r"```sh\n((?:(?!```).)*curl .*?)```\n(?:```text\n(.*?)```)?", re.DOTALL)


@pytest.fixture(scope="module")
def server():
    with sabot() as running:
        yield running


def printed_by(page, port):
    """What each example prints. A page is one shell session."""
    script = "\nprintf '\\0'\n".join(command for command, _ in EXAMPLE.findall(page.read_text()))
    script = script.replace("localhost:8000", f"127.0.0.1:{port}")
    return subprocess.check_output(["bash", "-euo", "pipefail", "-c", script], text=True).split("\0")


@pytest.mark.skipif(not (shutil.which("curl") and shutil.which("jq")), reason="The examples use curl and jq.")
@pytest.mark.parametrize(
    "page", [page for page in PAGES if EXAMPLE.search(page.read_text())], ids=lambda page: page.name
)
def test_examples(page, server):
    for (_, shown), printed in zip(
        EXAMPLE.findall(page.read_text()), printed_by(page, server.port), strict=True
    ):
        assert printed == shown if shown else '"coups":[{' in printed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, _, anchor in (
        link.partition("#") for link in re.findall(r"\]\((?!http)(.*?)\)", page.read_text())
    ):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or f"# {anchor}\n".replace("-", " ") in target.read_text().lower()


def test_the_architecture_page_names_only_files_that_exist():
    named = re.findall(r"`([a-z_/]+(?:\.py|\.po|/))`", (ROOT / "docs" / "architecture.md").read_text())
    present = [
        str(path) + "/" * path.is_dir()
        for folder in ("service", "tests")
        for path in (ROOT / folder).rglob("*")
    ]
    present += ["/service/sabot/", "/tests/"]
    assert len(named) > 30
    assert [name for name in named if not any(path.endswith(f"/{name}") for path in present)] == []
