"""The drills screen."""

import re

from playwright.sync_api import expect

from sabot.training.kinds import KINDS


def test_every_kind_is_set_and_marked(trainer):
    trainer.open("drills")
    assert trainer["#kind option"].count() == len(KINDS)
    for kind in KINDS:
        trainer.choose("#kind", kind)
        item = trainer.item()
        expect(trainer["#prompt"]).to_have_text(item["prompt"])
        expect(trainer["#given"]).to_contain_text(item["given"][-1]["text"])
        if "choices" in item:
            trainer["#prompt"].click()
            trainer.press("1")
        elif kind == "table":
            trainer.click("#layout button", "#tools [value=take]", "#done")
        else:
            trainer["#amount"].fill("3")
            trainer.press("Enter")
        [result] = trainer.answer_to("/mark")["results"]
        expect(trainer["#feedback"]).to_contain_text(result["reason"]["text"])
        expect(trainer["#topics"]).to_contain_text(item["topic_title"])


def test_a_full_table_is_worked_on_the_layout_under_the_chosen_rules(trainer):
    trainer.open("drills").choose("#kind", "table")
    trainer.amend_next("/drills", topics=["table_banker"], seed="friday")
    trainer.click("#marked")
    steps = trainer.expected()
    assert "mark" in [step["action"] for step in steps]
    trainer.click("#layout button", "#tools [value=push]", "#undo")
    trainer.work_the_layout(steps)
    trainer.click("#done")
    expect(trainer["#score"]).to_have_text("1 of 1")


def test_each_game_has_its_own_house_rules(trainer):
    trainer.open("drills").choose("#preset", "ez")
    trainer.choose("#kind", "pontoon")
    trainer.choose("#preset", "british")
    assert trainer.item()["question"]["rules"] == "british"
    trainer.choose("#kind", "payout")
    assert trainer.item()["question"]["rules"] == "ez"


def test_a_second_enter_on_next_answers_nothing(trainer):
    trainer.open("drills")
    for asked, kind in enumerate(["third_card", "payout"], 1):
        trainer.choose("#kind", kind)
        if kind == "payout":
            trainer["#amount"].fill(trainer.expected())
            trainer.press("Enter")
        else:
            trainer.pick(rightly=True)
        expect(trainer["#next"]).to_be_focused()
        trainer.press("Enter", times=2)
        expect(trainer["#next"]).to_be_hidden()
        expect(trainer["#score"]).to_have_text(f"{asked} of {asked}")


def test_what_is_no_amount_is_asked_again_with_no_penalty(trainer):
    trainer.open("drills").choose("#kind", "commission")
    trainer["#amount"].fill("abc")
    trainer.press("Enter")
    expect(trainer["#feedback"]).to_have_text(re.compile(r"^\s*That is not an amount.*miss\.\s*$"))
    expect(trainer["#amount"]).to_be_focused()
    trainer["#amount"].fill(trainer.expected())
    trainer.press("Enter")
    expect(trainer["#score"]).to_have_text("1 of 1")


def test_a_missed_topic_comes_back_though_it_has_no_hard_cases(trainer):
    trainer.amend_next("/drills", topics=["banker_7"])
    trainer.open("drills").pick(rightly=False)
    expect(trainer["#hard"]).to_be_checked()
    for _ in range(2):
        trainer.click("#next")
        trainer.pick(rightly=True)
    trainer.click("#next")
    assert trainer.item()["topic"] == "banker_7"


def test_a_reload_keeps_the_question_and_scores_and_starting_again_forgets_them(trainer):
    trainer.open("drills").choose("#kind", "call")
    trainer.pick(rightly=False)
    topic, before = trainer.item()["topic"], trainer.text()
    trainer.reload()
    assert trainer.text() == before
    trainer.click("#next")
    assert trainer.requests("/drills")[-1].post_data_json["weights"] == {topic: {"asked": 1, "correct": 0}}
    trainer.click("#reset", "#agree")
    expect(trainer["#score"]).to_have_text("0 of 0")
    expect(trainer["#topics dt"]).to_have_count(0)


def test_twenty_drills_end_with_a_score_and_the_weakest_topics_first(trainer):
    trainer.open("drills")
    for number in range(1, 20):
        trainer.pick(rightly=number % 4 != 0)
        trainer.press("Enter")
    answer = trainer.pick(rightly=False)
    expect(trainer["#own-answer"]).to_have_text(f"Your answer: {trainer.item()['labels'][answer]}")
    expect(trainer["#summary h2"]).to_contain_text("15 of 20")
    scores = [score.split(" of ") for score in trainer["#topics dd"].all_inner_texts()]
    shares = [int(correct) / int(asked) for correct, asked in scores]
    assert shares == sorted(shares)
    expect(trainer["#summary dt"].first).to_have_text(trainer["#topics dt"].first.inner_text())
    assert not trainer.violations()
    trainer.click("#next")
    expect(trainer["#score"]).to_have_text("0 of 0")
