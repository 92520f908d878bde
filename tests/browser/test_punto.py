"""The punto banco screen."""

from decimal import Decimal

import pytest
from playwright.sync_api import expect

from tests.browser.trainer import PHONE, Trainer


def test_twenty_coups_leave_a_balance_and_a_history(trainer):
    trainer.open().click("#on-banker", ".chip-1", "#on-tie")
    trainer.press("d", times=20)
    coups = [request.response().json()["coups"][0] for request in trainer.requests("/deal")]
    balance = 1000 + sum(Decimal(coup["totals"]["net"]) for coup in coups)
    expect(trainer["#balance"]).to_have_text(f"{balance:,.2f}".removesuffix(".00"))
    winners = [coup["winner"].title() for coup in reversed(coups)]
    expect(trainer["#history td:nth-of-type(3)"]).to_have_text(winners)
    expect(trainer["#steps li"]).to_have_text([step["reason"]["text"] for step in coups[-1]["steps"]])
    expect(trainer["#settled li"]).to_contain_text([bet["reason"]["text"] for bet in coups[-1]["bets"]])
    assert trainer["#bead_plate svg"].get_attribute("aria-label") == ", ".join(reversed(winners))


def test_amounts_keep_their_cents(trainer):
    trainer.amend_next("/shoes", server_seed="sabot")
    trainer.amend_next("/cut", client_seed="a")  # with these seeds Banker wins the first coup
    trainer.open().click(".chip-5", "#on-banker", "#on-banker", "#deal")
    expect(trainer["#payouts"]).to_have_text("Banker +9.50")
    expect(trainer["#balance"]).to_have_text("1,009.50")


def test_sums_are_exact(trainer):
    cases = [["0.1", "0.2"], ["0.25", "-0.75"], ["-0.5", "0.5"], ["90", "10"], ["9007199254740993", "0.01"]]
    script = "cases => import('./static/page/money.js').then(({ sum }) => cases.map(each => sum(...each)))"
    assert trainer.open().page.evaluate(script, cases) == ["0.3", "-0.5", "0", "100", "9007199254740993.01"]


def test_a_reload_keeps_the_shoe_and_starting_again_forgets_it(trainer):
    trainer.open().choose("#preset", "ez")
    trainer.click("#on-player", "#deal", "#deal")
    before = trainer.text()
    trainer.reload()
    assert trainer.text() == before
    expect(trainer["#preset"]).to_have_value("ez")
    trainer.click("#deal")
    assert trainer.answer_to("/deal")["coups"][0]["number"] == 3

    trainer.click("#reset", "#agree")
    expect(trainer["#coups"]).to_have_text("0 coups")
    expect(trainer["#balance"]).to_have_text("1,000")
    expect(trainer["#staked"]).to_be_hidden()


def test_a_second_tab_follows_the_first(trainer):
    trainer.open()
    other = Trainer(trainer.page.context.new_page(), trainer.url).open()
    trainer.click("#deal")
    expect(other["#coups"]).to_have_text("1 coup")


def test_a_double_click_deals_once_even_if_the_answer_comes_between_the_clicks(trainer):
    trainer.open()["#deal"].hover()
    for count in 1, 2:
        trainer.page.mouse.down(click_count=count)
        trainer.page.mouse.up(click_count=count)
        trainer.idle()
    expect(trainer["#coups"]).to_have_text("1 coup")


@pytest.mark.parametrize("key", ["d", "Enter"])
def test_a_held_key_deals_once(trainer, key):
    trainer.open()["#deal"].focus()
    for _ in range(4):
        trainer.page.keyboard.down(key)
        trainer.idle()
    expect(trainer["#coups"]).to_have_text("1 coup")


def test_the_middle_of_each_chip_stakes_its_value(trainer):
    trainer.open()
    for value in "1", "5", "25", "100":
        box = trainer[f".chip-{value}"].bounding_box()
        trainer.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        trainer["#on-player"].click()
        expect(trainer["#on-player .stake"]).to_have_text(value)
        trainer.click("#clear")


