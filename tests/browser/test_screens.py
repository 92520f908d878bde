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


def punto_banco(trainer):
    trainer.click("#on-banker", "#side-bets summary", ".chip-5", "#on-player_pair")
    trainer.amend_next("/deal", count=50)
    trainer.click("#deal")
    yield "punto"
    trainer.click("#new-shoe")
    yield "question"


def drills(trainer):
    trainer.open("drills").choose("#kind", "ruling")
    trainer.pick(rightly=False)
    yield "ruling"
    trainer.choose("#kind", "payout")
    yield "payout"
    trainer.choose("#kind", "table")
    trainer.work_the_layout(trainer.expected()[:2])
    yield "layout"


def games_against_bots(trainer):
    trainer.amend_next("/banque/tables", banker=3)
    trainer.open("table").choose("#game", "banque")
    trainer.click("#moves [value=decline]", "#advise")
    yield "banque"
    trainer.choose("#game", "pontoon")
    trainer.click("#agree")
    trainer.play_a_round()
    yield "pontoon"


@pytest.mark.parametrize("language", ["en", "ru", "zh"])
def test_every_screen(trainer, language):
    trainer.open().choose("#language", language)
    for tour in punto_banco, drills, games_against_bots:
        for name in tour(trainer):
            assert not faults(trainer, name, language), name


def test_a_problem_and_the_request_for_a_key(trainer):
    trainer.page.route("**/rules", lambda route: route.fulfill(status=401))
    assert not faults(trainer.open(), "key", "en")
    trainer.press("Escape")
    assert not faults(trainer, "problem", "en")
