"""Logs as text, such as CSV."""

import gzip

import pytest
from click.testing import CliRunner

from sabot.cli.commands import main
from tests.support import DATA, api

LOG = (DATA / "log.csv").read_text()


def from_csv(log, query="", **options):
    response = api.send("/v1/baccarat/audit" + query, log, **options)
    if response.status_code != 200:
        return response.json["detail"]
    found = [
        (each["coup"], each["code"], each["overpaid"], each["underpaid"])
        for each in response.json["findings"]
    ]
    return found, response.json["summary"]


def test_the_clean_file():
    found, summary = from_csv(LOG, content_type="text/csv")
    assert found == [
        (2, "illegal_draw", "0", "0"),
        (2, "wrong_winner", "0", "0"),
        (2, "wrong_payout", "47.5", "0"),
        (4, "wrong_payout", "0", "0.5"),
        (5, "wrong_commission", "5", "0"),
    ]
    assert (summary["coups"], from_csv(LOG, "?rules=ez&decks=8")[1]["underpaid"]) == (5, "1.75")


SEMICOLONS = LOG.replace(",", ";").replace(".", ",")


@pytest.mark.parametrize(
    "saved",
    [
        LOG.replace("\n", "\r\n").encode("utf-8-sig"),
        LOG.replace("\n", "\r"),
        LOG.replace(",", "\t").encode("utf-16"),
        SEMICOLONS,
        SEMICOLONS.replace("2400", "2\u00a0400,00\u00a0€").encode("cp1252"),
        '"Table 4" log\n' + LOG + "6,,,,,,\n7,,,,,,\n",
        SEMICOLONS.replace("48,75", "48,75;12"),
        "sep=;\n" + SEMICOLONS.replace("1200", "1.200").replace("2400", "2 400,00 €"),
        LOG.replace("1200", '"1,200"').replace("2400", '"$2,400.00"'),
        ("Café de la Paix, player and banker log\n,,,\n" + LOG.replace("\n", "\n,,,,,,\n\n")).encode(
            "cp1252"
        ),
        "[Table 4]\n" + LOG,
        LOG.upper(),
        LOG.translate({code: code + 0xFEE0 for code in range(ord("0"), ord("z") + 1)}),  # full width
        LOG.replace(",", " , ").replace("stake", "Stake (€)"),
        LOG.replace("1,KH 6C,4D 3S,banker,player", ",,,,P"),
        LOG.replace("QH 7C,9D 7S", '"Q,7",9 7'),
        "".join(f"note,{line.partition(',')[2]}\n" for line in LOG.splitlines()),
        LOG.replace("3,QH", LOG.splitlines()[0] + "\n3,QH"),
    ],
)
def test_a_file_as_spreadsheets_save_it_reads_as_the_clean_one(saved):
    assert from_csv(saved) == from_csv(LOG)


def unread(log, query=""):
    """Why the log was refused, or else why each row was not read."""
    answer = api.send("/v1/baccarat/audit" + query, log).json
    return answer.get("detail") or " ".join(
        each["detail"] for each in answer["findings"] if each["code"] == "row_not_read"
    )


