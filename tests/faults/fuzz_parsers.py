"""Coverage-guided fuzzing of the parsers: `python -m tests.faults.fuzz_parsers [seconds]`."""

import json
import sys
import tempfile
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["sabot"]):
    from marshmallow import ValidationError

    from sabot.api.http.body import encode
    from sabot.api.http.language import language_of
    from sabot.api.schemas.audit import load_body
    from sabot.api.tokens.kinds import SHOE, open_token
    from sabot.api.tokens.sealing import KEYRING, Keyring
    from sabot.audit.judging import Auditor
    from sabot.baccarat.dealing import PuntoBancoShoe
    from sabot.core.cards import read_cards
    from sabot.core.errors import RuleError
    from sabot.core.money import plain, read_amount
    from sabot.core.written_amounts import readings
    from sabot.locales.catalogue import LANGUAGES
    from tests.support import DATA, KEY

KEYRING.set(Keyring([KEY]))
TOKEN = SHOE.seal(PuntoBancoShoe.open(server_seed="fuzz"))


def cards(data):
    read = read_cards(data.decode(errors="replace"))
    assert read_cards(" ".join(read)) == read


def amount(data):
    text = data.decode(errors="replace")
    read = read_amount(text)
    assert 0 < Fraction(plain(read)) == Fraction(Decimal(text)) <= 10**12


def written_amount(data):
    for read in readings(data.decode(errors="replace")).values():
        assert read in readings(plain(read)).values()


def language(data):
    assert language_of({"HTTP_ACCEPT_LANGUAGE": data.decode("latin-1")}) in LANGUAGES


def token(data):
    text = data.decode(errors="replace")
    open_token(text, [SHOE])
    assert text in (TOKEN, "example")


def log(data):
    encode(list(Auditor(**load_body(data, {})).findings()), LANGUAGES[len(data) % len(LANGUAGES)])


LOG = (DATA / "log.csv").read_text()
COUP = {"player": "K 6", "banker": "4 3", "bets": [{"on": "banker", "stake": 1.5, "returned": "3"}]}
GOLDEN_9 = {"tiers": [{"name": "three", "pays": 10, "when": {"winning": {"total": 9, "cards": 3}}}]}
SEEDS = {
    cards: ["10d, ♥9 k"],
    amount: ["12.50", "1e-8"],
    written_amount: ["€ 1.234,50", "1 425 руб."],
    language: ["es-ES,en;q=0.5"],
    token: [TOKEN],
    log: [
        LOG,
        LOG.replace(",", ";").replace(".", ","),
        json.dumps({"coups": [COUP], "decks": 1, "rules": {"pays": {"tie": 9}}}),
        json.dumps({"coups": [COUP], "rules": {"bets": {"golden_9": GOLDEN_9}}}),
        "Стол 4\n\nИгрок;Банкир;Ставка;Сумма;Выплата\nК♥ 6♣;4♦ 3♠;банкир;1 000,50;1 950,98\n",
    ],
}
PARSERS = list(SEEDS)


def parse(data):
    """The first byte chooses the parser. Any error but a refusal is a find."""
    with suppress(ValidationError, RuleError):
        if data:
            PARSERS[data[0] % len(PARSERS)](data[1:])


if __name__ == "__main__":
    corpus = Path(tempfile.mkdtemp(prefix="sabot-fuzz-"))
    for number, parser in enumerate(PARSERS):
        for place, seed in enumerate(SEEDS[parser]):
            (corpus / f"{number}-{place}").write_bytes(bytes([number]) + seed.encode())
    seconds = sys.argv[1] if sys.argv[1:] else 300
    options = [f"-max_total_time={seconds}", "-timeout=2", "-seed=1", f"-artifact_prefix={corpus}/"]
    atheris.Setup([sys.argv[0], str(corpus), *options], parse)
    atheris.Fuzz()
