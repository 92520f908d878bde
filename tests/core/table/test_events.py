"""Whole rounds, event by event: each says who, what and how much in its fields, and again in its words."""

# ruff: noqa: E501 - an event is one line, however long

import pytest

from tests.support import Table, api


def told(events):
    """Each event's fields on one line, and then its text."""
    lines = []
    for event in events:
        more = [
            f"{name}={' '.join(value) if name == 'cards' else value}"
            for name, value in event.items()
            if name not in ("type", "seat", "reason")
        ]
        fields = " ".join([event["type"], str(event["seat"]), event["reason"]["code"], *more])
        lines.append(f"{fields} | {event['reason']['text']}")
    return lines


def transcript(table, moves):
    return told([*table.events, *table.play(moves).events])


def lines(text):
    return [line.strip() for line in text.strip().splitlines()]


def test_chemin_de_fer():
    table = Table("chemin-de-fer", "KS KH 8S 8H  KD KC 5S 7H TD", (100, 100, 195), rules="casino")
    assert transcript(table, "0 open_bank 100, 1 banco, 1 draw, 0 stand, 0 pass, 2 take_bank") == lines("""
        bank 0 next_seat_banks | Seat 0 is to open a bank.
        open_bank 0 seat_acted amount=100 | Seat 0 opens a bank of 100.
        banco 1 seat_acted | Seat 1 goes banco for 100.
        deal None cards_dealt | Each hand gets two cards, face down.
        show 1 natural on=player hand=0 cards=KS 8S | Seat 1 shows natural 8 (K♠ 8♠).
        show 0 natural on=banker hand=1 cards=KH 8H | Seat 0 shows natural 8 (K♥ 8♥).
        settle 1 stake_ties on=player hand=0 amount=100 net=0 | Player's natural 8 (K♠ 8♠) ties with the banker's natural 8 (K♥ 8♥). The stake stays down.
        deal None cards_dealt | Each hand gets two cards, face down.
        draw 1 seat_acted on=player hand=0 cards=TD | Seat 1 draws 10♦.
        stand 0 seat_acted on=banker hand=1 | Seat 0 stands.
        show 1 showdown on=player hand=0 cards=KD 5S TD | Seat 1 shows 5 (K♦ 5♠ 10♦).
        show 0 showdown on=banker hand=1 cards=KC 7H | Seat 0 shows 7 (K♣ 7♥).
        settle 1 stake_loses on=player hand=0 amount=100 net=-100 | Player's 5 (K♦ 5♠ 10♦) loses to the banker's 7 (K♣ 7♥).
        commission 0 commission_taken amount=5 | The house takes 5 of the banker's gain.
        pass 0 seat_acted | Seat 0 gives up the bank, and takes back 195.
        take_bank 2 seat_acted | Seat 2 takes the bank at 195.
    """)


def test_banque():
    table = Table(
        "banque", "KS KH KD 9S 7H 8D  KS KH KD 9S 7H 8D", (50, 51, 50), rules={"base": "auction", "unit": 1}
    )
    moves = "0 open_bank 50, 1 open_bank 51, 2 bet 10 cheval, 0 bet 40 right, 1 continue, 2 decline"
    assert transcript(table, moves) == lines("""
        open_bank 0 seat_acted amount=50 | Seat 0 offers a bank of 50.
        open_bank 1 seat_acted amount=51 | Seat 1 offers a bank of 51.
        bank 1 highest_offer amount=51 | Seat 1 banks, with the highest offer: 51.
        bet 2 seat_acted on=cheval amount=10 | Seat 2 stakes 10 on both sides.
        bet 0 seat_acted on=right amount=40 | Seat 0 stakes 40 on Right.
        deal None cards_dealt | Each hand gets two cards, face down.
        show 2 natural on=right hand=0 cards=KS 9S | Seat 2 shows natural 9 (K♠ 9♠).
        show 1 natural on=banker hand=2 cards=KD 8D | Seat 1 shows natural 8 (K♦ 8♦).
        show 0 showdown on=left hand=1 cards=KH 7H | Seat 0 shows 7 (K♥ 7♥).
        settle 2 stake_ties on=cheval amount=10 net=0 | Right's natural 9 (K♠ 9♠) beats the banker's natural 8 (K♦ 8♦). Left's 7 (K♥ 7♥) loses to the banker's natural 8 (K♦ 8♦).
        settle 0 stake_wins on=right hand=0 amount=40 net=40 | Right's natural 9 (K♠ 9♠) beats the banker's natural 8 (K♦ 8♦).
        continue 1 seat_acted | Seat 1 goes on with the whole bank of 11.
        decline 2 seat_acted | Seat 2 declines.
    """)


