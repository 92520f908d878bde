"""The trainer behind a proxy that has a prefix, and that stops, hangs and fails."""

import pytest
from playwright.sync_api import expect

from tests.browser.trainer import PHONE

RETRY = "#problem .primary"


@pytest.fixture
def url(stand_in):
    return stand_in.url


def test_every_page_works_behind_a_prefix(trainer):
    for screen, sign in ("punto", "#deal"), ("drills", "#prompt"), ("table", "#moves"):
        expect(trainer.open(screen)[sign]).to_be_visible()
    trainer["nav [href=docs]"].click()
    expect(trainer[".opblock"].first).to_be_visible()
    trainer["nav a"].click()
    expect(trainer["#deal"]).to_be_visible()


def test_a_stopped_server_is_reported_in_view_and_play_goes_on_when_it_is_back(trainer, stand_in):
    trainer.page.set_viewport_size(PHONE)
    trainer.open()
    stand_in.stop()
    trainer.click("#new-shoe")
    expect(trainer["#problem"]).to_contain_text("The server cannot be reached.")
    expect(trainer["#problem"]).to_be_in_viewport(ratio=0.99)
    stand_in.start()
    trainer.click(RETRY)
    expect(trainer["#problem"]).to_be_hidden()
    assert len(trainer.requests("/cut")) == 2


def test_a_hung_server_shows_a_wait_drops_more_clicks_and_times_out(trainer, stand_in):
    trainer.page.clock.install()
    trainer.open()
    stand_in.hanging = "/deal"
    for _ in range(3):
        trainer["#deal"].click()
    expect(trainer["#busy"]).to_be_visible()
    trainer.page.clock.fast_forward("01:00")
    expect(trainer["#problem"]).to_contain_text("took too long")
    assert len(trainer.requests("/deal")) == 1
    stand_in.release()
    trainer.click(RETRY)
    expect(trainer["#coups"]).to_have_text("1 coup")


def test_a_failure_after_the_last_deal_changes_nothing_and_a_retry_offers_the_reveal(trainer, stand_in):
    trainer.open().click("#on-banker")
    before, stand_in.failing = trainer.text(), "/roads"
    trainer.click("#deal-out", "#agree")
    expect(trainer["#problem"]).to_contain_text("The server could not answer.")
    assert trainer.text() == before
    stand_in.failing = ()
    trainer.click(RETRY)
    expect(trainer["#reveal"]).to_be_visible()
    first, second = trainer.requests("/deal")
    assert first.post_data == second.post_data


@pytest.mark.parametrize(
    ("screen", "path"), [("punto", "/rules"), ("punto", "/odds"), ("drills", "/drills"), ("table", "/tables")]
)
def test_a_failure_on_first_load_can_be_retried(trainer, stand_in, screen, path):
    stand_in.failing = path
    trainer.open(screen)
    expect(trainer["main button"]).to_have_count(0)
    stand_in.failing = ()
    trainer.click(RETRY)
    expect(trainer[".felt"]).to_be_visible()


def test_a_failed_change_of_rules_leaves_the_old_rules_with_their_odds(trainer, stand_in):
    trainer.open()
    stand_in.failing = "/odds"
    trainer.choose("#preset", "ez")
    expect(trainer["#preset"]).to_have_value("standard")
    expect(trainer["#on-banker"]).to_contain_text("edge 1.06%")
    stand_in.failing = ()
    trainer.click(RETRY)
    expect(trainer["#preset"]).to_have_value("ez")
    expect(trainer["#on-banker"]).to_contain_text("edge 1.02%")
