"""Times `sabot audit` on CSV logs of 100,000 and a million coups, of three bets each."""

import os
import random
import subprocess
import tempfile
import time
from decimal import Decimal
from itertools import count, islice

from sabot.baccarat.dealing import PuntoBancoShoe, deal
from sabot.baccarat.placing import Bet
from sabot.baccarat.rules import STANDARD
from sabot.baccarat.settlement import settle_bets
from tests.servers import BIN


def coups():
    for shoe in count(1):
        yield from (
            (shoe, coup) for coup in deal(PuntoBancoShoe.open(8, f"shoe {shoe}"), [], STANDARD, 999).coups
        )


def rows(size):
    dice = random.Random(15)
    yield "shoe,coup,dealer,player,banker,winner,seat,bet,stake,returned\n"
    for shoe, coup in islice(coups(), size):
        hands = f"{' '.join(coup.player.cards)},{' '.join(coup.banker.cards)}"
        start = f"{shoe},{coup.number},D{shoe % 40},{hands},{coup.winner}"
        spots = dice.choice(["player", "banker"]), "tie", dice.choice(["player_pair", "big"])
        bets = [Bet(on, Decimal(dice.randint(1, 4000)) / 4) for on in spots]
        for seat, bet in enumerate(settle_bets(coup, bets, STANDARD), 1):
            yield f"{start},{seat},{bet.on},{bet.stake},{bet.returned if dice.random() < 0.99 else 1}\n"


if __name__ == "__main__":
    for size in 100_000, 1_000_000:
        with tempfile.NamedTemporaryFile("w") as log, tempfile.TemporaryFile("w+") as report:
            log.writelines(rows(size))
            log.flush()
            started = time.perf_counter()
            command = subprocess.Popen([BIN / "sabot", "audit", log.name, "--decks", "8"], stdout=report)
            *_, usage = os.wait4(command.pid, 0)
            seconds, megabytes = time.perf_counter() - started, usage.ru_maxrss / 1024
            report.seek(0)
            assert f"Coups: {size}. Rows not read: 0." in report.read()
            print(f"{size:,} coups: {seconds:.1f} s, {size / seconds:,.0f} a second, {megabytes:.0f} MB")
            assert megabytes < 200
