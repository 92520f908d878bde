import signal
import stat
import subprocess

import pytest
import requests

from sabot.api.schemas.reading.json_text import MAX_BODY
from sabot.serving.settings import SettingsError, read_settings
from tests.servers import BIN, Process, environment, free_port, sabot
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
        ({"SABOT_CORS_ORIGINS": "app.example"}, "SABOT_CORS_ORIGINS"),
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
    assert [path.name for path in tmp_path.iterdir()] == ["sabot"]  # the key's folder, and nothing left over
    with sabot(**own_key) as server:
        assert dealt == [server.post("/v1/baccarat/deal", shoe=shoe)] * 20


@pytest.mark.parametrize(
    "command",
    [
        [BIN / "gunicorn", "--no-control-socket", "--bind=127.0.0.1:{}", "sabot.wsgi:app"],
        [BIN / "flask", "--app", "sabot.wsgi", "run", "--port={}"],
        [BIN / "python", "-m", "sabot", "serve", "--workers=1", "--port={}"],
    ],
    ids=["gunicorn", "flask", "module"],
)
def test_other_ways_to_run_it(command):
    port = free_port()
    with Process([str(word).format(port) for word in command], port, env=environment()) as server:
        assert len(server.post("/v1/baccarat/deal", count=3)["coups"]) == 3
        chunked = requests.post(server.url + "/v1/baccarat/score", data=iter([b'{"cards":', b'"K 9"}']))
        assert chunked.json()["total"] == 9
        too_large = requests.post(server.url + "/v1/shoes", data=iter([b" " * (MAX_BODY + 1)]))
        assert too_large.status_code == 413
        assert 'operation="deal_coups"' in requests.get(server.url + "/metrics").text
