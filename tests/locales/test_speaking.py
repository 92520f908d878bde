"""The API and the command answer in the language that is asked for."""

import pytest
from click.testing import CliRunner

from sabot.cli.commands import main
from sabot.locales.catalogue import LANGUAGES
from tests.api.test_spec import OPERATIONS, send_example
from tests.support import api

# Every field that is worded. A drill's `labels` are too, by their choices.
SENTENCES = {"text", "detail", "title", "prompt", "summary", "paytable", "wins_when", "assumes", "labels"}
SENTENCES |= {"topic_title", "topic_titles", "mistake_title"}
TOKENS = {"shoe", "table"}
NEW_SHUFFLE = ("/shoes", "/tables")
COUP = {"player": "KH 6C", "banker": "4D 3S", "bets": [{"on": "banker", "stake": "1234.5"}]}


def speaking(language):
    return {"headers": {"Accept-Language": language}}


def leaves(value, path=()):
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(inner, (*path, key))
    elif not TOKENS & {*path}:
        yield path, value


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("", "en"),
        ("*", "en"),
        ("fi", "en"),
        ("RU", "ru"),
        ("zh-Hans-MO", "zh"),
        ("es-ES,en;q=0.5", "es"),
        ("fi, en;q=0.3, et;q=0.7", "et"),
        ("ru;q=0, es;q=0.1", "es"),
        (";;q=,ÿ,ru;q=x", "en"),
    ],
)
def test_the_best_language_is_chosen_and_named(header, language):
    for body in COUP, {}:
        headers = api.send("/v1/baccarat/settle", body, **speaking(header)).headers
        assert (headers["Content-Language"], headers["Vary"]) == (language, "Accept-Language")


@pytest.mark.parametrize(
    ("path", "method", "operation"),
    [
        each
        for each in OPERATIONS
        if each[0].startswith("/v1") and not each[0].endswith((".svg", *NEW_SHUFFLE))
    ],
    ids=lambda value: value["operationId"] if isinstance(value, dict) else "",
)
def test_a_language_changes_every_sentence_and_nothing_else(path, method, operation):
    english, chinese = (
        dict(leaves(send_example(path, method, operation, **speaking(language)).json))
        for language in ("en", "zh")
    )
    assert english.keys() == chinese.keys()
    changed = {at for at in english if english[at] != chinese[at]}
    worded = {at for at, value in english.items() if isinstance(value, str) and SENTENCES & {*at[-2:]}}
    assert changed <= worded
    assert [english[at] for at in worded - changed if " " in english[at]] == []


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_problems_and_pictures_are_translated(language):
    for path, body in [
        ("/v1/baccarat/settle", COUP | {"player": "KH 6X"}),
        ("/v1/baccarat/settle", b"{"),
        ("/v1/nowhere", {}),
    ]:
        english, other = (api.send(path, body, **speaking(each)).json for each in ("en", language))
        assert (other["code"], other["detail"] == english["detail"]) == (english["code"], False)
    english, other = (
        api.send("/v1/baccarat/roads.svg", {"results": "BPT"}, **speaking(each)).text
        for each in ("en", language)
    )
    assert ("Big road" in english, "Big road" in other) == (True, False)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_preset_fetched_in_any_language_settles_alike(language):
    preset = api.send("/v1/baccarat/rules/ez", method="GET", **speaking(language)).json
    settled = api("/baccarat/settle", **COUP, rules=preset)
    assert settled == api("/baccarat/settle", **COUP, rules="ez")


@pytest.mark.parametrize(("sent", "words"), [(1, "1 карта"), (4, "4 карты"), (5, "5 карт"), (21, "21 карта")])
def test_russian_has_three_plurals(sent, words):
    shoe = api.stacked("KS " * sent)
    assert (
        f"{words}" in api.send("/v1/shoes/draw", {"shoe": shoe, "count": 30}, **speaking("ru")).json["detail"]
    )


def test_the_command_follows_the_locale(tmp_path):
    log = tmp_path / "log.csv"
    log.write_text("player,banker,winner\nKH 6C,4D 3S,player\n")
    english, russian, first_choice = (
        CliRunner().invoke(main, ["audit", str(log)], env=env).output
        for env in ({"LANG": "C"}, {"LANG": "ru_RU.UTF-8"}, {"LANG": "es_ES", "LANGUAGE": "fi:ru"})
    )
    assert ("Banker" in english, "Banker" in russian, first_choice) == (True, False, russian)
