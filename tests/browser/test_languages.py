"""The page's own words, and the choice of language."""

import re

import pytest
from babel import Locale
from playwright.sync_api import expect

from tests.browser.trainer import WORDS, Trainer
from tests.support import ROOT


def placeholders(words):
    """Those of each form. Plural forms must agree, so a sound entry gives one set."""
    forms = words.values() if isinstance(words, dict) else [words]
    return {frozenset(re.findall(r"\{(\w+)\}", form)) for form in forms}


@pytest.mark.parametrize("language", ["es", "et", "ru", "zh"])
def test_a_language_has_the_keys_and_placeholders_of_english_and_its_own_plurals(language):
    assert WORDS[language].keys() == WORDS["en"].keys()
    for key, words in WORDS[language].items():
        assert placeholders(words) == placeholders(WORDS["en"][key]), key
        if isinstance(WORDS["en"][key], dict):
            assert words.keys() == Locale(language).plural_form.tags | {"other"}, key


def test_there_are_words_for_every_key_that_the_code_names_and_for_every_move(trainer):
    code = "".join(path.read_text("utf-8") for path in (ROOT / "service/sabot/web").rglob("*.js"))
    schemas = trainer.page.request.get(trainer.url + "/openapi.json").json()["components"]["schemas"]
    groups = {"move": "ActionType", "role": "Role", "stake_on": "Role", "kind": "Kind"}
    listed = {f"{group}.{name}" for group, schema in groups.items() for name in schemas[schema]["enum"]}
    assert listed | set(re.findall(r'(?:say|askFirst)\("([^"]+)"', code)) <= WORDS["en"].keys()


def test_the_browsers_language_is_the_first_choice(browser, url):
    with browser.new_context(locale="et-EE") as context:
        expect(Trainer(context.new_page(), url).open()["#deal"]).to_have_text("Jaga")


def test_a_new_language_retells_the_last_coup_goes_with_every_call_and_is_kept(trainer):
    trainer.open().click("#on-banker", "#deal", "#deal")
    balance, calls_before = trainer["#balance"].inner_text(), len(trainer.requests())
    trainer.choose("#language", "ru")
    trainer.reload()
    expect(trainer["html"]).to_have_attribute("lang", "ru")
    expect(trainer["#coups"]).to_have_text("2 раздачи")
    assert not re.search("[a-z]", trainer[".felt"].inner_text() + trainer["#coup"].inner_text())
    calls = [request for request in trainer.requests()[calls_before:] if "/v1/" in request.url]
    assert {request.headers["accept-language"] for request in calls} == {"ru"}
    trainer.choose("#language", "en")
    expect(trainer["#balance"]).to_have_text(balance)


def test_a_new_language_retells_the_same_drill_and_counts_it_once(trainer):
    trainer.open("drills").pick(rightly=False)
    question = trainer.item()["question"]
    trainer.choose("#language", "zh")
    assert trainer.item()["question"] == question
    assert not re.search("[a-z]", trainer.text())
    expect(trainer["#score"]).to_have_text("0/1")
