"""The trainer as a user works it. SABOT_SCREENSHOTS names a folder to leave pictures in."""

import json
import os

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support import ROOT, api

DESKTOP, PHONE = {"width": 1280, "height": 800}, {"width": 390, "height": 740}
WORDS = {
    path.stem: json.loads(path.read_text("utf-8"))
    for path in sorted((ROOT / "service/sabot/web/words").glob("*.json"))
}


class Trainer:
    """`trainer[selector]` is a locator. Each action returns when the page has finished its calls."""

    def __init__(self, page, url):
        self.page, self.url = page, url
        self.faults, self._requests = [], []
        page.on("request", lambda request: self._requests.append(request))
        page.on("pageerror", lambda error: self.faults.append(error))
        page.on("console", self._note_error)

    def _note_error(self, line):
        # Chromium logs each failed call, and the tests cause those on purpose.
        if line.type == "error" and "/v1/" not in line.location["url"]:
            self.faults.append(line.text)

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def open(self, screen="punto"):
        self.page.goto(f"{self.url}/#{screen}")
        self[f'[aria-current][href="#{screen}"]'].wait_for()
        return self.idle()

    def idle(self):
        self.page.wait_for_selector('main[aria-busy="false"]')
        return self

    def reload(self):
        self.page.reload()
        self.idle()

    def click(self, *selectors):
        for selector in selectors:
            self[selector].first.click()
            self.idle()

    def press(self, key, times=1):
        for _ in range(times):
            self.page.keyboard.press(key)
            self.idle()

    def choose(self, selector, value):
        self[selector].select_option(value)
        self.idle()

    def requests(self, ending=""):
        return [request for request in self._requests if request.url.endswith(ending)]

    def answer_to(self, ending):
        """What the API said to the last call at this path."""
        return self.requests(ending)[-1].response().json()

    def amend_next(self, ending, **fields):
        """Adds to one request of the page's, to fix what would be left to chance."""
        self.page.route(
            f"**{ending}",
            lambda route: route.continue_(post_data=route.request.post_data_json | fields),
            times=1,
        )

    def text(self):
        return self["main"].inner_text()

    def item(self):
        return self.answer_to("/drills")["items"][0]

    def expected(self):
        return api("/training/mark", answers=[self.item()])["results"][0]["expected"]

    def pick(self, *, rightly):
        choices, expected = self.item()["choices"], self.expected()
        place = next(place for place, choice in enumerate(choices) if (choice == expected) == rightly)
        self.click(f"#choices button >> nth={place}")
        return choices[place]

    def work_the_layout(self, steps):
        for step in steps:
            self.click(f"#bet-{step['seat']}-{step['on']}")
            if step["action"] in ("pay", "mark"):
                self["#tools input"].fill(step["amount"])
            self.click(f"#tools [value={step['action']}]")

    def play_a_round(self):
        """Takes the first move on offer until there has been a showdown."""
        for _ in range(30):
            if self["#last-round"].count():
                break
            self.click("#moves button")
        expect(self["#last-round"]).to_be_visible()

    def violations(self):
        rules = Axe().run(self.page).response["violations"]
        return [(rule["id"], node["html"]) for rule in rules for node in rule["nodes"]]

    def photograph(self, name):
        if folder := os.environ.get("SABOT_SCREENSHOTS"):
            path = f"{folder}/{name}-{self.page.viewport_size['width']}.png"
            self.page.screenshot(path=path, full_page=True)
