import gzip

import pytest
from click.testing import CliRunner

from sabot.cli.commands import main
from tests.support import DATA, api

LOG = (DATA / "log.csv").read_text()


def findings(*coups, **options):
    found = api("/baccarat/audit", coups=coups, **options)["findings"]
    return [(each["coup"], each["code"], each["overpaid"], each["underpaid"]) for each in found]


def bet(on, stake, returned):
    return {"on": on, "stake": stake, "returned": returned}


def test_a_dealt_shoe_is_clean():
    bets = [{"on": on, "stake": "12.5"} for on in ("banker", "tie", "perfect_pair", "big")]
    coups = [
        {side: coup[side]["cards"] for side in ("player", "banker")}
        | {
            "winner": coup["winner"],
            "bets": [bet(each["on"], each["stake"], each["returned"]) for each in coup["bets"]],
        }
        for coup in api("/baccarat/deal", bets=bets, count=100)["coups"]
    ]
    assert findings(*coups, decks=6) == []


def test_every_finding_is_reported_and_costs_are_not_netted():
    audit = api(
        "/baccarat/audit",
        coups=[
            {"player": "K 9 2", "banker": "K 2 2", "bets": [bet("player", 10, 0)]},
            {
                "player": "K 6",
                "banker": "K 7",
                "winner": "player",
                "bets": [bet("player", 600, 1200), bet("banker", 20, 40)],
            },
        ],
        rules={"limits": {"player": {"max": 500}}},
    )
    assert [(each["coup"], each["code"]) for each in audit["findings"]] == [
        *[(1, "illegal_draw")] * 2,
        (1, "wrong_payout"),
        (2, "wrong_winner"),
        (2, "limit_broken"),
        (2, "wrong_payout"),
        (2, "wrong_commission"),
    ]
    checked = {"coups": 2, "calls_checked": 1, "bets_checked": 3, "unchecked_bets": 0}
    assert audit["summary"] == checked | {"overpaid": "1201", "underpaid": "20"}


def test_after_a_missed_draw_only_pair_bets_can_be_judged():
    coup = {
        "player": "2 2",
        "banker": "K 7",
        "winner": "player",
        "bets": [bet("player", 5, 10), bet("player_pair", 5, 0)],
    }
    audit = api("/baccarat/audit", coups=[coup])
    assert findings(coup) == [(1, "missed_draw", "0", "0"), (1, "wrong_payout", "0", "60")]
    assert "unknown" in audit["findings"][0]["detail"]
    assert audit["summary"]["unchecked_bets"] == 1


def test_cards_are_counted_by_card_and_by_rank():
    coup, bare = {"player": "KS 9S", "banker": "2H 3H"}, {"player": "K K", "banker": "K 9"}
    assert findings(coup, coup) == findings(coup, coup, decks=2) == []
    assert (
        findings(coup, coup, decks=1) == findings(bare, bare, decks=1) == [(2, "too_many_copies", "0", "0")]
    )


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


@pytest.mark.parametrize(
    ("saved", "message"),
    [
        ("player;banker;bet;stake\nK 9;K 2;tie;1.200", "Row 2, column stake: '1.200' could be 1.2 or 1200"),
        ('player,banker,bet,stake\nK 9,K 2,tie,"1,200"', "Row 2, column stake: '1,200' could be"),
        (LOG.replace("48.75", "48,75"), "Row 2, column 8"),
        (LOG.replace("\n", ",\n").replace("48.75", "48,75"), "Row 2, column 8"),
        (LOG.replace("5S 4H", "5X 4H"), "Row 6, column player: '5X' is not a card"),
        (LOG.replace("4D 3S,banker,player", "4D 4S,banker,player"), "Row 3, column banker: Row 2"),
        (LOG.replace("banker,player,10", "tie,player,10"), "Row 3, column winner: Row 2"),
        (LOG.replace(",25,", ",,"), "Row 2, column stake: This cell is empty"),
        (LOG.replace("returned", "stake"), "Row 1, column stake: Two columns"),
        (LOG.replace("48.75", "1,948.75"), "Row 2, column 8"),
        (LOG.replace("\n", ""), "--data-binary"),
        (LOG.replace(",97.5", ',97.5,"oops'), "Row 4 cannot be read"),
        (LOG.replace("returned", "Retuned"), "Row 1, column 7: Is 'retuned' meant to be returned?"),
        ("a,b\n1,2", "headings player and banker"),
        ("player,banker\n" + "K 9,K 2\n" * 5001, "limit is 5,000"),
    ],
)
def test_what_is_ambiguous_gets_its_row_and_column(saved, message):
    assert message in from_csv(saved)


def test_the_command_prints_a_table_and_its_exit_code_tells_what_it_found():
    def run(log, *options):
        result = CliRunner().invoke(main, ["audit", "-", *options], input=log)
        return result.exit_code, result.output

    code, output = run(LOG)
    assert (code, output.count("wrong_payout")) == (1, 2)
    assert "Overpaid: 52.5. Underpaid: 0.5." in output
    first = "\n".join(LOG.splitlines()[:3])
    assert [run(first)[0], run(first, "--rules", '{"commission": "0.04"}')[0], run('{"coups": []}')[0]] == [
        0,
        1,
        0,
    ]
    assert [run(log, *more)[0] for log, *more in [("nonsense",), ("{",), (LOG, "--decks", "17")]] == [2, 2, 2]


OTHER_HEADINGS = "Hand,Player,Banker,Result,Wager,Amount,Payout\n1,KH 6C,4D 3S,P,banker,100,500\n"


def columns_not_read(log):
    found = api.send("/v1/baccarat/audit", log).json["findings"]
    return [each["detail"].split("'")[1] for each in found if each["code"] == "column_not_read"]


def test_a_log_that_was_not_checked_does_not_pass():
    audit = api.send("/v1/baccarat/audit", OTHER_HEADINGS).json
    assert (audit["summary"]["calls_checked"], audit["summary"]["bets_checked"]) == (0, 0)
    assert audit["read"]["columns"] == {"player": "Player", "banker": "Banker"}
    assert audit["read"]["ignored_columns"] == ["Hand", "Result", "Wager", "Amount", "Payout"]
    assert columns_not_read(OTHER_HEADINGS) == ["Result", "Wager", "Amount", "Payout"]
    result = CliRunner().invoke(main, ["audit", "-"], input=OTHER_HEADINGS)
    assert result.exit_code == 1
    assert "Ignored: Hand, Result, Wager, Amount, Payout." in result.output
    assert "Calls checked: 0. Bets checked: 0." in result.output


@pytest.mark.parametrize(
    ("log", "flagged"),
    [
        ("player,extra,banker\n2 3,4D,K 7\nK 9,,K 2", ["extra"]),
        ("player,,banker\n2 3,K,K 7", ["column 2"]),
        ("player;banker\nK 9;K 2;Punto wins", ["column 3"]),
        ("player,banker,bet,stake,paid\nK 9,K 2,P,10,$20", ["paid"]),
        ("player,banker,bet,stake,returned,balance\nK 9,K 2,P,10,20,510", []),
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


def test_a_compressed_file_is_refused_by_name():
    result = CliRunner().invoke(main, ["audit", "-"], input=gzip.compress(LOG.encode()))
    assert (result.exit_code, "gzip" in result.output) == (2, True)