def test_british_pontoon():
    table = Table(
        "pontoon", "KS 2S 3S  2H AH 9D  3H KH 8D  4H 2D 2C  5C 5D 5H", (3, 100, 100), rules="british"
    )
    assert transcript(table, "1 bet 1, 2 bet 1, 1 buy 1, 1 twist, 1 twist, 0 stick") == lines("""
        cut 0 card_cut cards=KS | Seat 0 cuts K♠.
        cut 1 card_cut cards=2S | Seat 1 cuts 2♠.
        cut 2 card_cut cards=3S | Seat 2 cuts 3♠.
        bank 0 highest_card | Seat 0 cut highest, and banks.
        deal None cards_dealt | One card each, the banker last.
        bet 1 seat_acted hand=0 amount=1 | Seat 1 stakes 1.
        bet 2 seat_acted hand=1 amount=1 | Seat 2 stakes 1.
        deal None cards_dealt | One card each, the banker last.
        buy 1 seat_acted hand=0 amount=1 | Seat 1 buys a card for 1.
        twist 1 seat_acted hand=0 cards=2D | Seat 1 twists 2♦.
        twist 1 seat_acted hand=0 cards=2C | Seat 1 twists 2♣.
        stick 1 five_card_trick hand=0 | Seat 1 has a five-card trick.
        show 2 pontoon hand=1 cards=AH KH | Seat 2 shows pontoon (A♥ K♥).
        show 0 banker_shows hand=2 cards=9D 8D | Seat 0 shows 17 (9♦ 8♦).
        stick 0 seat_acted hand=2 | Seat 0 sticks.
        show 1 showdown hand=0 cards=2H 3H 4H 2D 2C | Seat 1 shows five-card trick (2♥ 3♥ 4♥ 2♦ 2♣).
        settle 1 stake_wins hand=0 amount=2 cards=2H 3H 4H 2D 2C net=3 shortfall=1 | The player's five-card trick (2♥ 3♥ 4♥ 2♦ 2♣) beats the banker's 17 (9♦ 8♦). It wins 2 to 1. Seat 0 is 1 short.
        settle 2 stake_wins hand=1 amount=1 cards=AH KH net=0 shortfall=2 | The player's pontoon (A♥ K♥) beats the banker's 17 (9♦ 8♦). It wins 2 to 1. Seat 0 is 2 short.
        bank 2 pontoon_takes_bank | Seat 2's pontoon takes the bank.
        deal None cards_dealt | One card each, the banker last.
    """)


def test_casino_pontoon():
    table = Table("pontoon", "8S AD 8H 6D  KS 3H  KD  9H  AC 2S", [30], rules="casino")
    assert transcript(table, "0 bet 10, 0 split, 0 twist, 0 buy, 0 stick") == lines("""
        bet 0 seat_acted amount=10 | Seat 0 stakes 10.
        deal None cards_dealt cards=8S | One card each, the banker last.
        deal None cards_dealt cards=8H | One card each, the banker last.
        split 0 seat_acted hand=0 cards=8S 8H | Seat 0 splits 8♠ 8♥.
        deal 0 cards_dealt hand=0 cards=KS 3H | Each of the two hands gets a second card.
        twist 0 seat_acted hand=0 cards=KD | Seat 0 twists K♦.
        show 0 bust hand=0 cards=8S KS KD | Seat 0 shows bust 28 (8♠ K♠ K♦).
        settle 0 bust hand=0 amount=10 cards=8S KS KD net=-10 | 8♠ K♠ K♦ is bust on 28, and loses at once.
        buy 0 seat_acted hand=1 amount=10 cards=9H | Seat 0 buys 9♥ for 10.
        stick 0 seat_acted hand=1 | Seat 0 sticks.
        show None banker_shows hand=2 cards=AD 6D | The house shows soft 17 (A♦ 6♦).
        twist None fixed_draw hand=2 cards=AC | The house must twist on soft 17 (A♦ 6♦), and takes A♣.
        settle 0 stake_wins hand=1 amount=20 cards=8H 3H 9H net=20 | The player's 20 (8♥ 3♥ 9♥) beats the banker's soft 18 (A♦ 6♦ A♣). It wins 1 to 1.
    """)


