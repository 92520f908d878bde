"""Every message in the source has its sentence, and every sentence gets the facts that it names."""

import ast
from collections import defaultdict
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from sabot.api.tokens.kinds import GAMES
from sabot.baccarat.layout.bets import SPOTS
from sabot.core.messages import Message
from sabot.locales.catalogue import catalogue
from sabot.training.kinds import KINDS
from sabot.training.marking import UNANSWERED
from sabot.training.payments.dealer_steps import SLIPS
from tests.support import ROOT, api

SOURCE = ROOT / "service" / "sabot"


def entries(language):
    """Each id's sentence, or its plural forms."""
    with (SOURCE / "locales" / f"{language}.po").open("rb") as file:
        found = [entry for entry in read_po(file) if entry.id]
    return {e.id[0] if e.pluralizable else e.id: e.string if e.pluralizable else (e.string,) for e in found}


def facts_named(sentence):
    return {field.partition(".")[0] for _, field, _, _ in Formatter().parse(sentence) if field}


def messages_in_the_source():
    """The facts given at each place where a message is made. None stands for a `**` that cannot be read."""
    made = defaultdict(list)
    for path in SOURCE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if (
                isinstance(node, ast.Call)
                and getattr(node.func, "id", "") == "Message"
                and isinstance(node.args[0], ast.Constant)
            ):
                made[node.args[0].value].append({keyword.arg for keyword in node.keywords})
    return made


ENGLISH, MADE = entries("en"), messages_in_the_source()


def test_the_catalogue_holds_the_sources_messages_and_no_others():
    assert {id for id in ENGLISH if "." not in id} == MADE.keys()


def test_each_message_is_given_the_facts_that_its_sentence_names():
    for id, places in MADE.items():
        named = set().union(*map(facts_named, ENGLISH[id]))
        for given in places:
            assert None in given or named - {"name"} <= given, id  # a table adds the actor's name
            assert None in given or ("count" in given) == (len(ENGLISH[id]) > 1), id


def test_every_bet_tier_and_move_has_its_words():
    terms = {f"{family}.{bet}" for bet in SPOTS for family in ("bet", "wins_when", "loses")}
    terms |= {f"tier.{tier}" for spot in SPOTS.values() for tier in spot.pays}
    terms |= {f"move.{move}" for game in GAMES for move in game.moves}
    terms |= {f"side.{role}" for game in GAMES for role in game.roles}
    assert terms <= ENGLISH.keys()


def test_every_topic_mistake_and_choice_has_its_words_and_no_other_has():
    kinds = KINDS.values()
    terms = {f"topic.{topic}" for kind in kinds for topic in kind.topics}
    terms |= {f"mistake.{mistake}" for kind in kinds for mistake in (*kind.mistakes, *UNANSWERED)}
    terms |= {label.id for kind in kinds for label in kind.labels.values()} - {"verbatim"}
    terms |= {f"slip.{slip}" for slip in (*SLIPS, "commission_not_due", "wrong_amount")}
    assert terms == {id for id in ENGLISH if id.startswith(("topic.", "mistake.", "choice.", "slip."))}


@pytest.mark.parametrize(
    ("count", "words"), [(1, "after 1 card."), (0, "after 0 cards."), (3, "after 3 cards.")]
)
def test_a_count_chooses_the_plural(count, words):
    assert catalogue("en").render(Message("cards_run_out", count=count)).endswith(words)


@pytest.mark.parametrize(
    ("message", "words"),
    [
        (Message("use_one_of", names=[6, 7, 8]), "6, 7 u 8"),
        (Message("use_one_of", names=[10, 11]), "10 u 11"),
        (Message("use_one_of", names=["bets", "offer"]), "bets u offer"),
        (Message("use_one_of", names=[8, 9]), "8 o 9"),
        (Message("use_one_of", names=[18, 110]), "18 o 110"),
        (Message("seat_has", seat=1, bets=["Punto", "Imperial"]), "Punto e Imperial"),
        (Message("seat_has", seat=1, bets=["Punto", "Hierro"]), "Punto y Hierro"),
    ],
)
def test_spanish_changes_a_conjunction_before_its_own_sound(message, words):
    assert catalogue("es").render(message).endswith(f" {words}.")


def test_a_callers_text_is_never_read_as_a_template():
    seats = [{"name": "{name.__class__} TD", "chips": 5}] * 2
    (event,) = api("/chemin-de-fer/tables", seats=seats)["public"]["events"]
    assert event["reason"]["text"] == "{name.__class__} TD is to open a bank."
