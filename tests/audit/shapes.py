"""One seeded log with planted faults, and the many shapes in which a house might keep it."""

import csv
import io
import json
import random
from decimal import Decimal
from functools import cache
from itertools import product

import openpyxl
import xlwt
from odf import opendocument, table, text

from tests.support import api

FIELDS = ("shoe", "coup", "dealer", "player", "banker", "winner", "bet", "stake", "returned")
# The fields' headings; a card's; Player, Banker, Tie and void; the word for a total; and a code page.
LANGUAGES = {
    "en": (
        "Shoe #|Hand No.|Dealer|Player|Banker|Result|Bet on|Wager|Payout (£)",
        "{hand} card {n}",
        "player win|Bank|T|VOID",
        "Total",
        "cp1252",
    ),
    "es": (
        "Zapato|Nº de mano|Crupier|Punto|Banca|Ganador|Apuesta|Importe|Pago",
        "Carta {n} de {hand}",
        "Jugador|Banca|Empate|Nula",
        "Suma",
        "cp1252",
    ),
    "et": (
        "King|Jaotus|Diiler|Mängija|Pank|Võitja|Panus|Panuse summa|Väljamakse",
        "{hand} {n}. kaart",
        "Mängija|Pank|Viik|Tühine",
        "Kokku",
        "cp1257",
    ),
    "ru": (
        "Шуз|№ раздачи|Дилер|Игрок|Банкир|Результат|Тип ставки|Ставка|Выплата",
        "{hand}, карта {n}",
        "Игрок|Банк|Ничья|Отмена",
        "Итого:",
        "cp1251",
    ),
    "zh": (
        "靴号|局号|荷官|闲家|庄家|结果|投注类型|投注金额|派彩",
        "{hand}第{n}张",
        "闲|庄|和|作废",
        "合计",
        "gb18030",
    ),
}
SHAPES = {
    "file": ("commas", "semicolons", "utf-16 tabs", "code page", "json", "xlsx", "xls", "ods"),
    "language": tuple(LANGUAGES),
    "hands": (
        "spaces",
        "run together",
        "dashes",
        "values",
        "a column each",
        "merged",
        "two rows",
        "third apart",
    ),
    "amounts": ("plain", "dollars", "euros", "floats"),
    "payouts": ("returned", "won", "net"),
    "rows": ("full", "merged cells", "report"),
}
EVERY_SHAPE = [dict(zip(SHAPES, shape, strict=True)) for shape in product(*SHAPES.values())]
CALLS = ("player", "banker", "tie", "void")


@cache
def planted():
    """Two shoes of coups, and each fault that was put in them: shoe, coup, code, overpaid and underpaid."""
    dice, coups = random.Random(15), []
    for shoe in "12":
        token = api("/shoes", decks=1, server_seed=f"log {shoe}")["shoe"]
        for number in range(1, 7):
            bets = [
                {"on": on, "stake": dice.choice([25, 130, 1000, 2500])}
                for on in ("banker", dice.choice(["player", "tie"]))
            ]
            dealt = api("/baccarat/deal", shoe=token, bets=bets, rules={"burn": False, "cut_card": 11})
            token, (coup,) = dealt["shoe"], dealt["coups"]
            paid = [[bet["on"], Decimal(bet["stake"]), Decimal(bet["returned"])] for bet in coup["bets"]]
            hands = {side: coup[side]["cards"] for side in ("player", "banker")}
            coups.append(
                {
                    "shoe": shoe,
                    "coup": str(number),
                    "dealer": f"D{shoe}",
                    "winner": coup["winner"],
                    "bets": paid,
                }
                | hands
            )
    faults, untouched = [], coups.copy()

    def plant(fits, code=None, overpaid=0, underpaid=0):
        untouched.remove(coup := next(filter(fits, untouched)))
        if code:
            costs = (cost(coup) if cost else 0 for cost in (overpaid, underpaid))
            faults.append((coup["shoe"], coup["coup"], code, *costs))
        return coup

    forgot = plant(
        lambda coup: coup["winner"] == "banker", "wrong_commission", lambda coup: coup["bets"][0][1] / 20
    )
    forgot["bets"][0][2] = 2 * forgot["bets"][0][1]
    taken = plant(lambda coup: coup["winner"] == "banker", "wrong_payout", 0, lambda coup: coup["bets"][0][2])
    taken["bets"][0][2] = Decimal(0)
    plant(lambda coup: len(coup["player"] + coup["banker"]) == 4, "illegal_draw")["banker"].append("9S")
    short = plant(lambda coup: len(coup["banker"]) == 3, "missed_draw")
    short["banker"].pop()
    plant(lambda coup: coup["winner"] == "player", "wrong_winner").update(winner="banker", bets=[])
    void = plant(lambda coup: coup["shoe"] == "2")
    void.update(
        player=[], banker=[], winner="void", bets=[[on, stake, stake] for on, stake, _ in void["bets"]]
    )
    return coups, sorted(faults)


