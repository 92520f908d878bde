import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.stand_in import StandIn
from tests.browser.trainer import DESKTOP, Trainer
from tests.servers import sabot

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        # The pages need no graphics card, so Chromium need not imitate one.
        options = ["--disable-gpu", "--disable-software-rasterizer"]
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=options)


@pytest.fixture(scope="session")
def server():
    with sabot() as running:
        yield running


@pytest.fixture
def stand_in(server):
    proxy = StandIn(server.url)
    yield proxy
    proxy.release()
    proxy.stop()


@pytest.fixture
def url(server):
    return server.url


@pytest.fixture
def trainer(browser, url):
    """A new user's page. It may not throw, break its security policy or ask for anything outside `url`."""
    with browser.new_context(viewport=DESKTOP, reduced_motion="reduce", locale="en-GB") as context:
        trainer = Trainer(context.new_page(), url)
        yield trainer
    assert not trainer.faults
    assert all(request.url.startswith((url + "/", "data:")) for request in trainer.requests())