@pytest.mark.parametrize(
    ("saved", "message"),
    [
        (LOG.replace("48.75", "48,75"), "Row 2, column returned: '75' follows in the next column"),
        (LOG.replace("\n", ",\n").replace("48.75", "48,75"), "Row 2, column returned: '75' follows"),
        (LOG.replace("1200,2400", "1,200,0"), "Row 5, column returned: '0' follows"),
        (
            LOG.replace("returned", "returned,notes").replace("2400", "2,400"),
            "Row 5, column returned: '400' follows",
        ),
        (LOG.replace("1200,2400", "1,000,"), "Row 5, column stake: '000' follows"),
        (LOG + ",KH 6X,4D 3Z\n", "Row 8, column player: '6X'"),
        (LOG.replace("5S 4H", "5X 4H"), "Row 6, column player: '5X' is not a card"),
        (LOG.replace("5S 4H", "54"), "Row 6, column player: '54' could be a sum"),
        (LOG.replace("5S 4H", ""), "Row 6, column player: This cell is empty"),
        (
            LOG.replace("5S 4H,JC 2D,player,player,12.5,24.5", "yy,zz,,,,"),
            "Row 6, column player: 'YY' is not a card",
        ),
        (LOG.replace("4D 3S,banker,player", "4D 4S,banker,player"), "Row 3, column banker: Row 2"),
        (LOG.replace("banker,player,10", "tie,player,10"), "Row 3, column winner: Row 2"),
        (LOG.replace("2C 6D,banker", "2C 6D,bnaker"), "Row 7, column winner: 'bnaker' is not a result"),
        (LOG.replace("banker,100", "lucky,100"), "Row 7, column bet: 'lucky' is no bet"),
        (LOG.replace(",25,", ",,"), "Row 2, column stake: This cell is empty"),
        (LOG.replace(",25,", ",-25,"), "Row 2, column stake: Must be above 0"),
        (LOG.replace(",25,", ",25k,"), "Row 2, column stake: '25k' is not a number"),
        (LOG.replace("1200", "1.200"), "Row 5, column stake: '1.200' could be 1.2 or 1200"),
        (LOG.replace(",97.5", ',97.5,"oops'), "Row 4: A quote is left open"),
        (LOG.replace(",97.5", ',97.5,"oops').replace("24.5", '24.5,oops"'), "Row 4: A quote is left open"),
        (LOG + ",,,,,10,20\n", "Row 8, column bet: This cell is empty"),
    ],
)
def test_a_row_that_cannot_be_read_is_named_and_the_rest_are_audited(saved, message):
    assert message in unread(saved)
    assert from_csv(saved)[1]["bets_checked"] >= 4


def test_the_bets_of_a_coup_that_was_not_read_are_not_judged_on_the_one_above():
    log = "player,banker,bet,stake,returned\nK 9,K 2,P,10,20\nK X,K 9,B,20,39\n,,P,10,0\nK 9,K 2,P,10,21"
    assert from_csv(log)[0] == [*[(2, "row_not_read", "0", "0")] * 2, (3, "wrong_payout", "1", "0")]


@pytest.mark.parametrize(
    ("saved", "message"),
    [
        ("player;banker;bet;stake\nK 9;K 2;tie;1.200", "Row 2, column stake: '1.200' could be 1.2 or 1200"),
        ('player,banker,bet,stake\nK 9,K 2,tie,"1,200"', "Row 2, column stake: '1,200' could be"),
        (LOG.replace("returned", "stake"), "could each be `stake`"),
        ("Player cards,Player hand,Banker\nK 9,K 8,K 2", "could each be `player`"),
        (LOG.replace("\n", ""), "--data-binary"),
        ("a,b\n1,2", "Name them in `columns`"),
        ("coup,player,banker,winner\n1,6,7,B\n2,9,5,P", "totals, and not their cards"),
        ("player_total,banker_total\n6,7", "totals, and not their cards"),
        ("shoe,hand,result\n1,1,B\n1,2,P", "the winners, and not the cards"),
        ("B,P,B,B,T,P\nP,P,B,T,B,B", "the winners, and not the cards"),
        ("player,winner,,banker,\nKH,P,9S,KD,2C", "no column for a whole hand"),
        ("player,banker\nK 9,K 2" + "\nsigned" * 10_001, "Over 10,000 rows"),
        ("B,7,6,4,3,x,0,6,x\nP,9,2,4,5,x,0,2,x", "Name them in `columns`"),
        ("player,banker\n", "No coup follows"),
        ("p1,p2,p3,b1,b2,b3\n" + "0,9,0,0,2,0\n" * 10, "could be a ten or no card"),
        ("player,banker\n" + "K 9,K 2\n" * 5001, "limit is 5,000"),
        ("player,banker\nK 9,K 2" + "\n" * 100_001, "limit is 100,000"),
    ],
    ids=lambda value: value[:30],
)
def test_a_log_that_cannot_be_audited_is_refused_with_the_cause(saved, message):
    assert message in from_csv(saved)


