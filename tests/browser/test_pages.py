"""The trainer and the docs in a real browser. SABOT_SCREENSHOTS names a folder to leave pictures in."""

import os
import re
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from sabot.training.kinds import KINDS
from tests.servers import sabot
from tests.support import api

DESKTOP, PHONE = {"width": 1280, "height": 800}, {"width": 375, "height": 740}
both_widths = pytest.mark.parametrize("viewport", [DESKTOP, PHONE], ids=["desktop", "phone"])


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture(scope="module")
def server():
    with sabot() as running:
        yield running


@contextmanager
def visit(browser, url, viewport=DESKTOP):
    """A page that may ask no other host for anything, break its security policy or scroll sideways."""
    page, faults = browser.new_page(viewport=viewport, reduced_motion="reduce"), []
    own = url.partition("#")[0].rpartition("/")[0]
    page.on(
        "request",
        lambda request: (
            request.url.removeprefix("blob:").startswith((own, "data:")) or faults.append(request.url)
        ),
    )
    page.on("pageerror", faults.append)
    page.on(
        "console", lambda line: line.type == "error" and "401" not in line.text and faults.append(line.text)
    )
    page.goto(url)
    yield page
    assert page.locator("html").bounding_box()["width"] == viewport["width"]
    assert page.locator("html").evaluate("html => html.scrollWidth") == viewport["width"]
    assert not faults
    page.close()


def photograph(page, name):
    if folder := os.environ.get("SABOT_SCREENSHOTS"):
        page.screenshot(path=f"{folder}/{name}-{page.viewport_size['width']}.png", full_page=True)


@both_widths
def test_a_shoe_is_bet_on_dealt_explained_and_verified(browser, server, viewport):
    with visit(browser, server.url + "/", viewport) as page:
        expect(page.locator("#on-banker")).to_contain_text("edge 1.06%")
        page.locator("#on-banker").click()
        page.locator(".chips").get_by_text("5", exact=True).click()
        page.locator("#on-tie").press("Enter")
        with page.expect_response("**/deal") as dealt:
            page.keyboard.press("d")
        coup = dealt.value.json()["coups"][0]
        assert [(bet["on"], bet["stake"]) for bet in coup["bets"]] == [("banker", "25"), ("tie", "5")]
        expect(page.locator("#steps li")).to_have_text([step["reason"]["text"] for step in coup["steps"]])
        expect(page.locator("#payouts li")).to_contain_text([bet["reason"]["text"] for bet in coup["bets"]])
        expect(page.locator("#player .card")).to_have_count(len(coup["player"]["cards"]))

        for _ in range(44):
            page.keyboard.press("d")
        expect(page.locator("#shoe dd").first).to_have_text("45", timeout=30_000)
        page.locator("#roads").evaluate("image => image.decode()")
        photograph(page, "table")

        page.get_by_role("button", name="Deal to the end").click()
        expect(page.locator("#reveal")).to_be_focused()
        page.keyboard.press("Enter")
        expect(page.locator("#verdict")).to_contain_text("Verified")
        page.locator("#preset").select_option("ez")
        page.get_by_role("button", name="New shoe").click()
        expect(page.locator("#on-banker")).to_contain_text("edge 1.02%")
        page.get_by_text("Side bets").click()
        expect(page.locator("#side-bets button")).to_have_count(58)
        photograph(page, "side-bets")


def work_the_table(page, item):
    bets = [(bet["seat"], bet["on"]) for bet in item["question"]["bets"]]
    page.get_by_role("button", name="Push").first.click()
    page.get_by_text("Undo a step").click()
    for step in api("/training/mark", answers=[item])["results"][0]["expected"]:
        row = page.locator("#layout-bets > div").nth(bets.index((step["seat"], step["on"])))
        if step["action"] == "pay":
            row.get_by_role("textbox").fill(step["amount"])
        row.get_by_role("button", name=step["action"]).click()
    page.get_by_text("Done").click()


@both_widths
def test_every_drill_is_marked_and_its_topic_goes_back_as_a_weight(browser, server, viewport):
    with visit(browser, server.url + "/#drills", viewport) as page:
        expect(page.locator("#prompt")).to_contain_text("Who gets the next card?")
        for kind in KINDS:
            with page.expect_response("**/drills") as asked:
                page.locator("#kind").select_option(kind)
            item = asked.value.json()["items"][0]
            expect(page.locator("#prompt")).to_contain_text(item["prompt"])
            with page.expect_response("**/mark") as marked:
                if "choices" in item:
                    page.locator("#prompt").click()
                    page.keyboard.press("1")
                elif "bets" in item["question"]:
                    work_the_table(page, item)
                else:
                    page.get_by_label("Amount", exact=True).fill("3")
                    page.keyboard.press("Enter")
            expect(page.locator("#feedback")).to_contain_text(
                marked.value.json()["results"][0]["reason"]["text"]
            )
            assert kind != "table" or marked.value.json()["score"] == 1
            expect(page.locator("#given")).to_contain_text(item["given"][-1]["text"])
            expect(page.locator("#topics")).to_contain_text(item["topic_title"])
            if kind in ("third_card", "payout", "table", "call"):
                photograph(page, kind)
            with page.expect_request("**/drills") as again:
                page.keyboard.press("Enter")
            assert again.value.post_data_json["weights"][item["topic"]]["asked"] == 1
            expect(page.locator("#next")).to_be_hidden()


def test_both_pages_work_with_an_api_key(browser):
    with sabot(SABOT_API_KEYS="open-sesame") as server:
        with visit(browser, server.url + "/") as page:
            page.get_by_label("API key").fill("open-sesame")
            page.keyboard.press("Enter")
            expect(page.locator("#on-player")).to_contain_text("edge 1.24%")
        with visit(browser, server.url + "/docs") as page:
            page.get_by_role("button", name="Authorize").first.click()
            page.locator(".auth-container input").fill("open-sesame")
            page.get_by_role("button", name="Apply credentials").click()
            page.locator(".close-modal").click()
            page.locator("#operations-baccarat-settle_coup .opblock-summary-control").click()
            page.get_by_role("button", name="Execute").click()
            expect(page.locator(".live-responses-table")).to_contain_text(
                re.compile(r'"returned":\s*"48.75"')
            )
            photograph(page, "docs")
