import signal
import socket
import stat
import subprocess
from contextlib import ExitStack

import pytest
import requests

from sabot.serving.settings import SettingsError, read_settings
from tests.servers import BIN, environment, sabot
from tests.support import KEY


@pytest.fixture
def settings(monkeypatch, tmp_path):
    def read(**values):
        monkeypatch.setattr("os.environ", environment(**{"SABOT_KEYS": None} | values))
        monkeypatch.setattr("sabot.serving.settings.user_state_path", lambda name: tmp_path / name)
        return read_settings()

    return read


def run(*arguments, **values):
    return subprocess.run(
        [BIN / "sabot", *arguments], env=environment(**values), capture_output=True, text=True, timeout=60
    )


def test_keygen_prints_a_new_key_that_is_accepted(settings):
    first, second = run("keygen").stdout.strip(), run("keygen").stdout.strip()
    assert first != second
    assert settings(SABOT_KEYS=f"{first}, {second}").keys == [first, second]


@pytest.mark.parametrize("weak", ["hunter2", "0" * 64, "0123456789abcdef" * 4, "password" * 8, KEY[:32]])
def test_a_weak_key_is_refused_without_being_repeated(settings, weak):
    with pytest.raises(SettingsError, match="Key 2 in SABOT_KEYS is weak") as refusal:
        settings(SABOT_KEYS=f"{KEY},{weak}")
    assert weak not in str(refusal.value)


def test_with_no_key_one_is_made_once_and_kept_private(settings, tmp_path):
    assert settings().keys == settings().keys == (tmp_path / "sabot" / "key").read_text().split()
    assert [stat.S_IMODE(path.stat().st_mode) for path in (tmp_path / "sabot").iterdir()] == [0o600]


def test_a_damaged_key_file_is_never_replaced(settings, tmp_path):
    settings()
    (tmp_path / "sabot" / "key").write_text("")
    with pytest.raises(SettingsError, match="weak"):
        settings()


@pytest.mark.parametrize(
    ("values", "words"),
    [
        ({"SABOT_KEYS": "weak"}, "sabot keygen"),
        ({"SABOT_KEYS": "", "SABOT_REQUIRE_KEYS": "true"}, "replicas must share a key"),
        ({"SABOT_HEAVY_REQUESTS": "0"}, "SABOT_HEAVY_REQUESTS"),
    ],
)
def test_a_bad_setting_stops_start_up_with_a_message(values, words):
    result = run("serve", "--port", "0", **values)
    assert (result.returncode, words in result.stderr, "Traceback" in result.stderr) == (1, True, False)


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_a_shoe_outlives_a_restart_and_the_server_stops_cleanly(stop, tmp_path):
    own_key = {
        "SABOT_KEYS": None,
        "XDG_STATE_HOME": str(tmp_path),
        "HOME": str(tmp_path),
        "TMPDIR": str(tmp_path),
    }
    with sabot(workers=2, **own_key) as server:
        shoe = server.post("/v1/shoes")["shoe"]
        dealt = [server.post("/v1/baccarat/deal", shoe=shoe) for _ in range(20)]
        metrics = requests.get(server.url + "/metrics").text
        server.process.send_signal(stop)
        assert server.process.wait(30) == 0
        assert f"{server.url}/docs" in server.output()
        assert "Traceback" not in server.output()
    assert 'sabot_requests_total{operation="deal_coups",status="200"} 20.0' in metrics
    assert not list(tmp_path.glob("sabot-metrics-*"))
    with sabot(**own_key) as server:
        assert dealt == [server.post("/v1/baccarat/deal", shoe=shoe)] * 20


def test_broken_http_gets_a_problem_and_no_token_reaches_the_log():
    with sabot() as server:
        token = server.post("/v1/shoes")["shoe"]
        requests.get(f"{server.url}/{token}?shoe={token}")
        with socket.create_connection(("127.0.0.1", server.port)) as raw:
            raw.sendall(f'{{"shoe": "{token}"}}\r\n\r\n'.encode())
            answer = raw.makefile().read()
        assert "400 BAD REQUEST" in answer
        assert '"code":"malformed_request"' in answer
        assert token[10:30] not in server.output()


def test_a_client_that_will_not_hang_up_holds_up_no_other():
    with sabot() as server, ExitStack() as lingering:
        # Were each to stop the worker for gunicorn's two seconds, it would be killed as stuck.
        for _ in range(20):
            raw = lingering.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            raw.sendall(b"GET /healthz HTTP/1.0\r\n\r\n")
        assert [requests.get(server.url + "/healthz", timeout=20).status_code for _ in range(20)] == [
            200
        ] * 20


def test_a_body_that_is_cut_off_or_wrongly_chunked_is_never_taken_as_whole():
    log, chunked = (
        b"player,banker,bet,stake,returned\nK 6,K 7,B,100,19",
        b"Transfer-Encoding: chunked\r\n\r\n",
    )
    requests_sent = [
        (b"audit", b"Content-Length: %d\r\n\r\n%b" % (len(log) + 1, log)),
        (b"deal", b"Content-Length: 50\r\n\r\n"),
        *(
            (b"deal", chunked + rest)
            for rest in (b"", b"2\r\n{}\r\n", b"9\r\n{}", b"zz\r\n{}", b"2\r\n{}0\r\n\r\n")
        ),
    ]
    with sabot() as server:
        for path, rest in requests_sent:
            with socket.create_connection(("127.0.0.1", server.port), 20) as raw:
                raw.sendall(b"POST /v1/baccarat/%b HTTP/1.1\r\nHost: x\r\n%b" % (path, rest))
                raw.shutdown(socket.SHUT_WR)
                answer = raw.makefile().read()
            assert (answer[:12], answer.count("HTTP/1.1")) == ("HTTP/1.1 400", 1), rest
            assert '"code":"malformed_request"' in answer