@pytest.mark.parametrize(
    ("log", "query"),
    [
        ("Left,Right,Said\nK 9,K 2,B", "?columns=player:left,banker:Right,winner:Said"),
        ("K 9,K 2,B", "?columns=player:column 1,banker:column 2,winner:column 3"),
        ("a,b,c,Banker,Said\n9,K,,K 2,B", "?columns=player_1:b,player_2:a,player_3:c,winner:Said"),
        ("Player,Banker,Winner,Call\nK 9,K 2,P,B", "?columns=winner:Call"),
        ("Player,Player Draw,Banker,Banker Hit,Decision\n2 3,4,K 7,No,B", ""),
        ("№ п/п;Игрок;Банкер;Исход\n1;К♥ 9♠;Д♥ 2♣;Б", ""),
        ("口數,閒家牌,莊家牌,勝負\n1,紅心K 梅花9,黑桃K方塊2,開莊", ""),
        ("Cartas del jugador,Cartas de la banca,Resultado\nK 9,K 2,Gana la banca", ""),
        ("Player,Dealer cards,Outcome\nK 9,K 2,B", ""),
        ("Player,Player cards,Banker cards,Player total,Outcome\nAnn,\"['KH', '9S']\",K 2,9,B", ""),
        ("Player,Banker,Winner\nKing of Hearts / 9 of Spades,K♠2♥ (2),Banker wins 7-6", ""),
        ("p1,p2,p3,b1,b2,b3,winner\n13.0,9.0,,12,2,nan,B", ""),
        ("Player,Player 3rd,Banker,Winner\n2 3 4,4,K 7,B", ""),
        ("| Player | Banker | Winner |\n|---|---|---|\n| K 9 | K 2 | B |", ""),
        ('Player,Banker,Notes,Winner\nK 9,K 2,"two\nlines",B', ""),
        ("Player,Banker,Winner\nK 9,K 2,P\nBanker,Player,Winner\nK 2,K 9,B", ""),
        (",Player,,Banker,,\nCoup,Cards,Total,Cards,Total,Winner\n1,K 9,9,K 2,2,B", ""),
    ],
)
def test_a_wrong_call_is_found_under_other_headings(log, query):
    found = api.send("/v1/baccarat/audit" + query, log).json["findings"]
    assert [each["code"] for each in found if each["column"] != "Winner"] == ["wrong_winner"]
    assert "Player wins with 9" in found[0]["detail"]


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("?columns=winner:Said", "no column has that heading"),
        ("?columns=victor:winner", "'victor' is not known"),
        ("?columns=winner", "Expected fields and headings"),
        ("?encoding=rot13", "is not an encoding"),
        ("?encoding=utf-16", "neither text nor a workbook"),
    ],
)
def test_a_bad_option_is_refused(query, message):
    assert message in from_csv(LOG, query)


def test_a_stated_encoding_or_kind_of_payout_is_used():
    log = "dealer,player,banker,bet,stake,returned\nЮг,K 9,K 2,P,10,10".encode("cp866")
    assert from_csv(log)[0] == []
    found, summary = from_csv(log, "?encoding=cp866&payouts_include_stake=true")
    assert (found, list(summary["by"]["dealer"])) == ([(1, "wrong_payout", "0", "10")], ["Юг"])


def test_a_zero_may_be_any_ten_or_court():
    log = "player,banker,bet,stake,returned\n" + "0 0 9,0 7,player_pair,1,0\n0 9,0 7,player_pair,1,12\n" * 3
    found, summary = from_csv(log, "?decks=8")
    assert (found, summary["unchecked_bets"]) == (
        [(coup, "wrong_payout", "12", "0") for coup in (2, 4, 6)],
        3,
    )


