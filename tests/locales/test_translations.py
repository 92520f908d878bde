"""Each language has every sentence, with the same facts."""

import re
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from sabot.locales.catalogue import LANGUAGES
from tests.locales.test_catalogue import SOURCE

OTHERS = sorted({path.stem for path in (SOURCE / "locales").glob("*.po")} - {"en"})
TERM_FORMATS = ("side", "bet", "move")


def read(language):
    """The catalogue, and its entries' forms by their context and id."""
    with (SOURCE / "locales" / f"{language}.po").open("rb") as file:
        catalogue = read_po(file, abort_invalid=True)
    entries = [entry for entry in catalogue if entry.id and not entry.fuzzy]
    return catalogue, {
        (entry.context, entry.id[0] if entry.pluralizable else entry.id): entry.string
        if entry.pluralizable
        else (entry.string,)
        for entry in entries
    }


def gaps(forms):
    return {(field, spec) for form in forms for _, field, spec, _ in Formatter().parse(form) if field}


def facts(forms):
    """A plural's forms may say the count or leave it to their grammar, and a term may take any case."""
    return {(field, spec.partition("/")[0]) for field, spec in gaps(forms) if field != "count"}


ENGLISH = {id: forms for (_, id), forms in read("en")[1].items()}


def test_every_catalogue_is_one_of_the_languages():
    assert {"en", *OTHERS} == {*LANGUAGES}


@pytest.mark.parametrize("language", OTHERS)
def test_every_message_is_translated_with_the_same_facts(language):
    catalogue, entries = read(language)
    translated = {id: forms for (context, id), forms in entries.items() if not context and all(forms)}
    assert translated.keys() ^ ENGLISH.keys() == set()
    for id, forms in translated.items():
        english = ENGLISH[id]
        assert len(forms) == (catalogue.num_plurals if len(english) > 1 else 1), id
        assert all(facts([form]) == facts(english) for form in forms), id
        assert "{count" in forms[-1] or "{count" not in english[-1], id
        # The names of fields and the columns of a table stay as they are.
        assert {*re.findall("`.*?`", " ".join(forms))} == {*re.findall("`.*?`", " ".join(english))}, id
        assert forms[0].count("|") == english[0].count("|"), id


@pytest.mark.parametrize("language", OTHERS)
def test_every_term_has_each_case_that_a_sentence_asks_for(language):
    _, entries = read(language)
    cases = {tuple(spec.split("/")) for forms in entries.values() for _, spec in gaps(forms) if "/" in spec}
    for family, case in cases:
        assert family in TERM_FORMATS
        # The only bets that a sentence names by this format are the three results.
        names = (
            [id for id in ENGLISH if id.startswith(family + ".")]
            if family != "bet"
            else ["bet.player", "bet.banker", "bet.tie"]
        )
        assert [id for id in names if not entries.get((case, id), [""])[0]] == []
