"""Chemin de fer, banque and pontoon against bots."""

import pytest
from playwright.sync_api import expect

from tests.support import api


@pytest.mark.parametrize("game", ["chemin-de-fer", "banque", "pontoon"])
def test_a_round_is_played_under_every_preset(trainer, game):
    trainer.open("table").choose("#game", game)
    for preset in trainer.answer_to(f"/{game}/rules")["names"]:
        trainer.choose("#preset", preset)
        if trainer["dialog"].count():
            trainer.click("#agree")
        assert trainer.requests("/tables")[-1].post_data_json["rules"]["base"] == preset
        trainer.play_a_round()
        public = trainer.answer_to("/act")["public"]
        expect(trainer["#log li"].first).to_contain_text(public["events"][-1]["reason"]["text"])
        chips = [f"{float(seat['chips']):,.2f}".removesuffix(".00") for seat in public["seats"]]
        expect(trainer["#seats span"]).to_have_text(chips)


def sit_down_with_a_five(trainer):
    """The last seat opens the bank, so the learner is the first to be offered banco."""
    trainer.amend_next("/tables", banker=3, shoe=api("/shoes", cards="KS 4H 5S 2H 3D 9C 9D 9H 9S")["shoe"])
    trainer.open("table").click("#moves [value=banco]")


def test_the_learner_sees_only_their_own_cards_and_gets_advice_on_request(trainer):
    sit_down_with_a_five(trainer)
    expect(trainer[".hand.player .card"]).to_have_text(["K♠\ufe0e", "5♠\ufe0e"])
    expect(trainer[".hand.banker .card.back"]).to_have_count(2)
    expect(trainer["#advice"]).to_be_hidden()
    trainer.click("#advise")
    expect(trainer["#advice"]).to_contain_text("The best play: Draw")
    expect(trainer["#advice"]).to_contain_text(trainer.answer_to("/advice")["assumes"])
    trainer.click("#moves [value=draw]")
    expect(trainer["#advice"]).to_be_hidden()
    expect(trainer["#latest"]).to_contain_text("Player's 8")
    expect(trainer["#last-round .win"]).to_have_text("+10")


def test_a_reload_keeps_the_table_and_leaving_it_is_asked_about(trainer):
    sit_down_with_a_five(trainer)
    before = trainer.text()
    trainer.reload()
    trainer.choose("#game", "pontoon")
    trainer.press("Escape")
    assert trainer.text() == before
    expect(trainer["#game"]).to_have_value("chemin-de-fer")


def test_an_amount_is_the_learners_to_choose_and_a_refusal_is_explained(trainer):
    trainer.amend_next("/tables", banker=0)
    trainer.open("table")["#moves input"].fill("50.001")
    trainer.click("#moves button")
    expect(trainer["#problem"]).to_contain_text(trainer.answer_to("/act")["detail"])
    trainer["#moves input"].fill("50")
    trainer.click("#moves button")
    expect(trainer["#problem"]).to_be_hidden()
    expect(trainer["#log"]).to_contain_text("bank of 50")