def test_a_zero_is_no_card_in_a_log_of_ranks_that_has_no_empty_cell():
    assert from_csv("p1,p2,p3,b1,b2,b3,winner\n" + "13,9,0,10,2,0,P\n1,2,5,11,7,0,P\n" * 5)[0] == []


def test_coup_numbers_restart_with_each_shoe_and_a_bet_may_be_far_from_its_coup():
    first, second = "KS 9S,KH 2H,P,5", "QS 8S,QH 3H,P,5"
    log = f"coup,seat,player,banker,bet,stake\n1,1,{first}\n2,1,{second}\n1,2,{first}\n2,2,{second}"
    log += "\n1,1,KS 8S,KH 2H,P,5"
    found, summary = from_csv(log, "?decks=1")
    assert (found, summary["coups"], summary["shoes"]) == ([], 3, 2)


def test_a_programs_idle_zeros_are_decimals():
    log = (
        "player,banker,bet,stake,returned\nK 9,K 2,small,1,2.500\nK 9,K 2,small,0.1,0.250\nK 9,K 2,small,2,5"
    )
    assert (from_csv(log)[0], from_csv(log)[1]["bets_checked"]) == ([], 3)


@pytest.mark.parametrize(
    "paid",
    [
        (195, 0, 100, 100, 200),
        (95, 0, 0, 0, 100),
        (95, 0, 100, 100, 100),
        (95, -100, 0, 0, 100),
        (-95, 100, 0, 0, -100),
    ],
)
def test_a_win_a_loss_a_push_and_a_void_under_each_kind_of_payout(paid):
    coups = "K 6,K 7,B,OK", "K 7,K 6,P,OK", "K 7,K 7,T,OK", "K 7,K 6,P,Void", "K 5 A,K 7,B,OK"
    rows = "".join(f"{coup},B,100,{amount}\n" for coup, amount in zip(coups, paid, strict=True))
    found, _ = from_csv("Player,Banker,Winner,Status,Bet,Stake,Win/Loss\n" + rows)
    assert found == [(5, "wrong_commission", "5", "0")]


def test_a_sum_with_no_label_is_a_total():
    assert from_csv(LOG + ",,,,,1397.5,2770.75\n") == from_csv(LOG)


OTHER_HEADINGS = "Hand,Player,Banker,Said,Backed,Put,Got\n1,KH 6C,4D 3S,P,banker,100,500\n"


def columns_not_read(log):
    found = api.send("/v1/baccarat/audit", log).json["findings"]
    return [each["detail"].split("'")[1] for each in found if each["code"] == "column_not_read"]


def test_a_log_that_was_not_checked_does_not_pass():
    audit = api.send("/v1/baccarat/audit", OTHER_HEADINGS).json
    assert (audit["summary"]["calls_checked"], audit["summary"]["bets_checked"]) == (0, 0)
    assert audit["read"]["columns"] == {"coup": "Hand", "player": "Player", "banker": "Banker"}
    assert audit["read"]["ignored_columns"] == ["Said", "Backed", "Put", "Got"]
    assert columns_not_read(OTHER_HEADINGS) == ["Said", "Backed", "Put", "Got"]
    result = CliRunner().invoke(main, ["audit", "-"], input=OTHER_HEADINGS)
    assert result.exit_code == 1
    assert "Ignored: Said, Backed, Put, Got." in result.output
    assert "Calls checked: 0. Bets checked: 0." in result.output


