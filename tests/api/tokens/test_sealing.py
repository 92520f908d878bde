import re
import string
from base64 import urlsafe_b64decode

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import msgpack

from sabot.api.tokens.sealing import Keyring
from tests.support import KEY, OTHER_KEY, Api, Table, api

TOKEN = api("/shoes", server_seed="a secret seed")["shoe"]


@given(
    st.integers(0, len(TOKEN)),
    st.integers(0, 2),
    st.text(string.ascii_letters + string.digits + "-_=+/ é", max_size=2),
)
def test_any_change_to_a_token_is_refused(place, dropped, added):
    changed = TOKEN[:place] + added + TOKEN[place + dropped :]
    if changed != TOKEN:
        assert api.refused("/baccarat/deal", shoe=changed)[:2] == ("invalid_token", "/shoe")


def test_the_spare_bits_of_the_last_character_count_too():
    for last in set(string.ascii_letters + string.digits) - {TOKEN[-1]}:
        assert api.refused("/shoes/draw", shoe=TOKEN[:-1] + last)[0] == "invalid_token"


def test_a_token_is_url_safe_and_does_not_show_its_seed():
    assert re.fullmatch(r"v1_shoe_[\w-]+", TOKEN, re.ASCII)
    assert b"secret" not in urlsafe_b64decode(TOKEN.removeprefix("v1_shoe_") + "==")


def test_the_first_key_seals_and_every_key_opens():
    rotating, rotated = Api(keys=[OTHER_KEY, KEY]), Api(keys=[OTHER_KEY])
    assert rotated.refused("/shoes/draw", shoe=TOKEN)[0] == "invalid_token"
    resealed = rotating("/shoes/draw", shoe=TOKEN)["shoe"]
    assert rotated("/shoes/draw", shoe=resealed)["step"] == 2
    assert api.refused("/shoes/draw", shoe=resealed)[0] == "invalid_token"


@pytest.mark.parametrize("path", ["/baccarat/odds", "/baccarat/deal", "/shoes/draw"])
def test_a_tables_token_is_no_shoe(path):
    table = Table("pontoon").state["table"]
    assert "pontoon token" in api.refused(path, shoe=table)[2]
    assert api.refused(path, shoe=table.replace("pontoon", "shoe"))[0] == "invalid_token"
    assert api.refused("/banque/tables/advice", table=table)[:2] == ("invalid_token", "/table")


def test_a_retry_gets_the_same_bytes_from_any_replica():
    table = Table("pontoon", banker=0).state["table"]
    for path, body in [
        ("/v1/baccarat/deal", {"shoe": TOKEN, "count": 3, "bets": [{"on": "tie", "stake": 1}]}),
        ("/v1/shoes/cut", {"shoe": TOKEN, "client_seed": "x"}),
        ("/v1/pontoon/tables/act", {"table": table, "seat": 1, "action": {"type": "bet", "amount": 5}}),
    ]:
        first = api.send(path, body)
        assert (first.status_code, first.data) == (200, Api().send(path, body).data)


@pytest.mark.parametrize(
    ("path", "more"),
    [
        ("/baccarat/deal", {}),
        ("/baccarat/odds", {}),
        ("/pontoon/tables", {"seats": [{"name": "A", "chips": 9}] * 2}),
    ],
)
def test_a_lost_token_is_not_a_new_shoe(path, more):
    assert api.refused(path, shoe=None, **more)[1] == "/shoe"
    assert api(path, **more)


def mid_round(game):
    if game == "pontoon":
        return Table(game, "2 2 2 3 3 3 4", banker=0).play("1 bet 5, 2 bet 5, 1 buy").state["table"]
    return (
        Table(game, "2 2 2 2 2 2")
        .play("0 open_bank 9, 1 banco" + " left" * (game == "banque"))
        .state["table"]
    )


def opened(token):
    version, kind, body = token.split("_", 2)
    return msgpack.decode(Keyring([KEY]).open(f"{version}_{kind}_", body))


def sealed(like, state, version=None):
    released, kind, _ = like.split("_", 2)
    return Keyring([KEY]).seal(f"{version or released}_{kind}_", msgpack.encode(state))


def objects_in(value):
    if isinstance(value, dict):
        yield value
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from objects_in(inner)


@pytest.mark.parametrize("game", ["shoe", "pontoon", "chemin-de-fer", "banque"])
def test_a_token_from_a_later_release_is_refused_and_never_loses_a_field(game):
    def refusal(token):
        code, _, detail = api.refused("/shoes/reveal", shoe=token)
        assert (code, "later release" in detail) == ("invalid_token", True)
        return detail

    token = TOKEN if game == "shoe" else mid_round(game)
    state = opened(token)
    assert sealed(token, state) == token
    assert "v99" in refusal(sealed(token, state, "v99"))
    for part in filter(None, list(objects_in(state))):  # an empty one is a map by seat
        part["novelty"] = 1
        assert "novelty" in refusal(sealed(token, state))
        del part["novelty"]
    if game != "shoe":
        assert "novelty" in refusal(sealed(token, state | {"phase": "novelty"}))


@pytest.mark.parametrize("game", ["pontoon", "chemin-de-fer", "banque"])
def test_a_version_1_table_whose_shoe_had_dealt_punto_banco_is_upgraded(game):
    token = mid_round(game)
    state = opened(token)
    state["shoe"] |= {"burnt": [1, 5], "cut_card": 14, "coups": 3}
    assert api(f"/{game}/tables/advice", table=sealed(token, state, "v1")) == api(
        f"/{game}/tables/advice", table=token
    )
    assert api.refused(f"/{game}/tables/advice", table=sealed(token, state))[0] == "invalid_token"
