import csv
import io
import json
import os
import pty
import subprocess
from pathlib import Path

import pytest
from click.testing import CliRunner

from sabot.cli.commands import main
from tests.audit.shapes import render
from tests.servers import BIN
from tests.support import DATA, api

LOG = (DATA / "log.csv").read_text()


def run(log, *options):
    return CliRunner().invoke(main, ["audit", "-", *options], input=log)


def test_the_table_and_the_exit_code_tell_what_was_found():
    result = run(LOG)
    assert (result.exit_code, result.output.count("wrong_payout")) == (1, 2)
    assert "Overpaid: 52.5. Underpaid: 0.5." in result.output
    first = "\n".join(LOG.splitlines()[:3])
    codes = [
        run(*sent).exit_code
        for sent in [(first,), (first, "--rules", '{"commission": "0.04"}'), ('{"coups": []}',)]
    ]
    assert codes == [0, 1, 0]
    assert [run(*sent).exit_code for sent in [("nonsense",), ("{",), ("",), (LOG, "--decks", "17")]] == [
        2
    ] * 4


@pytest.mark.parametrize("file", ["code page", "xlsx", "json"])
def test_json_is_what_the_endpoint_gives(file):
    log = render(file, "ru", "dashes", "euros", "net", "report")
    assert json.loads(run(log, "--format", "json").stdout) == api.send("/v1/baccarat/audit", log).json


HOSTILE = ["=1+1", "+1", "-1", "@SUM(A1)", "a;=1", "\x1b]0;title\x07", "\x9b2J", "a\u202eb", "\x00=1"]


def log_of(dealers):
    csv.writer(log := io.StringIO()).writerows(
        [
            ("dealer", "player", "banker", "winner", "\x1b[2J"),
            *((name, "K 9", "K 2", "B") for name in dealers),
        ]
    )
    return log.getvalue()


def test_no_cell_of_the_log_becomes_a_formula():
    rows = list(csv.DictReader(io.StringIO(run(log_of(HOSTILE), "--format", "csv").stdout)))
    assert [row["dealer"] for row in rows][:5] == ["'=1+1", "'+1", "'-1", "'@SUM(A1)", "a;'=1"]
    assert rows[-1]["dealer"].startswith("'")
    assert {row["code"] for row in rows} == {"wrong_winner"}


@pytest.mark.parametrize("form", ["table", "json", "csv"])
def test_no_control_character_reaches_the_terminal(form):
    result = CliRunner().invoke(main, ["audit", "-", "--format", form], input=log_of(HOSTILE), color=True)
    assert result.exit_code == 1
    assert result.output.replace("\n", "").isprintable()


def test_a_terminal_that_lacks_the_logs_letters_still_gets_the_report():
    result = CliRunner(charset="latin-1").invoke(main, ["audit", "-"], input=log_of(["Юг"]).encode())
    assert "Dealer ??." in result.output


def test_a_report_that_cannot_be_written_is_not_taken_for_findings():
    with Path("/dev/full").open("wb") as full:
        done = subprocess.run(
            [BIN / "sabot", "audit", DATA / "log.csv"],
            stdout=full,
            stderr=subprocess.PIPE,
            text=True,
            check=False,
        )
    assert (done.returncode, done.stderr) == (2, "Error: [Errno 28] No space left on device\n")


def test_a_file_past_the_endpoints_limits_is_audited_from_a_pipe_with_progress_on_a_terminal():
    log = "player,banker,winner,notes\n" + f"K 9,K 2,P,{'x' * 700}\n" * 6000 + "K 9,K 2,B,é\n"
    terminal, its_end = pty.openpty()
    done = subprocess.run(
        [BIN / "sabot", "audit", "-", "--format", "json"],
        input=log.encode(),
        stdout=subprocess.PIPE,
        stderr=its_end,
        check=False,
    )
    assert b"100%" in os.read(terminal, 10_000)
    os.close(terminal)
    os.close(its_end)
    assert [each["coup"] for each in json.loads(done.stdout)["findings"]] == [6001]