def test_a_side_bet_keeps_to_its_spot_stays_in_sight_and_can_be_taken_back(trainer):
    trainer.open().click("#on-banker", "#side-bets summary", "#on-small")
    spot, chip = trainer["#on-small"].bounding_box(), trainer["#on-small .stake"].bounding_box()
    assert spot["y"] <= chip["y"] <= spot["y"] + spot["height"] - chip["height"]
    trainer.click("#side-bets summary")
    expect(trainer["#total-staked"]).to_have_text("Staked: 50")
    trainer.click('[aria-label="Take back Small 25"]', "#deal")
    assert trainer.requests("/deal")[-1].post_data_json["bets"] == [{"on": "banker", "stake": "25"}]


@pytest.mark.parametrize("button", ["#new-shoe", "#deal-out"])
def test_ending_a_shoe_early_is_asked_about_first(trainer, button):
    trainer.open().click("#deal", button)
    expect(trainer["dialog"]).to_be_visible()
    trainer.press("Escape")
    expect(trainer[button]).to_be_focused()
    expect(trainer["#coups"]).to_have_text("1 coup")
    trainer.click(button, "#agree")
    expect(trainer["#coups"]).not_to_have_text("1 coup")


def test_a_reveal_verifies_every_coup_seen(trainer):
    trainer.open().click("#deal", "#deal-out", "#agree")
    expect(trainer["#reveal"]).to_be_focused()
    trainer.press("Enter")
    expect(trainer["#verdict"]).to_contain_text(f"Verified: all {trainer['#history tbody tr'].count()} coups")


def test_a_reveal_that_does_not_match_says_so(trainer):
    trainer.open().click("#deal-out", "#agree")
    trainer.amend_next("/verify", client_seed="another cut")
    trainer.click("#reveal")
    expect(trainer["#verdict"]).to_have_text(trainer.answer_to("/verify")["mismatch"]["text"])


def test_a_phone_shows_cards_result_and_deal_together_and_the_newest_roads(trainer):
    trainer.page.set_viewport_size(PHONE)
    trainer.open().click("#on-banker", "#side-bets summary", "#on-small", "#deal")
    trainer.page.evaluate("scrollTo(0, 0)")
    for part in ".hands", "#verdict", "#payouts", "#deal", "#staked":
        expect(trainer[part]).to_be_in_viewport(ratio=0.99)

    trainer.click("#deal-out", "#agree")
    for road in "#bead_plate", "#big_road", "#big_eye_boy", "#small_road", "#cockroach_pig":
        trainer[road].scroll_into_view_if_needed()
        expect(trainer[f"{road} g"].last).to_be_in_viewport()


def test_a_road_shows_its_newest_mark_after_a_long_tail(trainer):
    trainer.page.set_viewport_size(PHONE)
    trainer.open().amend_next("/roads", results="B" * 30 + "P")
    trainer.click("#deal")
    trainer["#big_road"].scroll_into_view_if_needed()
    expect(trainer["#big_road g.player"]).to_be_in_viewport(ratio=0.9)


def test_house_rules_and_paytables_are_spelt_out(trainer):
    trainer.open().choose("#preset", "ez")
    ez = next(preset for preset in trainer.answer_to("/rules")["presets"] if preset["name"] == "ez")
    paytable = next(bet["paytable"] for bet in ez["bets"] if bet["name"] == "player_bonus")
    expect(trainer["#rules"]).to_contain_text(ez["summary"])
    expect(trainer["#on-banker"]).to_contain_text("edge 1.02%")
    trainer.click("#side-bets summary", "#on-player_bonus")
    expect(trainer["#on-player_bonus"]).to_contain_text(paytable)
    expect(trainer["#rules"]).to_contain_text(paytable)
