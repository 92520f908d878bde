"""The trainer and the docs on a server that wants an API key."""

import re

import pytest
from playwright.sync_api import expect

from tests.servers import sabot

KEY = "open-sesame"


@pytest.fixture(scope="module")
def url():
    with sabot(SABOT_API_KEYS=KEY) as server:
        yield server.url


def enter(trainer, key):
    trainer["dialog input"].fill(key)
    trainer.press("Enter")


def test_a_wrong_key_is_said_to_be_wrong_and_escape_leaves_a_way_back(trainer):
    trainer.open()
    for wrong in "guess", "ключ":
        enter(trainer, wrong)
        expect(trainer["dialog"]).to_contain_text("That key was not accepted.")
        expect(trainer["dialog input"]).to_have_value("")
    trainer.press("Escape")
    trainer.click("#problem .primary")
    enter(trainer, KEY)
    trainer.reload()
    expect(trainer["#on-player"]).to_contain_text("edge 1.24%")
    assert KEY not in trainer.page.evaluate("JSON.stringify(localStorage)")


def test_the_docs_keep_their_key_over_a_reload(trainer):
    page = trainer.page
    page.goto(trainer.url + "/docs")
    trainer[".auth-wrapper .authorize"].click()
    trainer[".auth-container input"].fill(KEY)
    trainer[".auth-container .authorize"].click()
    page.reload()
    trainer["#operations-baccarat-settle_coup .opblock-summary-control"].click()
    trainer[".execute"].click()
    expect(trainer[".live-responses-table"]).to_contain_text(re.compile(r'"returned":\s*"48.75"'))


def test_the_docs_open_the_audit_on_an_example_that_runs(trainer):
    trainer.open()
    enter(trainer, KEY)
    trainer.page.goto(trainer.url + "/docs")
    trainer["[id$=audit_log] .opblock-summary-control"].click()
    trainer[".execute"].click()
    expect(trainer[".live-responses-table"]).to_contain_text("commission_forgotten")
