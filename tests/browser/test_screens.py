"""Each screen, in the midst of play, passes axe-core and fits a desktop and a phone."""

import pytest

from tests.browser.trainer import DESKTOP, PHONE


def faults(trainer, name, language):
    """axe-core runs in English alone, since it takes a second and the markup is the same in all."""
    found = []
    for viewport in DESKTOP, PHONE:
        trainer.page.set_viewport_size(viewport)
        trainer.photograph(f"{name}-{language}")
        if trainer.page.evaluate("document.documentElement.scrollWidth") > viewport["width"]:
            found.append(f"{name} is wider than {viewport['width']}")
    return found + (trainer.violations() if language == "en" else [])


@pytest.fixture(params=["en", "ru", "zh"])
def language(request, trainer):
    trainer.open().choose("#language", request.param)
    return request.param


def test_punto_banco(trainer, language):
    trainer.click("#on-banker", "#side-bets summary", ".chip-5", "#on-player_pair")
    trainer.amend_next("/deal", count=50)
    trainer.click("#deal")
    assert not faults(trainer, "punto", language)
    trainer.click("#new-shoe")
    assert not faults(trainer, "question", language)


def test_drills(trainer, language):
    trainer.open("drills").choose("#kind", "ruling")
    trainer.pick(rightly=False)
    assert not faults(trainer, "ruling", language)
    trainer.choose("#kind", "payout")
    assert not faults(trainer, "payout", language)
    trainer.choose("#kind", "table")
    trainer.work_the_layout(trainer.expected()[:2])
    assert not faults(trainer, "layout", language)


def test_games_against_bots(trainer, language):
    trainer.amend_next("/banque/tables", banker=3)
    trainer.open("table").choose("#game", "banque")
    trainer.click("#moves [value=decline]", "#advise")
    assert not faults(trainer, "banque", language)
    trainer.choose("#game", "pontoon")
    trainer.click("#agree")
    trainer.play_a_round()
    assert not faults(trainer, "pontoon", language)


def test_a_problem_and_the_request_for_a_key(trainer):
    trainer.page.route("**/rules", lambda route: route.fulfill(status=401))
    assert not faults(trainer.open(), "key", "en")
    trainer.press("Escape")
    assert not faults(trainer, "problem", "en")
