"""Key files, tokens and seeds from every release still give what they gave."""

import json

import pytest

from sabot.serving.settings import read_settings
from tests.golden import GOLDEN, essence
from tests.servers import environment
from tests.support import Api


def the_pontoon_banker_may_not_look(hands, result):
    banker = sum(len(view["hands"]) for view in result["private"][: result["public"]["banker"]])
    return [[None] * len(cards) if place == banker else cards for place, cards in enumerate(hands)]


def a_seat_that_goes_banco_holds_the_cards(hands, _):
    """Seat 0 held the left side's cards, and they now follow those of the seat that went banco."""
    return [*hands[1:], hands[0]]


# The only recorded answers that have changed, by release and line: which cards each seat is shown.
FIXED_FAULTS = {
    ("1.0.0", 71): a_seat_that_goes_banco_holds_the_cards,
    **{("1.0.0", line): the_pontoon_banker_may_not_look for line in (*range(80, 87), 88, 89, 90, 92, 94)},
}


@pytest.mark.parametrize("record", sorted(GOLDEN.iterdir()), ids=lambda path: path.stem)
def test_a_release(record, monkeypatch, tmp_path):
    stored, *calls = map(json.loads, record.read_text().splitlines())
    (tmp_path / "key").write_text(stored["key_file"])
    monkeypatch.setattr("os.environ", environment(SABOT_KEYS=None))
    monkeypatch.setattr("sabot.serving.settings.user_state_path", lambda _: tmp_path)
    api = Api(keys=read_settings().keys)
    assert len(calls) > 50
    for line, call in enumerate(calls, 2):
        result, recorded = api(call["path"], **call["body"]), call["gives"]
        if fix := FIXED_FAULTS.get((record.stem, line)):
            recorded[-1] = fix(recorded[-1], result)
        assert essence(call["path"], result) == recorded, line