def test_a_reason_has_its_facts_as_fields():
    settled = Table("pontoon", "KS AD 9H KD", (100, 100), rules="british", banker=0).play("1 bet 10").events
    assert next(event["reason"] for event in settled if event["type"] == "settle") == {
        "code": "stake_loses",
        "text": "The player's 19 (K♠ 9♥) loses to the banker's pontoon (A♦ K♦). He collects 2 times the stake.",
        "hand": {"role": "player", "cards": ["KS", "9H"], "total": 19, "kind": "total"},
        "against": {"role": "banker", "cards": ["AD", "KD"], "total": 21, "kind": "pontoon"},
        "odds": 2,
    }


def test_a_bank_that_ends_says_whose_it_was_and_what_was_left():
    table = Table("chemin-de-fer", "KS KH 9S 2H").play(
        "0 open_bank 100, 1 decline, 2 decline, 1 bet 30, 2 decline"
    )
    assert told(table.events)[-2] == (
        "bank 0 banker_lost amount=70 | The banker has lost. The bank ends, and Seat 0 takes back 70."
    )


def test_the_pontoon_bank_moves_on_in_playing_order_and_past_a_banker_with_no_chips():
    rotated = Table("pontoon", "K K K 9 9 8 2 2 2", banker=0).play(
        "1 bet 1, 2 bet 1, 1 stick, 2 stick, 0 stick"
    )
    assert "bank 1 next_seat_banks | The bank moves on to Seat 1." in told(rotated.events)
    broke = Table("pontoon", "K K K 9 9 8 2 2", (2, 9, 9), banker=0, rules="british")
    broke.play("1 bet 1, 2 bet 1, 1 stick, 2 stick, 0 stick")
    assert "bank 1 next_seat_banks | Seat 1 banks, as the next who can." in told(broke.events)


@pytest.mark.parametrize(
    ("game", "cards", "moves"),
    [("chemin-de-fer", "K 2 5 2", "0 open_bank 9, 1 banco"), ("pontoon", "K 2 5 2", "1 bet 1")],
)
def test_only_the_hand_in_turn_is_active_and_only_its_holder_has_its_total(game, cards, moves):
    table = Table(game, cards, (9, 9), banker=0).play(moves)
    assert [(hand["active"], hand["total"]) for hand in table.hands] == [(True, None), (False, None)]
    assert table.state["private"][1]["hands"][0]["total"] == (15 if game == "pontoon" else 5)
    table.play("1 stick" if game == "pontoon" else "1 stand")
    assert [hand["active"] for hand in table.hands] == [False, True]


@pytest.mark.parametrize(
    ("move", "pointer", "words"),
    [
        ("2 banco left", "/seat", "seat 1's turn"),
        ("1 stand", "/action/type", "may go banco or decline, not stand"),
        ("1 banco", "/action/on", "right, left or cheval"),
        ("1 decline left", "/action/on", "takes no `on`"),
        ("1 decline 5", "/action/amount", "takes no amount"),
    ],
)
def test_a_refused_move_points_at_its_fault(move, pointer, words):
    code, at, detail = Table("banque").play("0 open_bank 10").refuses(move)
    assert (code, at, words in detail) == ("illegal_action", pointer, True)


@pytest.mark.parametrize(
    ("opening", "pointer"),
    [
        ({"banker": 3}, "/banker"),
        ({"banker": 2}, "/banker"),
        ({"banker": 0, "rules": "casino"}, "/banker"),
        ({"rules": {"unit": 2}}, "/seats/0/chips"),
        ({"rules": {"min_stake": 101}}, "/rules/min_stake"),
        ({"rules": {"max_stake": "1.001"}}, "/rules/max_stake"),
    ],
)
def test_a_table_that_cannot_open(opening, pointer):
    seats = [{"name": "A", "chips": chips} for chips in (1, 10, "0.99")]
    assert api.refused("/pontoon/tables", seats=seats, **opening)[:2] == ("invalid_request", pointer)
    assert api("/pontoon/tables", seats=seats, banker=0)["public"]["banker"] == 0