@pytest.mark.parametrize(
    ("log", "flagged"),
    [
        ("player,extra,banker\n2 3,4D,K 7\nK 9,,K 2", ["extra"]),
        ("player,,banker\n2 3,K,K 7", ["column 2"]),
        ("player,banker,result\nK 9,K 2,lose", ["result"]),
        ("player,banker,player score,natural,odd\nK 9,K 2,9,1,0\nK 7,K 6,7,0,1", []),
        ("player;banker\nK 9;K 2;Punto wins", ["column 3"]),
        ("player,banker,bet,stake,retuned\nK 9,K 2,P,10,$20", ["retuned"]),
        ("player,banker,bet,stake,returned,balance\nK 9,K 2,P,10,20,510", []),
        ("player,banker,bet,stake,paid,Tie bet,Tie payout\nK 9,K 2,P,10,20,5,45", ["Tie bet", "Tie payout"]),
        ("player,banker,bet,stake,paid,Lucky 6,Total bet,Tie\nK 9,K 2,P,10,20,25,35,0", ["Lucky 6"]),
        ("player,banker,Player pair,Banker pair\nK 9,K 2,25,0\nK K 9,K 7,10,1", ["Player pair"]),
        ("Round,Table,Time,Notes,player,banker\n41,4,20:15,fine,K 9,K 2\n42,4,20:16,,K 8,K 2", []),
    ],
)
def test_only_an_ignored_column_that_could_hide_a_fault_is_a_finding(log, flagged):
    assert columns_not_read(log) == flagged


@pytest.mark.parametrize("encoding", ["cp1251", "gb18030", "utf-8", "utf-16"])
def test_seats_keep_their_own_names_in_any_encoding(encoding):
    def findings_with(*seats):
        rows = "".join(f"1;{seat};KH 6C;4D 3S;B;100;195\n" for seat in seats)
        log = f"coup;seat;player;banker;bet;stake;returned\n{rows}".encode(encoding)
        rules = '{"limits": {"banker": {"max": 100}}}'
        return (
            CliRunner().invoke(main, ["audit", "-", "--rules", rules], input=log).output.count("limit_broken")
        )

    assert (findings_with("Юг", "Яр"), findings_with("Юг", "Юг")) == (0, 1)


def test_valid_utf_8_is_never_taken_for_a_code_page():
    audit = api.send(
        "/v1/baccarat/audit", "punto;banco;bet;stake;returned\n" + "K 9;K 9;égalité;5 €;45 €\n" * 9
    ).json
    assert (audit["read"]["encoding"], audit["summary"]["bets_checked"], audit["findings"]) == (
        "utf-8",
        9,
        [],
    )


def test_valid_utf_8_is_read_however_odd_its_characters():
    _, summary = from_csv("dealer,player,banker,\x1b[2J\nЮг,K 9,K 2\n")
    assert list(summary["by"]["dealer"]) == ["Юг"]


def test_a_compressed_file_is_refused_by_name():
    result = CliRunner().invoke(main, ["audit", "-"], input=gzip.compress(LOG.encode()))
    assert (result.exit_code, "gzip" in result.output) == (2, True)


@pytest.mark.parametrize(
    ("log", "query"),
    [
        ("Player;Banker\n" + "2,3,4;K,7\n" * 5, ""),
        ("Player,Banker\n" + "2|3|4,K|7\n" * 5, ""),
        ("Left;Right\n" + "2,3,4;K,7\n" * 5, "?columns=player:Left,banker:Right"),
        ("K 9\tK 7\n" * 5, "?columns=player:column 1,banker:column 2"),
    ],
)
def test_the_delimiter_is_found_whatever_the_headings_and_whatever_splits_the_cards(log, query):
    found, summary = from_csv(log, query)
    assert (found, summary["coups"]) == ([], 5)


@pytest.mark.parametrize("query", ["", "?payouts_include_stake=false"])
def test_payouts_that_start_only_under_a_late_header_are_read_rightly(query):
    unpaid = "player,banker,bet,stake\n" + "K 9,K 2,P,10.5\nK 8,K 2,P,10.5\n" * 600
    found, summary = from_csv(unpaid + "player,banker,bet,stake,returned\nK 9,K 3,P,10,10", query)
    assert (found, summary["bets_checked"]) == ([], 1)