def render(file, language, hands, amounts, payouts, rows):
    """The bytes of the log in that shape."""
    headings, card_heading, calls, total, code_page = LANGUAGES[language]
    heading, word = (
        dict(zip(FIELDS, headings.split("|"), strict=True)),
        dict(zip(CALLS, calls.split("|"), strict=True)),
    )
    if file == "json" and hands in ("merged", "two rows"):  # an object's keys cannot be merged
        hands = "a column each"
    header, below = [], []
    for field in FIELDS:
        numbered = [card_heading.format(hand=heading[field], n=n) for n in "123"]
        merged = [heading[field], "", ""]
        names = {
            "a column each": numbered[::-1],
            "merged": merged,
            "two rows": merged,
            "third apart": [heading[field], numbered[2]],
        }
        header += (columns := names.get(hands, merged[:1]) if field in ("player", "banker") else merged[:1])
        below += [*"123"] if len(columns) == 3 else [""]
    top = [header, below] if hands == "two rows" else [header]
    lines = [["Table 4, evening"], [], *top] if rows == "report" and file != "json" else [*top]
    for coup in planted()[0]:
        if rows == "report" and file != "json" and (coup["shoe"], coup["coup"]) == ("2", "1"):
            lines += [], *top
        cells = [
            coup["shoe"],
            coup["coup"],
            coup["dealer"],
            *_hand(coup["player"], hands),
            *_hand(coup["banker"], hands),
            word[coup["winner"]],
        ]
        for on, stake, returned in coup["bets"] or [(None, None, None)]:
            paid = (
                on
                and {"returned": returned, "net": returned - stake, "won": max(returned - stake, 0)}[payouts]
            )
            lines.append(
                cells + ([word[on], _amount(stake, amounts), _amount(paid, amounts)] if on else [""] * 3)
            )
            cells = [""] * len(cells) if rows == "merged cells" else cells
    if rows == "report":
        lines += (
            [total, *[""] * (len(header) - 3), _amount(Decimal(9999), amounts), ""],
            ["Checked by the pit"],
        )
    return _saved(lines, file, code_page)


def _hand(cards, shape):
    each = [*cards, "", "", ""][:3]
    return {
        "spaces": [" ".join(cards)],
        "run together": ["".join(cards).replace("T", "10").lower()],
        "dashes": ["-".join(cards)],
        "values": ["/".join("0" if card[0] in "TJQK" else card[0].replace("A", "1") for card in cards)],
        "a column each": each[::-1],
        "merged": each,
        "two rows": each,
        "third apart": [" ".join(cards[:2]), each[2] or "-"],
    }[shape]


def _amount(amount, shape):
    if shape == "floats":
        return float(amount) * 0.1 * 3 / 3 * 10 * (1 + 2**-52)
    grouped = f"{abs(amount):,.2f}".removesuffix(".00")
    return {
        "plain": f"{amount:f}" if amount else "0",
        "dollars": f"(HK${grouped})" if amount < 0 else f"HK${grouped}" if amount else "HK$ -",
        "euros": "-" * (amount < 0) + grouped.translate(str.maketrans(",.", ".,")) + " EUR",
    }[shape]


def _saved(lines, file, code_page):
    if file == "json":
        return json.dumps([dict(zip(lines[0], line, strict=False)) for line in lines[1:]]).encode()
    if file in ("xlsx", "xls", "ods"):
        return workbook({"Log": lines}, file)
    delimiter, encoding = {
        "commas": (",", "utf-8"),
        "semicolons": (";", "utf-8-sig"),
        "utf-16 tabs": ("\t", "utf-16"),
        "code page": (";", code_page),
    }[file]
    csv.writer(written := io.StringIO(), delimiter=delimiter).writerows(lines)
    return written.getvalue().encode(encoding)


def workbook(sheets, file):
    saved = io.BytesIO()
    {"xlsx": _xlsx, "xls": _xls, "ods": _ods}[file](sheets).save(saved)
    return saved.getvalue()


def _xlsx(sheets):
    book = openpyxl.Workbook(write_only=True)
    for name, lines in sheets.items():
        sheet = book.create_sheet(name)
        for line in lines:
            sheet.append([None if cell == "" else cell for cell in line])
    return book


def _xls(sheets):
    book = xlwt.Workbook()
    for name, lines in sheets.items():
        sheet = book.add_sheet(name)
        for row, line in enumerate(lines):
            for column, cell in enumerate(line):
                if cell != "":
                    sheet.write(row, column, cell)
    return book


def _ods(sheets):
    book = opendocument.OpenDocumentSpreadsheet()
    for name, lines in sheets.items():
        book.spreadsheet.addElement(sheet := table.Table(name=name))
        for line in lines:
            sheet.addElement(row := table.TableRow())
            for cell in line or [""]:
                typed = (
                    {"valuetype": "string"}
                    if isinstance(cell, str)
                    else {"valuetype": "float", "value": cell}
                )
                row.addElement(made := table.TableCell(**typed if cell != "" else {}))
                made.addElement(text.P(text=str(cell)))
    return book


def check(shape):
    """The log in that shape gives the planted faults, and no other."""
    response = api.send("/v1/baccarat/audit", render(**shape))
    assert response.status_code == 200, (shape, response.text)
    found = [
        (each["shoe"], each["label"], each["code"], Decimal(each["overpaid"]), Decimal(each["underpaid"]))
        for each in response.json["findings"]
    ]
    assert found == planted()[1], (shape, response.json["findings"])
    counts = {
        "coups": 12,
        "shoes": 2,
        "calls_checked": 10,
        "bets_checked": 20,
        "unchecked_bets": 2,
        "unread_rows": 0,
    }
    assert counts.items() <= response.json["summary"].items(), shape
    assert response.json["read"]["payouts_include_stake"] == (shape["payouts"] == "returned"), shape
